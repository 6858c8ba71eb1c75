#pragma once

#include <string_view>
#include <vector>

#include "scenarios/loading/node.hpp"
#include "scenarios/loading/source.hpp"
#include "support/units.hpp"

namespace locksim::loading {

// The times in one column of a CSV file. `column` is its heading, or its number from 1; null if it is the only one.
std::vector<Time> read_csv_times(const SourceFile& file, const Node* column, std::string_view unit);

}  // namespace locksim::loading
