#include <fmt/core.h>
#include <gtest/gtest.h>

#include "reports/figures.hpp"
#include "tests/simulation.hpp"

namespace locksim {
namespace {

struct XeonCell {
  std::string_view lock;
  int threads;
  std::string_view hold;
  std::string_view think;
  int thousands_per_second;
};

long double thousands_per_second(const XeonCell& cell) {
  const std::string scenario =
      fmt::format(R"(
warmup: 40ms
duration: 140ms
jvm: {{version: 17}}
machine: {{cores: 2}}
objects: {{sync: {{}}, barging: {{lock: ReentrantLock}}, fair: {{lock: ReentrantLock, fair: true}}}}
threads:
  t: {{count: {}, do: [{{repeat: forever, do: [work: {}, {{{}: {}, do: [work: {}]}}]}}]}}
)",
                  cell.threads, cell.think, cell.lock == "sync" ? "sync" : "lock", cell.lock, cell.hold);
  return throughput(result_of(scenario)) / 1000;
}

// Measured on JDK 17, on the machine that the default costs come from. A free mutex is 50% to 500% off in most.
TEST(Contention, TheDefaultCostsGiveWhatARealJvmDoes) {
  const std::vector<XeonCell> cells{
      {"sync", 4, "1us", "500ns", 890},    {"sync", 4, "10us", "5us", 98},      {"sync", 16, "10us", "20us", 62},
      {"barging", 2, "1us", "500ns", 374}, {"barging", 4, "1us", "500ns", 497}, {"barging", 16, "1us", "500ns", 563},
      {"barging", 4, "10us", "5us", 66},   {"fair", 2, "1us", "500ns", 165},    {"fair", 4, "1us", "2us", 166},
      {"fair", 16, "1us", "8us", 105},     {"fair", 4, "10us", "5us", 65},      {"fair", 16, "10us", "20us", 38}};
  long double sum = 0;
  for (const XeonCell& cell : cells) {
    const double error = relative_error(thousands_per_second(cell), cell.thousands_per_second);
    EXPECT_LT(error, 0.3) << cell.lock << ' ' << cell.threads << ' ' << cell.hold << ' ' << cell.think;
    sum += error;
  }
  EXPECT_LT(sum / cells.size(), 0.1);
}

TEST(Contention, InterruptsTakeTheirShareOfABusyCore) {
  const RunResult result = result_of("threads: {t: {do: [work: 900ms]}}",
                                     {"machine.costs.interrupt=20us", "machine.costs.interrupt_interval=200us"});
  EXPECT_LT(relative_error(result.simulated, 1_s), 0.01);
}

// Each is due a half of the one core, less a slice.
TEST(Contention, BusyVirtualThreadsLeaveAPlatformThreadItsShare) {
  const Simulation run(R"(
duration: 200ms
jvm: {version: 21}
machine: {cores: 1}
threads:
  platform: {do: [{repeat: forever, do: [work: 10us]}]}
  light: {virtual: true, count: 3, do: [{repeat: forever, do: [work: 100us, sleep: 50us]}]}
)");
  EXPECT_LT(relative_error(run.time_in(0, ThreadState::running), 100_ms), 0.05);
}

TEST(Contention, OnlyNoiseSetsSeedsApartWhereNothingElseIsDrawn) {
  const auto digest = [](const std::string& seed, const std::string& noise) {
    return result_of(R"(
objects: {gate: {lock: ReentrantLock, fair: true}}
threads: {t: {count: 3, do: [{repeat: 20, do: [{lock: gate, do: [work: 20us]}]}]}}
)",
                     {"seed=" + seed, "machine.noise=" + noise})
        .digest;
  };
  EXPECT_NE(digest("1", "true"), digest("2", "true"));
  EXPECT_EQ(digest("1", "false"), digest("2", "false"));
}

TEST(Contention, InterruptsDoNotSlowALongSleep) {
  const RunResult result = result_of("threads: {t: {do: [sleep: 1000000s]}}", {"machine.costs.interrupt=20us"});
  EXPECT_LT(result.simulated, 1'000'001_s);
}

}  // namespace
}  // namespace locksim
