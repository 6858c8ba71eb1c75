#include "locks/synchronized/synchronizer.hpp"

#include "locks/holding.hpp"
#include "locks/monitor/deflation.hpp"
#include "locks/monitor/inflation.hpp"
#include "locks/spin_round.hpp"

namespace locksim::synchronizer {
namespace {

bool is_held_thinly_by_another(JavaThread& self, const Object& object, MarkWord mark) {
  if (!mark.is_thin()) return false;
  return self.jvm().layout.thin_word_keeps_fields ? !self.lock_stack().contains(object)
                                                  : !self.has_record_at(mark.pointer());
}

// With the monitor table, inflation is dear enough to wait a little first: 1, 2, 4, ... pauses, with a try after each.
SpinOutcome spin_with_backoff(JavaThread& self, Object& object, LockRecord& record) {
  for (int round = 0; round < self.jvm().profile.thin.monitor_table_spin_rounds; ++round) {
    self.work(self.costs().pause << round);
    const MarkWord mark = object.mark.load(self);
    if (try_enter_thin(self, object, record, mark)) return SpinOutcome::won;
    if (mark.is_inflated()) return SpinOutcome::lost_race;
    if (self.is_asked_to_stop()) return SpinOutcome::safepoint_pending;
  }
  return SpinOutcome::exhausted;
}

// What the articles teach, and no HotSpot does.
SpinOutcome spin_by_textbook(JavaThread& self, Object& object, LockRecord& record) {
  const SpinLoop loop{pausing(self.costs())};
  std::int32_t tries = self.jvm().profile.spin.tries;
  while ((tries = spin(self, object.line, tries, loop, [&] { return !object.mark.peek().is_thin(); })) > 0) {
    const MarkWord mark = object.mark.load(self);
    if (mark.is_inflated()) return SpinOutcome::lost_race;
    if (try_enter_thin(self, object, record, mark)) return SpinOutcome::won;
    self.work(loop.pace.each_try);
    --tries;
  }
  return SpinOutcome::exhausted;
}

// Otherwise nothing spins on a thin lock: two threads that overlap are enough to inflate it.
bool spin_before_inflating(JavaThread& self, Object& object, LockRecord& record) {
  const Jvm& jvm = self.jvm();
  if (jvm.profile.spin.policy == SpinPolicy::textbook) {
    self.note(&object.thin_lock_spinners);
    const bool is_room = 2 * ++object.thin_lock_spinners <= jvm.scheduler.machine().cores;
    const bool won = is_room && spin_round(self, object, [&] { return spin_by_textbook(self, object, record); });
    self.note(&object.thin_lock_spinners);
    --object.thin_lock_spinners;
    return won;
  }
  return jvm.profile.spin.policy == SpinPolicy::adaptive && jvm.profile.thin.monitor_table && jvm.is_multiprocessor() &&
         spin_round(self, object, [&] { return spin_with_backoff(self, object, record); });
}

HeaderCause why_entering_inflates(JavaThread& self, const Object& object, MarkWord mark) {
  if (self.jvm().profile.thin.mode == LockingMode::monitors_only) return HeaderCause::inflated_by_flag;
  LockStack& stack = self.lock_stack();
  const bool lacks_room =
      mark.is_unlocked() || (stack.has_on_top(object) && self.jvm().profile.thin.lock_stack_recursion);
  if (stack.is_full() && lacks_room) return HeaderCause::inflated_by_full_lock_stack;
  return stack.contains(object) ? HeaderCause::inflated_by_reentry : HeaderCause::inflated_by_contention;
}

}  // namespace

bool enter_slowly(JavaThread& self, Object& object, LockRecord& record) {
  self.work(self.costs().runtime_call);
  // The owner may have left while we were calling the runtime.
  const MarkWord mark = object.mark.load(self);
  if (mark.is_unlocked() && try_enter_thin(self, object, record, mark)) return false;
  const bool is_contended = is_held_thinly_by_another(self, object, mark);
  if (is_contended && spin_before_inflating(self, object, record)) return true;

  for (;;) {
    ObjectMonitor& monitor = inflate(self, object, why_entering_inflates(self, object, mark));
    if (const ObjectMonitor::Entry entry = monitor.enter(self); entry != ObjectMonitor::Entry::deflated) {
      self.work(self.jvm().paths.monitor);
      return is_contended || entry == ObjectMonitor::Entry::contended;
    }
    restore_header(self, self.jvm(), object, monitor);
  }
}

void exit_slowly(JavaThread& self, Object& object) {
  self.work(self.costs().runtime_call);
  inflate(self, object, HeaderCause::inflated_by_contention).exit(self);
}

void wait(JavaThread& self, Object& object, Time timeout) {
  self.work(self.costs().runtime_call);
  biased_locking::revoke(self, object);
  ObjectMonitor& monitor = inflate(self, object, HeaderCause::inflated_by_wait);
  if (self.is_interrupted()) return;
  LockRecord& record = *self.outermost_record_of(object);
  end_hold(self, record);
  self.set_waited_on(&object);
  monitor.wait(self, timeout);
  self.set_waited_on(nullptr);
  begin_hold(self, record, self.now());
}

void notify(JavaThread& self, Object& object, bool all) {
  self.work(self.costs().runtime_call);
  biased_locking::revoke(self, object);
  // A thin lock has no waiters: `wait` would have inflated it.
  if (object.mark.load(self).is_inflated()) inflate(self, object, HeaderCause::inflated_by_wait).notify(self, all);
}

}  // namespace locksim::synchronizer
