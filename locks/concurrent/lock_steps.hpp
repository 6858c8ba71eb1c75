// Entering and leaving the locks of this folder, with the records, statistics and events that go with it.
#pragma once

#include <cstdint>
#include <optional>

#include "locks/concurrent/read_write_lock.hpp"
#include "locks/concurrent/reentrant_lock.hpp"
#include "locks/concurrent/semaphore.hpp"

namespace locksim {

// Each `enter` pushes a lock record, and returns whether it is an acquisition: an outermost entry. Each `exit` is of
// the lock that the thread entered last.

// Also for the write side of a ReadWriteLock.
bool enter_lock(JavaThread& self, Lock& lock);
void exit_lock(JavaThread& self);

enum class TryResult : std::uint8_t { failed, acquired, reentered };
// Without a timeout it barges, even on a fair lock. With one, an interrupt makes it fail.
TryResult try_enter_lock(JavaThread& self, ReentrantLock& lock, std::optional<Time> timeout);

bool enter_read(JavaThread& self, ReadWriteLock& lock);
void exit_read(JavaThread& self);

// A permit for the length of a block; always an acquisition.
void enter_semaphore(JavaThread& self, Semaphore& semaphore);
void exit_semaphore(JavaThread& self);
// A permit that some other step, or thread, gives back with Semaphore::release. An acquisition without a hold.
void take_permit(JavaThread& self, Semaphore& semaphore);

}  // namespace locksim
