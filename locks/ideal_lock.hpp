#pragma once

#include "locks/jvm/java_thread.hpp"
#include "scheduler/scheduler.hpp"

namespace locksim {

// A FIFO mutex that costs nothing: pure queueing, and the baseline for every other lock.
class IdealLock : public Lockable {
 public:
  // Returns whether it had to wait.
  [[gnu::always_inline]] bool enter(JavaThread& self) {
    self.reach(&taken_);
    if (!std::exchange(taken_, true)) return false;
    waiters_.push_back(self.waiter());
    self.enter_safe_region();
    self.scheduler().block(self, ThreadState::blocked, id);
    self.leave_safe_region();
    return true;
  }

  [[gnu::always_inline]] void exit(JavaThread& self) {
    self.reach(&taken_);
    ObjectWaiter* const next = waiters_.pop_front();
    taken_ = next != nullptr;
    if (taken_) self.scheduler().wake_at_once(*next->thread);
  }

 private:
  bool taken_ = false;
  WaiterQueue waiters_;
};

}  // namespace locksim
