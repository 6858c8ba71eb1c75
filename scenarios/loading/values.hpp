// Single values. Each reader fails at the node's place if the text is not what it reads.
#pragma once

#include <cstdint>

#include "scenarios/loading/node.hpp"
#include "scenarios/time_distribution.hpp"

namespace locksim::loading {

// A constant expression, with both bounds included.
std::int64_t read_integer(const Node& node, std::int64_t least, std::int64_t most);
std::uint32_t read_count(const Node& node, std::uint32_t least, std::uint32_t most);
bool read_boolean(const Node& node);

// The position of the value among `choices`, in any letter case.
std::size_t read_choice(const Node& node, const Words& choices);

Time read_time(const Node& node);
Time read_positive_time(const Node& node);
TimeDistribution read_distribution(const Node& node);

}  // namespace locksim::loading
