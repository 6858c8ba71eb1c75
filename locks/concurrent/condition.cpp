#include "locks/concurrent/condition.hpp"

#include "locks/holding.hpp"

namespace locksim {

void Condition::await(JavaThread& self, Time timeout) {
  using Status = AqsNode::Status;
  if (self.is_interrupted()) return;
  const Time deadline = timeout == never ? never : self.now() + timeout;
  Word<Status>& status = self.aqs_node().status;
  self.work(self.costs().allocation);
  self.aqs_node().shared = false;
  status.store(self, Status::on_condition);
  waiters_.push_back(&self);

  LockRecord& record = *self.outermost_record_of(*lock_);
  const std::int64_t holds = lock_->state().peek();
  end_hold(self, record);
  self.set_waited_on(this);
  lock_->release(self, holds);

  bool gave_up = false;
  while (!gave_up && status.load(self) == Status::on_condition) {
    if (self.is_interrupted() || self.now() >= deadline) {
      // This CAS decides the race with a signal.
      gave_up = status.cas(self, Status::on_condition, Status::awake);
    } else {
      self.park_on(this, ThreadState::waiting, deadline);
    }
  }
  self.set_waited_on(lock_);
  if (gave_up) {
    lock_->enqueue(self, self);
  } else {
    status.store(self, Status::awake);
  }
  lock_->acquire_queued(self, {.amount = holds});
  if (gave_up) std::erase(waiters_, &self);
  self.set_waited_on(nullptr);
  begin_hold(self, record, self.now());
}

void Condition::signal(JavaThread& self, bool all) {
  while (!waiters_.empty()) {
    JavaThread& waiter = *waiters_.front();
    waiters_.pop_front();
    if (!waiter.aqs_node().status.cas(self, AqsNode::Status::on_condition, AqsNode::Status::wants_unpark)) continue;
    lock_->enqueue(self, waiter);
    waiter.set_waited_on(lock_);
    if (waiter.state() == ThreadState::waiting) waiter.set_state(ThreadState::blocked, lock_->id);
    if (!all) return;
  }
}

}  // namespace locksim
