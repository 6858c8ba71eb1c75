// Steps on what java.util.concurrent offers. A block under one of its locks is a step::Sync.
#pragma once

#include "scenarios/distributions/time_distribution.hpp"
#include "scenarios/steps/references.hpp"

namespace locksim::step {

struct TryLock {
  ObjectReference object;
  std::optional<TimeDistribution> timeout;
  std::vector<Steps> branches;  // `do`, under the lock, and `else`
};

struct Await {
  ObjectReference condition;
  std::optional<TimeDistribution> timeout;
};

struct Signal {
  ObjectReference condition;
  bool all = false;
};

struct Acquire {
  ObjectReference semaphore;
};

struct Release {
  ObjectReference semaphore;
};

struct Put {
  ObjectReference queue;
};

struct Take {
  ObjectReference queue;
};

}  // namespace locksim::step
