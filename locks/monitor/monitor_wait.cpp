// After HotSpot's ObjectMonitor::wait, ReenterI and INotify. The wait set has a spin lock of its own there, which the
// atomic steps on the monitor's line stand for.
#include "locks/jvm/jvm.hpp"
#include "locks/monitor/object_monitor.hpp"

namespace locksim {

void ObjectMonitor::wait(JavaThread& self, Time timeout) {
  ObjectWaiter& waiter = self.waiter();
  self.park_event().reset();
  contentions_.add(self, 1);
  wait_set_.push_back(waiter);
  waiter.in_wait_set = true;
  responsible_.store(self, nullptr);
  const std::size_t recursions = std::exchange(recursions_, 0);
  exit(self);

  self.enter_safe_region();
  const Timeout until = timeout == never ? Timeout{} : Timeout::at(self.now() + timeout);
  // JDK 21 makes up for a carrier that waits here, though for no other pinning.
  const bool compensates = self.is_virtual() &&
                           self.jvm().profile.virtual_threads == VirtualThreads::pinned_by_monitors &&
                           self.scheduler().add_carrier(self);
  do {
    if (!self.is_interrupted())
      self.park_for(*object_, waiter.in_wait_set ? ThreadState::waiting : ThreadState::blocked, until);
    line_.update_atomically(self);
  } while (waiter.in_wait_set && self.now() < until.deadline && !self.is_interrupted());
  if (compensates) self.scheduler().retire_carrier();

  if (std::exchange(waiter.in_wait_set, false)) {
    // Timed out or interrupted: it enters like a new arrival.
    WaiterQueue::remove(waiter);
    self.leave_safe_region();
    enter(self);
  } else {
    if (try_after_waking(self)) {
      leave_queue(self);
    } else {
      await_turn(self);
    }
    self.leave_safe_region();
  }
  recursions_ = recursions;
  contentions_.add(self, -1);
}

// Wakes nobody: a notified thread stays parked until some exit picks it.
void ObjectMonitor::notify(JavaThread& self, bool all) {
  const MonitorRules& rules = self.jvm().profile.monitor;
  const bool fills_entry_list = all ? rules.notify_all_fills_entry_list : rules.notify_fills_entry_list;
  do {
    line_.update_atomically(self);
    JavaThread* const thread = wait_set_.pop_front();
    if (thread == nullptr) return;
    // In one instant, as under the wait set's lock: a waiter that times out now finds itself in one queue or the other.
    thread->waiter().in_wait_set = false;
    queue_.add_notified(thread->waiter(), fills_entry_list, self.core());
    if (thread->state() == ThreadState::waiting) thread->set_state(ThreadState::blocked, object_->id);
  } while (all);
}

}  // namespace locksim
