// A schedule as a list of turns. Unlike a list of deviations, it still means something when its parts are rearranged.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "scheduler/schedule_policy.hpp"

namespace locksim {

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

}  // namespace locksim
