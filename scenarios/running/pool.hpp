#pragma once

#include <cstdint>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"
#include "scheduler/word.hpp"

namespace locksim {

// The requests of a pool. No queue is kept: they are served in order, so the next one's arrival says all about it.
class Pool {
 public:
  Pool(const Scenario& scenario, std::uint32_t group);

  // Returns when the request arrives, which may be in the future.
  Time take_request(Task& self);
  void count_served(Time latency) { statistics_.latency.record(latency); }

  void end_warmup() { statistics_.latency = {}; }
  PoolStatistics finish(Time end);

 private:
  Time arrival_after(Time arrival) { return std::min(arrival + gaps_.draw(random_), duration_ + 1); }
  std::uint64_t count_backlog(Time end);
  bool is_overloaded() const;

  TimeDistribution gaps_;
  Random random_;
  Time duration_;
  PaddedWord<Time> next_arrival_;
  std::uint64_t taken_ = 0;
  Time last_empty_ = 0;  // the latest time at which the queue is known to be empty
  Time next_arrival_at_halfway_;
  PoolStatistics statistics_;
};

}  // namespace locksim
