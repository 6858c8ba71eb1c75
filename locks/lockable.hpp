#pragma once

#include <exception>

#include "locks/statistics.hpp"
#include "scheduler/events.hpp"

namespace locksim {

class JavaThread;

// What every kind of lock has. This is the observer's record, for statistics, hang reports and the check of mutual
// exclusion. No protocol decides anything by it.
struct Lockable {
  ObjectId id;
  JavaThread* holder = nullptr;
  LockStatistics* statistics = nullptr;
  std::uint32_t sharers = 0;  // readers, or threads with a permit
  bool is_object = false;     // a Java object, which has a header
};

// A lock has failed at its job. It ends the run.
struct InvariantBroken : std::exception {
  InvariantBroken(Event at, ObjectId lock, const char* what_failed, ThreadId inside)
      : where(at), object(lock), invariant(what_failed), holder(inside) {}

  Event where;
  ObjectId object;
  const char* invariant;
  ThreadId holder;  // another thread that is inside, if one is known
};

}  // namespace locksim
