// The scheduler's events, on channels 0 to 3.
#pragma once

#include <array>
#include <cstdint>
#include <source_location>
#include <string_view>

#include "scheduler/machine.hpp"
#include "sim/event_stream.hpp"

namespace locksim {

// An object as the scenario calls it: `users[3]` is the number of the name `users`, and 3.
struct ObjectId {
  std::uint32_t name = ~std::uint32_t{0};
  std::uint32_t index = 0;

  std::uint64_t bits() const { return pack(index, name); }
  bool operator==(const ObjectId&) const = default;
};
inline constexpr ObjectId no_object;

enum class ThreadState : std::uint8_t {
  running,
  spinning,
  runnable,  // wants a core: preempted, or on its way back from a wake-up
  blocked,   // parked until it gets a lock
  waiting,   // for a notify, a signal or an unpark
  sleeping,
  joining,
  safepoint,  // stopped at one, or waiting for the VM operation or handshake that it asked for
  throttled,  // wants a core, but the CPU limit is spent
  idle,       // a pool's thread, without a request
  absent,     // not started, or ended
};
inline constexpr auto thread_state_names = std::to_array<std::string_view>(
    {"running", "spinning", "runnable", "blocked", "waiting", "sleeping", "joining", "safepoint", "throttled", "idle"});
constexpr std::string_view name_of(ThreadState state) { return thread_state_names.at(static_cast<std::size_t>(state)); }

// Ends the thread's last interval and begins the next. A thread still alive at the run's end gets a last, `absent`.
struct StateChanged : Event {
  static constexpr std::uint32_t channel = 0;
  ThreadState state;
  CoreId core;      // no_core unless running or spinning
  ObjectId object;  // what it spins, blocks or waits on

  std::uint64_t fingerprint() const { return pack(core, static_cast<std::uint32_t>(state)) + (object.bits() << 8); }
};

// `thread` woke a parked thread, whose next `running` state is the wake-up.
struct Unparked : Event {
  static constexpr std::uint32_t channel = 1;
  ThreadId sleeper;

  std::uint64_t fingerprint() const { return sleeper; }
};

enum class PauseCause : std::uint8_t {
  enable_biased_locking,
  revoke_bias,
  bulk_rebias,
  bulk_revoke,
  full_gc,
  young_gc,
};
inline constexpr auto pause_cause_names = std::to_array<std::string_view>(
    {"enable_biased_locking", "revoke_bias", "bulk_rebias", "bulk_revoke", "full_gc", "young_gc"});
constexpr std::string_view name_of(PauseCause cause) { return pause_cause_names.at(static_cast<std::size_t>(cause)); }

// A safepoint or a handshake is over. `thread` asked for it (no_thread: the JVM did). Operations that share a
// safepoint give one event, for the first.
struct PauseEnded : Event {
  static constexpr std::uint32_t channel = 2;
  PauseCause cause;
  ThreadId target;  // of a handshake; no_thread for a safepoint, which stops all
  Time began;
  Time all_stopped;

  std::uint64_t fingerprint() const {
    return mix(began, all_stopped) + pack(target, static_cast<std::uint32_t>(cause));
  }
};

enum class Access : std::uint8_t { read, write, atomic, other };
constexpr std::string_view name_of(Access access) {
  return std::to_array<std::string_view>({"a load", "a store", "an atomic update", "a step"})
      .at(static_cast<std::size_t>(access));
}

// Where in the C++ an access is made.
using Site = std::source_location;

// A schedule policy has let another task go first.
struct Preempted : Event {
  static constexpr std::uint32_t channel = 3;
  Access access;
  Site site;

  std::uint64_t fingerprint() const { return static_cast<std::uint64_t>(access); }
};

}  // namespace locksim
