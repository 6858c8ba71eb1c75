#include <cmath>

#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

PoolStatistics pool_under(const std::vector<std::string>& settings) {
  const std::string yaml = R"(
duration: 2s
params: {gap: exp(10us), service: exp(5us), n: 1}
machine: {cores: $n}
objects: {gate: {lock: ideal}}
threads: {pool: {count: $n, arrivals: $gap, do: [{lock: gate, do: [work: $service]}]}}
)";
  return result_of(yaml, settings).pools.at(0);
}

// At half load the time in the system is exponential, with twice the mean service time.
TEST(Pool, MatchesMM1) {
  for (const std::string threads : {"n=1", "n=16"}) {
    const PoolStatistics pool = pool_under({threads});
    EXPECT_LT(relative_error(pool.latency.mean(), 10_us), 0.02) << threads;
    EXPECT_LT(relative_error(pool.latency.percentile(99), 10_us * std::log(100.0)), 0.05) << threads;
    EXPECT_FALSE(pool.overloaded);
  }
}

// Pollaczek and Khinchine: S + rho S / (2 (1 - rho)).
TEST(Pool, MatchesMD1) { EXPECT_LT(relative_error(pool_under({"service=5us"}).latency.mean(), 7500_ns), 0.02); }

TEST(Pool, CountsWhatItServesAfterTheWarmUpAndWhatIsLeft) {
  // Request k arrives at 10k us, and ends at 10 + 20k us.
  const PoolStatistics pool = pool_under({"gap=10us", "service=20us", "duration=10.005ms", "warmup=5ms"});
  EXPECT_EQ(pool.latency.count(), 499 - 249);
  EXPECT_EQ(pool.backlog, 1000 - 500);
  EXPECT_TRUE(pool.overloaded);
}

TEST(Pool, IsOverloadedOnlyAboveItsCapacity) {
  EXPECT_FALSE(pool_under({"duration=200ms", "service=exp(9.7us)"}).overloaded);
  EXPECT_TRUE(pool_under({"duration=200ms", "service=exp(11us)"}).overloaded);
}

TEST(Pool, EstimatesAHugeBacklog) {
  EXPECT_LT(relative_error(pool_under({"gap=exp(1ns)", "service=1s", "duration=100s"}).backlog, 1e11), 0.01);
}

}  // namespace
}  // namespace locksim
