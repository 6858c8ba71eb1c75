#pragma once

#include <chrono>
#include <iosfwd>

#include "reports/report.hpp"
#include "reports/terminal/status_line.hpp"

namespace locksim {

// One line of a terminal that says how far a long run has come. It is wiped when this goes, however the run ended.
class Progress {
 public:
  using Clock = std::chrono::steady_clock;

  Progress(const ObservedRun& run, std::ostream& terminal, Clock::duration interval = std::chrono::milliseconds(500));
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

 private:
  void show(const Checkpoint& point);

  const Scenario& scenario_;
  StatusLine line_;
  Clock::duration interval_;
  Clock::time_point due_;
};

}  // namespace locksim
