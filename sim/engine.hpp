#pragma once

#include <bit>
#include <cassert>
#include <exception>
#include <functional>
#include <utility>
#include <vector>

#include "sim/due_queue.hpp"
#include "sim/engine_mode.hpp"
#include "sim/stacks.hpp"

namespace locksim {

// A green thread. It can sleep in two ways: anywhere in its code, which keeps a stack; or at rest, by returning from
// `proceed`, which does not. Most threads are at rest most of the time, so few stacks are in use, and those stay in the
// host's cache.
class alignas(64) Fiber {
 public:
  Fiber() = default;
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;
  virtual ~Fiber() = default;

  // Goes on from where it last came to rest, and returns when it is due again. An exception goes to the host.
  virtual Time proceed() = 0;
};

// The caller of `run_until` counts as a fiber, and must always be due at some time.
inline constexpr FiberId host_fiber = 0;

// The clock, and who runs: always the fiber that is due first. One that goes to sleep jumps straight to the next.
class Engine {
 public:
  Engine(FiberId fibers, EngineMode mode);

  FiberId add(Fiber& fiber);

  Time now() const { return now_; }
  FiberId current() const { return current_; }
  bool is_plain() const { return plain_; }
  Time due(FiberId sleeper) const { return queue_.due(sleeper); }

  // Makes a fiber due at `time`, earlier or later than it was; `never` takes it out.
  void schedule(FiberId fiber, Time time) {
    assert(time >= now_);
    if (time <= queue_.due(fiber)) {
      queue_.bring_forward(fiber, time);
    } else {
      queue_.set(fiber, time);
    }
    run_ahead_until_ = time < run_ahead_until_ ? time : run_ahead_until_;
    if (time == now_) {
      highest_at_tie_ = highest_to_run_now();
      tie_time_ = now_;
    }
  }

  // Whether a fiber that was due at this very time would have run already.
  bool turn_has_passed(FiberId fiber) const { return fiber < highest_to_run_now(); }

  // While it stays the earliest, a fiber just moves the clock.
  bool try_run_ahead(Time time) {
    if (time >= run_ahead_until_) return false;
    now_ = time;
    return true;
  }

  [[gnu::always_inline]] void sleep_until(Time time) {
    if (try_run_ahead(time)) return;
    switch_to(queue_.set(current_, time));
  }

  // Sleeps until the time that `schedule` has given the caller.
  void run_first() { switch_to(queue_.first()); }

  // From now on `choose_next` says who runs, due or not, and the clock follows.
  void hand_over_choice(std::function<FiberId()> choose_next);

  // The host's sleep. It ends early, by rethrowing, if a fiber has failed.
  void run_until(Time time);

 private:
  // Of a fiber's object, where what it uses at every turn comes first.
  static constexpr std::size_t prefetched_object_bytes = 640;
  static constexpr std::size_t prefetched_stack_bytes = 256;

  struct Slot {
    Fiber* fiber = nullptr;
    Stacks::Context stack = nullptr;  // none while it is at rest
  };

  [[gnu::always_inline]] void switch_to(DueQueue::Key first) {
    const FiberId self = current_;
    const FiberId next = advance(first);
    if (next == self) return;
    const Stacks::Context stack = std::exchange(slots_[next].stack, nullptr);
    stacks_.jump(stack != nullptr ? stack : stacks_.take_free(), slots_[self].stack);
  }

  // Moves the clock to the next fiber, and makes it the current one.
  [[gnu::always_inline]] FiberId advance(DueQueue::Key first) {
    if (choose_next_) [[unlikely]] {
      return ask_for_next();
    }
    if (!DueQueue::is_within_reach(first)) [[unlikely]] {
      queue_.move_base();
      first = queue_.first();
    }
    const FiberId next = DueQueue::fiber_of(first);
    now_ = queue_.time_of(first);
    run_ahead_until_ = 0;
    if (outgrows_caches_) prefetch(queue_.first_near(current_));
    return current_ = next;
  }

  // Always inline, or GCC takes it for a function without effect, and drops the call.
  [[gnu::always_inline]] void prefetch(FiberId fiber) {
    // The slot may be out of the cache too, so what it points to is left for the next turn.
    __builtin_prefetch(&slots_[fiber]);
    queue_.prefetch(fiber);
    const Slot& slot = slots_[std::exchange(half_prefetched_, fiber)];
    prefetch<prefetched_object_bytes>(slot.fiber);
    prefetch<prefetched_stack_bytes>(slot.stack);
  }
  // Null does no harm, and is quicker than a test for it.
  template <std::size_t Bytes>
  [[gnu::always_inline]] static void prefetch(const void* start) {
#pragma GCC unroll 16
    for (std::size_t offset = 0; offset < Bytes; offset += 64) {
      __builtin_prefetch(std::bit_cast<const void*>(std::bit_cast<std::uintptr_t>(start) + offset));
    }
  }

  [[gnu::cold]] FiberId ask_for_next();
  [[noreturn]] void run_resting_fibers();
  // Time alone does not say: a fiber may wake a lower one for the same instant.
  FiberId highest_to_run_now() const {
    return tie_time_ == now_ && highest_at_tie_ > current_ ? highest_at_tie_ : current_;
  }

  Time now_ = 0;
  Time run_ahead_until_ = 0;
  FiberId current_ = host_fiber;
  FiberId added_ = 0;
  FiberId half_prefetched_ = host_fiber;
  // Taking the running fiber out of the queue shows how far it may run ahead. That is a second walk through the tree,
  // which pays only while fibers go from rest to rest.
  std::int64_t turns_at_rest_ = 0;
  std::int64_t turns_before_looking_ahead_;
  bool plain_;
  bool outgrows_caches_;
  std::function<FiberId()> choose_next_;
  DueQueue queue_;
  std::vector<Slot> slots_;  // by fiber
  Stacks stacks_;
  Time tie_time_ = never;
  FiberId highest_at_tie_ = host_fiber;
  std::exception_ptr failure_;
};

}  // namespace locksim
