#pragma once

#include <string>

#include "studies/sweep/outcome.hpp"
#include "studies/sweep/plan.hpp"

namespace locksim {

// A row for each variant with its intervals and the variants that it cannot be told apart from, and then the best.
std::string comparison_text(const SweepPlan& plan, const RunOutcomes& outcomes);

// The first few runs that did not go well. Empty if all did.
std::string failed_runs_text(const SweepPlan& plan, const RunOutcomes& outcomes);

}  // namespace locksim
