// What happens around every kind of lock: the check of mutual exclusion, statistics and events.
#pragma once

#include "locks/jvm/java_thread.hpp"

namespace locksim {

[[noreturn]] void throw_exclusion_broken(JavaThread& self, const Lockable& lock);

inline void begin_hold(JavaThread& self, LockRecord& record, Time requested) {
  Lockable& lock = *record.lock;
  self.note(&lock);
  if (lock.holder != nullptr || (lock.sharers != 0 && !record.shared)) [[unlikely]] {
    throw_exclusion_broken(self, lock);
  }
  if (record.shared) [[unlikely]] {
    ++lock.sharers;
  } else {
    lock.holder = &self;
  }
  record.since = self.now();
  self.events().emit(Acquired{self.here(), lock.id, requested});
}

inline void end_hold(JavaThread& self, LockRecord& record) {
  Lockable& lock = *record.lock;
  // Or a critical section that touches nothing would be over before anyone could overlap with it.
  if (self.is_directed()) self.director().begin_step(self, {});
  self.note(&lock);
  lock.sharers -= std::exchange(record.shared, false) ? 1 : 0;
  lock.holder = nullptr;
  lock.statistics->hold.record(self.now() - record.since);
  self.events().emit(Released{self.here(), lock.id, record.since});
}

// The thread has got the lock of this record, which it pushed when it asked. Returns whether this is an outermost
// entry.
[[gnu::always_inline]] inline bool complete_entry(JavaThread& self, LockRecord& record, bool met_another) {
  record.held = true;
  if (!record.outermost) return false;
  const Time requested = record.since;
  begin_hold(self, record, requested);
  record.lock->statistics->count_acquisition(self.now() - requested, record.found_held || met_another);
  return true;
}

// `enter` takes the lock by its own protocol, and says whether it met another thread there. Returns whether this is
// an outermost entry.
template <typename Enter>
[[gnu::always_inline]] inline bool acquire(JavaThread& self, Lockable& lock, Enter enter) {
  LockRecord& record = self.push_record(lock);
  return complete_entry(self, record, enter(record));
}

// Of the lock that the thread entered last.
template <typename Exit>
[[gnu::always_inline]] inline void release(JavaThread& self, Exit exit) {
  LockRecord& record = self.top_record();
  if (record.outermost) end_hold(self, record);
  exit(record);
  self.pop_record();
}

}  // namespace locksim
