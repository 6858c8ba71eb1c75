// The part of Scheduler for a CPU limit: once the quota is spent, nothing runs until the period ends.
#include "scheduler/scheduler.hpp"

namespace locksim {

void Scheduler::charge_quota(int running_change) {
  quota_->change_running_tasks(engine_.now(), running_change);
  wake_host_by(quota_->next_change());
}

void Scheduler::enforce_quota() {
  const bool is_spent = !quota_->update(engine_.now());
  if (is_spent == std::exchange(throttled_, is_spent)) return;
  if (!is_spent) {
    for (Task* const task : std::exchange(throttled_tasks_, {})) {
      task->set_state(ThreadState::runnable);
      wake_at_once(*task);
    }
    return;
  }

  // Those that were waiting go first next time.
  for (const Core& core : cores_) {
    RunQueue& queue = balancer_.queue(core.id);
    while (Entity* const entity = queue.first_waiting()) {
      queue.remove(*entity, engine_.now());
      throttle(*entity->task);
    }
  }
  queued_tasks_ = 0;
  for (Core& core : cores_) {
    if (core.is_idle()) continue;
    Task& task = core.current->status_ == Task::Status::on_core ? preempt(core) : *std::exchange(core.current, nullptr);
    throttle(task);
    run_next(task, core);
  }
}

void Scheduler::throttle(Task& task) {
  task.set_state(ThreadState::throttled);
  task.status_ = Task::Status::queued;
  engine_.schedule(task.fiber_, never);
  throttled_tasks_.push_back(&task);
}

}  // namespace locksim
