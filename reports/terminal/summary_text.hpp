#pragma once

#include <string>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// The run's statistics, in about a screenful however many threads and locks there are.
std::string summary_text(const Scenario& scenario, const RunResult& result);

}  // namespace locksim
