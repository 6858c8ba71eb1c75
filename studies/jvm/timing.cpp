#include "studies/jvm/timing.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/core.h>
#include <sched.h>

#include "reports/figures.hpp"
#include "reports/text/phrases.hpp"
#include "scenarios/running/run.hpp"
#include "scenarios/step_tree.hpp"
#include "studies/jvm/translation/identifiers.hpp"

namespace locksim {
namespace {

constexpr double tolerated_other_cores = 0.2;

// Those that this process may run on, and so the JVM.
std::uint32_t cores_of_host() {
  cpu_set_t allowed{};
  sched_getaffinity(0, sizeof allowed, &allowed);
  return CPU_COUNT(&allowed);
}

void check_cores_are_the_hosts(const Scenario& scenario) {
  const std::uint32_t host = cores_of_host();
  if (scenario.machine.cores == host) return;
  throw InputError(scenario.file, 0,
                   fmt::format("the model would have {} and the JVM {}; add --set machine.cores={}{}",
                               counted(scenario.machine.cores, "core"), host, host,
                               scenario.machine.cores < host ? ", or start locksim under taskset" : ""));
}

double middle_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// What the kernel would count as a voluntary context switch.
bool gives_up_core(ThreadState state) {
  using enum ThreadState;
  return state != running && state != spinning && state != runnable && state != throttled && state != absent;
}

double busy_cores_of(const RunResult& result) {
  double busy = 0;
  for (const ThreadStatistics& thread : result.threads) {
    for (const ThreadState state : {ThreadState::running, ThreadState::spinning}) {
      busy += in_ns(thread.time.at(static_cast<std::size_t>(state)));
    }
  }
  return busy / in_ns(result.measured);
}

std::vector<TimedFigure> predictions_from(const Scenario& scenario, const RunResult& result, std::uint64_t parks) {
  using enum TimedFigure::Unit;
  std::vector<TimedFigure> figures;
  if (result.simulated < scenario.duration.value_or(never)) {
    figures.push_back({"elapsed", "elapsed time", nanoseconds, in_ns(result.simulated)});
  }
  if (throughput(result) > 0)
    figures.push_back({"throughput", "acquisitions a second", per_second, throughput(result)});
  if (result.acquisitions != 0 && !scenario.has_virtual_threads()) {
    figures.push_back({"parks", "parks per acquisition", ratio,
                       static_cast<double>(parks) / static_cast<double>(result.acquisitions)});
  }
  if (result.measured > 0) figures.push_back({"busy_cores", "busy cores", ratio, busy_cores_of(result)});
  const auto add_latency = [&](std::size_t number, const std::string& name, const Histogram& latency) {
    if (latency.count() == 0) return;
    figures.push_back(
        {fmt::format("latency{}", number), "mean latency of " + name, nanoseconds, in_ns(latency.mean())});
  };
  for (std::size_t i = 0; i < result.blocks.size(); ++i) add_latency(i, scenario.blocks[i], result.blocks[i]);
  for (const auto& [group, pool] : result.pools) {
    add_latency(latency_of_pool(scenario, group), scenario.threads[group].name, pool.latency);
  }
  return figures;
}

using FiguresOfRun = std::map<std::string, double>;

FiguresOfRun read_jvm_figures(const std::string& output) {
  std::map<std::string, std::vector<double>> rounds;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    std::string kind;
    std::string key;
    double value = 0;
    if (std::istringstream(line) >> kind >> key >> value && kind == "figure") rounds[key].push_back(value);
  }
  FiguresOfRun figures;
  for (const auto& [key, values] : rounds) figures[key] = middle_of(values);
  return figures;
}

bool was_disturbed(const FiguresOfRun& run) { return run.at("other_load") > tolerated_other_cores; }

}  // namespace

void adapt_for_timing(ScenarioSource& source) {
  source.jvm_flags.insert(source.jvm_flags.end(), {"-XX:-EliminateLocks", "-XX:-EliminateNestedLocks"});
  if (!source.machine) source.machine = SourceFile{"this machine", fmt::format("cores: {}", cores_of_host())};
}

double TimedFigure::median() const { return middle_of(measured); }

double TimedFigure::spread() const {
  const auto [least, most] = std::ranges::minmax(measured);
  return std::max(median() - least, most - median());
}

Timer::Timer(const Scenario& scenario, Time effort) : scenario_(scenario) {
  check_runs_on_a_jvm(scenario);
  check_cores_are_the_hosts(scenario);
  std::uint64_t parks = 0;
  EventStream events;
  events.listen<StateChanged>([&](const StateChanged& change) { parks += gives_up_core(change.state) ? 1 : 0; });
  const RunResult result = run_scenario(scenario, events);
  const Ending ending = ending_of(scenario, result);
  if (ending != Ending{}) {
    throw InputError(
        scenario.file, 0,
        fmt::format("the simulation {}, so there is nothing to time; leave out --timing to see whether the "
                    "JVM does too",
                    in_words(ending)));
  }
  const Time latest_end = latest_real_end(scenario, ending, result.simulated);
  predictions_ = predictions_from(scenario, result, parks);
  program_ = translate_to_java(scenario, {.latest_end = latest_end, .timing_effort = effort});
  length_of_a_run_ = effort + std::max(effort, result.simulated);
  patience_ = 2 * effort + latest_end;
}

Timing Timer::run_on(const InstalledJdk& jdk, std::size_t runs) const {
  const CompiledJava compiled(jdk, program_.sources);
  Timing timing{.figures = predictions_, .jvm_ending = {}, .jvm_runs = runs};
  std::vector<FiguresOfRun> results;
  while (results.size() < runs) {
    const std::string output = compiled.run(program_.arguments, std::chrono::seconds(patience_ / 1_s));
    timing.jvm_ending = read_jvm_ending(scenario_, output);
    if (timing.jvm_ending != Ending{}) return timing;
    results.push_back(read_jvm_figures(output));
    timing.other_load = std::max(timing.other_load, results.back().at("other_load"));
  }
  timing.disturbed_runs = std::ranges::count_if(results, was_disturbed);
  if (timing.disturbed_runs < runs) std::erase_if(results, was_disturbed);
  for (TimedFigure& figure : timing.figures) {
    for (const FiguresOfRun& run : results) {
      if (run.contains(figure.key)) figure.measured.push_back(run.at(figure.key));
    }
  }
  return timing;
}

}  // namespace locksim
