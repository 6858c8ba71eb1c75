#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "support/units.hpp"

namespace locksim {

// Whether a core that falls idle looks for a task to pull. As with Linux's proportional newidle balance, it does so
// about as often as looking has lately paid, and at least every few milliseconds.
class PullRecord {
 public:
  bool looks_at(Time now) {
    const Time gap = std::min(now - std::exchange(last_idle_, now), longest_gap);
    credit_ += success_rate_ + gap * one / longest_gap;
    if (credit_ < one) return false;
    credit_ %= one;
    return true;
  }

  void count_look(bool found) { success_rate_ += ((found ? one : 0) - success_rate_) / looks_remembered; }

 private:
  static constexpr std::int64_t one = 1 << 16;
  static constexpr std::int64_t looks_remembered = 16;
  static constexpr Time longest_gap = 8_ms;

  std::int64_t success_rate_ = one;
  std::int64_t credit_ = one - 1;
  Time last_idle_ = 0;
};

}  // namespace locksim
