#pragma once

#include "locks/jvm/jvm.hpp"
#include "scenarios/running/names.hpp"
#include "scenarios/running/run_result.hpp"

namespace locksim {

// What the threads of one run share.
struct World {
  World(const Scenario& checked, EventStream& events, EngineMode mode)
      : jvm(checked.jvm, checked.machine, checked.thread_count(), checked.seed, events, mode),
        locks(checked.objects.size()),
        names(checked, jvm, locks),
        scenario(&checked) {}

  Jvm jvm;
  std::vector<LockStatistics> locks;  // by name
  Names names;
  RunResult result;
  const Scenario* scenario;
};

}  // namespace locksim
