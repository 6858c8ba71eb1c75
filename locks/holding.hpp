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
  record.acquired_at = self.now();
  self.events().emit(Acquired{self.here(), lock.id, requested});
}

inline void end_hold(JavaThread& self, const LockRecord& record) {
  Lockable& lock = *record.lock;
  // Or a critical section that touches nothing would be over before anyone could overlap with it.
  if (self.is_directed()) self.director().begin_step(self, {});
  self.note(&lock);
  lock.sharers -= record.shared ? 1 : 0;
  lock.holder = nullptr;
  lock.statistics->hold.record(self.now() - record.acquired_at);
  self.events().emit(Released{self.here(), lock.id, record.acquired_at});
}

// A thread's way into a lock, from its request on.
class Attempt {
 public:
  Attempt(JavaThread& self, Lockable& lock)
      : self_(&self), record_(&self.push_record(lock)), requested_(self.now()), was_held_(lock.holder != nullptr) {}

  LockRecord& record() const { return *record_; }

  // Returns whether this is an outermost entry.
  [[gnu::always_inline]] bool succeed(bool met_another) const {
    record_->held = true;
    if (!record_->outermost) return false;
    begin_hold(*self_, *record_, requested_);
    record_->lock->statistics->count_acquisition(self_->now() - requested_, was_held_ || met_another);
    return true;
  }

 private:
  JavaThread* self_;
  LockRecord* record_;
  Time requested_;
  bool was_held_;
};

// `enter` takes the lock by its own protocol, and says whether it met another thread there. Returns whether this is
// an outermost entry.
template <typename Enter>
[[gnu::always_inline]] inline bool acquire(JavaThread& self, Lockable& lock, Enter enter) {
  const Attempt attempt(self, lock);
  return attempt.succeed(enter(attempt.record()));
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
