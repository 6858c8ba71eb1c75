#pragma once

#include <cstdint>
#include <string>

namespace locksim {

// Runs the generated scenario of this seed. Returns what is wrong with the run, and the scenario; empty if nothing is.
std::string check_generated_scenario(std::uint64_t seed);

}  // namespace locksim
