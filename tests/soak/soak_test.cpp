#include <gtest/gtest.h>

#include "tests/soak/properties.hpp"

namespace locksim {
namespace {

TEST(Soak, GeneratedScenariosKeepTheInvariantsAndOneDigest) {
  for (std::uint64_t seed = 1; seed <= 300; ++seed) ASSERT_EQ(check_generated_scenario(seed), "");
}

// The carrier that makes up for a waiting one preempts the very thread that asked for it.
TEST(Soak, SeedsThatOnceFailed) {
  for (const std::uint64_t seed : {1377, 2171}) EXPECT_EQ(check_generated_scenario(seed), "");
}

}  // namespace
}  // namespace locksim
