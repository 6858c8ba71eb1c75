#include "scheduler/director.hpp"

#include <algorithm>

#include "scheduler/scheduler.hpp"

namespace locksim {

Director::Director(Scheduler& scheduler, FiberId fibers, SchedulePolicy& policy)
    : scheduler_(&scheduler), engine_(&scheduler.engine()), policy_(&policy), actors_(fibers), order_(fibers) {}

void Director::reach(Task& self, const void* resource, Access access, Site site) {
  next_access_ = access;
  begin_step(self, site);
  note(resource, access);
  step_is_empty_ = false;
}

void Director::begin_step(Task& self, Site site) {
  next_site_ = site;
  if (!step_is_empty_) pause(self, Pause::before_access);
  next_access_ = Access::other;
}

void Director::note(const void* resource, Access access) {
  if (resource == nullptr) {
    order_.write_everything(engine_->current());
    return;
  }
  order_.access(engine_->current(), resource, access != Access::read);
  if (access == Access::read || awaiting_writes_ == 0) return;
  for (Actor& actor : actors_) {
    if (actor.awaited == resource) actor.awaited = nullptr;
  }
}

void Director::yield(Task& self) { pause(self, Pause::yield); }

void Director::take_back_edge(Task& self) {
  if (++back_edges_alone_ >= 2) yield(self);
}

void Director::await_write(Task& self, const void* resource) {
  actors_[self.fiber_].awaited = resource;
  ++awaiting_writes_;
  pause(self, Pause::before_access);
  --awaiting_writes_;
}

void Director::pause(Task& self, Pause why) {
  pause_ = why;
  engine_->schedule(self.fiber_, engine_->now());
  engine_->run_first();
}

FiberId Director::next_fiber() {
  const FiberId current = engine_->current();
  const Pause pause = std::exchange(pause_, Pause::none);
  const Wish wish = wish_of(current, pause);
  outcome_.order = order_.hash();
  if (engine_->due(host_fiber) <= engine_->now()) return host_fiber;
  // Merely passing time is no occasion for a choice.
  if (pause == Pause::none && wish == Wish::go_on) return current;

  list_candidates(current, wish);
  const std::optional<FiberId> next = choose(current, wish == Wish::yield);
  if (!next) {
    scheduler_->halt(candidates_.empty() ? Scheduler::Halt::spinning_in_vain : Scheduler::Halt::abandoned);
    return host_fiber;
  }

  if (*next != current) {
    back_edges_alone_ = 0;
    if (pause == Pause::before_access && wish != Wish::stop) {
      scheduler_->events().emit(Preempted{scheduler_->tasks_[current]->here(), next_access_, next_site_});
    }
  }
  begin_turn(*next);
  return *next;
}

Director::Wish Director::wish_of(FiberId current, Pause pause) const {
  if (current == host_fiber || !is_enabled(current)) return Wish::stop;
  return pause == Pause::yield || Scheduler::is_blocked(*scheduler_->tasks_[current]) ? Wish::yield : Wish::go_on;
}

void Director::begin_turn(FiberId next) {
  const Task& task = *scheduler_->tasks_[next];
  order_.begin_step(next, Scheduler::is_blocked(task) ? 1 : 0);
  // The JVM's own threads look at all threads and monitors.
  if (task.id() == no_thread) order_.write_everything(next);
  step_is_empty_ = true;
}

// A waiter that only the responsible thread's timer would wake stays asleep, so that a lost wake-up is a hang. The
// JVM's other timers fire when the clock gets there.
bool Director::is_enabled(FiberId fiber) const {
  const Task& task = *scheduler_->tasks_[fiber];
  const Time due = engine_->due(fiber);
  if (due == never || task.awaits_others_ || actors_[fiber].awaited != nullptr) return false;
  return task.id() != no_thread || !Scheduler::is_blocked(task) || due <= engine_->now();
}

void Director::list_candidates(FiberId current, Wish wish) {
  // How far the clock would have to jump.
  const auto delay = [&](FiberId fiber) {
    return Scheduler::is_blocked(*scheduler_->tasks_[fiber]) ? std::max<Time>(engine_->due(fiber) - engine_->now(), 0)
                                                             : 0;
  };
  candidates_.clear();
  const auto fibers = static_cast<FiberId>(scheduler_->tasks_.size());
  for (FiberId turn = 0; turn < fibers; ++turn) {
    const FiberId fiber = (current + turn + (wish == Wish::go_on ? 0 : 1)) % fibers;
    if (fiber != host_fiber && is_enabled(fiber)) candidates_.push_back({fiber, true});
  }
  if (candidates_.empty()) return;

  std::iter_swap(candidates_.begin(),
                 std::ranges::min_element(candidates_, {}, [&](const auto& c) { return delay(c.fiber); }));
  // When a task blocks, any that is ready may follow. After a yield it is the next in turn, or spinners could starve
  // it.
  for (Choice::Candidate& candidate : candidates_)
    candidate.preempts = wish != Wish::stop || delay(candidate.fiber) != 0;
  candidates_.front().preempts = false;
}

std::optional<FiberId> Director::choose(FiberId current, bool yields) {
  const std::uint32_t step = actors_[current].steps++;
  if (candidates_.empty()) return std::nullopt;
  outcome_.was_cut_short = ++outcome_.steps > max_steps;
  if (outcome_.was_cut_short) return std::nullopt;
  if (candidates_.size() == 1) return candidates_.front().fiber;

  std::uint64_t state = order_.hash();
  for (const auto& [fiber, preempts] : candidates_) state += mix(fiber, preempts ? 1 : 0);
  const std::optional<std::size_t> index = policy_->choose({current, step, yields, candidates_, state});
  if (!index) return std::nullopt;
  const Choice::Candidate chosen = candidates_[*index];
  if (*index != 0) outcome_.schedule.push_back({current, step, chosen.fiber});
  outcome_.preemptions += chosen.preempts ? 1 : 0;
  return chosen.fiber;
}

}  // namespace locksim
