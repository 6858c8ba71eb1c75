// The part of Scheduler that matters only when tasks outnumber cores: run queues, preemption and the tick.
#include <algorithm>

#include "scheduler/scheduler.hpp"

namespace locksim {

void Scheduler::start_on(Task& task, Core& core, Time latency) {
  switch_in(task, core, latency);
  if (!is_sharing()) return;
  balancer_.queue(core.id).start(entity_of(task), engine_.now());
  // An idle core spends the first part of the latency on getting up, which is no task's time.
  balancer_.note_use(core, engine_.now() + std::max<Time>(latency - machine_.costs.wake_halting_core, 0));
}

void Scheduler::enqueue(Task& task, const Core& core) {
  balancer_.queue(core.id).add(entity_of(task), engine_.now());
  task.core_ = core.id;
  task.status_ = Task::Status::queued;
  engine_.schedule(task.fiber_, never);
  ++queued_tasks_;
  if (next_tick_ == never) {
    next_tick_ = (engine_.now() / machine_.costs.time_slice + 1) * machine_.costs.time_slice;
    wake_host_by(next_tick_);
  }
}

// Such a wake-up stands for pure queueing, so any core that falls idle may take the task.
void Scheduler::share_at_once(Task& task) {
  entity_of(task).last_ran = Entity::long_ago;
  if (Core* const core = find_idle_core(task)) {
    start_on(task, *core, 0);
  } else {
    task.set_state(ThreadState::runnable);
    enqueue(task, cores_[task.core_]);
  }
}

Task& Scheduler::preempt(Core& core) {
  Task& task = *std::exchange(core.current, nullptr);
  // A spinner may come back on another core, where its next probe misses.
  task.end_spin_sleep();
  task.unserved_off_core_ = task.fiber_ == engine_.current() ? 0 : task.unserved();
  task.preempted_state_ = task.state_;
  task.preempted_object_ = task.object_;
  task.set_state(ThreadState::runnable);
  if (quota_) charge_quota(-1);
  task.status_ = Task::Status::queued;
  engine_.schedule(task.fiber_, never);
  entity_of(task).last_ran = engine_.now();
  return task;
}

Task& Scheduler::replace_current(Core& core, Entity& next, Time latency) {
  Task& preempted = preempt(core);
  balancer_.queue(core.id).replace(entity_of(preempted), next, engine_.now());
  switch_in(*next.task, core, latency);
  return preempted;
}

void Scheduler::run_next(Task& leaver, Core& core) {
  const Time now = engine_.now();
  Entity& left = entity_of(leaver);
  left.last_ran = now;
  const Time switching = machine_.costs.context_switch + machine_.costs.park;
  if (Entity* const next = balancer_.queue(core.id).block(left, now)) {
    --queued_tasks_;
    switch_in(*next->task, core, std::max<Time>(next->ready_at - now, 0) + switching);
  } else if (!pull_to_newly_idle(core, switching)) {
    go_idle(core);
    balancer_.note_use(core, now);
  }
}

bool Scheduler::pull_to(Core& core, Time cold_since, Time latency) {
  Entity* const entity = queued_tasks_ == 0 ? nullptr : balancer_.pull(cold_since, engine_.now());
  if (entity == nullptr) return false;
  start_on(*entity->task, core, latency);
  --queued_tasks_;
  return true;
}

bool Scheduler::pull_to_newly_idle(Core& core, Time latency) {
  const Time now = engine_.now();
  PullRecord& record = balancer_.pull_record(core.id);
  if (!record.looks_at(now)) return pull_to(core, Entity::long_ago, latency);  // see share_at_once
  const bool found = pull_to(core, now - machine_.costs.cache_hot, latency);
  record.count_look(found);
  return found;
}

void Scheduler::tick() {
  const Time now = engine_.now();
  const Time slice = machine_.costs.time_slice;
  for (Core& core : cores_) {
    if (core.is_idle()) pull_to(core, now, idle_wake_latency(core));
  }
  // Scrambled, since a plain rotation would fall into step with the queues and always spare the same tasks.
  const auto neighbour_distance = scramble(now) % std::max<std::size_t>(cores_.size() - 1, 1) + 1;
  for (Core& core : cores_) {
    RunQueue& queue = balancer_.queue(core.id);
    if (queue.waiting() == 0 || core.current->status_ != Task::Status::on_core) continue;
    Entity* const next = queue.challenger(now);
    if (next == nullptr) continue;
    Task& preempted = replace_current(core, *next, machine_.costs.context_switch);
    // Load evens out by diffusion, which also shares an odd task's burden among the cores.
    const Core& neighbour = cores_[(core.id + neighbour_distance) % cores_.size()];
    if (neighbour.is_idle() || balancer_.tasks_on(neighbour.id) >= balancer_.tasks_on(core.id)) continue;
    queue.remove(entity_of(preempted), now);
    --queued_tasks_;
    enqueue(preempted, neighbour);
  }
  next_tick_ = queued_tasks_ == 0 ? never : now + slice;
}

void Scheduler::yield(Task& self) {
  if (director_) director_->yield(self);
  if (self.is_virtual_) {
    self.work(machine_.costs.virtual_thread_switch);
    self.settle();
    if (!awaiting_carrier_.empty() && !self.is_pinned())
      block(self, ThreadState::runnable, no_object, Timeout::at(engine_.now()));
    return;
  }
  self.work(machine_.costs.context_switch);
  self.settle();
  Entity* const next = balancer_.queue(self.core_).first_waiting();
  if (next == nullptr) return;
  replace_current(cores_[self.core_], *next, machine_.costs.context_switch);
  await_core(self);
}

}  // namespace locksim
