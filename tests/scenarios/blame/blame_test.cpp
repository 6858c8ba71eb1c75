#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

struct Blamed {
  explicit Blamed(const std::string& yaml, BlameMode mode = BlameMode::exact, EngineMode engine = EngineMode::tuned)
      : scenario(load_scenario(source_of(yaml))) {
    EventStream events;
    result = run_scenario(scenario, events, engine, mode);
  }

  // `holder` is a group and the line at which it took the lock, or empty for any.
  double ms(const std::string& lock, Activity activity, const std::string& holder = {}) const {
    double sum = 0;
    for (const auto& [culprit, waiting] : result.blame.waiting) {
      const std::string name = scenario.threads[culprit.group].name + ':' + std::to_string(culprit.line);
      if (scenario.objects[culprit.lock].name != lock || culprit.doing.activity != activity) continue;
      if (holder.empty() || holder == name) sum += static_cast<double>(waiting) / 1_ms;
    }
    return sum;
  }

  double total_ms() const {
    double sum = 0;
    for (const auto& [culprit, waiting] : result.blame.waiting) sum += static_cast<double>(waiting) / 1_ms;
    return sum;
  }

  Scenario scenario;
  RunResult result;
};

// Three threads wait from 1 ms on, while the holder computes until 3 ms and sleeps until 8 ms.
const char* const works_then_sleeps = R"(threads:
  holder: {do: [{sync: a, do: [work: 3ms, sleep: 5ms]}]}
  waiter: {count: 3, do: [sleep: 1ms, sync: a]}
)";

TEST(Blame, SplitsTheWaitingByWhatTheHolderDoes) {
  for (const std::string kind : {"synchronized", "ideal", "ReentrantLock", "Semaphore", "TicketLock"}) {
    const Blamed run(works_then_sleeps + ("objects: {a: {lock: " + kind + "}}"));
    EXPECT_NEAR(run.ms("a", Activity::running, "holder:2"), 3 * 2, 0.3) << kind;
    EXPECT_NEAR(run.ms("a", Activity::asleep, "holder:2"), 3 * 5, 0.3) << kind;
    EXPECT_LT(run.ms("a", Activity::nobody), 0.3) << kind;
  }
}

TEST(Blame, LeavesOutTheWarmUp) {
  const Blamed run(works_then_sleeps + std::string("objects: {a: }\nwarmup: 4ms"));
  EXPECT_NEAR(run.ms("a", Activity::running), 0, 0.1);
  EXPECT_NEAR(run.ms("a", Activity::asleep, "holder:2"), 3 * 4, 0.3);
}

TEST(Blame, CountsAWaitThatTheRunCutsShort) {
  const Blamed run(works_then_sleeps + std::string("objects: {a: }\nduration: 5ms"));
  EXPECT_NEAR(run.ms("a", Activity::asleep), 3 * 2, 0.3);
}

TEST(Blame, NamesTheLockThatTheHolderWaitsFor) {
  const Blamed run(R"(objects: {a: , b: }
threads:
  first: {do: [{sync: b, do: [sleep: 10ms]}]}
  second: {do: [sleep: 1ms, {sync: a, do: [sync: b]}]}
  third: {do: [sleep: 2ms, sync: a]})");
  EXPECT_NEAR(run.ms("b", Activity::asleep, "first:3"), 9, 0.2);
  EXPECT_NEAR(run.ms("a", Activity::other_lock, "second:4"), 8, 0.2);
  for (const auto& [culprit, waiting] : run.result.blame.waiting) {
    EXPECT_EQ(culprit.doing.other_lock, culprit.doing.activity == Activity::other_lock ? 1U : 0U);
  }
}

TEST(Blame, DividesTheWaitingAmongReaders) {
  const Blamed run(R"(objects: {a: {lock: ReentrantReadWriteLock}}
threads:
  short: {do: [{read: a, do: [work: 5ms]}]}
  long: {do: [{read: a, do: [sleep: 9ms]}]}
  writer: {do: [sleep: 1ms, write: a]})");
  EXPECT_NEAR(run.ms("a", Activity::running, "short:3"), 2, 0.1);
  EXPECT_NEAR(run.ms("a", Activity::asleep, "long:4"), 2 + 4, 0.1);
}

TEST(Blame, EndsAWaitThatGivesUp) {
  const Blamed run(R"(objects: {a: {lock: ReentrantLock}}
threads:
  holder: {do: [{lock: a, do: [sleep: 10ms]}]}
  trier: {do: [sleep: 1ms, {try_lock: a, timeout: 2ms}, work: 5ms]})");
  EXPECT_NEAR(run.ms("a", Activity::asleep), 2, 0.2);
}

TEST(Blame, CountsAWaiterFromItsNotification) {
  const Blamed run(R"(objects: {a: }
threads:
  waiter: {do: [{sync: a, do: [wait: a]}]}
  notifier: {do: [sleep: 1ms, {sync: a, do: [sleep: 4ms, notify: a, work: 2ms]}]})");
  EXPECT_EQ(run.ms("a", Activity::asleep), 0);
  EXPECT_NEAR(run.ms("a", Activity::running, "notifier:4"), 2, 0.1);
}

TEST(Blame, LeavesARevocationToTheSafepoints) {
  const Blamed run("{jvm: {version: 11}, objects: {a: }, threads: {t: {do: [sync: a]}, u: {do: [join: t, sync: a]}}}");
  EXPECT_EQ(run.result.locks[0].revocations, 1U);
  EXPECT_EQ(run.total_ms(), 0);
}

TEST(Blame, TellsApartObjectsOfOneName) {
  const Blamed run(R"(objects: {a: }
threads:
  old: {do: [{sync: a, do: [sleep: 10ms]}]}
  waiter: {do: [sleep: 1ms, sync: a]}
  fresh: {do: [sleep: 2ms, new: a, {sync: a, do: [work: 3ms]}]})");
  EXPECT_NEAR(run.ms("a", Activity::asleep, "old:3"), 9, 0.2);
  EXPECT_EQ(run.ms("a", Activity::running, "fresh:5"), 0);
}

TEST(Blame, SeesAHolderThatIsKeptFromRunning) {
  const std::string threads = R"(objects: {a: }
threads:
  holder: {do: [{sync: a, do: [work: 15ms]}]}
  waiter: {do: [sleep: 1ms, sync: a]}
)";
  // The quota of 10 ms is spent at about 10 ms, and renewed at 100 ms.
  EXPECT_NEAR(Blamed(threads + "machine: {cpu_limit: 0.1}").ms("a", Activity::throttled), 90, 1);
  EXPECT_NEAR(Blamed(threads + "jvm: {gc: {every: 10ms, pause: 3ms}}").ms("a", Activity::safepoint), 3, 0.2);
  // Two threads share a core equally, so the holder is off it for as long as it is on it, within a slice or so.
  EXPECT_NEAR(Blamed(threads + "  hog: {do: [work: 50ms]}\nmachine: {cores: 1}").ms("a", Activity::preempted), 15, 5);
}

// Most of its time is in throttled stretches, which have next to no events.
std::string long_blamed_run(const std::string& lock, int threads) {
  return "{duration: 1s, machine: {cpu_limit: 0.2}, objects: {a: " + lock +
         "}, threads: {worker: {count: " + std::to_string(threads) +
         ", do: [{repeat: forever, do: [work: exp(2us), {sync: a, do: [work: 3us]}]}]}}}";
}

TEST(Blame, SamplesALongRunWithoutChangingIt) {
  for (const std::string& yaml : {long_blamed_run("{}", 6), long_blamed_run("{lock: Semaphore, permits: 2}", 40)}) {
    const Blamed exact(yaml);
    const Blamed sampled(yaml, BlameMode::cheap);
    EXPECT_TRUE(exact.result.blame.is_exact());
    EXPECT_LT(sampled.result.blame.exact_until, 700_ms);
    EXPECT_EQ(sampled.result.digest, exact.result.digest);
    EXPECT_LT(relative_error(sampled.total_ms(), exact.total_ms()), 0.15) << yaml;
    EXPECT_NEAR(sampled.ms("a", Activity::throttled) / sampled.total_ms(),
                exact.ms("a", Activity::throttled) / exact.total_ms(), 0.1)
        << yaml;
  }
}

TEST(Blame, IsTheSameInThePlainMode) {
  const std::string yaml = long_blamed_run("{lock: ReentrantLock}", 4);
  EXPECT_EQ(Blamed(yaml, BlameMode::cheap).result.blame.waiting,
            Blamed(yaml, BlameMode::cheap, EngineMode::plain).result.blame.waiting);
}

}  // namespace
}  // namespace locksim
