#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

const std::string collection_beside_work = R"(
params: {poll: 1us}
threads:
  worker: {do: [{work: 20ms, poll: $poll}]}
  collector: {do: [{work: 1500ns}, {gc: young}]}
)";

// The VM thread arms the polls at 1.5 us plus its 5 us of waking. The trap takes 15 us.
TEST(Safepoint, WaitsForTheNextPoll) {
  for (const auto& [poll, reached] : {std::pair{"1us", 7_us}, {"100us", 100_us}, {"never", 20_ms}}) {
    const Simulation run(collection_beside_work, {std::string("poll=") + poll});
    EXPECT_EQ(run.pauses.at(0).all_stopped, reached + 15_us) << poll;
    EXPECT_EQ(run.time_in(0, ThreadState::running), 20_ms + 15_us);
  }
}

TEST(Safepoint, DoesNotWaitForASleeperButHoldsItBack) {
  const Simulation run("threads: {sleeper: {do: [{sleep: 500us}]}, collector: {do: [{gc: young}]}}");
  const PauseEnded& pause = run.pauses.at(0);
  EXPECT_EQ(pause.all_stopped, pause.began);
  EXPECT_GT(run.time_in(0, ThreadState::safepoint), 400_us);
}

TEST(Safepoint, NobodyRunsJavaCodeDuringIt) {
  const Simulation run(R"(
machine: {cores: 2}
threads: {worker: {count: 6, do: [{work: 30ms}]}, collector: {do: [{sleep: 10ms}, {gc: full}]}}
)");
  const PauseEnded& pause = run.pauses.at(0);
  EXPECT_GT(pause.all_stopped - pause.began, 3 * 15_us) << "six threads trap, two at a time";
  for (const Simulation::Interval& interval : run.intervals) {
    if (interval.core != no_core) {
      EXPECT_TRUE(interval.end <= pause.all_stopped || interval.start >= pause.time);
    }
  }
}

const std::string revocation_beside_a_bystander = R"(
jvm: {flags: -XX:+UseBiasedLocking -XX:BiasedLockingStartupDelay=0}
objects: {o: {class: A}}
threads:
  owner: {do: [{sync: o}, {work: 1ms}]}
  taker: {do: [{work: 100us}, {sync: o}]}
  bystander: {do: [{work: 1ms}]}
)";

TEST(Handshake, StopsOnlyTheBiasOwner) {
  EXPECT_GT(Simulation(revocation_beside_a_bystander, {"jvm.version=11"}).time_in(2, ThreadState::safepoint), 0);
  const Simulation run(revocation_beside_a_bystander, {"jvm.version=17"});
  EXPECT_EQ(run.pauses.at(0).target, 0);
  EXPECT_EQ(run.time_in(2, ThreadState::running), 1_ms);
  EXPECT_EQ(run.time_in(2, ThreadState::safepoint), 0);
}

}  // namespace
}  // namespace locksim
