// Steps that pass time, and those that threads take on each other.
#pragma once

#include "scenarios/distributions/time_distribution.hpp"
#include "scenarios/steps/references.hpp"

namespace locksim::step {

struct Work {
  TimeDistribution time;
  std::optional<Time> poll_interval{};  // else the machine's; `never` for code without a safepoint poll
};

struct Sleep {
  TimeDistribution time;
};

struct SleepUntil {
  TimeDistribution time;
};

struct Start {
  ThreadReference threads;
};

struct Join {
  ThreadReference threads;
};

struct Yield {};

struct Park {
  std::optional<TimeDistribution> timeout{};
};

struct Unpark {
  ThreadReference threads;
};

struct Interrupt {
  ThreadReference threads;
};

}  // namespace locksim::step
