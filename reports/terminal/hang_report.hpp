#pragma once

#include <string>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// Who holds what and who waits for whom, of those in `result.deadlock`: first a cycle, if there is one, and then the
// others. Threads that are stuck alike share a line, and the report's length is bounded.
std::string hang_report(const Scenario& scenario, const RunResult& result);

}  // namespace locksim
