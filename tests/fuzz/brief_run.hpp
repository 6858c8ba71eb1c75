#pragma once

#include "reports/trace/trace.hpp"

namespace locksim {

// Loads a scenario and, unless that could take the host long, runs its start with every report. Throws InputError.
void run_briefly(const ScenarioSource& source, const Trace* replayed = nullptr);

}  // namespace locksim
