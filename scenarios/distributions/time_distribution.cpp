#include "scenarios/distributions/time_distribution.hpp"

#include <cstdlib>

#include "scenarios/distributions/fixed_point.hpp"

namespace locksim {
namespace {

Fixed standard_exponential(Random& random) { return static_cast<Fixed>(random.exponential(fixed_one)); }

// An exponential draw x that is kept with the chance e^(-(x - 1)^2 / 2) is the size of a normal one.
Fixed size_of_standard_normal(Random& random) {
  for (;;) {
    const Fixed size = standard_exponential(random);
    const Fixed distance = std::abs(size - fixed_one);
    if (2 * standard_exponential(random) >= fixed_product(distance, distance)) return size;
  }
}

}  // namespace

Time TimeDistribution::draw_slowly(Random& random) const {
  if (shape == Shape::measured) return samples[random.below(second)];
  if (shape == Shape::pareto) {
    const Uint128 exponent = (random.exponential(fixed_one) << 32) / second;
    return scale_by_exp(first, static_cast<Fixed>(exponent), time_limit);
  }
  const Fixed exponent = fixed_product(second, size_of_standard_normal(random));
  return scale_by_exp(first, random.below(2) == 0 ? exponent : -exponent, time_limit);
}

}  // namespace locksim
