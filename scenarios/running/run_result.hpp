#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "locks/statistics.hpp"
#include "scenarios/blame/blame.hpp"
#include "scenarios/jit/lock_decision.hpp"
#include "scenarios/step.hpp"
#include "scheduler/schedule_policy.hpp"
#include "scheduler/statistics.hpp"

namespace locksim {

struct ThreadStatistics {
  std::uint64_t acquisitions = 0;
  TimeByState time{};
  Time pinned = 0;  // blocked, with its carrier
};

struct PoolStatistics {
  Histogram latency;          // of the requests that were served, from their arrival
  std::uint64_t backlog = 0;  // requests that no thread had taken by the end
  bool overloaded = false;
};

struct HeldLock {
  ObjectId object;
  Line line;
};

// A thread that can never go on.
struct StuckThread {
  ThreadId thread;
  Line line;
  ThreadState state;  // blocked, waiting, joining; or runnable, for a virtual thread without a carrier
  ObjectId object;    // no_object for a join or a park
  ThreadId awaited;   // the object's holder, or the thread that it joins; no_thread if there is none
  std::vector<HeldLock> holds;
  std::uint32_t sharers = 0;  // of the object
  bool pins_carrier = false;
};

struct FailedExpectation {
  Event where;
  ObjectId object;
  Expectation expected;
  std::string found;
};

struct RunResult {
  Time simulated = 0;
  std::uint64_t acquisitions = 0;
  std::uint64_t elided = 0;
  std::uint64_t events = 0;
  std::uint64_t digest = 0;
  PausesByCause safepoints;
  PausesByCause handshakes;
  std::vector<LockDecision> lock_decisions;
  DirectedRun directed;
  std::vector<std::int64_t> variables;  // their last values

  // These leave out the warm-up.
  Time measured = 0;
  std::vector<LockStatistics> locks;              // by name, as Scenario::objects
  std::vector<ThreadStatistics> threads;          // by ThreadId
  std::map<std::uint32_t, PoolStatistics> pools;  // by group
  std::vector<Histogram> blocks;                  // latencies, as Scenario::blocks
  Blame blame;

  // What the run found.
  std::vector<StuckThread> deadlock;  // all threads of a hang, or those that a cycle of waits has trapped by the end
  std::vector<FailedExpectation> failed_expectations;  // the first few
  std::uint64_t failed_expectation_count = 0;
  std::uint64_t expectation_count = 0;
  std::vector<Line> unreached_expectations;
  std::string broken_invariant;
  std::string failed_assertion;

  bool found_something() const {
    return !deadlock.empty() || failed_expectation_count != 0 || !broken_invariant.empty() || !failed_assertion.empty();
  }
};

}  // namespace locksim
