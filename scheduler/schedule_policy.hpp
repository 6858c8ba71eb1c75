#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/due_queue.hpp"

namespace locksim {

// A point at which more than one task could go next.
struct Choice {
  struct Candidate {
    FiberId fiber;
    bool preempts;  // choosing it delays a task that would have gone on, or fires a timer out of turn
  };

  // The task that has run up to here, and how many steps it has taken. Together they name the point.
  FiberId current;
  std::uint32_t step;
  bool current_yields;                    // it sleeps, yields or seems to spin, so fairness calls for another
  std::span<const Candidate> candidates;  // the first is the default, and does not preempt
  // The same for two schedules that differ only in the order of steps that do not affect each other.
  std::uint64_t state;

  std::optional<std::size_t> index_of(FiberId fiber) const {
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      if (candidates[index].fiber == fiber) return index;
    }
    return std::nullopt;
  }
};

// Decides the order of a run in place of the clock.
class SchedulePolicy {
 public:
  SchedulePolicy() = default;
  SchedulePolicy(const SchedulePolicy&) = delete;
  SchedulePolicy& operator=(const SchedulePolicy&) = delete;
  virtual ~SchedulePolicy() = default;

  // An index into the candidates; nothing abandons the run.
  virtual std::optional<std::size_t> choose(const Choice& choice) = 0;
};

// A choice other than the default.
struct Deviation {
  FiberId from;
  std::uint32_t step;
  FiberId to;

  bool operator==(const Deviation&) const = default;
};
using Schedule = std::vector<Deviation>;

// What a policy made of a run.
struct DirectedRun {
  Schedule schedule;
  std::uint32_t steps = 0;
  std::uint32_t preemptions = 0;
  std::uint64_t order = 0;     // the same for runs that differ only in the order of independent steps
  bool was_cut_short = false;  // by the limit on steps, or by the scenario's duration
};

// Takes the default wherever the schedule says nothing that fits, so any part of a schedule is one too.
class FollowSchedule final : public SchedulePolicy {
 public:
  explicit FollowSchedule(const Schedule& schedule) : schedule_(&schedule) {}

  std::optional<std::size_t> choose(const Choice& choice) override {
    for (const auto& [from, step, to] : *schedule_) {
      if (from == choice.current && step == choice.step) return choice.index_of(to).value_or(0);
    }
    return 0;
  }

 private:
  const Schedule* schedule_;
};

}  // namespace locksim
