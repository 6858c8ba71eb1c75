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

TEST(Deadlock, OfEveryKindIsFoundThoughOtherThreadsRunOn) {
  const std::string rest = R"(
duration: 20ms
jvm: {version: 21}
machine: {cores: 2}
objects: {o: {count: 2}, table: {lock: ReentrantReadWriteLock}, ticket: {lock: TicketLock}, gate: {lock: ReentrantLock}}
threads:
  busy: {do: [{repeat: forever, do: [{sleep: 1ms}]}]}
)";
  const std::vector<std::pair<std::string, std::size_t>> cases{
      {"  upgrader: {do: [{read: table, do: [{write: table}]}]}", 1},
      {"  again: {do: [{lock: ticket, do: [{lock: ticket}]}]}", 1},
      {"  reader: {do: [{read: table, do: [{work: 1ms}, {sync: 'o[0]'}]}]}\n"
       "  writer: {do: [{sync: 'o[0]', do: [{work: 1ms}, {write: table}]}]}",
       2},
      {"  holder: {virtual: true, do: [{lock: gate, do: [{sleep: 5ms}]}]}\n"
       "  pinned: {virtual: true, count: 2, do: [{sleep: 1ms}, {sync: 'o[id]', do: [{lock: gate}]}]}",
       3},
      {"  a: {do: [{join: b}]}\n  b: {do: [{join: a}]}\n  later: {do: [{sleep: 1s}, {interrupt: a}]}", 0},
      {"  a: {do: [{read: table, do: [{sleep: 1s}]}]}\n  b: {do: [{sleep: 1ms}, {write: table}]}", 0},
  };
  for (const auto& [threads, stuck] : cases) EXPECT_EQ(result_of(rest + threads).deadlock.size(), stuck) << threads;
}

TEST(Deadlock, VirtualThreadsThatPollForAWriteThatWillComeAreNone) {
  for (const std::string is_virtual : {"false", "true"}) {
    const RunResult result = result_of(R"(
jvm: {version: 21}
variables: {flag: 0}
threads:
  poller: {virtual: true, count: 8, do: [{while: flag == 0, do: [{sleep: 1ms}]}]}
  setter: {do: [{sleep: 10ms}, {set: flag = 1}]}
)",
                                       {"threads.setter.virtual=" + is_virtual});
    EXPECT_FALSE(result.found_something());
    EXPECT_GT(result.simulated, 10_ms);
  }
}

const std::string pollers_world = R"(jvm: {version: 21}
machine: {cores: 2}
objects: {o: , gate: {lock: ReentrantLock}, ready: {condition: gate}, ticket: {lock: TicketLock}}
variables: {flag: 0}
threads:
)";

TEST(Deadlock, ALoopThatNobodyCanEndIsOneAndOtherwiseNone) {
  for (const std::string loop : {"{sync: o, do: [{while: flag == 0, do: [{wait: o, timeout: 1ms}]}]}",
                                 "{while: flag == 0, do: [{lock: gate, do: [{await: ready, timeout: 1ms}]}]}",
                                 "{while: flag == 0, do: [{park: , timeout: 1ms}]}",
                                 "{while: flag == 0, do: [{sync: o, do: [work: 100us]}, {sleep: 1us}]}"}) {
    std::string hang = pollers_world;
    hang.append("  poller: {count: 3, do: [").append(loop).append("]}\n");
    hang += "  waiter: {do: [{sync: o, do: [{wait: o}]}, {set: flag = 1}]}\n";
    const RunResult result = result_of(hang + "  main: {do: [{join: poller}]}");
    ASSERT_EQ(result.deadlock.size(), 5) << loop;
    EXPECT_EQ(result.deadlock[0].state, ThreadState::spinning);
    EXPECT_EQ(result.deadlock[3].state, ThreadState::waiting);
    EXPECT_FALSE(result_of(hang + "  main: {do: [{sleep: 1s}, {sync: o, do: [notify_all: o]}]}").found_something());
  }
}

TEST(Deadlock, ALoopThatEndsByItselfIsNone) {
  const std::string counts = "  t: {do: [let: i = 0, {while: i < 1000, do: [work: 1us, let: i++]}]}";
  EXPECT_EQ(result_of(pollers_world + counts).simulated, 1_ms);
}

TEST(Deadlock, VirtualThreadsThatSpinOnAllCarriersAreOne) {
  const std::string setter = "\n  setter: {virtual: true, do: [{sleep: 1ms}, {set: flag = 1}]}";
  const std::vector<std::pair<std::string, std::size_t>> cases{
      {"  t: {virtual: true, count: 2, do: [{while: flag == 0}]}" + setter, 3},
      {"  t: {virtual: true, count: 2, do: [{while: flag == 0}]}" + setter + "\nduration: 2ms", 3},
      {"  t: {virtual: true, count: 2, do: [{while: flag == 0, do: [work: 1us]}]}" + setter, 3},
      {"  t: {virtual: true, count: 3, do: [{lock: ticket, do: [sleep: 1ms]}]}", 3},
      {"  t: {virtual: true, count: 1, do: [{while: flag == 0}]}" + setter, 0},
      {"  t: {virtual: true, count: 9, do: [{while: flag == 0, do: [work: 1us, yield]}]}" + setter, 0},
  };
  for (const auto& [threads, stuck] : cases)
    EXPECT_EQ(result_of(pollers_world + threads).deadlock.size(), stuck) << threads;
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

// At some of these ends the holder is awake, and both carriers are with contenders that have yet to park.
TEST(Deadlock, IsNotReportedOfContendersThatWillGiveUpTheirCarriers) {
  for (int end_ns = 500; end_ns < 40'000; end_ns += 500) {
    const RunResult result = result_of(R"(
jvm: {version: 25}
machine: {cores: 2}
objects: {o: }
threads: {t: {virtual: true, count: 4, do: [{repeat: forever, do: [{sync: o, do: [sleep: 1us]}]}]}}
)",
                                       {"duration=" + std::to_string(end_ns) + "ns"});
    EXPECT_TRUE(result.deadlock.empty()) << end_ns;
  }
}

}  // namespace
}  // namespace locksim
