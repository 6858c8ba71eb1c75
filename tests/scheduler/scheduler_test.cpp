#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

const std::string busy_threads = R"(
duration: 1200ms
params: {n: 4}
threads:
  busy: {count: $n, do: [{repeat: forever, do: [{work: 100us}]}]}
)";

TEST(Scheduler, BusyThreadsShareTheCoresEvenly) {
  for (const auto& [threads, cores] : {std::pair{2, 1}, {3, 2}, {8, 2}, {10, 4}, {3, 8}}) {
    const Simulation run(busy_threads, {"n=" + std::to_string(threads), "machine.cores=" + std::to_string(cores)});
    const Time share = 1200_ms * std::min(cores, threads) / threads;
    for (int thread = 0; thread < threads; ++thread) {
      EXPECT_LT(relative_error(run.time_in(thread, ThreadState::running), share), 0.08) << threads << " on " << cores;
    }
  }
}

TEST(Scheduler, ATurnIsOneTimeSliceLessTheSwitch) {
  const Simulation run(busy_threads, {"n=2", "machine.cores=1"});
  for (const Simulation::Interval& turn : run.intervals) {
    if (turn.state == ThreadState::running && turn.start != 0) {
      EXPECT_EQ(turn.end - turn.start, 4_ms - 560_ns);
    }
  }
}

// A is preempted at 4 ms and B at 8 ms; B gets the core again when A ends. That makes three switches.
TEST(Scheduler, PreemptionSplitsWorkAndLosesNone) {
  const Simulation run("machine: {cores: 1, costs: {park: 0s}}\nthreads: {t: {count: 2, do: [{work: 6ms}]}}");
  EXPECT_EQ(run.time_in(0, ThreadState::running), 6_ms);
  EXPECT_EQ(run.time_in(1, ThreadState::running), 6_ms);
  EXPECT_EQ(run.result.simulated, 12_ms + 3 * 560_ns);
}

TEST(Scheduler, ACoreThatHasIdledLongerWakesMoreSlowly) {
  const std::string sleeper = "params: {nap: 0s}\nthreads: {t: {do: [{sleep: $nap}]}}";
  EXPECT_EQ(result_of(sleeper, {"nap=100ns"}).simulated, 100_ns + 5_us);
  EXPECT_EQ(result_of(sleeper, {"nap=5s"}).simulated, 5_s + 12_us);
}

Time wake_latency(const std::string& idle, const std::string& context_switch, const std::string& halting) {
  const Simulation run(
      R"(
params: {idle: 0s}
machine: {noise: false, costs: {wake_halting_core: 1500ns, wake_idle_core: 6us}}
threads:
  sleeper: {do: [park]}
  waker: {do: [{work: $idle}, {unpark: sleeper}]}
)",
      {"idle=" + idle, "machine.costs.context_switch=" + context_switch, "machine.costs.halting=" + halting});
  return run.time_in(0, ThreadState::runnable);
}

TEST(Scheduler, AWakeUpIsQuickerUntilTheCoreHasHalted) {
  EXPECT_EQ(wake_latency("200ns", "500ns", "3us"), 2 * 500_ns);
  EXPECT_EQ(wake_latency("1us", "500ns", "3us"), 2_us + 1500_ns);
  EXPECT_EQ(wake_latency("3us", "500ns", "3us"), 6_us);
}

// As on a Zen 3 guest, where a switch takes 2 us, and yet an unpark 1 us after the park costs as much as any later one.
TEST(Scheduler, ASlowSwitchDoesNotPutOffTheHalt) {
  EXPECT_EQ(wake_latency("200ns", "2us", "400ns"), 1500_ns);
  EXPECT_EQ(wake_latency("1us", "2us", "400ns"), 6_us);
}

// Each thread is back from its unpark and parks a microsecond before the other is up, so one park leads to the next.
TEST(Scheduler, NoiseDoesNotLetAWakerOvertakeItsWakeUp) {
  const Simulation run(R"(
duration: 20ms
machine: {cores: 2, costs: {halting: 0s, wake_idle_core: 6us, unpark_idle_core: 5us}}
objects: {gate: {lock: ReentrantLock, fair: true}}
threads:
  first: {do: [{lock: gate, do: [{work: 20us}]}, {repeat: forever, do: [{lock: gate}]}]}
  second: {do: [{work: 1us}, {repeat: forever, do: [{lock: gate}]}]}
)");
  EXPECT_LT(relative_error(run.lock("gate").parks, 20.0L / 0.006L), 0.1);
  EXPECT_LT(run.lock("gate").acquisitions - run.lock("gate").parks, 5);
}

TEST(Scheduler, ASleeperPreemptsABusyThreadWhenItWakes) {
  const Simulation run(R"(
machine: {cores: 1}
objects: {o: {class: A}}
threads:
  sleeper: {do: [{sleep: 9ms}, {print: o}]}
  busy: {do: [{work: 50ms}]}
)");
  EXPECT_EQ(run.marks.at(0)[0], std::to_string(whole_ns(9_ms + 3_us)));
}

TEST(Scheduler, APreemptedHolderKeepsItsLock) {
  const Simulation run(R"(
machine: {cores: 1}
objects: {o: {class: A}}
threads: {t: {count: 2, do: [{sync: o, do: [{work: 6ms}]}]}}
)");
  EXPECT_GT(run.time_in(0, ThreadState::runnable), 0);
  EXPECT_GT(run.acquisitions.at(1).time, 6_ms);
}

// Each acquisition is a CAS on the header and another to release it. Only the first of a turn moves the line.
TEST(CacheLine, ALineLastWrittenOnAnotherCoreCostsATransfer) {
  const Simulation run(R"(
objects: {o: {class: A}}
threads:
  a: {do: [{sync: o}, {sync: o}]}
  b: {do: [{work: 1us}, {sync: o}, {sync: o}]}
)");
  constexpr Time enter_and_exit = 2 * 6400_ps + 7200_ps;
  constexpr Time read_and_take = 2 * 50_ns;
  EXPECT_EQ(run.time_in(1, ThreadState::running), 1_us + read_and_take + 2 * enter_and_exit);
}

}  // namespace
}  // namespace locksim
