#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/scenario.hpp"
#include "studies/jvm/jdk.hpp"
#include "support/embedded_file.hpp"

namespace locksim {

// The harness that every program shares.
std::span<const EmbeddedFile> java_support_files();

// In the first line of each of a program's files.
inline constexpr std::string_view java_program_signature = "program written by locksim";

struct JavaProgram {
  std::vector<JavaFile> sources;       // Scenario.java first
  std::vector<std::string> arguments;  // for java, in the folder of the classes
};

struct JavaRunPlan {
  Time latest_end = 0;
  std::size_t max_headers = 0;  // that it keeps
  // With this, Stopwatch.java runs the scenario in rounds. Without, Observer.java runs it once.
  std::optional<Time> timing_effort{};
};

// Throws InputError, with a way out, for what no JVM can run.
void check_runs_on_a_jvm(const Scenario& scenario);

// Of a scenario that has passed that check. Its `print` steps are numbered from 0 in the file's order.
JavaProgram translate_to_java(const Scenario& scenario, const JavaRunPlan& plan);

}  // namespace locksim
