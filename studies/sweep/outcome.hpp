// What a sweep keeps of one run.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/loading/load.hpp"
#include "scenarios/running/run_result.hpp"

namespace locksim {

// A figure of a run. A row in sweep_measures() is all that a new one needs.
struct Measure {
  enum class Unit : std::uint8_t { per_second, ns, share };
  enum class Best : std::uint8_t { not_compared, highest, lowest };

  std::string_view column;
  std::string_view label;
  Unit unit;
  Best best;
  double (*of)(const RunResult& result);  // NaN if the run has no such figure
};
std::span<const Measure> sweep_measures();

enum class RunStatus : std::uint8_t { ok, deadlock, failed, error };
inline constexpr auto run_status_names = std::to_array<std::string_view>({"ok", "deadlock", "failed", "error"});
constexpr std::string_view name_of(RunStatus status) { return run_status_names.at(static_cast<std::size_t>(status)); }

struct RunOutcome {
  RunStatus status = RunStatus::ok;
  std::string problem{};  // one printable line
  // A run that ended in an error has none of these.
  std::uint64_t acquisitions = 0;
  std::int64_t simulated_ns = 0;
  std::uint64_t digest = 0;
  std::vector<double> figures{};  // as sweep_measures()
};

// By run; empty for one that is yet to be made.
using RunOutcomes = std::vector<std::optional<RunOutcome>>;

// A mistake in the scenario is an outcome. What depends on the host, such as a lack of memory, is thrown.
RunOutcome simulate_for_sweep(const ScenarioSource& source);

}  // namespace locksim
