#include <gtest/gtest.h>

#include "tests/soak/properties.hpp"

namespace locksim {
namespace {

TEST(Soak, GeneratedScenariosKeepTheInvariantsAndOneDigest) {
  for (std::uint64_t seed = 1; seed <= 300; ++seed) ASSERT_EQ(check_generated_scenario(seed), "");
}

}  // namespace
}  // namespace locksim
