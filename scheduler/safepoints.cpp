#include "scheduler/safepoints.hpp"

namespace locksim {

Safepoints::Safepoints(Scheduler& scheduler, Rules rules) : scheduler_(&scheduler), rules_(std::move(rules)) {}

void Safepoints::create_vm_thread() {
  vm_thread_ = std::make_unique<ServiceThread>(*scheduler_, [this](Task& self) { run_vm_thread(self); });
}

void Safepoints::execute(Mutator& self, const VmOperation& operation) {
  self.reach(Task::everything);
  self.enter_safe_region();
  execute_for_jvm(self, operation);
  self.leave_safe_region();
}

void Safepoints::execute_for_jvm(Task& self, const VmOperation& operation) {
  requests_.push_back({&operation, &self});
  // By timer, so that it wakes once the requester's core is free.
  if (std::exchange(vm_thread_idle_, false)) scheduler_->wake_at(*vm_thread_, self.now());
  scheduler_->block(self, ThreadState::safepoint, no_object, Timeout::until_jvm_answers());
}

void Safepoints::run_vm_thread(Task& self) {
  for (;;) {
    while (!requests_.empty()) run_safepoint(self);
    vm_thread_idle_ = true;
    scheduler_->block(self, ThreadState::waiting, no_object);
  }
}

void Safepoints::run_safepoint(Task& self) {
  const Request first = requests_.front();
  const Time began = self.now();
  stop_all(self);
  const Time all_stopped = self.now();
  rules_.clean_up(first.requester->here());
  self.work(self.costs().safepoint);
  do {
    const Request request = requests_.front();
    requests_.pop_front();
    self.work(request.operation->cost);
    self.settle();
    request.operation->evaluate();
    to_release_.push_back(request.requester);
  } while (rules_.operations_share_a_safepoint && !requests_.empty());
  record(safepoints_, {first.requester->here(), first.operation->cause, no_thread, began, all_stopped});
  release_all();
}

void Safepoints::stop_all(Task& self) {
  armed_ = true;
  for (Mutator* const mutator : mutators_) {
    mutator->ask_to_stop();
    if (!mutator->safe_) ++unsafe_mutators_;
  }
  // The real one spins and yields. Either way it notices at once, and leaves its core to a thread that needs one.
  if (unsafe_mutators_ != 0) scheduler_->block(self, ThreadState::waiting, no_object);
}

void Safepoints::release_all() {
  armed_ = false;
  for (Mutator* const mutator : mutators_) mutator->asked_to_stop_ = false;
  for (Task* const task : to_release_) scheduler_->wake_at(*task, task->now());
  to_release_.clear();
}

void Safepoints::on_safe(Mutator& self) {
  self.note(Task::everything);
  for (Handshake* handshake = std::exchange(self.handshakes_, nullptr); handshake != nullptr;
       handshake = handshake->next) {
    carry_out(*handshake, self.now());
  }
  self.asked_to_stop_ = armed_;
  if (armed_ && --unsafe_mutators_ == 0) scheduler_->wake_at_once(*vm_thread_);
}

void Safepoints::wait_for_release(Mutator& self) {
  to_release_.push_back(&self);
  scheduler_->block(self, ThreadState::safepoint, no_object, Timeout::until_jvm_answers());
}

void Safepoints::handshake(Mutator& self, Mutator& target, const VmOperation& operation) {
  self.finish_work();
  self.reach(Task::everything);
  const Time began = self.now();
  Handshake handshake{&operation};
  post(target, handshake);
  if (handshake.done_at == never) {
    self.enter_safe_region();
    wait_for(self, handshake);
    self.leave_safe_region();
  }
  self.work(operation.cost);
  self.settle();
  record(handshakes_, {self.here(), operation.cause, target.id(), began, handshake.done_at});
}

void Safepoints::await_all_polls(Task& self) {
  for (Mutator* const mutator : mutators_) {
    Handshake handshake{nullptr};
    post(*mutator, handshake);
    wait_for(self, handshake);
  }
}

// A safe target cannot interfere, so the requester does the work. A running one does it itself, at its next poll.
void Safepoints::post(Mutator& target, Handshake& handshake) {
  if (target.safe_) {
    carry_out(handshake, target.now());
  } else {
    handshake.next = std::exchange(target.handshakes_, &handshake);
    target.ask_to_stop();
  }
}

void Safepoints::carry_out(Handshake& handshake, Time now) {
  if (handshake.operation != nullptr) handshake.operation->evaluate();
  handshake.done_at = now;
}

void Safepoints::wait_for(Task& self, const Handshake& handshake) const {
  while (handshake.done_at == never) {
    scheduler_->block(self, ThreadState::safepoint, no_object, Timeout::at(self.now() + self.costs().handshake_wait));
  }
}

void Safepoints::record(PausesByCause& statistics, const PauseEnded& pause) const {
  PauseStatistics& of_cause = statistics[static_cast<std::size_t>(pause.cause)];
  of_cause.pause.record(pause.time - pause.began);
  of_cause.time_to_stop.record(pause.all_stopped - pause.began);
  scheduler_->events().emit(pause);
}

}  // namespace locksim
