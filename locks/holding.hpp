// What happens around every kind of lock: the check of mutual exclusion, statistics and events.
#pragma once

#include "locks/jvm/java_thread.hpp"

namespace locksim {

inline void begin_hold(JavaThread& self, LockRecord& record, Time requested) {
  Lockable& lock = *record.lock;
  if (lock.holder != nullptr) [[unlikely]] {
    throw ExclusionBroken(self.here(), lock.id, lock.holder->id());
  }
  lock.holder = &self;
  record.acquired_at = self.now();
  self.events().emit(Acquired{self.here(), lock.id, requested});
}

inline void end_hold(JavaThread& self, const LockRecord& record) {
  Lockable& lock = *record.lock;
  lock.holder = nullptr;
  lock.statistics->hold.record(self.now() - record.acquired_at);
  self.events().emit(Released{self.here(), lock.id, record.acquired_at});
}

// `enter` takes the lock by its own protocol, and says whether it met another thread there. Returns whether this is
// an outermost entry.
template <typename Enter>
[[gnu::always_inline]] inline bool acquire(JavaThread& self, Lockable& lock, Enter enter) {
  const Time requested = self.now();
  const bool was_held = lock.holder != nullptr;
  LockRecord& record = self.push_record(lock);
  const bool met_another = enter(record);
  record.held = true;
  if (!record.outermost) return false;
  begin_hold(self, record, requested);
  LockStatistics& statistics = *lock.statistics;
  ++statistics.acquisitions;
  statistics.contended += was_held || met_another ? 1 : 0;
  statistics.wait.record(self.now() - requested);
  return true;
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
