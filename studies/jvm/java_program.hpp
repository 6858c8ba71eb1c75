#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scenarios/scenario.hpp"
#include "studies/jvm/jdk.hpp"
#include "support/embedded_file.hpp"

namespace locksim {

// Those of java/.
std::span<const EmbeddedFile> java_support_files();

struct JavaProgram {
  std::vector<JavaFile> sources;       // Scenario.java first
  std::vector<std::string> arguments;  // for java, in the folder of the classes
};

struct JavaRunLimits {
  Time latest_end = 0;
  std::size_t max_headers = 0;  // that it keeps
};

// The scenario with real threads and `synchronized` blocks. Its `print` steps are numbered from 0 in the file's order,
// and Harness.java has the form of its output.
JavaProgram translate_to_java(const Scenario& scenario, const JavaRunLimits& limits);

}  // namespace locksim
