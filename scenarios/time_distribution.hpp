#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/random.hpp"
#include "support/units.hpp"

namespace locksim {

struct TimeDistribution {
  enum class Shape : std::uint8_t { constant, exponential, uniform };

  Shape shape = Shape::constant;
  Time first = 0;   // the value, the mean, or the low end
  Time second = 0;  // the high end, included

  Time draw(Random& random) const {
    if (shape == Shape::exponential) return static_cast<Time>(std::min<Uint128>(random.exponential(first), time_limit));
    if (shape == Shape::uniform) return first + static_cast<Time>(random.below(second - first + 1));
    return first;
  }
};

}  // namespace locksim
