#include "studies/jvm/verify.hpp"

#include <charconv>
#include <ostream>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/scenario_options.hpp"
#include "reports/files/output_folder.hpp"
#include "reports/text/printable.hpp"
#include "studies/jvm/verify_report.hpp"

namespace locksim {
namespace {

std::size_t least_jvm_runs(const Arguments& arguments) {
  constexpr std::size_t most = 100;
  const std::string text = arguments.value("--runs", "1");
  std::size_t runs = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, runs).ptr != end || runs < 1 || runs > most) {
    throw InputError(fmt::format("--runs is '{}'; give a number from 1 to {}", text, most));
  }
  return runs;
}

void keep_java_sources(const JavaProgram& program, const std::string& path) {
  std::vector<FileKind> kinds;
  kinds.reserve(program.sources.size());
  for (const JavaFile& source : program.sources) kinds.push_back({source.name, "program written by locksim"});
  OutputFolder folder(path, kinds);
  for (std::size_t i = 0; i < kinds.size(); ++i) folder.create(kinds[i]) << program.sources[i].text;
  folder.commit();
}

void save_verification(const Scenario& scenario, const Verification& verification, const std::string& path) {
  const FileKind kind{"verify.csv", "thread,label,object,line,agreement"};
  OutputFolder folder(path, {&kind, 1});
  write_verification_csv(folder.create(kind), scenario, verification);
  folder.commit();
}

ExitStatus verify_file(const Arguments& arguments, const Console& console) {
  const std::size_t runs = least_jvm_runs(arguments);
  ScenarioSource source = read_scenario_source(arguments);
  const InstalledJdk jdk = inspect_jdk(arguments.value("--java", "java"));
  source.settings.push_back(fmt::format("jvm.version={}", jdk.version));
  const Scenario scenario = load_scenario(source);
  log_flag_notes(scenario.flag_notes, console);

  const Verifier verifier(scenario);
  if (arguments.has("--keep")) keep_java_sources(verifier.program(), arguments.value("--keep"));
  console.out << printable(fmt::format("{} on {}; a run takes {} and the JVM's start-up", scenario.name,
                                       jdk.description, format_time(verifier.simulated_length())))
              << "\n\n"
              << std::flush;
  const Verification verification = verifier.run_on(jdk, runs);
  console.out << verification_text(scenario, verification);
  if (arguments.has("--out")) save_verification(scenario, verification, arguments.value("--out"));
  return verification.passed() ? ExitStatus::done : ExitStatus::found_something;
}

}  // namespace

Command verify_command() {
  using enum Option::Takes;
  Options options = scenario_options();
  std::erase_if(options, [](const Option& option) { return option.name == "--jdk"; });  // the JVM says which
  return {.name = "verify",
          .summary = "Run a scenario on a real JVM, and set its headers beside the model's",
          .example = "locksim verify bulk-rebias.yaml --java /usr/bin/java -XX:+UseBiasedLocking --keep java-sources",
          .options = options + Options{{"--java", value, "PATH", "A JDK's java executable; by default the one on PATH"},
                                       {"--keep", value, "DIR", "Keep the Java sources in this folder"},
                                       {"--out", value, "DIR", "Write verify.csv into this folder"},
                                       {"--runs", value, "N", "Run the JVM at least this often, to see what varies"}},
          .takes_jvm_flags = true,
          .run = verify_file};
}

}  // namespace locksim
