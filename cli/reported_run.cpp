#include "cli/reported_run.hpp"

#include <memory>
#include <optional>
#include <sstream>

#include <fmt/format.h>

#include "cli/scenario_options.hpp"
#include "reports/run_files.hpp"
#include "reports/terminal/explanation.hpp"
#include "reports/terminal/findings.hpp"
#include "reports/terminal/interleaving.hpp"
#include "reports/terminal/printed_headers.hpp"
#include "reports/terminal/progress.hpp"
#include "reports/terminal/summary_text.hpp"
#include "reports/text/printable.hpp"
#include "scenarios/running/run.hpp"

namespace locksim {
namespace {

std::optional<RunFilesRequest> files_asked_for(const Arguments& arguments, const std::string& input) {
  RunFilesRequest request{.folder = arguments.value("--out", "locksim-out"), .input = input};
  for (const RunOutput& output : run_outputs()) {
    if (arguments.has(output.option)) request.options.push_back(output.option);
  }
  if (request.options.empty() && !arguments.has("--out")) return std::nullopt;
  return request;
}

RunResult run_with_progress(const ObservedRun& run, const Arguments& arguments, const Console& console) {
  std::optional<Progress> progress;
  if (console.err_is_terminal && !arguments.has("--explain")) progress.emplace(run, console.err);
  return run_scenario(run.scenario, run.events, arguments.has("--plain") ? EngineMode::plain : EngineMode::tuned,
                      arguments.has("--blame") ? BlameMode::exact : BlameMode::cheap);
}

}  // namespace

Options report_options() {
  using enum Option::Takes;
  Options options{
      {"--out", value, "DIR", "Write summary.json and marks.csv here; other files go to locksim-out without it"}};
  for (const RunOutput& output : run_outputs()) {
    if (!output.option.empty()) options.push_back({output.option, nothing, "", output.help});
  }
  options.push_back({"--explain", optional_value, "[OBJECT]", "Tell why each header changed, or only this object's"});
  options.push_back({"--blame", nothing, "", "Account for all waiting exactly, where a long run would be sampled"});
  options.push_back({"--plain", nothing, "", "Simulate without the engine's shortcuts: slower, with the same result"});
  return options;
}

RunResult run_and_report(const ObservedRun& run, const std::string& input, const Arguments& arguments,
                         const Console& console) {
  log_flag_notes(run.scenario.flag_notes, console);

  // Printed headers wait until the files are safe, so `| head` cannot cost those. An explanation is too long to wait.
  std::ostringstream held_back;
  const bool explains = arguments.has("--explain");
  std::vector<std::unique_ptr<Report>> reports;
  reports.push_back(start_printed_headers(run, explains ? console.out : held_back));
  if (explains) reports.push_back(start_explanation(run, arguments.value("--explain"), console.out));
  if (run.scenario.schedule) reports.push_back(start_interleaving(run, held_back));
  const std::optional<RunFilesRequest> request = files_asked_for(arguments, input);
  std::optional<RunFiles> files;
  if (request) files.emplace(run, *request);

  RunResult result;
  try {
    result = run_with_progress(run, arguments, console);
  } catch (const InputError&) {
    console.out << held_back.view();  // they may show what led to the mistake
    throw;
  }
  if (files) files->finish(result);
  for (const auto& report : reports) report->finish(result);

  console.out << held_back.view();
  // Under a schedule, times and rates mean nothing.
  if (!run.scenario.schedule) console.out << summary_text(run.scenario, result);
  if (files && request) {
    console.out << fmt::format("Wrote to {}: {}\n", printable(request->folder), fmt::join(files->names(), ", "));
  }
  console.out << findings_text(run.scenario, result);
  return result;
}

}  // namespace locksim
