// Real numbers for the distributions. Floating point would make a run depend on the compiler and its maths library.
#pragma once

#include <cstdint>

#include "sim/mix.hpp"

namespace locksim {

// A number with 32 fraction bits.
using Fixed = std::int64_t;
inline constexpr Fixed fixed_one = Fixed{1} << 32;
inline constexpr Fixed fixed_ln_2 = 2'977'044'472;

// Of two that are not negative.
constexpr Fixed fixed_product(Fixed a, Fixed b) { return static_cast<Fixed>(static_cast<Uint128>(a) * b >> 32); }

// value * e^exponent, or `most` if that is less. The value is at most 2^62.
std::int64_t scale_by_exp(std::int64_t value, Fixed exponent, std::int64_t most);

// ln(larger / smaller), for a ratio from 1 to 2.
Fixed ln_of_ratio(std::uint64_t larger, std::uint64_t smaller);

}  // namespace locksim
