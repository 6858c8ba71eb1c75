#pragma once

#include <string>

#include "studies/explore/explore.hpp"

namespace locksim {

// What the search found, and what it has and has not been through.
std::string coverage_text(const Exploration& exploration);

}  // namespace locksim
