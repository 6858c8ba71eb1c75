#pragma once

#include <cstdint>
#include <string>

namespace locksim {

// A random scenario that must run to its end: locks nest in one order, and every wait has a timeout.
struct GeneratedScenario {
  std::string yaml;
  std::uint64_t acquisitions = 0;  // counted from its loops
};

GeneratedScenario generate_scenario(std::uint64_t seed);

}  // namespace locksim
