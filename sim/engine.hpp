#pragma once

#include <cassert>
#include <exception>
#include <functional>

#include "sim/due_queue.hpp"
#include "sim/engine_mode.hpp"
#include "sim/fibers.hpp"

namespace locksim {

// The clock, and who runs: always the fiber that is due first. There is no scheduler loop. A fiber that goes to sleep
// jumps straight to the next, and the host is one more fiber, which must always be due at some time.
class Engine {
 public:
  // Each fiber runs `main` when it is first due. An exception that leaves `main` goes to the host.
  Engine(FiberId fibers, EngineMode mode, std::function<void(FiberId)> main);

  Time now() const { return now_; }
  FiberId current() const { return current_; }
  bool is_plain() const { return plain_; }
  Time due(FiberId sleeper) const { return queue_.due(sleeper); }
  void set_working_set(FiberId fiber, const void* start) { fibers_.set_working_set(fiber, start); }

  // Makes a fiber due at `time`, earlier or later than it was; `never` takes it out.
  void schedule(FiberId fiber, Time time) {
    assert(time >= now_);
    queue_.set(fiber, time);
    run_ahead_below_ = 0;
    if (time == now_) {
      highest_at_tie_ = highest_to_run_now();
      tie_time_ = now_;
    }
  }

  // Whether a fiber that was due at this very time would have run already.
  bool turn_has_passed(FiberId fiber) const { return fiber < highest_to_run_now(); }

  [[gnu::always_inline]] void sleep_until(Time time) {
    // While it stays the earliest, a fiber runs ahead and leaves its stale entry in the queue.
    if (queue_.is_near(time) && queue_.key_of(current_, time) < run_ahead_below_) {
      now_ = time;
      return;
    }
    queue_.set(current_, time);
    run_first();
  }

  // Sleeps until the time that `schedule` has given the caller.
  [[gnu::always_inline]] void run_first() {
    const FiberId self = current_;
    const FiberId next = choose_next_ ? ask_for_next() : take_first();
    if (next == self) {
      if (runs_ahead_) run_ahead_below_ = queue_.first_except(self);
      return;
    }
    if (outgrows_caches_) fibers_.prefetch(queue_.first_near(self));
    current_ = next;
    run_ahead_below_ = 0;
    fibers_.jump(self, next);
  }

  // From now on `choose_next` says who runs, due or not, and the clock follows.
  void hand_over_choice(std::function<FiberId()> choose_next);

  // The host's sleep. It ends early, by rethrowing, if a fiber has failed.
  void run_until(Time time);

 private:
  FiberId take_first() {
    const DueQueue::Key first = queue_.first();
    now_ = queue_.time_of(first);
    return queue_.fiber_of(first);
  }
  [[gnu::cold]] FiberId ask_for_next();
  [[noreturn]] void run_fiber();
  // Time alone does not say: a fiber may wake a lower one for the same instant.
  FiberId highest_to_run_now() const { return tie_time_ == now_ ? std::max(highest_at_tie_, current_) : current_; }

  Time now_ = 0;
  DueQueue::Key run_ahead_below_ = 0;
  FiberId current_ = host_fiber;
  bool plain_;
  bool runs_ahead_ = !plain_;
  bool outgrows_caches_;
  std::function<FiberId()> choose_next_;
  DueQueue queue_;
  Fibers fibers_;
  Time tie_time_ = never;
  FiberId highest_at_tie_ = host_fiber;
  std::function<void(FiberId)> main_;
  std::exception_ptr failure_;
};

}  // namespace locksim
