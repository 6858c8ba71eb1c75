#pragma once

#include <cstdint>

namespace locksim {

using Uint128 = unsigned __int128;

// Multiplies, and folds the product's halves together: every bit of the result depends on every bit of both words.
constexpr std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  const Uint128 product = Uint128{a ^ 0x9e3779b97f4a7c15} * (b ^ 0xd1b54a32d192ed03);
  return static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
}

// One to one, and cheaper than `mix`.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ bits >> 29) * 0xd1b54a32d192ed03;
  return bits ^ bits >> 32;
}

constexpr std::uint64_t pack(std::uint32_t high, std::uint32_t low) { return std::uint64_t{high} << 32 | low; }

}  // namespace locksim
