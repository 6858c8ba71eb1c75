#include "studies/explore/shrink.hpp"

#include <algorithm>
#include <bit>
#include <limits>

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

// A fiber runs until it has taken so many steps in all, or blocks.
struct Turn {
  FiberId fiber;
  std::uint32_t last_step = std::numeric_limits<std::uint32_t>::max();
};

class RecordTurns final : public SchedulePolicy {
 public:
  explicit RecordTurns(const Schedule& schedule) : followed_(schedule) {}

  std::optional<std::size_t> choose(const Choice& choice) override {
    const std::size_t index = followed_.choose(choice).value_or(0);
    const FiberId chosen = choice.candidates[index].fiber;
    if (turns.empty() || turns.back().fiber != choice.current) turns.push_back({choice.current});
    if (chosen != choice.current) {
      if (choice.index_of(choice.current)) turns.back().last_step = choice.step;
      turns.push_back({chosen});
    }
    return index;
  }

  std::vector<Turn> turns;

 private:
  FollowSchedule followed_;
};

class FollowTurns final : public SchedulePolicy {
 public:
  explicit FollowTurns(std::span<const Turn> turns) : turns_(turns) {}

  std::optional<std::size_t> choose(const Choice& choice) override {
    for (; !turns_.empty(); turns_ = turns_.subspan(1)) {
      const Turn& turn = turns_.front();
      if (turn.fiber == choice.current && choice.step >= turn.last_step) continue;
      if (const auto index = choice.index_of(turn.fiber)) return index;
    }
    return 0;
  }

 private:
  std::span<const Turn> turns_;
};

// Joins a turn to its fiber's next, by moving either one. Returns whether that saved a preemption and still fails.
bool join_two_turns(const Scenario& scenario, Schedule& failing) {
  RecordTurns record(failing);
  const std::uint32_t preemptions = run_directed(scenario, record).directed.preemptions;
  const auto is_better = [&](const std::vector<Turn>& turns) {
    FollowTurns policy(turns);
    RunResult result = run_directed(scenario, policy);
    if (!result.found_something() || result.directed.preemptions >= preemptions) return false;
    failing = std::move(result.directed.schedule);
    return true;
  };
  for (std::ptrdiff_t at = 0; at < std::ssize(record.turns); ++at) {
    std::vector<Turn> later = record.turns;
    later.erase(later.begin() + at);
    std::vector<Turn> earlier = record.turns;
    const auto next = std::ranges::find(earlier.begin() + at + 1, earlier.end(), earlier[at].fiber, &Turn::fiber);
    earlier[at] = next == earlier.end() ? Turn{earlier[at].fiber} : *next;
    if (next != earlier.end()) earlier.erase(next);
    if (is_better(later) || is_better(earlier)) return true;
  }
  return false;
}

}  // namespace

RunResult run_directed(const Scenario& scenario, SchedulePolicy& policy) {
  EventStream events;
  return run_scenario(scenario, events, policy);
}

Schedule shrink(const Scenario& scenario, Schedule failing) {
  constexpr std::size_t most_deviations_to_rearrange = 100;  // the work is quadratic
  for (bool shrank = true; shrank;) {
    shrank = false;
    for (auto length = static_cast<std::ptrdiff_t>(std::bit_floor(failing.size())); length > 0; length /= 2) {
      shrank |= drop_stretches(scenario, failing, length);
    }
  }
  while (failing.size() <= most_deviations_to_rearrange && join_two_turns(scenario, failing)) {
  }
  return failing;
}

}  // namespace locksim
