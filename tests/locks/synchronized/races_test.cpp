// Each rare branch of the protocol, reached on purpose. Mutual exclusion is checked in every run.
#include <gtest/gtest.h>

#include "studies/explore/depth_first.hpp"
#include "tests/simulation.hpp"

namespace locksim {
namespace {

// Sweeps `$delay` over a window, and returns the runs that meet the race. All must finish.
std::vector<Simulation> runs_that_meet(Race race, const std::string& yaml, Time from, Time to, Time step) {
  std::vector<Simulation> runs;
  for (Time delay = from; delay <= to; delay += step) {
    Simulation run(yaml, {"delay=" + std::to_string(whole_ns(delay)) + "ns"});
    EXPECT_FALSE(run.result.found_something()) << "with a delay of " << format_time(delay);
    if (run.count(race) != 0) runs.push_back(std::move(run));
  }
  return runs;
}

TEST(Race, TheLoserOfAnAnonymousBiasRevokesTheWinners) {
  const Simulation run(R"(
jvm: {flags: -XX:BiasedLockingStartupDelay=0}
objects: {o: {class: A}}
threads: {t: {count: 2, do: [{sync: o, do: [{work: 1ms}]}]}}
)");
  EXPECT_EQ(run.count(Race::anonymous_bias_lost), 1);
  EXPECT_EQ(run.count(HeaderCause::bias_taken), 1);
  EXPECT_EQ(run.lock("o").revocations, 1);
  EXPECT_EQ(run.result.acquisitions, 2);
}

TEST(Race, RevocationInsideTheLockLeavesTheOwnerAStackLock) {
  const Simulation run(R"(
jvm: {flags: -XX:BiasedLockingStartupDelay=0}
objects: {o: {class: A}}
threads:
  owner: {do: [{sync: o, do: [{sync: o, do: [{work: 1ms}]}, {work: 1ms}]}]}
  taker: {do: [{work: 100us}, {sync: o}]}
)");
  const HeaderChanged& revocation = run.changes.at(1);
  EXPECT_EQ(revocation.cause, HeaderCause::held_bias_revoked);
  EXPECT_TRUE(revocation.after.is_thin());
  EXPECT_EQ(revocation.thread_after, 0);
  EXPECT_GT(run.acquisitions.at(1).time, 2_ms) << "the inner exit releases nothing";
}

const std::string owner_leaves_after_delay = R"(
params: {delay: 0s}
objects: {o: {class: A}}
threads:
  owner: {do: [{sync: o, do: [{work: $delay}]}]}
  contender: {do: [{work: 1us}, {sync: o}]}
)";

TEST(Race, AnExitDuringInflatingLeavesThroughTheMonitor) {
  const auto runs = runs_that_meet(Race::exit_during_inflating, owner_leaves_after_delay, 900_ns, 1400_ns, 20_ns);
  ASSERT_FALSE(runs.empty());
  for (const Simulation& run : runs) {
    EXPECT_EQ(run.count(HeaderCause::stack_unlocked), 0);
    EXPECT_TRUE(run.changes.back().after.is_inflated());
  }
}

// The first round is some 5,000 tries of 4 ns.
TEST(Race, ASpinnerThatGivesUpAsTheOwnerLeavesStillGetsTheLock) {
  const auto runs =
      runs_that_meet(Race::spinner_gave_up_as_owner_left, owner_leaves_after_delay, 21400_ns, 21800_ns, 2_ns);
  ASSERT_FALSE(runs.empty());
  for (const Simulation& run : runs) EXPECT_EQ(run.lock("o").parks, 0);
}

// The deflater starts its pass at 1 ms plus a wake-up.
TEST(Race, AnEnterThatMeetsADeflatedMonitorStartsAgain) {
  const std::string yaml = R"(
params: {delay: 0s}
jvm: {version: 17, flags: -XX:+UnlockDiagnosticVMOptions -XX:GuaranteedAsyncDeflationInterval=1}
objects: {o: {class: A}}
threads:
  first: {do: [{sync: o, do: [{wait: o, timeout: 1us}]}]}
  second: {do: [{work: $delay}, {sync: o, do: [{work: 1us}]}]}
)";
  const auto runs = runs_that_meet(Race::enter_met_deflated_monitor, yaml, 1011500_ns, 1012500_ns, 20_ns);
  ASSERT_FALSE(runs.empty());
  for (const Simulation& run : runs) EXPECT_EQ(run.lock("o").deflations, 1);
}

// The deflater has to be delayed between its two steps, which takes a search.
TEST(Race, AContenderCancelsADeflationThatIsHalfDone) {
  const std::string yaml = R"(
jvm: {version: 17, flags: -XX:+UnlockDiagnosticVMOptions -XX:GuaranteedAsyncDeflationInterval=1}
objects: {o: {class: A}}
threads: {t: {do: [{sync: o, do: [{wait: o, timeout: 1us}]}, {sleep: 1ms}, {sync: o}]}}
)";
  const Scenario scenario = load_scenario(source_of(yaml));
  bool cancelled = false;
  DepthFirstPolicy search(2, true);
  do {
    EventStream events;
    events.listen<RaceMet>([&](const RaceMet& met) { cancelled |= met.race == Race::enter_cancelled_deflation; });
    ASSERT_FALSE(run_scenario(scenario, events, search).found_something());
  } while (!cancelled && search.advance());
  EXPECT_TRUE(cancelled);
}

}  // namespace
}  // namespace locksim
