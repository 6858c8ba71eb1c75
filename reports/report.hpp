#pragma once

#include "scenarios/loading/load.hpp"
#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"
#include "sim/event_stream.hpp"

namespace locksim {

// A run that is about to start.
struct ObservedRun {
  const ScenarioSource& source;
  const Scenario& scenario;
  EventStream& events;
};

// Subscribes to a run's events when it is made, and so stays where it is until the run is over.
class Report {
 public:
  Report() = default;
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  virtual ~Report() = default;

  virtual void finish(const RunResult& result) = 0;
};

}  // namespace locksim
