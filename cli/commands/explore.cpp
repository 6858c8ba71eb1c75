#include "studies/explore/explore.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include "cli/command.hpp"
#include "cli/reported_run.hpp"
#include "cli/scenario_options.hpp"
#include "reports/run_files.hpp"
#include "scenarios/running/run.hpp"
#include "studies/explore/coverage_text.hpp"
#include "studies/sweep/workers.hpp"

namespace locksim {
namespace {

constexpr auto strategy_names = std::to_array<std::string_view>({"all", "exhaustive", "random", "pct"});

Strategy explore_strategy(const Arguments& arguments) {
  const auto* const name = std::ranges::find(strategy_names, arguments.value("--strategy", "all"));
  if (name == strategy_names.end()) throw InputError("--strategy is one of all, exhaustive, random and pct");
  const auto strategy = static_cast<Strategy>(name - strategy_names.begin());
  if (strategy >= Strategy::random && (arguments.has("--preemptions") || arguments.has("--no-reduction"))) {
    throw InputError("--preemptions and --no-reduction belong to the exhaustive search; drop them, or --strategy");
  }
  return strategy;
}

ExploreOptions explore_options(const Arguments& arguments) {
  return {.strategy = explore_strategy(arguments),
          .schedules = arguments.number("--schedules", 1, 1'000'000'000'000),
          .preemptions = arguments.number("--preemptions", 0, 1'000'000),
          .reduces = !arguments.has("--no-reduction"),
          .jobs = arguments.number("--jobs", 1, 1024).value_or(usable_host_cores())};
}

ExitStatus explore_file(const Arguments& arguments, const Console& console) {
  const ExploreOptions options = explore_options(arguments);
  ScenarioSource source = read_scenario_source(arguments);
  source.schedule.emplace();  // so an endless scenario needs no duration
  Scenario scenario = load_scenario(source);
  const Exploration exploration = explore(scenario, options);
  console.out << coverage_text(exploration);

  scenario.schedule = source.schedule = exploration.failure.value_or(Schedule{});
  EventStream events;
  const ObservedRun run{source, scenario, events};
  if (exploration.failure) {
    Arguments with_trace = arguments;
    with_trace.given["--trace"];
    run_and_report(run, arguments.value("FILE"), with_trace, console);
    return ExitStatus::found_something;
  }
  log_flag_notes(scenario.flag_notes, console);
  // The default schedule's files, which also retires the trace of a failure that has been mended.
  if (arguments.has("--out")) {
    RunFiles files(run, {.folder = arguments.value("--out")});
    files.finish(run_scenario(scenario, events));
  }
  return ExitStatus::done;
}

}  // namespace

Command explore_command() {
  using enum Option::Takes;
  const Options search{
      {"--out", value, "DIR", "Write a failure's trace.lst here, and not to locksim-out"},
      {"--strategy", value, "NAME", "exhaustive, random or pct; by default all three", false,
       std::vector<std::string>(strategy_names.begin(), strategy_names.end())},
      {"--schedules", value, "N", "Stop after this many runs; by default 200,000, or fewer if they are long"},
      {"--preemptions", value, "N", "The exhaustive search's bound; by default it rises while runs are left"},
      {"--no-reduction", nothing, "", "Also run schedules that differ only in the order of independent steps"},
      {"--jobs", value, "N", "Host threads; by default one for each core. The result does not depend on it"}};
  return {.name = "explore",
          .summary = "Search the schedules of a scenario for one that breaks it",
          .example = "locksim explore philosophers.yaml --out failure",
          .options = scenario_options() + search,
          .takes_jvm_flags = true,
          .run = explore_file};
}

}  // namespace locksim
