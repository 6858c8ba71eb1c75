#include "tests/soak/properties.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "reports/trace/recorder.hpp"
#include "studies/replay.hpp"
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

// Where arrivals are evenly spaced, their number is known. Each thread may be in the midst of one.
bool has_lost_requests(const Simulation& run) {
  return run.scenario.warmup == 0 && std::ranges::any_of(run.result.pools, [&](const auto& numbered) {
           const ThreadGroup& group = run.scenario.threads[numbered.first];
           if (!group.arrivals || group.arrivals->shape != TimeDistribution::Shape::constant) return false;
           const std::uint64_t arrived = run.result.simulated / group.arrivals->scale();
           const std::uint64_t counted = numbered.second.latency.count() + numbered.second.backlog;
           return counted > arrived || counted + group.count < arrived;
         });
}

// Written out and read back.
Trace trace_of_run(const ScenarioSource& source, const Scenario& scenario) {
  EventStream events;
  std::ostringstream text;
  const std::unique_ptr<Report> recorder = start_trace({source, scenario, events}, text);
  recorder->finish(run_scenario(scenario, events));
  return parse_trace(text.view(), "trace.lst");
}

ReplayVerdict replay_of(const Trace& trace) {
  const Scenario scenario = load_scenario(trace.source);
  EventStream events;
  ReplayCheck check(trace, events);
  return check.verdict(scenario, run_scenario(scenario, events));
}

std::string fault_of(const GeneratedScenario& generated) {
  const Simulation run(generated.yaml);
  if (!run.result.broken_invariant.empty()) return run.result.broken_invariant;
  if (!run.result.failed_assertion.empty()) return run.result.failed_assertion;
  if (!run.result.deadlock.empty()) return "a wake-up was lost";
  if (generated.acquisitions && run.result.acquisitions != *generated.acquisitions)
    return "the acquisitions are not those of its loops";
  if (has_two_threads_on_a_core(run)) return "two threads ran on one core";
  if (has_unexplained_header_change(run)) return "a header changed without an event";
  if (has_lost_requests(run)) return "a pool's requests are not those that arrived";
  const Trace trace = trace_of_run(source_of(generated.yaml), run.scenario);
  if (trace.end.digest != run.result.digest) return "a second run has another digest";
  if (const ReplayVerdict verdict = replay_of(trace); !verdict.same) return verdict.text;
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
