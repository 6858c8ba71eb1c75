#pragma once

#include <string>
#include <vector>

#include "reports/html/lanes.hpp"
#include "reports/report.hpp"

namespace locksim {

// Fills the lanes of pauses, threads and cores. Where there are too many threads, a group gets a lane of its own.
class ThreadLanes {
 public:
  ThreadLanes(const ObservedRun& run, Lanes& lanes);

  // Sentences on what has no lane.
  std::vector<std::string> omissions() const;

 private:
  static constexpr Lanes::Id no_lane = ~Lanes::Id{0};

  struct Thread {
    Lanes::Id lane = no_lane;
    Lanes::Id group_lane = no_lane;
    ThreadState state = ThreadState::absent;
    CoreId core = no_core;
  };
  struct Core {
    Lanes::Id lane;
    ThreadId thread = no_thread;
  };

  void add_thread_lanes();
  void record(const StateChanged& change);
  void record(const PauseEnded& pause);

  const Scenario& scenario_;
  Lanes& lanes_;
  Lanes::Id safepoints_;
  Lanes::Id handshakes_;
  std::vector<Thread> threads_;
  std::vector<Core> cores_;
  std::uint32_t threads_shown_ = 0;
};

}  // namespace locksim
