#pragma once

#include <map>
#include <string>
#include <vector>

#include "locks/events.hpp"
#include "scenarios/loading/load.hpp"
#include "scenarios/printed_header.hpp"
#include "scenarios/running/run.hpp"

namespace locksim {

// A scenario that has been run, with all that it emitted.
struct Simulation {
  struct Interval {
    ThreadId thread;
    ThreadState state;
    CoreId core;
    Time start;
    Time end;
  };

  explicit Simulation(const ScenarioSource& source, EngineMode mode = EngineMode::tuned);
  // Options are `KEY=VALUE` settings and -XX flags.
  explicit Simulation(const std::string& yaml, const std::vector<std::string>& options = {});

  const LockStatistics& lock(const std::string& name) const;
  Time time_in(ThreadId thread, ThreadState state) const;
  // Thread names, in the order that they got a lock.
  std::vector<std::string> acquirers() const;
  std::size_t count(Race race) const;
  std::size_t count(HeaderCause cause) const;

  Scenario scenario;
  RunResult result;
  std::vector<MarkRow> marks;
  std::vector<Interval> intervals;
  std::vector<Acquired> acquisitions;
  std::vector<HeaderChanged> changes;
  std::vector<SpinEnded> spins;
  std::vector<PauseEnded> pauses;
  std::vector<RaceMet> races;
};

ScenarioSource source_of(const std::string& yaml, const std::vector<std::string>& options = {});

// Without keeping the events, for long runs.
RunResult result_of(const std::string& yaml, const std::vector<std::string>& options = {});

// How far `value` is from `reference`, as a fraction of it.
double relative_error(long double value, long double reference);

}  // namespace locksim
