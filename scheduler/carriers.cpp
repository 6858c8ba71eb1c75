// The part of Scheduler for virtual threads. Each needs one of the carriers before the kernel will look at it.
#include "scheduler/scheduler.hpp"

namespace locksim {

bool Scheduler::mount(Task& task) {
  task.note(Task::everything);
  if (free_carriers_ > 0) {
    --free_carriers_;
    task.mounted_ = true;
    return true;
  }
  task.set_state(ThreadState::runnable);
  task.status_ = Task::Status::queued;
  engine_.schedule(task.fiber_, never);
  awaiting_carrier_.push_back(&task);
  // The carriers may all be pinned for good.
  count_as_waiting(task);
  return false;
}

Task* Scheduler::pass_carrier_on() {
  if (free_carriers_ < 0 || awaiting_carrier_.empty()) {
    ++free_carriers_;
    return nullptr;
  }
  Task& next = *awaiting_carrier_.front();
  awaiting_carrier_.pop_front();
  next.mounted_ = true;
  count_as_going(next);
  return &next;
}

void Scheduler::leave_carrier(Task& self) {
  Core& core = cores_[self.core_];
  if (self.state_ == ThreadState::safepoint || self.is_pinned()) {
    vacate(core);
    return;
  }
  self.note(Task::everything);
  self.mounted_ = false;
  if (Task* const next = pass_carrier_on()) {
    switch_in(*next, core, machine_.costs.virtual_thread_switch);
  } else {
    vacate(core);
  }
}

bool Scheduler::add_carrier(Task& self) {
  constexpr std::uint32_t max_pool_size = 256;
  if (machine_.cores + added_carriers_ >= max_pool_size) return false;
  ++added_carriers_;
  if (director_) director_->note(Task::everything, Access::other);
  if (Task* const next = pass_carrier_on()) place(*next, nullptr);
  if (self.status_ != Task::Status::on_core) await_core(self);  // the new carrier took its core
  return true;
}

void Scheduler::retire_carrier() {
  --added_carriers_;
  --free_carriers_;
}

}  // namespace locksim
