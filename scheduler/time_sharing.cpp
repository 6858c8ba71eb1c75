// The part of Scheduler that matters only when tasks outnumber cores: run queues, preemption and the tick.
#include <algorithm>

#include "scheduler/scheduler.hpp"

namespace locksim {

std::size_t Scheduler::load_of(const Core& core) const {
  return run_queues_[core.id].size() + (core.current != nullptr ? 1 : 0);
}

// A task that has slept, or comes from another core, is within one slice of those that are here: it gets a head start,
// but cannot live off an old credit.
Time Scheduler::adopt_vruntime(Task& task, const Core& core) const {
  const RunQueue& queue = run_queues_[core.id];
  const Time own = vruntime_of(task);
  const Time least = std::min(queue.empty() ? never : queue.least_vruntime(),
                              core.current == nullptr ? never : vruntime_of(*core.current));
  if (least == never) return own;
  const Time adopted = std::clamp(own, least - machine_.costs.time_slice, least + machine_.costs.time_slice);
  task.vruntime_offset_ += adopted - own;
  return adopted;
}

bool Scheduler::preempts_on_waking(Task& task, const Core& core) const {
  const Time granularity = machine_.costs.time_slice / 2;
  return core.current->status_ == Task::Status::on_core &&
         vruntime_of(*core.current) - adopt_vruntime(task, core) > granularity;
}

void Scheduler::enqueue(Task& task, const Core& core) {
  task.status_ = Task::Status::queued;
  engine_.schedule(task.fiber_, never);
  run_queues_[core.id].push(task, adopt_vruntime(task, core));
  ++queued_tasks_;
  if (next_tick_ == never) {
    next_tick_ = (engine_.now() / machine_.costs.time_slice + 1) * machine_.costs.time_slice;
    wake_host_by(next_tick_);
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
  return task;
}

// A core with nothing of its own to run takes from another.
void Scheduler::run_next(Core& core) {
  CoreId source = core.id;
  while (run_queues_[source].empty()) {
    source = next_to_steal_from_;
    next_to_steal_from_ = static_cast<CoreId>((source + 1) % cores_.size());
  }
  --queued_tasks_;
  switch_in(run_queues_[source].pop(), core, machine_.costs.context_switch);
}

void Scheduler::tick() {
  const Time slice = machine_.costs.time_slice;
  const auto neighbour_distance =
      static_cast<std::size_t>(engine_.now() / slice) % std::max<std::size_t>(cores_.size() - 1, 1) + 1;
  next_tick_ = queued_tasks_ == 0 ? never : next_tick_ + slice;
  for (Core& core : cores_) {
    if (run_queues_[core.id].empty() || core.current->status_ != Task::Status::on_core) continue;
    if (engine_.now() - core.current->on_core_since_ < slice / 2) continue;
    Task& preempted = preempt(core);
    run_next(core);
    // Load evens out by diffusion, which also shares an odd task's burden among the cores.
    const Core& neighbour = cores_[(core.id + neighbour_distance) % cores_.size()];
    enqueue(preempted, load_of(neighbour) <= load_of(core) ? neighbour : core);
  }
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
  Core& core = cores_[self.core_];
  if (run_queues_[core.id].empty()) return;
  preempt(core);
  run_next(core);
  enqueue(self, core);
  await_core(self);
}

}  // namespace locksim
