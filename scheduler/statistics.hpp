#pragma once

#include <array>
#include <cstdint>

#include "scheduler/events.hpp"
#include "sim/histogram.hpp"

namespace locksim {

// Indexed by ThreadState.
using TimeByState = std::array<Time, thread_state_names.size() + 1>;

struct PauseStatistics {
  Histogram pause;         // from arming the polls to releasing the threads
  Histogram time_to_stop;  // the first part of that
};

// Indexed by PauseCause.
using PausesByCause = std::array<PauseStatistics, pause_cause_names.size()>;

}  // namespace locksim
