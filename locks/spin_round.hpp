#pragma once

#include "locks/jvm/java_thread.hpp"
#include "scheduler/spin.hpp"

namespace locksim {

// Runs `spin` with the thread in the state `spinning`, and accounts for the outcome that it returns. `budget` is read
// afterwards. Returns whether it won.
template <typename Spin, typename Budget>
[[gnu::always_inline]] inline bool spin_round(JavaThread& self, const Lockable& lock, Spin spin, Budget budget) {
  self.finish_work();
  self.set_state(ThreadState::spinning, lock.id);
  const SpinOutcome outcome = spin();
  self.set_state(ThreadState::running);
  ++(outcome == SpinOutcome::won ? lock.statistics->spins_won : lock.statistics->spins_lost);
  self.events().emit(SpinEnded{self.here(), lock.id, outcome, budget()});
  return outcome == SpinOutcome::won;
}

template <typename Spin>
bool spin_round(JavaThread& self, const Lockable& lock, Spin spin) {
  return spin_round(self, lock, spin, [] { return 0; });
}

// A load and a PAUSE.
inline SpinPace pausing(const Costs& costs) { return {.each_try = costs.spin_iteration + costs.pause}; }

}  // namespace locksim
