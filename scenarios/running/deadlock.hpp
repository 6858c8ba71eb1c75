#pragma once

#include <vector>

#include "locks/jvm/jvm.hpp"
#include "scenarios/running/run_result.hpp"

namespace locksim {

// At the end of a run. In a hang, all threads that are alive. Otherwise those whose waits lead into a cycle, which is
// as final, though other threads kept the run going.
std::vector<StuckThread> find_stuck_threads(const Jvm& jvm);

}  // namespace locksim
