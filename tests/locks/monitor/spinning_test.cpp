#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

// Each thread asks for the lock just after the other has got it.
const std::string taking_turns = R"(
params: {hold: 1us, think: 500ns}
objects: {o: {class: A}}
threads: {t: {count: 2, do: [{repeat: 200, do: [{sync: o, do: [{work: $hold}]}, {work: $think}]}]}}
)";

TEST(AdaptiveSpinning, TheBudgetFallsUnderLongHoldsAndRecoversUnderShortOnes) {
  const Simulation run(R"(
objects: {o: {class: A}}
threads:
  t:
    count: 2
    do:
      - repeat: 40
        do: [{sync: o, do: [{work: 200us}]}, {work: 50us}]
      - sleep_until: 50ms
      - repeat: 2000
        do: [{sync: o, do: [{work: exp(100ns)}]}, {work: exp(100ns)}]
)");
  std::vector<std::int32_t> budgets{5000};
  for (const SpinEnded& spin : run.spins) {
    if (spin.budget != budgets.back()) budgets.push_back(spin.budget);
  }
  // 25 penalties of 200; then the lift to 1,000 with a bonus of 100, and 39 more bonuses.
  std::vector<std::int32_t> expected;
  for (std::int32_t budget = 5000; budget >= 0; budget -= 200) expected.push_back(budget);
  for (std::int32_t budget = 1100; budget <= 5000; budget += 100) expected.push_back(budget);
  EXPECT_EQ(budgets, expected);
}

// As measured with two threads on real JVMs: see docs/costs.md.
TEST(AdaptiveSpinning, CoversTheWaitsThatEachJdkCovers) {
  for (const auto& [jdk, covered, too_long] :
       {std::tuple{"8", "16us", "25us"}, {"17", "12us", "16us"}, {"25", "5us", "8us"}}) {
    const auto parks = [version = std::string("jvm.version=") + jdk](const std::string& hold) {
      return Simulation(taking_turns, {version, "hold=" + hold}).lock("o").parks;
    };
    EXPECT_LE(parks(covered), 1) << jdk;
    EXPECT_GT(parks(too_long), 20) << jdk;
  }
}

TEST(AdaptiveSpinning, StopsEarlyForASleepingOwnerBeforeJdk25) {
  const std::string yaml = R"(
objects: {o: {class: A}}
threads:
  owner: {do: [{sync: o, do: [{wait: o, timeout: 1us}, {sleep: 5ms}]}]}
  contender: {do: [{work: 1ms}, {sync: o}]}
)";
  EXPECT_EQ(Simulation(yaml, {"jvm.version=21"}).spins.at(0).outcome, SpinOutcome::owner_not_runnable);
  EXPECT_EQ(Simulation(yaml, {"jvm.version=25"}).spins.at(0).outcome, SpinOutcome::exhausted);
}

TEST(AdaptiveSpinning, OneProcessorMeansNoneExceptOnJdk11) {
  const auto rounds = [](const std::string& jdk) {
    return Simulation(taking_turns, {"machine.cores=1", "hold=100us", "jvm.version=" + jdk}).spins.size();
  };
  EXPECT_EQ(rounds("8"), 0);
  EXPECT_GT(rounds("11"), 0);
  EXPECT_EQ(rounds("17"), 0);
}

const std::string one_long_hold = R"(
params: {hold: 500us, contenders: 1}
objects: {o: {class: A}}
threads:
  owner: {do: [{sync: o, do: [{work: $hold}]}]}
  contender: {count: $contenders, do: [{work: 1us}, {sync: o}]}
)";

TEST(SpinPolicy, FixedTriesThatOftenAndNoneNever) {
  const Simulation fixed(one_long_hold, {"jvm.spin=fixed", "jvm.spin_tries=1000"});
  EXPECT_EQ(fixed.lock("o").spins_lost, 1);
  EXPECT_LT(relative_error(fixed.time_in(1, ThreadState::spinning), 1000 * (4_ns + 12600_ps)), 0.005);
  EXPECT_EQ(Simulation(one_long_hold, {"jvm.spin=none"}).time_in(1, ThreadState::spinning), 0);
}

TEST(SpinPolicy, TheTextbookInflatesOnlyAfterItsTriesOrWithTooManySpinners) {
  const auto inflations = [](const std::string& hold, const std::string& contenders) {
    return Simulation(one_long_hold,
                      {"jvm.spin=textbook", "jvm.spin_tries=1000", "hold=" + hold, "contenders=" + contenders})
        .lock("o")
        .inflations;
  };
  EXPECT_EQ(inflations("5us", "2"), 0);
  EXPECT_EQ(inflations("50us", "2"), 1);
  EXPECT_EQ(inflations("5us", "3"), 1) << "three spinners are more than half of four cores";
  EXPECT_EQ(Simulation(one_long_hold, {"hold=5us"}).lock("o").inflations, 1) << "HotSpot inflates at once";
}

TEST(MonitorTable, AContenderSpinsBeforeItInflates) {
  const auto inflations = [](const std::string& hold) {
    return Simulation(one_long_hold, {"jvm.version=25", "-XX:+UseCompactObjectHeaders", "hold=" + hold})
        .lock("o")
        .inflations;
  };
  // 8,191 pauses of 12.6 ns are 103 us.
  EXPECT_EQ(inflations("90us"), 0);
  EXPECT_EQ(inflations("120us"), 1);
}

// It wakes after 1, 8, 64 and 512 ms, and then each second.
TEST(Monitor, TheResponsibleThreadRechecksUpToJdk21) {
  EXPECT_EQ(Simulation(one_long_hold, {"hold=2s", "jvm.version=21"}).lock("o").parks, 6);
  EXPECT_EQ(Simulation(one_long_hold, {"hold=2s", "jvm.version=25"}).lock("o").parks, 1);
}

}  // namespace
}  // namespace locksim
