// The shortcut behind `spin`: probes that would all hit the cache and see the same are slept through, until something
// that the spinner watches changes. It then wakes for the very probe that would have seen the change.
#pragma once

#include <cstdint>

#include "scheduler/task.hpp"

namespace locksim {

// How long the tries of a spin loop take. They are counted down.
struct SpinPace {
  static constexpr std::int32_t pause_period = 256;

  Time each_try;
  Time periodic_pause = 0;  // before each try whose count is a multiple of the period

  // From just after a probe that leaves `tries`, to the end of the loop.
  Time time_for(std::int32_t tries) const {
    return (tries + 1) * each_try + static_cast<std::uint32_t>(tries) / pause_period * periodic_pause;
  }
  // From the probe that has `tries` left, itself included, to the end of the loop.
  Time time_from_probe(std::int32_t tries) const { return tries == 0 ? 0 : time_for(tries - 1); }
  // The count of the first probe that comes no earlier than `time` before the end of the loop.
  std::int32_t first_probe_within(Time time) const;
};

// The sleeping spinners that depend on one thing: a ring around a sentinel, which changes without a branch.
class Watchers {
 public:
  struct Link {
    SpinSleep* sleep = nullptr;
    Link* next = this;
    Link* previous = this;

    void unlink() const {
      previous->next = next;
      next->previous = previous;
    }
  };

  Watchers() = default;
  Watchers(const Watchers&) = delete;
  Watchers& operator=(const Watchers&) = delete;
  ~Watchers() = default;

  void wake_all() {
    if (ends_.next != &ends_) wake_each();
  }

  void add(Link& link) {
    link.next = std::exchange(ends_.next, &link);
    link.previous = &ends_;
    link.next->previous = &link;
  }

 private:
  void wake_each();

  Link ends_;
};

class SpinSleep {
 public:
  // `self` has just made a probe, and has `tries` more.
  SpinSleep(Task& self, SpinPace pace, std::int32_t tries) : task_(&self), pace_(pace), tries_(tries) {}

  // Returns the tries that are left, when the next is due.
  [[gnu::always_inline]] std::int32_t sleep(Watchers& line, Watchers* other) {
    line.add(on_line_);
    if (other != nullptr) other->add(on_other_);
    task_->spin_sleep_ = this;
    task_->work(pace_.time_for(tries_));
    task_->settle();
    if (task_->spin_sleep_ == nullptr) return tries_;
    stop_watching();
    return 0;
  }

  void wake();

  static bool is_allowed(const Task& task) { return !task.is_plain(); }

 private:
  void stop_watching() {
    on_line_.unlink();
    on_other_.unlink();
    task_->spin_sleep_ = nullptr;
  }

  Task* task_;
  SpinPace pace_;
  std::int32_t tries_;
  Watchers::Link on_line_{this};
  Watchers::Link on_other_{this};
};

}  // namespace locksim
