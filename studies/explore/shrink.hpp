#pragma once

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

RunResult run_directed(const Scenario& scenario, SchedulePolicy& policy);

// Leaves out deviations, and then joins turns, for as long as the schedule still fails. The result is a local minimum.
Schedule shrink(const Scenario& scenario, Schedule failing);

}  // namespace locksim
