#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenarios/scenario.hpp"

namespace locksim {

struct SourceFile {
  std::string name;  // as messages name it
  std::string text;  // the bytes as read
};

// A scenario before it is checked: its file and all that the command line adds. A trace stores exactly this.
struct ScenarioSource {
  SourceFile scenario;
  std::optional<SourceFile> machine{};
  std::vector<std::string> settings{};   // KEY=VALUE, in order; --seed and --jdk are `seed` and `jvm.version`
  std::vector<std::string> jvm_flags{};  // applied after the file's own
};

// These throw InputError.
SourceFile read_source_file(const std::string& path);
Scenario load_scenario(const ScenarioSource& source);

}  // namespace locksim
