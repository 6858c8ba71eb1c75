#include "studies/jvm/timing_noise.hpp"

#include "scenarios/step_tree.hpp"

namespace locksim {
namespace {

constexpr TimeDistribution late_wake_up{TimeDistribution::Shape::uniform, 0, 2_ms};
constexpr TimeDistribution short_stall{TimeDistribution::Shape::exponential, 50_us};
// A JVM's timers run from its launch, which is this much before the program reaches its time 0.
constexpr Time jvm_start_up = 500_ms;

// In a loop, stalls would add up to more than any machine's.
void add_noise(Steps& steps, bool in_loop) {
  Steps noisy;
  for (Step& step : steps) {
    for (Steps& body : bodies_of(step)) add_noise(body, in_loop || is_loop(step));
    const bool involves_scheduler = is_one_of<step::Sleep, step::SleepUntil, step::Wait, step::Start, step::Join,
                                              step::Gc, step::Park, step::Await>(step);
    const Line line = step.line;
    if (!in_loop) noisy.push_back({line, step::Sleep{short_stall}});
    noisy.push_back(std::move(step));
    if (involves_scheduler) noisy.push_back({line, step::Sleep{in_loop ? short_stall : late_wake_up}});
  }
  steps = std::move(noisy);
}

// Zero keeps its own meaning.
void shorten_by_start_up(Time& timer) {
  if (timer != 0) timer = std::max(timer - jvm_start_up, 1_ps);
}

}  // namespace

Scenario with_timing_noise(Scenario scenario, std::uint64_t variant) {
  scenario.seed += variant;
  for (ThreadGroup& group : scenario.threads) {
    add_noise(group.body, false);
    group.body.insert(group.body.begin(), {group.line, step::Sleep{late_wake_up}});
  }
  if (variant % 2 == 0) {
    if (!scenario.has_virtual_threads()) scenario.machine.cores = 2;  // The JVM is told how many carriers to use.
    shorten_by_start_up(scenario.jvm.bias.startup_delay);
    shorten_by_start_up(scenario.jvm.deflation.guaranteed_interval);
  }
  return scenario;
}

}  // namespace locksim
