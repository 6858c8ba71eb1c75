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
  bool is_object = false;  // a Java object, which has a header
};

// Two threads are inside one lock. It ends the run.
struct ExclusionBroken : std::exception {
  ExclusionBroken(Event at, ObjectId lock, ThreadId inside) : where(at), object(lock), holder(inside) {}

  Event where;
  ObjectId object;
  ThreadId holder;
};

}  // namespace locksim
