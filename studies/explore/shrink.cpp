#include "studies/explore/shrink.hpp"

#include <bit>

#include "scenarios/running/run.hpp"

namespace locksim {
namespace {

// Tries to leave out each stretch of `length` deviations. Returns whether any could go.
bool drop_stretches(const Scenario& scenario, Schedule& failing, std::ptrdiff_t length) {
  const std::size_t before = failing.size();
  for (std::ptrdiff_t start = 0; start + length <= std::ssize(failing);) {
    Schedule shorter = failing;
    shorter.erase(shorter.begin() + start, shorter.begin() + start + length);
    FollowSchedule policy(shorter);
    if (RunResult result = run_directed(scenario, policy); result.found_something()) {
      failing = std::move(result.directed.schedule);  // without those that no longer apply
    } else {
      start += length <= 2 ? 1 : length;
    }
  }
  return failing.size() < before;
}

}  // namespace

RunResult run_directed(const Scenario& scenario, SchedulePolicy& policy) {
  EventStream events;
  return run_scenario(scenario, events, policy);
}

Schedule shrink(const Scenario& scenario, Schedule failing) {
  for (bool shrank = true; shrank;) {
    shrank = false;
    for (auto length = static_cast<std::ptrdiff_t>(std::bit_floor(failing.size())); length > 0; length /= 2) {
      shrank |= drop_stretches(scenario, failing, length);
    }
  }
  return failing;
}

}  // namespace locksim
