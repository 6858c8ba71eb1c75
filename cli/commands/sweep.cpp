#include <algorithm>
#include <chrono>
#include <ostream>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/scenario_options.hpp"
#include "reports/files/output_folder.hpp"
#include "reports/terminal/status_line.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "scenarios/loading/text.hpp"
#include "studies/sweep/comparison_text.hpp"
#include "studies/sweep/progress.hpp"
#include "studies/sweep/results_csv.hpp"
#include "studies/sweep/sweep_page.hpp"
#include "studies/sweep/workers.hpp"

namespace locksim {
namespace {

constexpr std::size_t max_sweep_jobs = 1024;

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = loading::parse_unsigned(text.substr(0, slash));
  const auto count = loading::parse_unsigned(text.substr(slash + 1));
  if (slash != std::string_view::npos && index && count && *index < *count && *count <= max_sweep_runs) {
    return {*index, *count};
  }
  throw InputError(
      fmt::format("--shard takes K/N, with K from 0 to N - 1, such as 0/4; not {}", loading::in_quotes(text)));
}

SweepPlan plan_sweep(const Arguments& arguments) {
  std::vector<Axis> axes;
  for (const std::string& text : arguments.values("--vary")) axes.push_back(parse_axis(text));
  const auto seeds = arguments.number("--seeds", 1, max_sweep_runs);
  SweepPlan plan(read_scenario_source(arguments), std::move(axes), seeds);
  if (arguments.has("--html") && plan.variant_count() > max_page_variants) {
    throw InputError(fmt::format("--html draws at most {} variants, and this sweep has {}; plot results.csv instead",
                                 format_count(max_page_variants), format_count(plan.variant_count())));
  }
  return plan;
}

class SweepCall {
 public:
  SweepCall(const Arguments& arguments, const Console& console)
      : console_(console),
        folder_(arguments.value("--out")),
        html_(arguments.has("--html")),
        jobs_(arguments.number("--jobs", 1, max_sweep_jobs).value_or(usable_host_cores())),
        plan_(plan_sweep(arguments)),
        journal_(folder_, plan_) {
    log_flag_notes(plan_.sample().flag_notes, console);
  }

  ExitStatus run_whole() {
    // The files are begun first: one that is in the way should not show only after hours.
    std::vector<FileKind> kinds{results_csv_file};
    if (html_) kinds.push_back(sweep_page_file);
    OutputFolder files(folder_, kinds);
    std::ostream& csv = files.create(results_csv_file);
    std::ostream* page = html_ ? &files.create(sweep_page_file) : nullptr;

    const RunOutcomes outcomes = complete({});
    write_results_csv(plan_, outcomes, csv);
    if (page != nullptr) write_sweep_page(plan_, outcomes, *page);
    files.commit();
    console_.out << comparison_text(plan_, outcomes)
                 << fmt::format("Wrote to {}: {}\n", printable(folder_), file_names());
    return report_failures(outcomes);
  }

  ExitStatus run_shard(Shard shard) {
    const RunOutcomes outcomes = complete(shard);
    console_.out << fmt::format("Shard {}/{} is done. The same command without --shard writes {}.\n", shard.index,
                                shard.count, file_names());
    return report_failures(outcomes);
  }

 private:
  std::string_view file_names() const { return html_ ? "results.csv, report.html" : "results.csv"; }

  // Returns the outcomes of the shard's runs alone.
  RunOutcomes complete(Shard shard) {
    RunOutcomes outcomes = journal_.read(shard);
    const std::vector<std::size_t> runs = missing_runs(outcomes, shard);
    const std::size_t kept = outcomes.size() - std::ranges::count(outcomes, false, &RunOutcomes::value_type::has_value);
    if (kept != 0) {
      console_.info(fmt::format("keeping {} from before; {} to go", counted(kept, "run"), format_count(runs.size())));
    }
    try {
      make_with_progress(runs, kept, outcomes);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}; finished runs are kept, and the same command goes on", error.what()));
    }
    return outcomes;
  }

  // A terminal gets one line that changes; a log gets a new line now and then.
  void make_with_progress(std::span<const std::size_t> runs, std::size_t kept, RunOutcomes& outcomes) {
    using namespace std::chrono_literals;
    StatusLine line(console_.err);
    const auto started = std::chrono::steady_clock::now();
    const auto report = [&](std::size_t finished) {
      const std::string text =
          sweep_progress_text(kept, finished, runs.size(), std::chrono::steady_clock::now() - started);
      console_.err_is_terminal ? line.show(text) : console_.info(text);
    };
    make_runs(plan_, {runs, jobs_, console_.err_is_terminal ? 250ms : 10s, report}, journal_, outcomes);
  }

  ExitStatus report_failures(const RunOutcomes& outcomes) const {
    const std::string failures = failed_runs_text(plan_, outcomes);
    console_.out << failures;
    return failures.empty() ? ExitStatus::done : ExitStatus::found_something;
  }

  const Console& console_;
  std::string folder_;
  bool html_;
  std::size_t jobs_;
  SweepPlan plan_;
  SweepJournal journal_;
};

ExitStatus sweep_file(const Arguments& arguments, const Console& console) {
  if (!arguments.has("--shard")) return SweepCall(arguments, console).run_whole();
  const Shard shard = parse_shard(arguments.value("--shard"));
  return SweepCall(arguments, console).run_shard(shard);
}

}  // namespace

Command sweep_command() {
  using enum Option::Takes;
  const Options own{
      {"--vary", values, "KEY=A,B,C", "Try these values, or a range (1..8, 1..64:x2); repeat it for all combinations"},
      {"--seeds", value, "N", "Run each variant with N seeds, counting up from the scenario's; default 1"},
      {"--jobs", value, "N", "Make N runs at a time; default: one for each of the host's cores"},
      {"--shard", value, "K/N",
       "Make only share K of N, from 0; without it, make what is missing and write the result"},
      {"--out", value, "DIR", "Keep finished runs and write results.csv here", true},
      {"--html", nothing, "", "Write report.html: curves with their intervals"},
  };
  return {
      .name = "sweep",
      .summary = "Simulate variants of a scenario, and compare them",
      .example = "locksim sweep counter.yaml --vary n=1..32:x2 --vary jvm.version=8,21 --seeds 5 --out results --html",
      .options = scenario_options() + own,
      .takes_jvm_flags = true,
      .run = sweep_file};
}

}  // namespace locksim
