#include "studies/explore/shrink.hpp"

#include <algorithm>
#include <bit>

#include "scenarios/running/run.hpp"
#include "studies/explore/turns.hpp"

namespace locksim {
namespace {

class Shrinker {
 public:
  Shrinker(const Scenario& scenario, DirectedRun failing) : scenario_(&scenario), best_(std::move(failing)) {}

  DirectedRun shrink() {
    for (bool shrank = true; shrank;) {
      shrank = false;
      for (auto length = static_cast<std::ptrdiff_t>(std::bit_floor(best_.schedule.size())); length > 0; length /= 2) {
        shrank |= drop_stretches(length);
      }
    }
    while (join_two_turns()) {
    }
    return best_;
  }

 private:
  // Keeps the run if it fails, has at most so many preemptions, and does not put the failure off by much.
  bool try_policy(SchedulePolicy& policy, std::uint32_t most_preemptions) {
    if (effort_left_ <= 0) return false;
    RunResult result = run_directed(*scenario_, policy);
    effort_left_ -= static_cast<std::int64_t>(effort_of(*scenario_, result.directed));
    if (!result.found_something() || result.directed.preemptions > most_preemptions) return false;
    if (result.directed.steps > most_steps_) return false;
    best_ = std::move(result.directed);
    return true;
  }

  // Tries to leave out each stretch of `length` deviations. Returns whether any could go.
  bool drop_stretches(std::ptrdiff_t length) {
    const std::size_t before = best_.schedule.size();
    for (std::ptrdiff_t start = 0; start + length <= std::ssize(best_.schedule) && effort_left_ > 0;) {
      Schedule shorter = best_.schedule;
      shorter.erase(shorter.begin() + start, shorter.begin() + start + length);
      FollowSchedule policy(shorter);
      if (!try_policy(policy, best_.preemptions)) start += length <= 2 ? 1 : length;
    }
    return best_.schedule.size() < before;
  }

  // Joins a turn to its fiber's next, by moving either one. Returns whether that saved a preemption.
  bool join_two_turns() {
    if (best_.preemptions == 0) return false;
    const Schedule schedule = best_.schedule;
    RecordTurns record(schedule);
    run_directed(*scenario_, record);
    for (std::ptrdiff_t at = 0; at < std::ssize(record.turns) && effort_left_ > 0; ++at) {
      std::vector<Turn> later = record.turns;
      later.erase(later.begin() + at);
      std::vector<Turn> earlier = record.turns;
      const auto next = std::ranges::find(earlier.begin() + at + 1, earlier.end(), earlier[at].fiber, &Turn::fiber);
      earlier[at] = next == earlier.end() ? Turn{earlier[at].fiber} : *next;
      if (next != earlier.end()) earlier.erase(next);
      for (const std::vector<Turn>& turns : {later, earlier}) {
        if (FollowTurns policy(turns); try_policy(policy, best_.preemptions - 1)) return true;
      }
    }
    return false;
  }

  const Scenario* scenario_;
  DirectedRun best_;
  std::uint32_t most_steps_ = tolerable_steps(best_);
  std::int64_t effort_left_ = default_effort / 20;
};

}  // namespace

RunResult run_directed(const Scenario& scenario, SchedulePolicy& policy) {
  EventStream events;
  return run_scenario(scenario, events, policy);
}

DirectedRun shrink(const Scenario& scenario, DirectedRun failing) {
  return Shrinker(scenario, std::move(failing)).shrink();
}

}  // namespace locksim
