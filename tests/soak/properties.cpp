#include "tests/soak/properties.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "tests/simulation.hpp"
#include "tests/soak/generator.hpp"

namespace locksim {
namespace {

bool has_two_threads_on_a_core(const Simulation& run) {
  std::vector<Simulation::Interval> intervals = run.intervals;
  std::ranges::sort(intervals, {}, &Simulation::Interval::start);
  std::map<CoreId, Time> busy_until;
  return std::ranges::any_of(intervals, [&](const Simulation::Interval& interval) {
    if (interval.core == no_core) return false;
    return interval.core >= run.scenario.machine.cores ||
           interval.start < std::exchange(busy_until[interval.core], interval.end);
  });
}

// `many` is left out: its name stands for ever new objects.
bool has_unexplained_header_change(const Simulation& run) {
  std::map<std::uint64_t, MarkWord> words;
  return std::ranges::any_of(run.changes, [&](const HeaderChanged& change) {
    if (run.scenario.objects[change.object.name].name == "many") return false;
    MarkWord& word = words.try_emplace(change.object.bits(), change.before).first->second;
    return std::exchange(word, change.after) != change.before;
  });
}

std::string fault_of(const GeneratedScenario& generated) {
  const Simulation run(generated.yaml);
  if (!run.result.broken_invariant.empty()) return run.result.broken_invariant;
  if (!run.result.failed_assertion.empty()) return run.result.failed_assertion;
  if (!run.result.deadlock.empty()) return "a wake-up was lost";
  if (run.result.acquisitions != generated.acquisitions) return "the acquisitions are not those of its loops";
  if (has_two_threads_on_a_core(run)) return "two threads ran on one core";
  if (has_unexplained_header_change(run)) return "a header changed without an event";
  EventStream unheard;
  if (run_scenario(run.scenario, unheard).digest != run.result.digest) return "a second run has another digest";
  EventStream blamed;
  if (run_scenario(run.scenario, blamed, EngineMode::tuned, BlameMode::cheap).digest != run.result.digest)
    return "blame changes the run";
  EventStream plain;
  if (run_scenario(run.scenario, plain, EngineMode::plain).digest != run.result.digest)
    return "the plain mode has another digest";
  return {};
}

}  // namespace

std::string check_generated_scenario(std::uint64_t seed) {
  const GeneratedScenario generated = generate_scenario(seed);
  std::string fault;
  try {
    fault = fault_of(generated);
  } catch (const std::exception& error) {
    fault = error.what();
  }
  return fault.empty() ? fault : fmt::format("# {}\n{}", fault, generated.yaml);
}

}  // namespace locksim
