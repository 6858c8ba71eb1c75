#pragma once

#include "locks/jvm/java_thread.hpp"
#include "scheduler/spin.hpp"

namespace locksim {

inline void begin_spin_round(JavaThread& self, const Lockable& lock) {
  self.finish_work();
  self.set_state(ThreadState::spinning, lock.id);
}

// Returns whether the round was won. `budget` is that of an adaptive spin, afterwards.
inline bool end_spin_round(JavaThread& self, const Lockable& lock, SpinOutcome outcome, std::int32_t budget = 0) {
  self.set_state(ThreadState::running);
  ++(outcome == SpinOutcome::won ? lock.statistics->spins_won : lock.statistics->spins_lost);
  self.events().emit(SpinEnded{self.here(), lock.id, outcome, budget});
  return outcome == SpinOutcome::won;
}

template <typename Spin>
bool spin_round(JavaThread& self, const Lockable& lock, Spin spin) {
  begin_spin_round(self, lock);
  return end_spin_round(self, lock, spin());
}

// A load and a PAUSE.
inline SpinPace pausing(const Costs& costs) { return {.each_try = costs.spin_iteration + costs.pause}; }

}  // namespace locksim
