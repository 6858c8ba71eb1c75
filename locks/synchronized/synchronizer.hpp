// `synchronized`, from the top: which protocol a word calls for. The paths that compiled code takes are inline here.
#pragma once

#include "locks/synchronized/biased_locking.hpp"
#include "locks/synchronized/lightweight_locking.hpp"
#include "locks/synchronized/stack_locking.hpp"

namespace locksim::synchronizer {

bool enter_slowly(JavaThread& self, Object& object, LockRecord& record);
void exit_slowly(JavaThread& self, Object& object);

[[gnu::always_inline]] inline bool try_enter_thin(JavaThread& self, Object& object, LockRecord& record, MarkWord mark) {
  const LockingMode mode = self.jvm().profile.thin.mode;
  const bool entered = mode == LockingMode::stack_lock
                           ? stack_locking::try_enter(self, object, record, mark)
                           : mode == LockingMode::lock_stack && lightweight_locking::try_enter(self, object, mark);
  if (entered) self.work(self.jvm().paths.thin);
  return entered;
}

// Returns whether it met another thread at the lock.
[[gnu::always_inline]] inline bool enter(JavaThread& self, Object& object, LockRecord& record) {
  const PathCosts& paths = self.jvm().paths;
  MarkWord mark = object.mark.load(self);
  if (mark.has_bias_pattern()) {
    if (biased_locking::enter(self, object, mark)) {
      self.work(paths.biased);
      return false;
    }
    mark = object.mark.load(self);
  }

  if (!mark.is_inflated()) {
    if (try_enter_thin(self, object, record, mark)) return false;
  } else if (!self.lock_stack().contains(object)) {
    if (const ObjectMonitor::Entry entry = object.monitor->enter(self); entry != ObjectMonitor::Entry::deflated) {
      self.work(paths.monitor);
      return entry == ObjectMonitor::Entry::contended;
    }
  }
  return enter_slowly(self, object, record);
}

[[gnu::always_inline]] inline void exit(JavaThread& self, Object& object, const LockRecord& record) {
  const Jvm& jvm = self.jvm();
  const MarkWord mark = object.mark.load(self);
  if (mark.has_bias_pattern()) {
    self.work(jvm.paths.biased);
  } else if (record.displaced != LockRecord::recursive && mark.is_inflated() && !self.lock_stack().contains(object)) {
    object.monitor->exit(self);
    self.work(jvm.paths.monitor);
  } else if (jvm.profile.thin.mode == LockingMode::lock_stack ? lightweight_locking::try_exit(self, object, mark)
                                                              : stack_locking::try_exit(self, object, record)) {
    self.work(jvm.paths.thin);
  } else {
    exit_slowly(self, object);
  }
}

// The thread holds the lock. A `timeout` of `never` waits until notified.
void wait(JavaThread& self, Object& object, Time timeout);
void notify(JavaThread& self, Object& object, bool all);

}  // namespace locksim::synchronizer
