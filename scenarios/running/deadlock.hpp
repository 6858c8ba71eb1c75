#pragma once

#include <vector>

#include "locks/jvm/jvm.hpp"
#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// At the end of a run. In a hang, all threads that are alive. Otherwise those whose waits can never end,
// though other threads kept the run going.
std::vector<StuckThread> find_stuck_threads(const Scenario& scenario, const Jvm& jvm);

}  // namespace locksim
