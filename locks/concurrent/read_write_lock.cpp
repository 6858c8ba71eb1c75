#include "locks/concurrent/read_write_lock.hpp"

namespace locksim {

void ReadWriteLock::lock(JavaThread& self) {
  if (!try_write(self)) acquire_slowly(self, {});
  self.work(self.costs().aqs_path / 2);
}

void ReadWriteLock::unlock(JavaThread& self) {
  const bool frees = state().peek() % one_reader == 1;
  if (frees) writer_ = nullptr;
  state().add(self, -1);
  if (frees) wake_first(self);
  self.work(self.costs().aqs_path / 2);
}

void ReadWriteLock::lock_shared(JavaThread& self, bool is_reentry) {
  if (!try_read(self, is_reentry)) acquire_slowly(self, {.shared = true});
  self.work(self.costs().aqs_path / 2);
}

void ReadWriteLock::unlock_shared(JavaThread& self) {
  std::int64_t counts = state().load(self);
  while (!state().cas(self, counts, counts - one_reader)) counts = state().load(self);
  if (counts == one_reader) wake_first(self);
  self.work(self.costs().aqs_path / 2);
}

bool ReadWriteLock::try_acquire(JavaThread& self, const Request& request) {
  return request.shared ? try_read(self, false) : try_write(self);
}

bool ReadWriteLock::try_write(JavaThread& self) {
  const std::int64_t counts = state().load(self);
  if (writer_ == &self) {
    state().store(self, counts + 1);
    return true;
  }
  if (counts != 0 || (fair_ && has_queued_predecessors(self)) || !state().cas(self, 0, 1)) return false;
  writer_ = &self;
  return true;
}

bool ReadWriteLock::try_read(JavaThread& self, bool is_reentry) {
  for (;;) {
    const std::int64_t counts = state().load(self);
    if (!is_reentry) {
      // Even a barging reader lets a writer at the head of the queue go first, or writers would starve.
      if (counts % one_reader != 0 || (fair_ ? has_queued_predecessors(self) : is_first_exclusive(self))) return false;
    }
    if (state().cas(self, counts, counts + one_reader)) return true;
  }
}

}  // namespace locksim
