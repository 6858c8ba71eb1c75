#include "scenarios/running/run.hpp"

#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

const std::string contended_counter = R"(
duration: 200us
objects: {o: {class: A}}
threads: {t: {count: 4, do: [{repeat: forever, do: [{work: exp(1us)}, {sync: o, do: [{work: 200ns}]}]}]}}
)";

TEST(Run, TheSeedDecidesIt) {
  EXPECT_EQ(result_of(contended_counter).digest, Simulation(contended_counter).result.digest);
  EXPECT_NE(result_of(contended_counter).digest, result_of(contended_counter, {"seed=2"}).digest);
}

TEST(Run, TheWarmUpIsLeftOutOfLockAndThreadStatisticsOnly) {
  const Simulation run(R"(
duration: 10ms
warmup: 4ms
objects: {l: {lock: ideal}}
threads: {t: {do: [{repeat: forever, do: [{lock: l, do: [{work: 1ms}]}]}]}}
)");
  EXPECT_EQ(run.result.acquisitions, 10);
  EXPECT_EQ(run.lock("l").acquisitions, 6);
  EXPECT_EQ(run.result.threads[0].acquisitions, 6);
  EXPECT_EQ(run.time_in(0, ThreadState::running), 6_ms);
}

TEST(Run, OnlyOutermostEntriesAreAcquisitions) {
  const Simulation run(R"(
objects: {a: {class: A}, b: {class: A}}
threads: {t: {do: [{sync: a, do: [{sync: b, do: [{sync: a, do: [{wait: a, timeout: 1ms}]}]}]}]}}
)");
  EXPECT_EQ(run.result.acquisitions, 2);
  EXPECT_LT(run.lock("a").hold.max(), 1_us) << "a waiter does not hold";
}

TEST(Run, TheJvmsOwnTimersDoNotExtendIt) {
  for (const std::string jdk : {"8", "17"}) {
    EXPECT_EQ(result_of("threads: {t: {do: [{work: 1ms}]}}", {"jvm.version=" + jdk, "duration=100s"}).simulated, 1_ms);
  }
}

TEST(Run, ALocalNameIsAnObjectForEachThread) {
  const Simulation run("threads: {t: {count: 3, do: [{new: mine}, {sync: mine, do: [{work: 1ms}]}]}}");
  EXPECT_EQ(run.lock("mine").contended, 0);
}

TEST(Run, AThreadMayInheritADeadThreadsBias) {
  const std::string yaml = R"(
jvm: {version: 11}
objects: {o: {class: A}}
threads:
  main: {do: [{start: first}, {join: first}, {start: second}]}
  first: {do: [{sync: o}]}
  second: {do: [{sync: o}]}
)";
  EXPECT_EQ(Simulation(yaml).lock("o").revocations, 1);
  EXPECT_EQ(Simulation(yaml, {"jvm.reuse_thread_addresses=true"}).lock("o").revocations, 0);
}

TEST(Run, RoundsWithoutTimeAreCountedOverAllThreads) {
  const std::string yaml =
      "threads: {t: {count: 1, do: [let: i = 0, {while: i < 10000, do: [let: i++, {if: false, do: [";
  std::string skipped;
  for (int step = 0; step < 1000; ++step) skipped += "work: 1ns, ";
  EXPECT_EQ(result_of(yaml + skipped + "]}]}]}}").simulated, 0);
  EXPECT_THROW(result_of(yaml + skipped + "]}]}]}}", {"threads.t.count=20", "machine.cores=20"}), InputError);
}

TEST(Run, MistakesThatOnlyRunningShowsNameTheirLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"{sync: 'o[id + 1]'}", "index 2 is out of range"},
      {"{sync: 'o[1 / id]'}", "division by zero"},
      {"{sync: 'o[0]', do: [{wait: 'o[id]', timeout: 1ms}]}", "IllegalMonitorStateException"},
      {"{start: idle}", "started before"},
      {"{repeat: forever, do: [{work: 0ns}]}", "no time has passed"},
  };
  for (const auto& [step, cause] : mistakes) {
    try {
      result_of("duration: 1s\nobjects: {o: {count: 2}}\nthreads:\n  idle: {do: [{work: 1us}]}\n  t: {count: 2, do: [" +
                step + "]}");
      ADD_FAILURE() << step;
    } catch (const InputError& error) {
      EXPECT_TRUE(std::string(error.what()).starts_with("test.yaml:5: ")) << error.what();
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  }
}

TEST(Run, WhatTheDurationCutsOffIsNotLost) {
  const Simulation run(R"(duration: 10ms
objects: {l: {lock: ideal}, o: {}}
threads:
  hog: {do: [{lock: l, do: [{sleep: 1s}]}]}
  starved: {do: [{work: 1ms}, {lock: l}, {print: o, expect: {state: unlocked}}]}
)");
  EXPECT_EQ(run.lock("l").still_waiting, 1);
  EXPECT_EQ(run.lock("l").longest_open_wait, 9_ms);
  EXPECT_EQ(run.result.unreached_expectations, std::vector<Line>{5});
}

TEST(Run, TheClockCannotOverflow) {
  EXPECT_THROW(result_of("threads: {t: {do: [{repeat: 1000, do: [{sleep: 2000000s}]}]}}"), InputError);
}

}  // namespace
}  // namespace locksim
