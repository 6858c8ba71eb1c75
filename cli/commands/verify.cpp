#include "studies/jvm/verify.hpp"

#include <ostream>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/scenario_options.hpp"
#include "reports/files/output_folder.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "studies/jvm/timing_report.hpp"
#include "studies/jvm/verify_report.hpp"

namespace locksim {
namespace {

constexpr std::uint64_t most_jvm_runs = 100;
constexpr std::uint64_t usual_timed_runs = 5;

void keep_java_sources(const JavaProgram& program, const std::string& path) {
  std::vector<FileKind> kinds;
  kinds.reserve(program.sources.size());
  for (const JavaFile& source : program.sources) kinds.push_back({source.name, java_program_signature});
  OutputFolder folder(path, kinds);
  for (std::size_t i = 0; i < kinds.size(); ++i) folder.create(kinds[i]) << program.sources[i].text;
  folder.commit();
}

// Before the JVM runs, which takes a while.
void announce_jvm_run(const Arguments& arguments, const Console& console, const JavaProgram& program,
                      const std::string& subject, Time length) {
  if (arguments.has("--keep")) keep_java_sources(program, arguments.value("--keep"));
  console.out << printable(fmt::format("{}; a run takes {} and the JVM's start-up", subject, format_time(length)))
              << "\n\n"
              << std::flush;
}

template <typename Write>
void save_comparison(const Arguments& arguments, const FileKind& kind, Write write) {
  if (!arguments.has("--out")) return;
  OutputFolder folder(arguments.value("--out"), {&kind, 1});
  write(folder.create(kind));
  folder.commit();
}

bool compare_behaviour(const Arguments& arguments, const Console& console, const Scenario& scenario,
                       const InstalledJdk& jdk) {
  const std::size_t runs = arguments.number("--runs", 1, most_jvm_runs).value_or(1);
  Verifier verifier(scenario);
  announce_jvm_run(arguments, console, verifier.program(), fmt::format("{} on {}", scenario.name, jdk.description),
                   verifier.simulated_length());
  const Verification verification = verifier.run_on(jdk, runs);
  console.out << verification_text(scenario, verification);
  save_comparison(arguments, {"verify.csv", "thread,label,object,line,agreement"},
                  [&](std::ostream& out) { write_verification_csv(out, scenario, verification); });
  return verification.passed();
}

bool compare_timing(const Arguments& arguments, const Console& console, const Scenario& scenario,
                    const InstalledJdk& jdk) {
  const std::size_t runs = arguments.number("--runs", 1, most_jvm_runs).value_or(usual_timed_runs);
  const Timer timer(scenario);
  if (!arguments.has("--machine")) {
    console.info("the default costs are another machine's; `locksim calibrate` measures this one's, for --machine");
  }
  announce_jvm_run(
      arguments, console, timer.program(),
      fmt::format("{} on {} and {}", scenario.name, jdk.description, counted(scenario.machine.cores, "core")),
      timer.length_of_a_run());
  const Timing timing = timer.run_on(jdk, runs);
  console.out << timing_text(timing);
  save_comparison(arguments, {"timing.csv", "figure,locksim,jvm"},
                  [&](std::ostream& out) { write_timing_csv(out, timing); });
  return timing.jvm_ending == Ending{};
}

ExitStatus verify_file(const Arguments& arguments, const Console& console) {
  const bool is_timed = arguments.has("--timing");
  ScenarioSource source = read_scenario_source(arguments);
  const InstalledJdk jdk = inspect_jdk(arguments.value("--java", "java"));
  source.settings.push_back(fmt::format("jvm.version={}", jdk.version));
  if (is_timed) adapt_for_timing(source);
  const Scenario scenario = load_scenario(source);
  log_flag_notes(scenario.flag_notes, console);
  const bool passed = (is_timed ? compare_timing : compare_behaviour)(arguments, console, scenario, jdk);
  return passed ? ExitStatus::done : ExitStatus::found_something;
}

}  // namespace

Command verify_command() {
  using enum Option::Takes;
  Options options = scenario_options();
  std::erase_if(options, [](const Option& option) { return option.name == "--jdk"; });  // the JVM says which
  return {.name = "verify",
          .summary = "Run a scenario on a real JVM, and compare its headers, its end or its speed",
          .example = "locksim verify bulk-rebias.yaml --java /usr/bin/java -XX:+UseBiasedLocking --keep java-sources",
          .options = options + Options{{"--java", value, "PATH", "A JDK's java executable; by default the one on PATH"},
                                       {"--timing", nothing, "", "Compare throughput, parks, busy cores and times"},
                                       {"--keep", value, "DIR", "Keep the Java sources in this folder"},
                                       {"--out", value, "DIR", "Write verify.csv or timing.csv into this folder"},
                                       {"--runs", value, "N", "Run the JVM at least this often, to see what varies"}},
          .takes_jvm_flags = true,
          .run = verify_file};
}

}  // namespace locksim
