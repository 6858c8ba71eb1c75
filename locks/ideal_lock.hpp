#pragma once

#include "locks/jvm/java_thread.hpp"
#include "scheduler/scheduler.hpp"

namespace locksim {

// A FIFO mutex that costs nothing: pure queueing, and the baseline for every other lock.
class IdealLock : public Lockable {
 public:
  // If not, the thread is queued and has to sleep at rest. When it runs again it has the lock, and calls `take_over`.
  [[gnu::always_inline]] bool try_enter(JavaThread& self) {
    self.reach(&taken_);
    if (!std::exchange(taken_, true)) return true;
    waiters_.push_back(self.waiter());
    self.enter_safe_region();
    self.scheduler().block_at_rest(self, ThreadState::blocked, id);
    return false;
  }

  static void take_over(JavaThread& self) {
    self.scheduler().unblock(self);
    self.leave_safe_region();
  }

  [[gnu::always_inline]] void exit(JavaThread& self) {
    self.reach(&taken_);
    JavaThread* const next = waiters_.pop_front();
    taken_ = next != nullptr;
    if (taken_) self.scheduler().wake_at_once(*next);
  }

 private:
  bool taken_ = false;
  WaiterQueue waiters_;
};

}  // namespace locksim
