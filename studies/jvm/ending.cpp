#include "studies/jvm/ending.hpp"

#include <sstream>

#include <fmt/core.h>

namespace locksim {

Ending ending_of(const Scenario& scenario, const RunResult& result) {
  if (result.failed_assertion.empty()) return {result.deadlock.empty() ? Ending::Kind::finished : Ending::Kind::hung};
  Ending ending{Ending::Kind::failed_assertion};
  std::istringstream(result.failed_assertion.substr(scenario.file.size() + 1)) >> ending.line;  // "FILE:LINE: ..."
  return ending;
}

Ending read_jvm_ending(const Scenario& scenario, const std::string& output) {
  const std::size_t last = ('\n' + output).rfind("\nend ");
  if (last == std::string::npos)
    throw InputError("the JVM ended without giving its results: " + output.substr(0, 1000));
  std::string word;
  Line line = 0;
  std::istringstream(output.substr(last)) >> word >> word >> line;
  if (word == "failed") return {Ending::Kind::failed_assertion, line};
  const bool hung = word == "hung" || (word == "running" && !scenario.duration);
  return {hung ? Ending::Kind::hung : Ending::Kind::finished};
}

std::string in_words(const Ending& ending) {
  if (ending.kind == Ending::Kind::failed_assertion) return fmt::format("fails the assert in line {}", ending.line);
  return ending.kind == Ending::Kind::hung ? "hangs" : "finishes";
}

Time latest_real_end(const Scenario& scenario, const Ending& simulated, Time length) {
  constexpr Time longest = 600_s;
  if (length > longest) {
    throw InputError(scenario.file, 0,
                     fmt::format("a JVM would need {} for this, and verify allows {}; shorten it", format_time(length),
                                 format_time(longest)));
  }
  const Time whole_seconds = length / 1_s * 1_s;
  const Time patience = simulated.kind == Ending::Kind::hung ? whole_seconds + 2_s : 4 * whole_seconds + 20_s;
  return std::min(patience, scenario.duration.value_or(never));
}

}  // namespace locksim
