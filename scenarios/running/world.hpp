#pragma once

#include <deque>
#include <stdexcept>

#include "locks/jvm/jvm.hpp"
#include "scenarios/running/names.hpp"
#include "scenarios/running/run_result.hpp"
#include "scheduler/word.hpp"

namespace locksim {

// A thread has found something that ends the run, and that the result reports in `finding`.
struct RunStopped : std::runtime_error {
  RunStopped(std::string RunResult::* field, const std::exception& cause)
      : std::runtime_error(cause.what()), finding(field) {}

  std::string RunResult::* finding;
};

// A word on a cache line of its own.
struct PaddedWord {
  explicit PaddedWord(std::int64_t value) : word(line, value) {}

  CacheLine line;
  Word<std::int64_t> word;
};

// What the threads of one run share.
struct World {
  World(const Scenario& checked, EventStream& events, EngineMode mode)
      : jvm(checked.jvm, checked.machine, checked.thread_count(), checked.seed, events, mode),
        locks(checked.objects.size()),
        names(checked, jvm, locks),
        scenario(&checked) {
    for (const Variable& variable : checked.variables) variables.emplace_back(variable.initial);
    result.blocks.resize(checked.blocks.size());
  }

  Jvm jvm;
  std::vector<LockStatistics> locks;  // by name
  Names names;
  std::deque<PaddedWord> variables;
  std::uint64_t writes = 0;  // to any of them; only the search for a livelock looks at it
  RunResult result;
  const Scenario* scenario;
};

}  // namespace locksim
