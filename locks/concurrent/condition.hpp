#pragma once

#include <deque>

#include "locks/concurrent/reentrant_lock.hpp"

namespace locksim {

// The caller of each function holds the lock. As a Lockable it only has a name, and a count of parks.
class Condition : public Lockable {
 public:
  explicit Condition(ReentrantLock& lock) : lock_(&lock) {}

  ReentrantLock& lock() const { return *lock_; }

  // Until a signal, an interrupt or the timeout, which may be `never`.
  void await(JavaThread& self, Time timeout);
  // Moves waiters to the tail of the lock's queue, and wakes nobody.
  void signal(JavaThread& self, bool all);

 private:
  ReentrantLock* lock_;
  std::deque<JavaThread*> waiters_;
};

}  // namespace locksim
