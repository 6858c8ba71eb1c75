#pragma once

#include <algorithm>
#include <cstdint>

#include "support/units.hpp"

namespace locksim {

// The recent average of a count, in which the past loses half its weight every 32 ms, as in Linux's load tracking.
class DecayingAverage {
 public:
  static constexpr std::int64_t one = std::int64_t{1} << 24;

  std::int64_t at(Time now) const {
    constexpr std::int64_t time_constant_ns = 46'000'000;
    constexpr std::int64_t scale = std::int64_t{1} << 18;
    const std::int64_t span_ns = std::clamp<std::int64_t>(whole_ns(now - since_), 0, 1000 * time_constant_ns);
    return value_ + (count_ * one - value_) * (span_ns * scale / (time_constant_ns + span_ns)) / scale;
  }

  // From now on.
  void set(Time now, std::int64_t count) {
    value_ = at(now);
    since_ = std::max(since_, now);
    count_ = count;
  }

 private:
  std::int64_t value_ = 0;
  std::int64_t count_ = 0;
  Time since_ = 0;
};

}  // namespace locksim
