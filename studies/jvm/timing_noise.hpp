#pragma once

#include <cstdint>

#include "scenarios/scenario.hpp"

namespace locksim {

// The scenario as a real machine might time it: late wake-ups, small stalls and other random draws. A header that
// changes under this is decided by timing or chance, and not by the rules. Each `variant`, from 1, gives other noise.
Scenario with_timing_noise(Scenario scenario, std::uint64_t variant);

}  // namespace locksim
