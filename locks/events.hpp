// The locks' events, on channels 4 to 11.
#pragma once

#include <cstdint>

#include "locks/header_cause.hpp"
#include "locks/mark_word.hpp"
#include "scheduler/events.hpp"

namespace locksim {

// The thread now holds the lock: by an outermost entry, or on its way back from `wait`.
struct Acquired : Event {
  static constexpr std::uint32_t channel = 4;
  ObjectId object;
  Time requested;

  std::uint64_t fingerprint() const { return object.bits(); }
};

// The thread lets go of the lock: by an outermost exit, or to `wait`.
struct Released : Event {
  static constexpr std::uint32_t channel = 5;
  ObjectId object;
  Time acquired;

  std::uint64_t fingerprint() const { return object.bits(); }
};

// Which pause a change was made in. Its PauseEnded follows.
enum class During : std::uint8_t { nothing, safepoint, handshake };

// `thread` made the change or asked for it; no_thread for the JVM's own.
struct HeaderChanged : Event {
  static constexpr std::uint32_t channel = 6;
  ObjectId object;
  std::uint32_t class_index;  // into Scenario::classes
  MarkWord before;
  MarkWord after;
  HeaderCause cause;
  During during = During::nothing;
  std::uint32_t revocation = 0;  // its number in the class's count; 0 if it is not a counted one
  // The thread that each word points to, by a bias or a lock record.
  ThreadId thread_before = no_thread;
  ThreadId thread_after = no_thread;

  std::uint64_t fingerprint() const {
    return after.bits() + scramble(object.bits() << 8 | static_cast<std::uint64_t>(cause));
  }
};

enum class SpinOutcome : std::uint8_t {
  won,
  exhausted,
  lost_race,
  owner_changed,
  owner_not_runnable,
  safepoint_pending,
};

// One round of spinning is over.
struct SpinEnded : Event {
  static constexpr std::uint32_t channel = 7;
  ObjectId object;
  SpinOutcome outcome;
  std::int32_t budget;  // the monitor's, afterwards; 0 for spinning that does not adapt

  std::uint64_t fingerprint() const {
    return object.bits() + (pack(budget, static_cast<std::uint32_t>(outcome)) << 16);
  }
};

// Rare interleavings that the protocol has a branch for. Tests reach each by name.
enum class Race : std::uint8_t {
  anonymous_bias_lost,
  exit_during_inflating,
  spinner_gave_up_as_owner_left,
  enter_cancelled_deflation,
  enter_met_deflated_monitor,
};

struct RaceMet : Event {
  static constexpr std::uint32_t channel = 8;
  ObjectId object;
  Race race;

  std::uint64_t fingerprint() const { return object.bits() + mix(static_cast<std::uint64_t>(race), 0); }
};

}  // namespace locksim
