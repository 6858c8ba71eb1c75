#include "cli/scenario_options.hpp"

#include <filesystem>

#include "scenarios/loading/machine_files.hpp"

namespace locksim {
namespace {

std::vector<std::string> machine_choices() {
  std::vector<std::string> choices;
  for (const EmbeddedFile& machine : built_in_machines()) choices.push_back(std::filesystem::path(machine.name).stem());
  return choices;
}

}  // namespace

std::vector<std::string> jdk_choices() {
  std::vector<std::string> choices;
  choices.reserve(jdk_versions.size());
  for (const int version : jdk_versions) choices.push_back(std::to_string(version));
  return choices;
}

Options scenario_options() {
  using enum Option::Takes;
  return {
      {"FILE", value, "", "The scenario, in YAML", true},
      {"--seed", value, "N", "Use this seed in place of the file's"},
      {"--set", values, "KEY=VALUE", "Set a param (n=8) or a path (machine.cores=2); may be repeated"},
      {"--jdk", value, "N", "Simulate this JDK: 8, 11, 17, 21 or 25", false, jdk_choices()},
      {"--machine", value, "FILE", "Take costs and topology from a file, or from epyc-7r13, graviton3 or xeon-8375c",
       false, machine_choices()},
  };
}

ScenarioSource read_scenario_source(const Arguments& arguments) {
  ScenarioSource source{.scenario = read_source_file(arguments.value("FILE")),
                        .settings = arguments.values("--set"),
                        .jvm_flags = arguments.jvm_flags};
  if (arguments.has("--machine")) source.machine = find_machine_file(arguments.value("--machine"));
  if (arguments.has("--seed")) source.settings.push_back("seed=" + arguments.value("--seed"));
  if (arguments.has("--jdk")) source.settings.push_back("jvm.version=" + arguments.value("--jdk"));
  return source;
}

void log_flag_notes(const FlagNotes& notes, const Console& console) {
  for (const std::string& warning : notes.warnings) console.warn(warning);
  std::string flags;
  for (const std::string& flag : notes.without_effect) flags += ' ' + flag;
  if (!flags.empty()) console.info("these flags have no effect on locking:" + flags);
}

}  // namespace locksim
