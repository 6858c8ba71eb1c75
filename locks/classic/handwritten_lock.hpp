#pragma once

#include <cstdint>
#include <deque>

#include "locks/concurrent/lock.hpp"

namespace locksim {

// A re-entrant lock as a tutorial builds it: a count, an owner and a queue of parked threads. Unless `repaired`, its
// release has a fault that stress tests meet once in many thousands of operations.
class HandwrittenLock final : public Lock {
 public:
  explicit HandwrittenLock(const LockSettings& settings)
      : barging_(settings.at("barging") != 0), repaired_(settings.at("repaired") != 0) {}

  void lock(JavaThread& self) override {
    if (try_lock(self)) return;
    queue_line_.update_atomically(self);
    queue_.push_back(&self);
    while (first_in_queue(self) != &self || !try_lock(self)) park(self);
    queue_line_.update_atomically(self);
    queue_.pop_front();
  }

  void unlock(JavaThread& self) override {
    require(self, owner_.load(self) == &self, "the lock's owner is not the thread that unlocks it");
    const std::int64_t holds = holds_.load(self) - 1;
    if (repaired_ && holds == 0) owner_.exchange(self, nullptr);
    holds_.exchange(self, holds);
    // The fault: the lock is free already. If another thread takes it before this read, the owner is never cleared, and
    // until that thread has named itself, this one can "re-enter".
    if ((repaired_ ? holds : holds_.load(self)) != 0) return;
    if (!repaired_) owner_.cas(self, &self, nullptr);
    if (JavaThread* const next = first_in_queue(self)) unpark(self, *next);
  }

 private:
  bool try_lock(JavaThread& self) {
    const std::int64_t holds = holds_.load(self);
    if (holds != 0) {
      if (owner_.load(self) != &self) return false;
      holds_.exchange(self, holds + 1);
      return true;
    }
    if ((!barging_ && first_in_queue(self) != &self) || !holds_.cas(self, 0, 1)) return false;
    owner_.exchange(self, &self);
    return true;
  }

  JavaThread* first_in_queue(JavaThread& self) {
    queue_line_.read(self);
    return queue_.empty() ? nullptr : queue_.front();
  }

  bool barging_;
  bool repaired_;
  PaddedWord<std::int64_t> holds_;
  PaddedWord<JavaThread*> owner_;
  CacheLine queue_line_;  // a concurrent queue, whose operations are atomic
  std::deque<JavaThread*> queue_;
};

}  // namespace locksim
