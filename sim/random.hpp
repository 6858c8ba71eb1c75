// The project owns its generator and its distributions. Those of <random> differ between standard libraries, and
// floating point differs between compilers and slows every fiber switch.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "sim/mix.hpp"

namespace locksim {

// One of a run's random streams. Each thread has its own, so its draws do not depend on the order that threads run in.
class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed, golden_step), mix(stream, stream))) {}

  std::uint64_t next() { return std::exchange(next_, generate()); }

  // Uniform in [0, bound).
  std::uint64_t below(std::uint64_t bound) { return static_cast<std::uint64_t>(Uint128{next()} * bound >> 64); }

  Uint128 exponential(std::uint64_t mean) {
    return Uint128{std::exchange(next_exponential_, generate_exponential())} * mean >> 32;
  }

 private:
  static constexpr std::uint64_t golden_step = 0xa0761d6478bd642f;

  std::uint64_t generate() {
    state_ += golden_step;
    return mix(state_, state_);
  }

  // -ln(u) with 32 fraction bits, for a uniform u: its leading zeros give the power of two, and a table gives the rest,
  // within 2e-6.
  std::uint64_t generate_exponential() {
    const std::uint64_t u = generate() | 1;
    const int zeros = std::countl_zero(u);
    const std::uint64_t fraction = u << zeros << 1;
    const std::uint64_t low = ln_table[fraction >> 56];
    const std::uint64_t high = ln_table[(fraction >> 56) + 1];
    const std::uint64_t ln_mantissa = low + ((high - low) * (fraction >> 32 & 0xffffff) >> 24);
    return std::uint64_t{ln_table.back()} * (zeros + 1) - ln_mantissa;
  }

  // ln(1 + i/256) with 32 fraction bits, from the series ln(x) = 2 (z + z^3/3 + ...), z = (x - 1) / (x + 1).
  static constexpr std::array<std::uint32_t, 257> ln_table = [] {
    std::array<std::uint32_t, 257> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
      const Uint128 z = (Uint128{i} << 62) / (512 + i);
      Uint128 sum = 0;
      for (Uint128 power = z, n = 1; power != 0; power = (power * z >> 62) * z >> 62, n += 2) sum += power / n;
      table[i] = static_cast<std::uint32_t>((2 * sum + (1 << 29)) >> 30);
    }
    return table;
  }();

  std::uint64_t state_;
  // Drawn ahead, so that the host need not wait for them before it can tell who runs next.
  std::uint64_t next_ = generate();
  std::uint64_t next_exponential_ = generate_exponential();
};

}  // namespace locksim
