#include "locks/concurrent/reentrant_lock.hpp"

namespace locksim {

void ReentrantLock::lock(JavaThread& self) {
  if (!try_enter(self, !fair_)) acquire_slowly(self, {});
  self.work(self.costs().aqs_path / 2);
}

void ReentrantLock::unlock(JavaThread& self) {
  release(self, 1);
  self.work(self.costs().aqs_path / 2);
}

bool ReentrantLock::try_lock(JavaThread& self) {
  const bool entered = (owner_ == &self || state().load(self) == 0) && try_enter(self, true);
  self.work(self.costs().aqs_path / 2);
  return entered;
}

bool ReentrantLock::try_lock(JavaThread& self, Time timeout) {
  const Time deadline = self.now() + timeout;
  const bool entered = !self.is_interrupted() &&
                       (try_enter(self, !fair_) || (timeout != 0 && acquire_slowly(self, {.deadline = deadline})));
  self.work(self.costs().aqs_path / 2);
  return entered;
}

bool ReentrantLock::try_enter(JavaThread& self, bool barges) {
  if (owner_ == &self) {
    state().store(self, state().load(self) + 1);
    return true;
  }
  if (!barges) return try_acquire(self, {});
  if (!state().cas(self, 0, 1)) return false;
  owner_ = &self;
  return true;
}

bool ReentrantLock::try_acquire(JavaThread& self, const Request& request) {
  if (state().load(self) != 0 || (fair_ && has_queued_predecessors(self)) || !state().cas(self, 0, request.amount)) {
    return false;
  }
  owner_ = &self;
  return true;
}

void ReentrantLock::release(JavaThread& self, std::int64_t holds) {
  const std::int64_t left = state().peek() - holds;  // nobody else writes it while it is held
  if (left == 0) owner_ = nullptr;
  state().exchange(self, left);  // a volatile store, which costs as much
  if (left == 0) wake_first(self);
}

}  // namespace locksim
