#include <gtest/gtest.h>

#include "tests/simulation.hpp"
#include "tests/soak/properties.hpp"

namespace locksim {
namespace {

TEST(Soak, GeneratedScenariosKeepTheInvariantsAndOneDigest) {
  for (std::uint64_t seed = 1; seed <= 300; ++seed) ASSERT_EQ(check_generated_scenario(seed), "");
}

TEST(Soak, ManyCacheHitsInARowTakeTheSameTimeInThePlainMode) {
  const ScenarioSource source = source_of("objects: {o: }\nthreads: {t: {do: [{repeat: 100, do: [hash: o]}]}}");
  EXPECT_EQ(Simulation(source).result.simulated, Simulation(source, EngineMode::plain).result.simulated);
}

}  // namespace
}  // namespace locksim
