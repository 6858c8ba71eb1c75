#include "scheduler/task.hpp"

#include "scheduler/scheduler.hpp"
#include "scheduler/spin_sleep.hpp"

namespace locksim {

Task::Task(Scheduler& scheduler, ThreadId thread)
    : engine_(&scheduler.engine()),
      machine_(&scheduler.machine()),
      events_(&scheduler.events()),
      thread_(thread),
      awaits_others_(thread != no_thread),
      is_directed_(scheduler.director() != nullptr),
      scheduler_(&scheduler) {
  scheduler.add(*this);
}

void Task::begin_life() { scheduler_->return_to_core(*this); }

void Task::end_life() { scheduler_->leave_core(*this, ThreadState::absent, no_object, {}); }

Director& Task::director() const { return *scheduler_->director(); }

void Task::reach_directed(const void* resource, Access access, Site site) {
  director().reach(*this, resource, access, site);
}

void Task::note_directed(const void* resource, Access access) const { director().note(resource, access); }

TimeByState Task::time_by_state() const {
  TimeByState time = time_in_;
  time[static_cast<std::size_t>(state_)] += now() - state_since_;
  return time;
}

Time Task::cpu_time() const {
  return time_in_[static_cast<std::size_t>(ThreadState::running)] +
         time_in_[static_cast<std::size_t>(ThreadState::spinning)] +
         (status_ == Status::on_core ? now() - state_since_ : 0);
}

void Task::end_spin_sleep() {
  if (spin_sleep_ != nullptr) spin_sleep_->wake();
}

void Task::resume() {
  while (status_ != Status::on_core) {
    scheduler_->arrive_on_core(*this);
    set_state(preempted_state_, preempted_object_);
    if (const Time time = std::exchange(unserved_off_core_, 0); time != 0) engine_->sleep_until(now() + time);
  }
}

}  // namespace locksim
