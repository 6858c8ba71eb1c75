#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

const std::string machine_repairman = R"(
duration: 1ms
params: {n: 1, k: 1, think: 1us}
machine: {cores: $n}
objects: {locks: {lock: ideal, count: $k}}
threads:
  worker:
    count: $n
    do:
      - repeat: forever
        do: [{work: exp($think)}, {sync: 'locks[random]', do: [{work: exp(200ns)}]}]
)";

// Mean value analysis, which is exact for this network. In acquisitions per ns.
double exact_throughput(int threads, int locks, double think_ns) {
  double queue = 0;
  double throughput = 0;
  for (int n = 1; n <= threads; ++n) {
    const double response_ns = 200 * (1 + queue);
    throughput = n / (think_ns + response_ns);
    queue = throughput * response_ns / locks;
  }
  return throughput;
}

// 150,000 acquisitions leave a standard error of at most 0.26%.
TEST(IdealLock, ThroughputIsThatOfQueueingTheory) {
  constexpr double acquisitions = 150'000;
  for (const auto& [threads, locks, think_ns] :
       {std::tuple{1, 1, 2000}, {8, 1, 2800}, {64, 1, 2000}, {1024, 64, 6000}}) {
    const auto duration_ns = static_cast<int>(acquisitions / exact_throughput(threads, locks, think_ns));
    const RunResult result =
        result_of(machine_repairman, {fmt::format("n={}", threads), fmt::format("k={}", locks),
                                      fmt::format("think={}ns", think_ns), fmt::format("duration={}ns", duration_ns)});
    EXPECT_LT(relative_error(result.acquisitions, acquisitions), 0.01) << threads << " threads";
  }
}

TEST(IdealLock, ServesInOrderAndCostsNothing) {
  const Simulation run("objects: {l: {lock: ideal}}\nthreads: {t: {count: 4, do: [{lock: l, do: [{work: 1us}]}]}}");
  EXPECT_EQ(run.acquirers(), (std::vector<std::string>{"t[0]", "t[1]", "t[2]", "t[3]"}));
  EXPECT_EQ(run.result.simulated, 4_us);
  EXPECT_EQ(run.lock("l").wait.mean(), 1500_ns);
  EXPECT_EQ(run.lock("l").hold.max(), 1_us);
  EXPECT_EQ(run.lock("l").contended, 3);
}

}  // namespace
}  // namespace locksim
