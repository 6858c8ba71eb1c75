// Single values. Each reader fails at the node's place if the text is not what it reads.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "scenarios/distributions/fixed_point.hpp"
#include "scenarios/loading/node.hpp"
#include "support/units.hpp"

namespace locksim::loading {

// A constant expression, with both bounds included.
std::int64_t read_integer(const Node& node, std::int64_t least, std::int64_t most);
std::uint32_t read_count(const Node& node, std::uint32_t least, std::uint32_t most);
bool read_boolean(const Node& node);

// The position of the value among `choices`, in any letter case.
std::size_t read_choice(const Node& node, const Words& choices);

Time read_time(const Node& node);
Time read_positive_time(const Node& node);

// These read a part of a value. `unit` is for a time that names none.
Time parse_time(std::string_view text, const Place& place, std::string_view unit = {});
// A decimal number times `scale`, rounded; nothing if it is not such a number, or is past `most`.
std::optional<std::int64_t> parse_decimal(std::string_view text, std::int64_t scale, std::int64_t most);
// From `least_hundredths` to 100. `what` names it in the message.
Fixed parse_shape(std::string_view text, const Place& place, std::string_view what, int least_hundredths);
inline Fixed parse_zipf_exponent(std::string_view text, const Place& place) {
  return parse_shape(text, place, "zipf's exponent", 0);
}

}  // namespace locksim::loading
