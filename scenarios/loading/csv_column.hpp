#pragma once

#include <string_view>
#include <vector>

#include "scenarios/loading/node.hpp"
#include "scenarios/loading/source.hpp"
#include "support/units.hpp"

namespace locksim::loading {

inline constexpr std::size_t max_samples = 10'000'000;

// The times in one column of a CSV file. `column` is its heading, or its number from 1; null if it is the only one.
// It stops at one past `max_samples`, which is enough for the caller to refuse them.
std::vector<Time> read_csv_times(const SourceFile& file, const Node* column, std::string_view unit);

}  // namespace locksim::loading
