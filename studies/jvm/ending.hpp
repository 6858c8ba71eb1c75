// How a run ends, be it simulated or on a real JVM.
#pragma once

#include <cstdint>
#include <string>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

struct Ending {
  // A run that is stopped at its duration counts as finished, since speed decides which of the two happens.
  enum class Kind : std::uint8_t { finished, hung, failed_assertion };

  Kind kind = Kind::finished;
  Line line = 0;  // of the assertion

  bool operator==(const Ending&) const = default;
};

Ending ending_of(const Scenario& scenario, const RunResult& result);

// From the line that Harness.exit prints. Throws InputError if there is none.
Ending read_jvm_ending(const Scenario& scenario, const std::string& output);

// "fails the assert in line 12".
std::string in_words(const Ending& ending);

// When a JVM is taken to have hung, if it has no duration to keep to. Throws InputError if it would take too long.
Time latest_real_end(const Scenario& scenario, const Ending& simulated, Time length);

}  // namespace locksim
