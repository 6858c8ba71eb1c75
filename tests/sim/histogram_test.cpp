#include "sim/histogram.hpp"

#include <gtest/gtest.h>

namespace locksim {
namespace {

TEST(Histogram, PercentilesOfAnEvenSpreadAreWithinTheStatedError) {
  Histogram histogram;
  for (Time value = 1; value <= 100'000; ++value) histogram.record(value * 1_ns);
  EXPECT_EQ(histogram.count(), 100'000);
  EXPECT_EQ(histogram.mean(), 50'000'500_ps);
  EXPECT_EQ(histogram.max(), 100_us);
  EXPECT_NEAR(static_cast<double>(histogram.percentile(50)) / 50_us, 1, 0.004);
  EXPECT_NEAR(static_cast<double>(histogram.percentile(99)) / 99_us, 1, 0.004);
}

TEST(Histogram, AConstantIsExact) {
  for (const Time value : {0_ps, 1_ps, 200_ns, time_limit}) {
    Histogram histogram;
    for (int i = 0; i < 10; ++i) histogram.record(value);
    EXPECT_EQ(histogram.percentile(50), value);
    EXPECT_EQ(histogram.mean(), value);
  }
}

TEST(Histogram, AnEmptyOneReadsZero) {
  EXPECT_EQ(Histogram().mean(), 0);
  EXPECT_EQ(Histogram().percentile(99), 0);
}

}  // namespace
}  // namespace locksim
