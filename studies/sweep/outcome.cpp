#include "studies/sweep/outcome.hpp"

#include <algorithm>
#include <limits>

#include "reports/figures.hpp"
#include "reports/terminal/findings.hpp"
#include "reports/text/printable.hpp"
#include "scenarios/running/run.hpp"

namespace locksim {
namespace {

constexpr double no_figure = std::numeric_limits<double>::quiet_NaN();

double percentile_figure(const Histogram& times, int percent) {
  return times.count() == 0 ? no_figure : in_ns(times.percentile(percent));
}

template <Histogram LockStatistics::* Times, int Percent>
double percentile_over_locks(const RunResult& result) {
  Histogram all;
  for (const LockStatistics& lock : result.locks) all.add(lock.*Times);
  return percentile_figure(all, Percent);
}

double latency_p99_over_pools(const RunResult& result) {
  Histogram all;
  for (const auto& [group, pool] : result.pools) all.add(pool.latency);
  return percentile_figure(all, 99);
}

double contended_share(const RunResult& result) {
  std::uint64_t contended = 0;
  std::uint64_t all = 0;
  for (const LockStatistics& lock : result.locks) {
    contended += lock.contended;
    all += lock.acquisitions;
  }
  return all == 0 ? no_figure : static_cast<double>(contended) / static_cast<double>(all);
}

constexpr auto all_measures = [] {
  using enum Measure::Unit;
  using enum Measure::Best;
  return std::to_array<Measure>({
      {"acquisitions_per_second", "throughput", per_second, highest, throughput},
      {"latency_p99_ns", "latency p99", ns, lowest, latency_p99_over_pools},
      {"wait_p99_ns", "wait p99", ns, lowest, percentile_over_locks<&LockStatistics::wait, 99>},
      {"wait_p50_ns", "wait p50", ns, not_compared, percentile_over_locks<&LockStatistics::wait, 50>},
      {"hold_p99_ns", "hold p99", ns, not_compared, percentile_over_locks<&LockStatistics::hold, 99>},
      {"contended_share", "contended acquisitions", share, not_compared, contended_share},
  });
}();

// The start of what `run` would report.
std::string problem_line(const Scenario& scenario, const RunResult& result) {
  constexpr int most_lines = 3;
  const std::string findings = findings_text(scenario, result);
  std::string line;
  // What went wrong follows the first empty line.
  std::size_t at = findings.starts_with('\n') ? 0 : findings.find("\n\n");
  for (int count = 0; count < most_lines; ++count) {
    const std::size_t start = findings.find_first_not_of(" \n", at);
    if (start == std::string::npos) break;
    at = findings.find('\n', start);
    line += (line.empty() ? "" : " ") + findings.substr(start, at - start);
  }
  return line;
}

}  // namespace

std::span<const Measure> sweep_measures() { return all_measures; }

RunOutcome simulate_for_sweep(const ScenarioSource& source) try {
  const Scenario scenario = load_scenario(source);
  EventStream events;
  const RunResult result = run_scenario(scenario, events);
  RunOutcome outcome{
      .acquisitions = result.acquisitions, .simulated_ns = whole_ns(result.simulated), .digest = result.digest};
  for (const Measure& measure : all_measures) outcome.figures.push_back(measure.of(result));
  if (result.found_something()) {
    outcome.status = result.deadlock.empty() ? RunStatus::failed : RunStatus::deadlock;
    outcome.problem = problem_line(scenario, result);
  }
  return outcome;
} catch (const InputError& error) {
  return {.status = RunStatus::error, .problem = printable(error.what())};
}

}  // namespace locksim
