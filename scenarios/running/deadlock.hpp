#pragma once

#include <vector>

#include "scenarios/running/world.hpp"

namespace locksim {

// Whether threads still run, but only in waits that none of them will ever end.
bool is_hung(World& world);

// At the end of a run. In a hang, all threads that are alive. Otherwise those whose waits can never end,
// though other threads kept the run going.
std::vector<StuckThread> find_stuck_threads(World& world);

}  // namespace locksim
