#pragma once

#include <string>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// The bottlenecks, how the expectations fared, any broken invariant, and any hang. Empty if there is nothing to say.
std::string findings_text(const Scenario& scenario, const RunResult& result);

}  // namespace locksim
