// Rejection under a staircase. The ranks from 2^j to 2^(j+1) - 1 form a stair, as high as the weight of its first.
#include "scenarios/distributions/zipf.hpp"

#include <algorithm>

namespace locksim {
namespace {

struct Stair {
  static constexpr int height_bits = 62;
  static constexpr std::int64_t top = std::int64_t{1} << height_bits;

  std::uint64_t first_rank = 1;
  Uint128 height = top;

  std::uint64_t width(std::uint64_t ranks) const { return std::min(first_rank, ranks + 1 - first_rank); }
  Uint128 area(std::uint64_t ranks) const { return height * width(ranks); }
  Stair next(std::uint64_t fall) const { return {2 * first_rank, height * fall >> height_bits}; }
};

Uint128 wide_draw_below(Random& random, Uint128 bound) {
  const Uint128 fraction = random.next();
  return (bound >> 64) * fraction + (static_cast<std::uint64_t>(bound) * fraction >> 64);
}

}  // namespace

std::int64_t draw_zipf(Random& random, Fixed exponent, std::int64_t keys) {
  const auto ranks = static_cast<std::uint64_t>(keys);
  const std::uint64_t fall = scale_by_exp(Stair::top, -fixed_product(exponent, fixed_ln_2), Stair::top);
  Uint128 total = 0;
  for (Stair stair; stair.first_rank <= ranks; stair = stair.next(fall)) total += stair.area(ranks);
  for (;;) {
    Stair stair;
    for (Uint128 point = wide_draw_below(random, total); point >= stair.area(ranks); stair = stair.next(fall)) {
      point -= stair.area(ranks);
    }
    const std::uint64_t rank = stair.first_rank + random.below(stair.width(ranks));
    // An exponential draw reaches s ln(r) with the chance 1 / r^s.
    const Fixed bar = fixed_product(exponent, ln_of_ratio(rank, stair.first_rank));
    if (static_cast<Fixed>(random.exponential(fixed_one)) >= bar) return static_cast<std::int64_t>(rank - 1);
  }
}

}  // namespace locksim
