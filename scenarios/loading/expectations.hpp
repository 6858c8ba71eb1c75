#pragma once

#include <vector>

#include "scenarios/loading/scope.hpp"

namespace locksim::loading {

// The map under `expect`, with each value as marks.csv would write it.
std::vector<Expectation> read_expectations(const Node& map, const Scope& scope);

}  // namespace locksim::loading
