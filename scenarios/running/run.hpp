#pragma once

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"
#include "sim/engine_mode.hpp"
#include "sim/event_stream.hpp"

namespace locksim {

// Goes up with every change that gives some scenario another digest. Replay is exact within one version.
inline constexpr int model_version = 1;

// Simulates the scenario to its end. Runs share nothing, so host threads may each make their own. Throws InputError for
// a mistake that only running shows, such as an index out of range, and passes on what a listener throws.
RunResult run_scenario(const Scenario& scenario, EventStream& events, EngineMode mode = EngineMode::tuned,
                       BlameMode blame = BlameMode::off);

// In the order that `policy` chooses. No `expect` is checked, as each describes one order of events.
RunResult run_scenario(const Scenario& scenario, EventStream& events, SchedulePolicy& policy);

}  // namespace locksim
