// Blocking and waking, and where a woken task goes.
#include "scheduler/scheduler.hpp"

#include <algorithm>

namespace locksim {

Scheduler::Scheduler(const Machine& machine, std::uint32_t tasks, EventStream& events, EngineMode mode,
                     SchedulePolicy* policy)
    : engine_(tasks + 1, mode),
      machine_(machine),
      events_(&events),
      tasks_{nullptr},
      cores_(policy != nullptr ? tasks : std::min(machine.cores, tasks)),
      run_queues_(cores_.size()),
      free_carriers_(machine.cores) {
  if (policy != nullptr) {
    director_.emplace(*this, tasks + 1, *policy);
    engine_.hand_over_choice([this] { return director_->next_fiber(); });
  } else if (machine.cpu_quota) {
    quota_ = std::make_unique<CpuQuota>(*machine.cpu_quota);
  }
  for (auto id = static_cast<CoreId>(cores_.size()); id-- > 0;) {
    cores_[id].id = id;
    idle_cores_.push_back(id);
  }
}

void Scheduler::add(Task& task) {
  task.fiber_ = engine_.add(task);
  task.core_ = static_cast<CoreId>((task.fiber_ - 1) % cores_.size());
  tasks_.push_back(&task);
}

void Scheduler::run_until(Time end) {
  end_ = end;
  while (can_progress() && halt_ == Halt::none && engine_.now() < end_) {
    engine_.run_until(std::min({end_, next_tick_, quota_ ? quota_->next_change() : never}));
    if (quota_) enforce_quota();
    if (engine_.now() == next_tick_) tick();
  }
}

void Scheduler::return_to_host() {
  end_ = std::min(end_, engine_.now() + 1);
  wake_host_by(end_);
}

void Scheduler::wake_at(Task& sleeper, Time time) {
  count_as_going(sleeper);
  engine_.schedule(sleeper.fiber_, time);
}

void Scheduler::doze(Task& self, Time interval, const std::function<bool()>& is_needed) {
  leave_core(self, ThreadState::sleeping, no_object, {});
  do {
    engine_.sleep_until(engine_.now() + interval);
  } while (!is_needed());
  return_to_core(self);
}

void Scheduler::idle_until(Task& self, Time time) {
  leave_core(self, ThreadState::idle, no_object, Timeout::at(time));
  engine_.sleep_until(time);
  wake_at_once(self);
  engine_.run_first();
  return_to_core(self);
}

void Scheduler::set_endless_spin(Task& self, const std::function<bool()>* condition) {
  self.endless_spin_ = condition;
  endless_spinners_ += condition != nullptr ? 1 : -1;
}

void Scheduler::check_for_endless_spins() {
  const auto will_get_out = [](const Task* task) {
    return task != nullptr && task->endless_spin_ != nullptr && (*task->endless_spin_)();
  };
  if (endless_spinners_ < going_threads_ + awaiting_carrier_.size() || std::ranges::any_of(tasks_, will_get_out))
    return;
  halt(Halt::spinning_in_vain);
}

void Scheduler::halt(Halt why) {
  halt_ = why;
  engine_.schedule(host_fiber, engine_.now());
}

void Scheduler::wake(Task& sleeper, Task& self) {
  self.work(place(sleeper, &self));
  if (self.status_ != Task::Status::on_core) await_core(self);
}

void Scheduler::wake_by_timer(Task& self) {
  place(self, nullptr);
  engine_.run_first();
}

void Scheduler::await_core(Task& self) {
  engine_.run_first();
  self.resume();
}

Time Scheduler::place(Task& task, const Task* waker) {
  const Costs& costs = machine_.costs;
  if (!admit(task)) return costs.virtual_thread_switch;
  task.set_state(ThreadState::runnable);
  if (Core* const core = find_idle_core(task)) {
    switch_in(task, *core, idle_wake_latency(*core));
    return costs.unpark_idle_core;
  }

  Core* core = &cores_[task.core_];
  if (waker != nullptr && load_of(cores_[waker->core_]) < load_of(*core)) core = &cores_[waker->core_];
  const bool beside_waker = core->current == waker;
  if (!preempts_on_waking(task, *core)) {
    enqueue(task, *core);
    return beside_waker ? costs.unpark_own_core : costs.unpark_busy_core;
  }
  Task& preempted = preempt(*core);
  switch_in(task, *core, beside_waker ? costs.unpark_own_core + costs.context_switch : costs.wake_busy_core);
  enqueue(preempted, *core);
  return beside_waker ? 0 : costs.unpark_busy_core;
}

Scheduler::Core* Scheduler::any_idle_core() {
  while (!idle_cores_.empty()) {
    Core& core = cores_[idle_cores_.back()];
    idle_cores_.pop_back();
    core.listed_as_idle = false;
    if (core.current == nullptr) return &core;
  }
  return nullptr;
}

// The longer a core has idled, the deeper it sleeps.
Time Scheduler::idle_wake_latency(const Core& core) const {
  const Costs& costs = machine_.costs;
  constexpr Time steps = 1024;
  const Time depth = std::min(engine_.now() - core.idle_since, costs.deep_idle_after) * steps / costs.deep_idle_after;
  return costs.wake_idle_core + (costs.wake_deep_idle_core - costs.wake_idle_core) * depth / steps;
}

void Scheduler::wake_host_by(Time time) {
  if (engine_.current() != host_fiber && time < engine_.due(host_fiber)) engine_.schedule(host_fiber, time);
}

}  // namespace locksim
