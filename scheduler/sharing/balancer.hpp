#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scheduler/core.hpp"
#include "scheduler/sharing/decaying_average.hpp"
#include "scheduler/sharing/pull_record.hpp"
#include "scheduler/sharing/run_queue.hpp"
#include "sim/due_queue.hpp"

namespace locksim {

// The run queues, and which of them a task joins, after Linux. It prefers warm caches and short searches to keeping
// every core busy, so a task can wait behind its waker while another core idles.
class Balancer {
 public:
  Balancer(std::span<const Core> cores, std::uint32_t fibers, const Costs& costs);

  Entity& entity(FiberId fiber) { return entities_[fiber]; }
  RunQueue& queue(CoreId core) { return queues_[core]; }
  PullRecord& pull_record(CoreId core) { return pull_records_[core]; }
  // Runnable tasks, with the one that runs.
  std::size_t tasks_on(CoreId core) const { return queues_[core].waiting() + (cores_[core].is_idle() ? 0 : 1); }

  CoreId choose_core(Entity& woken, CoreId last, Time now);
  // Removes a waiting task for an idle core to run, if it finds one that has not run since `cold_since`.
  Entity* pull(Time cold_since, Time now);

  // The core has become busy or idle.
  void note_use(const Core& core, Time since) { uses_[core.id].set(since, core.is_idle() ? 0 : 1); }

 private:
  std::size_t search_length(Time now);

  std::span<const Core> cores_;
  Time tick_;
  std::vector<Entity> entities_;          // by fiber
  std::vector<RunQueue> queues_;          // by core
  std::vector<DecayingAverage> uses_;     // likewise
  std::vector<PullRecord> pull_records_;  // likewise
  CoreId next_to_pull_from_ = 0;
  std::size_t search_length_ = 0;
  Time search_length_until_ = 0;
};

}  // namespace locksim
