#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/random.hpp"
#include "support/units.hpp"

namespace locksim {

struct TimeDistribution {
  enum class Shape : std::uint8_t { constant, exponential, uniform, lognormal, pareto, measured };

  Shape shape = Shape::constant;
  Time first = 0;                 // the value; the mean, also of the samples; the low end; the median; the minimum
  std::int64_t second = 0;        // the high end, included; sigma or alpha, as Fixed; the number of samples
  const Time* samples = nullptr;  // the Scenario keeps them

  Time draw(Random& random) const {
    if (shape == Shape::constant) return first;
    if (shape == Shape::exponential) return static_cast<Time>(std::min<Uint128>(random.exponential(first), time_limit));
    if (shape == Shape::uniform) return first + static_cast<Time>(random.below(second - first + 1));
    return draw_slowly(random);
  }

  // How long its times are, roughly; 0 only if all are.
  Time scale() const { return shape == Shape::uniform ? second : first; }

 private:
  [[gnu::noinline]] Time draw_slowly(Random& random) const;
};

}  // namespace locksim
