#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "reports/files/output_folder.hpp"
#include "studies/sweep/outcome.hpp"
#include "studies/sweep/plan.hpp"

namespace locksim {

inline constexpr FileKind results_csv_file{"results.csv", "seed,acquisitions,simulated_ns,digest,"};

// Those that follow the varied keys.
std::vector<std::string> result_columns();

// A row for each run that has an outcome, in the plan's order.
void write_results_csv(const SweepPlan& plan, const RunOutcomes& outcomes, std::ostream& out);

}  // namespace locksim
