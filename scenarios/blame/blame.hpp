// Whose fault the waiting for locks was. Times are summed over the waiting threads, and leave out the warm-up.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <string_view>

#include "scheduler/events.hpp"

namespace locksim {

enum class BlameMode : std::uint8_t {
  off,
  cheap,  // exact at first, and sampled once the run proves long
  exact,
};

// What a lock's holder is doing.
enum class Activity : std::uint8_t {
  running,
  preempted,  // it wants a core, also on its way back from a wake-up
  throttled,
  asleep,
  safepoint,
  other_lock,
  waiting,  // for a notify, a signal, an unpark or a thread's end
  nobody,   // the lock is free, and no waiter has taken it yet
};
inline constexpr auto activity_names = std::to_array<std::string_view>(
    {"running", "preempted", "throttled", "asleep", "safepoint", "other_lock", "waiting", "nobody"});
constexpr std::string_view name_of(Activity activity) { return activity_names.at(static_cast<std::size_t>(activity)); }

struct Doing {
  Activity activity = Activity::nobody;
  std::uint32_t other_lock = 0;  // into Scenario::objects

  auto operator<=>(const Doing&) const = default;
};

struct Culprit {
  std::uint32_t lock = 0;   // into Scenario::objects
  std::uint32_t group = 0;  // the holder's, into Scenario::threads
  Line line = 0;            // at which it took the lock
  Doing doing{};

  auto operator<=>(const Culprit&) const = default;
};

struct Blame {
  // Threads that hold a lock together share its waiting equally.
  std::map<Culprit, Uint128> waiting;
  Time exact_until = never;  // after this, the times are estimates
  std::uint64_t samples = 0;

  bool is_exact() const { return exact_until == never; }
};

}  // namespace locksim
