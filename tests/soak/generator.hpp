#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace locksim {

// A random scenario that must run to its end: locks nest in one order, and every wait has a timeout.
struct GeneratedScenario {
  std::string yaml;
  std::optional<std::uint64_t> acquisitions;  // counted from its loops; not where a pool's duration cuts them short
};

GeneratedScenario generate_scenario(std::uint64_t seed);

}  // namespace locksim
