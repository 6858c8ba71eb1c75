#include "studies/replay.hpp"

#include <ostream>

#include "cli/command.hpp"
#include "cli/reported_run.hpp"

namespace locksim {
namespace {

ExitStatus replay_trace(const Arguments& arguments, const Console& console) {
  const std::string path = arguments.value("TRACE");
  const Trace trace = read_trace(path);
  const Scenario scenario = load_scenario(trace.source);
  EventStream events;
  ReplayCheck check(trace, events);
  const RunResult result = run_and_report({trace.source, scenario, events}, path, arguments, console);
  const ReplayVerdict verdict = check.verdict(scenario, result);
  console.out << '\n' << verdict.text;
  return verdict.same && !result.found_something() ? ExitStatus::done : ExitStatus::found_something;
}

}  // namespace

Command replay_command() {
  const Option trace{"TRACE", Option::Takes::value, "", "A trace.lst, as `run --trace` writes it", true};
  return {.name = "replay",
          .summary = "Simulate a traced run again, check that it goes the same, and write any report",
          .example = "locksim replay results/trace.lst --explain counter --out results --timeline",
          .options = Options{trace} + report_options(),
          .run = replay_trace};
}

}  // namespace locksim
