#include "scheduler/sharing/pull_record.hpp"

#include <gtest/gtest.h>

namespace locksim {
namespace {

// A core falls idle 10,000 times, once every `gap`. Counts its looks in the second half, when it has settled.
int looks(Time gap, int finds_one_in) {
  PullRecord record;
  int all = 0;
  int settled = 0;
  for (int idle = 1; idle <= 10'000; ++idle) {
    if (!record.looks_at(idle * gap)) continue;
    record.count_look(++all % finds_one_in == 0);
    settled += idle > 5'000 ? 1 : 0;
  }
  return settled;
}

constexpr int in_vain = 1'000'000;

TEST(PullRecord, ACoreLooksAsOftenAsLookingPays) {
  EXPECT_EQ(looks(1_us, 1), 5'000);
  EXPECT_NEAR(looks(1_us, 2), 2'500, 50);
  EXPECT_NEAR(looks(1_us, 5), 1'000, 50);
}

TEST(PullRecord, ACoreThatFindsNothingStillLooksEvery8Milliseconds) {
  EXPECT_NEAR(looks(1_ms, in_vain), 5'000.0 / 8, 1);
  EXPECT_EQ(looks(8_ms, in_vain), 5'000);
}

}  // namespace
}  // namespace locksim
