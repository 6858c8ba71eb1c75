#pragma once

#include "scheduler/spin_sleep.hpp"
#include "scheduler/task.hpp"

namespace locksim {

class Safepoints;
struct Handshake;

// A task that safepoints and handshakes can stop: at a poll, or by barring its way back from a safe region.
class Mutator : public Task {
 public:
  Mutator(Scheduler& scheduler, Safepoints& safepoints, ThreadId thread);

  // Serves the pending time as Java code, which polls at each multiple of the poll interval in the thread's own CPU
  // time, and once more at the end.
  [[gnu::always_inline]] void poll() {
    if (asked_to_stop_ || polls_one_by_one_) [[unlikely]] {
      poll_slowly(pending() == 0);
      return;
    }
    in_java_code_ = true;
    settle();
    finish_poll();
  }

  // For the work that follows. With `never`, even `poll` does not stop the thread.
  void set_poll_interval(Time interval) { poll_interval_ = interval; }
  Time poll_interval() const { return poll_interval_; }

  // In a safe region the thread touches no header, so a safepoint need not wait for it. Its life begins and ends in
  // one.
  void enter_safe_region() {
    finish_work();
    set_safe(true);
    if (asked_to_stop_) [[unlikely]] {
      report_safe();
    }
  }
  void leave_safe_region() {
    finish_work();
    if (asked_to_stop_) [[unlikely]] {
      wait_for_release();
    }
    set_safe(false);
  }
  bool looks_safe_to(const Task& observer) const {
    observer.note(&safe_, Access::read);
    return safe_;
  }
  bool is_asked_to_stop() const { return asked_to_stop_; }

  // The spinners that depend on `looks_safe_to`.
  Watchers& watchers() { return watchers_; }

 protected:
  // `poll` in two halves, for a thread that can sleep at rest between them. If this one fails, the thread returns
  // `rest()` from `proceed`, and begins the next with `finish_poll`.
  [[gnu::always_inline]] bool try_poll() {
    if (asked_to_stop_ || polls_one_by_one_) [[unlikely]] {
      poll_slowly(pending() == 0);
      return true;
    }
    if (pending() != 0) return try_to_settle_at_once();
    take_pending();  // ends a row of cache hits, as any other poll does
    return true;
  }
  Time rest() {
    in_java_code_ = true;
    return now() + take_pending();
  }
  void finish_poll() {
    finish_settling();
    in_java_code_ = false;
    if (asked_to_stop_) [[unlikely]] {
      poll_slowly(true);
    }
  }

 private:
  friend class Safepoints;

  void set_safe(bool safe) {
    note(&safe_);
    safe_ = safe;
    watchers_.wake_all();
  }
  void report_safe();
  void wait_for_release();
  void ask_to_stop();
  void poll_slowly(bool at_poll);
  void stop_at_poll();
  Time time_to_next_poll() const { return poll_interval_ - cpu_time() % poll_interval_; }

  bool asked_to_stop_ = false;
  bool polls_one_by_one_;
  bool in_java_code_ = false;
  bool safe_ = true;
  Watchers watchers_;
  Time poll_interval_;
  Time asked_at_cpu_time_ = 0;
  Time cut_off_ = 0;  // the part of the stretch that comes after the poll it now ends at
  Handshake* handshakes_ = nullptr;
  Safepoints* safepoints_;
};

}  // namespace locksim
