#pragma once

#include <cstdint>

#include "scenarios/distributions/fixed_point.hpp"
#include "sim/random.hpp"

namespace locksim {

inline constexpr std::int64_t max_zipf_keys = 1'000'000'000'000;

// A key in [0, keys), where key k comes up in proportion to 1 / (k + 1)^exponent. It keeps no table.
std::int64_t draw_zipf(Random& random, Fixed exponent, std::int64_t keys);

}  // namespace locksim
