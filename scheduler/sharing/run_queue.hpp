#pragma once

#include <cstddef>

#include <boost/intrusive/set.hpp>

#include "scheduler/sharing/entity.hpp"

namespace locksim {

// The tasks that wait for one core, and whose turn it is, after Linux's EEVDF with equal weights. A task is eligible
// if it has had no more CPU time than the average; of those, the one whose slice would end first goes next.
//
// The running task is not in the queue. It need not be announced while nothing waits.
class RunQueue {
 public:
  RunQueue(Time slice, Time tick) : slice_(slice), most_lag_(slice + tick) {}

  std::size_t waiting() const { return entities_.size(); }

  // On an idle core.
  void start(Entity& entity, Time now);
  // Beside a running task.
  void add(Entity& entity, Time now);
  void remove(Entity& entity, Time now);

  // The task that should replace the running one, if any: at a tick, or when `woken` has just been added.
  Entity* challenger(Time now, const Entity* woken = nullptr);
  void replace(Entity& running, Entity& next, Time now);
  // Returns the task that runs next, if any.
  Entity* block(Entity& running, Time now);

  Entity* first_waiting();
  // One that has not run since then.
  Entity* find_cold(Time since);

 private:
  struct ByVruntime {
    bool operator()(const Entity& a, const Entity& b) const { return a.vruntime < b.vruntime; }
  };

  Time running_vruntime(Time now) const { return now + clock_offset_; }
  Time average(Time now) const;
  void insert(Entity& entity);
  void erase(Entity& entity);
  Entity* earliest_eligible(Time average_vruntime);
  void run(Entity& entity, Time now);

  boost::intrusive::multiset<Entity, boost::intrusive::compare<ByVruntime>> entities_;
  __extension__ __int128 vruntime_sum_ = 0;
  Time slice_;
  Time most_lag_;
  Time clock_offset_ = 0;
  Time slice_end_ = 0;
  Time protected_until_ = 0;  // an eligible task keeps the core for its first slice
};

}  // namespace locksim
