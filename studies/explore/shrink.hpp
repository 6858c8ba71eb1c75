#pragma once

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

RunResult run_directed(const Scenario& scenario, SchedulePolicy& policy);

// Budgets are counted in this and not in host time, so that a search is the same on every machine. A step takes longer
// the more threads there are to choose from.
inline std::uint64_t effort_of(const Scenario& scenario, const DirectedRun& run) {
  return (std::uint64_t{run.steps} + 1) * (scenario.thread_count() + 8);
}
inline constexpr std::uint64_t default_effort = 600'000'000;

// A failure that takes much longer to come is no simpler, however few its preemptions.
inline std::uint32_t tolerable_steps(const DirectedRun& failing) { return 2 * failing.steps + 20; }

// Leaves out deviations, and then joins turns, for as long as the schedule still fails. The result is a local minimum.
DirectedRun shrink(const Scenario& scenario, DirectedRun failing);

}  // namespace locksim
