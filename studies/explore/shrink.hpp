#pragma once

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

RunResult run_directed(const Scenario& scenario, SchedulePolicy& policy);

// A failing schedule from which no deviation, and no two neighbouring ones, can be left out.
Schedule shrink(const Scenario& scenario, Schedule failing);

}  // namespace locksim
