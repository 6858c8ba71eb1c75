// Blocking and waking, and where a woken task goes.
#include "scheduler/scheduler.hpp"

#include <algorithm>
#include <bit>

namespace locksim {

Scheduler::Scheduler(const Machine& machine, std::uint32_t tasks, std::uint64_t seed, EventStream& events,
                     EngineMode mode, SchedulePolicy* policy)
    : engine_(tasks + 1, mode),
      machine_(machine),
      seed_(seed),
      events_(&events),
      tasks_{nullptr},
      cores_(policy != nullptr ? tasks : std::min(machine.cores, tasks)),
      balancer_(cores_, tasks + 1, machine.costs),
      free_carriers_(machine.cores) {
  if (policy != nullptr) {
    director_.emplace(*this, tasks + 1, *policy);
    engine_.hand_over_choice([this] { return director_->next_fiber(); });
  } else if (machine.cpu_quota) {
    quota_ = std::make_unique<CpuQuota>(*machine.cpu_quota);
  }
  if (policy == nullptr && machine.is_noisy && machine.costs.interrupt != 0)
    next_interrupt_ = machine.costs.interrupt_interval;
  for (auto id = static_cast<CoreId>(cores_.size()); id-- > 0;) {
    cores_[id].id = id;
    idle_cores_.push_back(id);
  }
}

void Scheduler::add(Task& task) {
  task.fiber_ = engine_.add(task);
  task.core_ = static_cast<CoreId>((task.fiber_ - 1) % cores_.size());
  tasks_.push_back(&task);
  entity_of(task).task = &task;
}

void Scheduler::run_until(Time end) {
  if (engine_.now() == 0) {
    const auto is_platform = [](const Task* task) { return task && task->thread_ != no_thread && !task->is_virtual_; };
    crowded_ = std::ranges::count_if(tasks_, is_platform) > std::ssize(cores_);
  }
  end_ = end;
  while (can_progress() && halt_ == Halt::none && engine_.now() < end_) {
    engine_.run_until(std::min({end_, next_tick_, next_interrupt_, quota_ ? quota_->next_change() : never}));
    if (quota_) enforce_quota();
    if (engine_.now() == next_tick_) tick();
    if (engine_.now() == next_interrupt_) interrupt();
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

void Scheduler::set_hang_test(std::function<bool()> is_hung) { is_hung_ = std::move(is_hung); }

void Scheduler::count_waiting_round() {
  ++waiting_rounds_;
  if (std::has_single_bit(waiting_rounds_) && waiting_rounds_ > tasks_.size() && is_hung_ && is_hung_())
    halt(Halt::spinning_in_vain);
}

void Scheduler::check_for_endless_spins() {
  count_waiting_round();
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

void Scheduler::await_core(Task& self) {
  engine_.run_first();
  self.resume();
}

Time Scheduler::place(Task& task, const Task* waker) {
  if (!admit(task)) return machine_.costs.virtual_thread_switch;
  task.set_state(ThreadState::runnable);
  Core& core = choose_core(task, waker);
  if (!core.is_idle()) return place_on_busy_core(task, core, waker);
  return place_on_idle_core(task, core, waker);
}

Core& Scheduler::choose_core(Task& task, const Task* waker) {
  if (!crowded_ || task.is_virtual_ || task.thread_ == no_thread) {
    if (Core* const idle = find_idle_core(task)) return *idle;
  }
  if (waker != nullptr && crowded_ && overlooks_idle_cores()) return cores_[waker->core_];
  return cores_[balancer_.choose_core(entity_of(task), task.core_, engine_.now())];
}

Time Scheduler::place_on_idle_core(Task& task, Core& core, const Task* waker) {
  const Costs& costs = machine_.costs;
  if (waker == nullptr) {
    start_on(task, core, idle_wake_latency(core));
    return 0;
  }
  const auto start_after = [&](Time latency, Time wakers_part) {
    start_on(task, core, varied(latency, task));
    return varied(wakers_part, task);
  };
  const Time idle = engine_.now() - core.idle_since;
  if (idle >= costs.halting) return start_after(idle_wake_latency(core), costs.unpark_idle_core);
  // The last task has not quite left the core, so there is nothing to queue, and it only has to turn round.
  if (idle < costs.context_switch)
    return start_after(std::min(2 * costs.context_switch, costs.wake_halting_core), costs.unpark_own_core / 2);
  // The core will look at its queue before it halts, and needs no interrupt.
  return start_after(costs.halting - idle + costs.wake_halting_core, costs.unpark_own_core);
}

Time Scheduler::place_on_busy_core(Task& task, Core& core, const Task* waker) {
  const Costs& costs = machine_.costs;
  const Time queueing = varied(costs.unpark_own_core, task);
  Entity& entity = entity_of(task);
  entity.ready_at = engine_.now() + queueing;
  enqueue(task, core);
  if (core.current->status_ != Task::Status::on_core) return queueing;
  Entity* const next = balancer_.queue(core.id).challenger(engine_.now(), &entity);
  if (next == nullptr) return queueing;
  const bool beside_waker = core.current == waker;
  replace_current(core, *next, beside_waker ? queueing + costs.context_switch : costs.wake_busy_core);
  return beside_waker ? 0 : costs.unpark_busy_core;
}

Core* Scheduler::any_idle_core() {
  while (!idle_cores_.empty()) {
    Core& core = cores_[idle_cores_.back()];
    idle_cores_.pop_back();
    core.listed_as_idle = false;
    if (core.current == nullptr) return &core;
  }
  return nullptr;
}

// A core polls for a while, and then sleeps the deeper the longer it has idled.
Time Scheduler::idle_wake_latency(const Core& core) const {
  const Costs& costs = machine_.costs;
  const Time idle = engine_.now() - core.idle_since;
  if (idle >= costs.deep_idle_after) return costs.wake_deep_idle_core;
  if (idle <= costs.idle_polling) return costs.wake_idle_core;
  constexpr Time steps = 1024;
  const Time depth = idle * steps / costs.deep_idle_after;
  return costs.wake_idle_core + (costs.wake_deep_idle_core - costs.wake_idle_core) * depth / steps;
}

void Scheduler::wake_host_by(Time time) {
  if (engine_.current() != host_fiber && time < engine_.due(host_fiber)) engine_.schedule(host_fiber, time);
}

}  // namespace locksim
