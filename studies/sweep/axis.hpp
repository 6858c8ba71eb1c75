#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/loading/load.hpp"

namespace locksim {

inline constexpr std::size_t max_sweep_runs = 1'000'000;

// One `--vary`. The key is a param, a path, or `XX:` and the name of a JVM flag.
struct Axis {
  std::string key;
  std::vector<std::string> values;

  void apply(std::size_t value, ScenarioSource& source) const;
};

// Reads KEY=A,B,C, where an item may be a range: 1..8, 0..100:25, 1..64:x2 or 250ns..1us:250ns. Throws InputError.
Axis parse_axis(std::string_view text);

}  // namespace locksim
