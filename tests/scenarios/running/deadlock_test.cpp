#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

const std::string opposite_orders = R"(objects: {a: {}, b: {}}
threads:
  left:
    do:
      - sync: a
        do: [{work: 1ms}, {sync: b}]
  right:
    do:
      - sync: b
        do: [{work: 1ms}, {sync: a}]
)";

TEST(Deadlock, SaysWhoHoldsWhatAndWhoWaitsForWhom) {
  const Simulation run(opposite_orders, {"duration=10s"});
  ASSERT_EQ(run.result.deadlock.size(), 2);
  const StuckThread& left = run.result.deadlock[0];
  EXPECT_EQ(left.line, 6);
  EXPECT_EQ(left.awaited, 1);
  EXPECT_EQ(run.scenario.object_name(left.object), "b");
  ASSERT_EQ(left.holds.size(), 1);
  EXPECT_EQ(left.holds[0].line, 5);
  EXPECT_LT(run.result.simulated, 2_ms) << "the responsible threads' timers are not progress";
}

TEST(Deadlock, IsFoundThoughOtherThreadsRunOn) {
  const Simulation run(opposite_orders + "  busy: {do: [{repeat: forever, do: [{work: 1ms}]}]}", {"duration=1s"});
  EXPECT_EQ(run.result.deadlock.size(), 2);
}

TEST(Deadlock, AWaiterThatNobodyNotifiesHangsItsJoinerToo) {
  const Simulation run("objects: {o: {}}\nthreads: {w: {do: [{sync: o, do: [{wait: o}]}]}, main: {do: [{join: w}]}}");
  ASSERT_EQ(run.result.deadlock.size(), 2);
  EXPECT_EQ(run.result.deadlock[0].state, ThreadState::waiting);
  EXPECT_TRUE(run.result.deadlock[0].holds.empty());
  EXPECT_EQ(run.result.deadlock[1].state, ThreadState::joining);
}

TEST(Deadlock, AQueueAtTheEndOfTheDurationIsNone) {
  const std::string queue =
      "duration: 1ms\nobjects: {o: {}}\nthreads: {t: {count: 3, do: [{sync: o, do: [{sleep: 1s}]}]}}";
  EXPECT_FALSE(result_of(queue).found_something());
}

}  // namespace
}  // namespace locksim
