#pragma once

#include <cstdint>

#include "sim/histogram.hpp"

namespace locksim {

// Over all the objects that one name has stood for.
struct LockStatistics {
  std::uint64_t acquisitions = 0;  // outermost entries
  std::uint64_t elided = 0;        // of those, removed or merged by the JIT; they have no wait and no hold of their own
  std::uint64_t contended = 0;     // of those, the ones that found another thread inside
  std::uint64_t spins_won = 0;     // rounds
  std::uint64_t spins_lost = 0;
  std::uint64_t parks = 0;
  std::uint64_t failed_tries = 0;  // of try_lock
  std::uint64_t inflations = 0;
  std::uint64_t deflations = 0;
  std::uint64_t revocations = 0;    // counted ones
  std::uint64_t still_waiting = 0;  // at the end of the run
  Time longest_open_wait = 0;       // among those
  Histogram wait;                   // from asking to holding
  Histogram hold;                   // `wait` ends a hold, and its return begins another

  void count_acquisition(Time waited, bool was_contended) {
    ++acquisitions;
    contended += static_cast<std::uint64_t>(was_contended);
    wait.record(waited);
  }
};

}  // namespace locksim
