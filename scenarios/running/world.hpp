#pragma once

#include <deque>
#include <map>
#include <set>
#include <stdexcept>

#include "locks/jvm/jvm.hpp"
#include "scenarios/running/idle_loops.hpp"
#include "scenarios/running/names.hpp"
#include "scenarios/running/pool.hpp"
#include "scenarios/running/run_result.hpp"
#include "scheduler/word.hpp"

namespace locksim {

// Ends the run.
struct AssertionFailed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What the threads of one run share.
struct World {
  World(const Scenario& checked, EventStream& events, EngineMode mode, SchedulePolicy* policy)
      : jvm(checked.jvm, checked.machine, checked.thread_count(), checked.seed, events, mode, policy),
        locks(checked.objects.size()),
        names(checked, jvm, locks),
        idle_loops(checked),
        scenario(&checked) {
    for (const Variable& variable : checked.variables) variables.emplace_back(variable.initial);
    for (std::uint32_t group = 0; group < checked.threads.size(); ++group) {
      if (checked.threads[group].arrivals) pools.try_emplace(group, checked, group);
    }
    result.blocks.resize(checked.blocks.size());
  }

  Jvm jvm;
  std::vector<LockStatistics> locks;  // by name
  Names names;
  std::deque<PaddedWord<std::int64_t>> variables;
  std::uint64_t writes = 0;             // to any of them; only the search for endless spins looks at it
  std::map<std::uint32_t, Pool> pools;  // by group
  IdleLoops idle_loops;
  Time timeless_at = never;  // when a loop last went round in no time
  std::uint64_t timeless_steps = 0;
  std::set<Line> unreached_expectations;
  RunResult result;
  const Scenario* scenario;
};

}  // namespace locksim
