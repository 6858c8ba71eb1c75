#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "reports/trace/trace.hpp"
#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"
#include "sim/event_stream.hpp"

namespace locksim {

struct ReplayVerdict {
  bool same = false;
  std::string text;  // lines for a terminal
};

// Holds a run against the trace of an earlier one. It does not stop a run that departs, whose reports help to see why.
class ReplayCheck {
 public:
  ReplayCheck(const Trace& trace, EventStream& events);
  ReplayCheck(const ReplayCheck&) = delete;
  ReplayCheck& operator=(const ReplayCheck&) = delete;

  ReplayVerdict verdict(const Scenario& scenario, const RunResult& result) const;

 private:
  std::uint64_t compare(const Checkpoint& reached);
  std::string departure(const Scenario& scenario, const RunResult& result) const;

  const Trace& trace_;
  std::size_t matched_ = 0;              // of the trace's checkpoints
  std::optional<Checkpoint> different_;  // this run's, in place of the next
};

}  // namespace locksim
