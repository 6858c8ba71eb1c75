#include "cli/command.hpp"
#include "cli/reported_run.hpp"
#include "cli/scenario_options.hpp"

namespace locksim {
namespace {

ExitStatus run_file(const Arguments& arguments, const Console& console) {
  const ScenarioSource source = read_scenario_source(arguments);
  const Scenario scenario = load_scenario(source);
  EventStream events;
  const RunResult result = run_and_report({source, scenario, events}, arguments.value("FILE"), arguments, console);
  return result.found_something() ? ExitStatus::found_something : ExitStatus::done;
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .summary = "Simulate a scenario, and report on its locks",
          .example = "locksim run counter.yaml --set machine.cores=2 -XX:-UseBiasedLocking --out results --timeline",
          .options = scenario_options() + report_options(),
          .takes_jvm_flags = true,
          .run = run_file};
}

}  // namespace locksim
