// What C2 would make of a scenario's loops. The steps stay as they are, since cold code runs them as written.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "scenarios/jit/lock_decision.hpp"
#include "scenarios/scenario.hpp"

namespace locksim::jit {

struct SyncPlan {
  std::size_t decision = 0;
  bool removed = false;    // neither entered nor left
  bool inherits = false;   // the block before it may leave it the lock
  bool passes_on = false;  // leaves the lock to the next block
  // If not 0, that next block is in the next iteration, and each iteration that this divides lets go.
  std::uint64_t unroll_factor = 0;
};

struct LoopPlan {
  bool drops_polls = false;
  bool polls_at_end = false;  // no loop around it drops its polls too
  bool emptied = false;       // nothing that takes time is left in it
};

// Steps that C2 leaves alone may have no entry.
struct Plan {
  std::vector<LockDecision> decisions;  // one for each `sync` on a Java object, thread by thread
  std::map<const Step*, SyncPlan> syncs;
  std::map<const Step*, LoopPlan> loops;
  std::set<const Step*> removed_allocations;

  // Whether the step, or any in it, runs differently when hot.
  bool changes(const Step& step) const;
};

Plan plan_for(const Scenario& scenario);

}  // namespace locksim::jit
