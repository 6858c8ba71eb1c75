#include "scheduler/mutator.hpp"

#include <algorithm>

#include "scheduler/safepoints.hpp"

namespace locksim {

Mutator::Mutator(Scheduler& scheduler, Safepoints& safepoints, ThreadId thread)
    : Task(scheduler, thread),
      polls_one_by_one_(is_plain()),
      poll_interval_(costs().poll_interval),
      safepoints_(&safepoints) {
  safepoints.add(*this);
}

void Mutator::report_safe() { safepoints_->on_safe(*this); }

void Mutator::wait_for_release() {
  while (asked_to_stop_) safepoints_->wait_for_release(*this);
}

void Mutator::ask_to_stop() {
  if (std::exchange(asked_to_stop_, true)) return;
  asked_at_cpu_time_ = cpu_time();
  end_spin_sleep();
  if (in_java_code_ && poll_interval_ != never && time_to_next_poll() < unserved()) {
    cut_off_ = unserved() - time_to_next_poll();
    shorten_to(time_to_next_poll());
  }
}

void Mutator::poll_slowly(bool at_poll) {
  if (poll_interval_ == never) {
    settle();
    return;
  }
  Time left = take_pending();
  for (;;) {
    left += std::exchange(cut_off_, 0);
    if (at_poll && asked_to_stop_) stop_at_poll();
    if (left == 0) return;

    const Time stretch = asked_to_stop_ || polls_one_by_one_ ? std::min(left, time_to_next_poll()) : left;
    left -= stretch;
    work(stretch);
    in_java_code_ = true;
    settle();
    in_java_code_ = false;
    // A poll in passing sees only a request from strictly before it, whoever's turn came first.
    at_poll = left == 0 || asked_at_cpu_time_ < cpu_time();
  }
}

void Mutator::stop_at_poll() {
  work(costs().safepoint_trap);
  enter_safe_region();
  leave_safe_region();
}

}  // namespace locksim
