#include "locks/concurrent/lock_steps.hpp"

#include "locks/holding.hpp"

namespace locksim {
namespace {

// Returns whether the thread had to park, which is how a queue shows that others were there.
template <typename Action>
bool parks_during(JavaThread& self, Action action) {
  const std::uint64_t before = self.parks();
  action();
  return self.parks() != before;
}

}  // namespace

bool enter_lock(JavaThread& self, Lock& lock) {
  return acquire(self, lock, [&](LockRecord& /*record*/) { return parks_during(self, [&] { lock.lock(self); }); });
}

void exit_lock(JavaThread& self) {
  release(self, [&](const LockRecord& record) { static_cast<Lock&>(*record.lock).unlock(self); });
}

TryResult try_enter_lock(JavaThread& self, ReentrantLock& lock, std::optional<Time> timeout) {
  LockRecord& record = self.push_record(lock);
  self.set_may_give_up(true);
  bool entered = false;
  const bool parked =
      parks_during(self, [&] { entered = timeout ? lock.try_lock(self, *timeout) : lock.try_lock(self); });
  self.set_may_give_up(false);
  if (entered) return complete_entry(self, record, parked) ? TryResult::acquired : TryResult::reentered;
  self.pop_record();
  ++lock.statistics->failed_tries;
  return TryResult::failed;
}

bool enter_read(JavaThread& self, ReadWriteLock& lock) {
  const bool is_reentry = self.outermost_record_of(lock) != nullptr;
  LockRecord& record = self.push_record(lock);
  record.shared = true;
  record.outermost = !is_reentry;
  return complete_entry(self, record, parks_during(self, [&] { lock.lock_shared(self, is_reentry); }));
}

void exit_read(JavaThread& self) {
  release(self, [&](const LockRecord& record) { static_cast<ReadWriteLock&>(*record.lock).unlock_shared(self); });
}

void enter_semaphore(JavaThread& self, Semaphore& semaphore) {
  LockRecord& record = self.push_record(semaphore);
  record.shared = true;
  complete_entry(self, record, parks_during(self, [&] { semaphore.acquire(self); }));
}

void exit_semaphore(JavaThread& self) {
  release(self, [&](const LockRecord& record) { static_cast<Semaphore&>(*record.lock).release(self); });
}

void take_permit(JavaThread& self, Semaphore& semaphore) {
  const Time requested = self.now();
  self.set_waited_on(&semaphore);
  const bool parked = parks_during(self, [&] { semaphore.acquire(self); });
  self.set_waited_on(nullptr);
  semaphore.statistics->count_acquisition(self.now() - requested, parked);
}

}  // namespace locksim
