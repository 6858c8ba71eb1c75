#pragma once

#include <cstdint>
#include <vector>

#include "scheduler/happens_before.hpp"
#include "scheduler/schedule_policy.hpp"
#include "scheduler/task.hpp"

namespace locksim {

// Runs the tasks in the order that a policy chooses, whatever the costs say. Each has a core of its own, and the clock
// merely adds up what they do. A step is the run from one choice to the next, and begins with an access.
class Director {
 public:
  static constexpr std::uint32_t max_steps = 20'000;

  Director(Scheduler& scheduler, FiberId fibers, SchedulePolicy& policy);

  // For the engine, whenever a fiber sleeps.
  FiberId next_fiber();

  // The task is about to make an access: others may go first. A null resource stands for everything.
  void reach(Task& self, const void* resource, Access access, Site site);
  // An access within the step that is under way.
  void note(const void* resource, Access access);
  // Others may go first, and the next access belongs to the step that then begins.
  void begin_step(Task& self, Site site);

  void yield(Task& self);
  // A loop of unknown length goes round.
  void take_back_edge(Task& self);
  void await_write(Task& self, const void* resource);

  const DirectedRun& outcome() const { return outcome_; }

 private:
  enum class Pause : std::uint8_t { none, before_access, yield };
  // What the fiber that has just run would do if it had the choice. One that sleeps on a timer yields.
  enum class Wish : std::uint8_t { go_on, yield, stop };

  struct Actor {
    std::uint32_t steps = 0;
    const void* awaited = nullptr;
  };

  void pause(Task& self, Pause why);
  Wish wish_of(FiberId current, Pause pause) const;
  void list_candidates(FiberId current, Wish wish);
  void begin_turn(FiberId next);
  bool is_enabled(FiberId fiber) const;
  std::optional<FiberId> choose(FiberId current, bool yields);

  Scheduler* scheduler_;
  Engine* engine_;
  SchedulePolicy* policy_;
  std::vector<Actor> actors_;  // by fiber
  std::vector<Choice::Candidate> candidates_;
  HappensBefore order_;
  Pause pause_ = Pause::none;
  Access next_access_ = Access::read;
  Site next_site_;
  bool step_is_empty_ = true;
  std::uint32_t back_edges_alone_ = 0;
  std::uint32_t awaiting_writes_ = 0;
  DirectedRun outcome_;
};

}  // namespace locksim
