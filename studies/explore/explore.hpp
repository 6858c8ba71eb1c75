#pragma once

#include <cstdint>
#include <optional>

#include "scenarios/scenario.hpp"
#include "scheduler/schedule_policy.hpp"

namespace locksim {

enum class Strategy : std::uint8_t { all, exhaustive, random, pct };

struct ExploreOptions {
  Strategy strategy = Strategy::all;
  std::optional<std::uint64_t> schedules{};    // the most to run; by default fewer, the longer a schedule is
  std::optional<std::uint64_t> preemptions{};  // the exhaustive search's bound; by default it rises from 0
  bool reduces = true;
  std::uint64_t jobs = 1;
};

// What a search has been through. It does not depend on `jobs`.
struct Coverage {
  std::uint64_t runs = 0;
  std::uint64_t random = 0;
  std::uint64_t pct = 0;
  std::uint64_t cut_short = 0;  // by the limit on steps, or by the duration

  // The exhaustive search's last finished round: every schedule with so many preemptions, and their number.
  std::optional<std::uint32_t> complete_to{};
  std::uint64_t complete_schedules = 0;
  bool is_complete = false;  // no schedule has more
};

struct Exploration {
  std::uint64_t limit = 0;  // on runs
  Coverage coverage;
  std::optional<Schedule> failure{};  // shrunk
};

// Looks for a schedule that breaks mutual exclusion, hangs, or fails an assertion. Throws InputError for a mistake that
// the default schedule shows.
Exploration explore(const Scenario& scenario, const ExploreOptions& options);

}  // namespace locksim
