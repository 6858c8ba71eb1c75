// The part of Scheduler that keeps time from being perfect. Without it, threads that repeat the same work fall into a
// step that real ones never keep for long: they never collide again, or never stop doing so.
#include <algorithm>

#include "scheduler/scheduler.hpp"
#include "sim/random.hpp"

namespace locksim {
namespace {

// Streams of chance. A task's own comes after these.
enum NoisePurpose : std::uint8_t { interrupt_gap, interrupted_core, interrupt_length, core_taken, of_tasks };

}  // namespace

// Drawn from the time, so that it does not depend on the order in which the engine serves tasks.
std::uint64_t Scheduler::draw(std::uint64_t purpose, std::uint64_t bound) const {
  return Random(mix(seed_, engine_.now()), purpose + 1).below(bound);
}

// Within a third of `time`, either way. The parts of one wake-up vary alike, or its waker could overtake it.
Time Scheduler::varied(Time time, const Task& task) const {
  if (!machine_.is_noisy) return time;
  const Time most = time / 3;
  return time - most + static_cast<Time>(draw(of_tasks + task.fiber_, 2 * most + 1));
}

// Now and then a core that the program has left is not idle, being lent to the kernel or another process for a moment.
bool Scheduler::overlooks_idle_cores() const { return machine_.is_noisy && draw(core_taken, 256) == 0; }

void Scheduler::interrupt() {
  const Costs& costs = machine_.costs;
  const Time now = engine_.now();
  const std::size_t cores = cores_.size();
  Core& core = cores_[draw(interrupted_core, cores)];
  if (!core.is_idle()) {
    last_interrupt_on_busy_core_ = now;
    Task& task = *core.current;
    const Time length = costs.interrupt / 2 + static_cast<Time>(draw(interrupt_length, costs.interrupt + 1));
    if (task.status_ == Task::Status::on_core) {
      switch_in(preempt(core), core, length);
    } else {
      engine_.schedule(task.fiber_, engine_.due(task.fiber_) + length);
    }
  }
  // They come no faster than they are served, and thin out while the program sleeps, which may be for days.
  const Time interval = std::max({costs.interrupt_interval, 2 * costs.interrupt, 1_us});
  const Time mean_gap = std::max(interval / static_cast<Time>(cores), (now - last_interrupt_on_busy_core_) / 256);
  next_interrupt_ = now + 1 + static_cast<Time>(draw(interrupt_gap, 2 * mean_gap));
}

}  // namespace locksim
