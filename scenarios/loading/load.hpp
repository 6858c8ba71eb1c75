#pragma once

#include "scenarios/loading/source.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// Throws InputError.
Scenario load_scenario(const ScenarioSource& source);

}  // namespace locksim
