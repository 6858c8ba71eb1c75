#include "sim/random.hpp"

#include <cmath>

#include <gtest/gtest.h>

namespace locksim {
namespace {

TEST(Random, AnExponentialIsTheLogarithmOfItsUniformDraw) {
  Random uniform(7, 3);
  Random exponential(7, 3);
  constexpr std::uint64_t mean = 1'000'000'000;
  // Each has drawn one of either kind ahead.
  uniform.next();
  exponential.exponential(mean);
  for (int i = 0; i < 10'000; ++i) {
    const double expected = -std::log(std::ldexp(static_cast<double>(uniform.next() | 1), -64));
    ASSERT_NEAR(static_cast<double>(exponential.exponential(mean)) / mean, expected, 2e-6);
  }
}

// Sixteen cells of 4,096 expected: the standard deviation is 62, and the bound is five of them.
TEST(Random, NeighbouringStreamsAndSeedsAreIndependent) {
  for (Random other : {Random(1, 1), Random(2, 0)}) {
    Random first(1, 0);
    std::array<int, 16> cells{};
    for (int i = 0; i < 65'536; ++i) ++cells.at(first.below(4) * 4 + other.below(4));
    for (const int count : cells) EXPECT_NEAR(count, 4096, 310);
  }
}

}  // namespace
}  // namespace locksim
