// What `run` and `replay` share: one simulation, with the reports that the options ask for.
#pragma once

#include <string>

#include "cli/command.hpp"
#include "reports/report.hpp"

namespace locksim {

// --out, an option for each file, --explain, --blame and --plain.
Options report_options();

// `input` is the path that the run was read from. It is kept even if it lies among the outputs.
RunResult run_and_report(const ObservedRun& run, const std::string& input, const Arguments& arguments,
                         const Console& console);

}  // namespace locksim
