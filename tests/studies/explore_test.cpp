#include "studies/explore/explore.hpp"

#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "locks/concurrent/lock.hpp"
#include "locks/lock_types.hpp"
#include "studies/explore/depth_first.hpp"
#include "studies/explore/shrink.hpp"
#include "tests/simulation.hpp"

namespace locksim {
namespace {

Scenario example_scenario(const std::string& name, const std::vector<std::string>& settings = {}) {
  return load_scenario(
      {.scenario = read_source_file(LOCKSIM_SOURCE_DIR "/scenarios/examples/" + name), .settings = settings});
}

Exploration exhaust(const std::string& yaml, ExploreOptions options = {},
                    const std::vector<std::string>& settings = {}) {
  options.strategy = Strategy::exhaustive;
  return explore(load_scenario(source_of(yaml, settings)), options);
}

TEST(Explore, FindsEachClassicFaultAndNoneInItsRepair) {
  struct Fault {
    std::string example;
    std::string repair;
    std::uint32_t preemptions_needed;
  };
  // Four philosophers must be stopped between their forks; the adder once, between its read and its write.
  for (const auto& [example, repair, needed] : {Fault{"70-handwritten-lock.yaml", "repaired=true", 3},
                                                {"71-dining-philosophers.yaml", "ordered=1", 4},
                                                {"72-bounded-buffer.yaml", "all=1", 0},
                                                {"73-lost-update.yaml", "locked=1", 1}}) {
    const Scenario faulty = example_scenario(example);
    const Schedule failure = explore(faulty, {}).failure.value_or(Schedule{});
    FollowSchedule again(failure);
    const RunResult result = run_directed(faulty, again);
    EXPECT_TRUE(result.found_something()) << example;
    EXPECT_LE(result.directed.preemptions, needed + 1) << example;
    EXPECT_FALSE(explore(example_scenario(example, {repair}), {.schedules = 600}).failure) << example;
  }
}

TEST(Explore, TheNumberOfHostThreadsChangesNothing) {
  for (const std::string repaired : {"repaired=false", "repaired=true"}) {
    const Scenario scenario = example_scenario("70-handwritten-lock.yaml", {repaired});
    const Exploration alone = explore(scenario, {.schedules = 2000, .jobs = 1});
    const Exploration together = explore(scenario, {.schedules = 2000, .jobs = 3});
    EXPECT_EQ(alone.failure, together.failure);
    EXPECT_EQ(alone.coverage.runs, together.coverage.runs);
  }
}

std::string writers(int threads, int writes, const std::string& variable) {
  std::string yaml = "variables: {x: 0, v0: 0, v1: 0, v2: 0}\nthreads:\n";
  for (int thread = 0; thread < threads; ++thread) {
    yaml += fmt::format("  t{}: {{do: [{{repeat: {}, do: [{{set: {} = 1}}]}}]}}\n", thread, writes,
                        variable == "own" ? fmt::format("v{}", thread) : variable);
  }
  return yaml;
}

// n threads of k steps interleave in (nk)! / (k!)^n ways.
TEST(Explore, CountsTheInterleavingsThatCanBeWorkedOutOnPaper) {
  for (const auto& [threads, writes, ways] : {std::tuple{2, 2, 6}, {2, 4, 70}, {3, 1, 6}, {3, 2, 90}}) {
    const Coverage all = exhaust(writers(threads, writes, "own"), {.reduces = false}).coverage;
    EXPECT_TRUE(all.is_complete);
    EXPECT_EQ(all.complete_schedules, ways);
    EXPECT_EQ(exhaust(writers(threads, writes, "x")).coverage.complete_schedules, ways) << "every order matters";
  }
  EXPECT_EQ(exhaust(writers(3, 2, "own")).coverage.complete_schedules, 1) << "none does";
  // AABB and BBAA need no preemption; ABBA and BAAB need one.
  EXPECT_EQ(exhaust(writers(2, 2, "x"), {.preemptions = 0}).coverage.complete_schedules, 2);
  EXPECT_EQ(exhaust(writers(2, 2, "x"), {.preemptions = 1}).coverage.complete_schedules, 4);
}

std::set<std::vector<std::int64_t>> outcomes_of(const Scenario& scenario, std::uint32_t bound, bool reduces) {
  std::set<std::vector<std::int64_t>> outcomes;
  DepthFirstPolicy policy(bound, reduces);
  do {
    const RunResult result = run_directed(scenario, policy);
    if (!policy.run_was_abandoned()) outcomes.insert(result.variables);
  } while (policy.advance());
  return outcomes;
}

TEST(Explore, TheReductionLosesNoOutcome) {
  Random random(1, 0);
  const auto variable = [&] { return std::array{"a", "b", "c"}.at(random.below(3)); };
  for (int program = 0; program < 12; ++program) {
    std::string yaml = "variables: {a: 1, b: 2, c: 3}\nobjects: {l: {lock: ideal}, o: {}}\nthreads:\n";
    for (int thread = 0; thread < 3; ++thread) {
      const auto set = [&] { return fmt::format("{{set: {} = {} * 3 + {}}}", variable(), variable(), thread); };
      const std::string first = set();
      yaml += fmt::format("  t{}: {{do: [{}, {{sync: {}, do: [{}]}}]}}\n", thread, first, program % 2 == 0 ? "l" : "o",
                          set());
    }
    const Scenario scenario = load_scenario(source_of(yaml));
    const std::uint32_t bound = program % 2 == 0 ? 2 : 1;
    EXPECT_EQ(outcomes_of(scenario, bound, true), outcomes_of(scenario, bound, false)) << yaml;
  }
}

// Under sequential consistency one of the two reads must see the other thread's write.
TEST(Explore, MemoryIsSequentiallyConsistent) {
  const Scenario scenario = load_scenario(source_of(R"(
variables: {x: 0, y: 0, saw_x: 0, saw_y: 0}
threads: {a: {do: [{set: x = 1}, {set: saw_y = y}]}, b: {do: [{set: y = 1}, {set: saw_x = x}]}}
)"));
  EXPECT_EQ(outcomes_of(scenario, 9, true),
            (std::set<std::vector<std::int64_t>>{{1, 1, 0, 1}, {1, 1, 1, 0}, {1, 1, 1, 1}}));
}

TEST(Explore, ADurationHidesNoFailureOfAScenarioThatEndsInTime) {
  EXPECT_TRUE(exhaust(R"(
duration: 15ms
variables: {c: 0}
threads: {a: {count: 2, do: [{work: 10ms}, {set: c = c + 1}]}, m: {do: [{join: a}, {assert: c == 2}]}}
)")
                  .failure);
}

TEST(Explore, ABusyWaitDoesNotTrapIt) {
  const Exploration search = exhaust(R"(
variables: {ready: 0, data: 0}
threads:
  consumer: {count: 2, do: [{while: '!ready', do: [{work: 1ns}]}, {assert: data == 7}]}
  producer: {do: [{set: data = 7}, {set: ready = 1}]}
)",
                                     {.preemptions = 2});
  EXPECT_FALSE(search.failure);
  EXPECT_EQ(search.coverage.complete_to, 2);
  EXPECT_EQ(search.coverage.cut_short, 0);
}

// A lock for two threads that queues, and parks. With `last_try` off it misses a release that comes just before it
// queues.
class ParkingLock final : public Lock {
 public:
  explicit ParkingLock(const LockSettings& settings) : last_try_(settings.at("last_try") != 0) {}

  void lock(JavaThread& self) override {
    while (taken_.exchange(self, true)) {
      waiter_.store(self, &self);
      if (!last_try_ || taken_.load(self)) park(self);
    }
  }

  void unlock(JavaThread& self) override {
    taken_.store(self, false);
    if (JavaThread* const waiter = waiter_.load(self)) unpark(self, *waiter);
  }

 private:
  bool last_try_;
  PaddedWord<bool> taken_;
  PaddedWord<JavaThread*> waiter_;
};

const RegisterLock<ParkingLock> parking_lock("ParkingLock", {{"last_try", LockOption::Kind::boolean, 1}});

TEST(Explore, CatchesALostWakeUpInAUsersLock) {
  const std::string yaml = "objects: {l: {lock: ParkingLock}}\nthreads: {t: {count: 2, do: [{lock: l}]}}";
  EXPECT_TRUE(exhaust(yaml).coverage.is_complete);
  EXPECT_TRUE(exhaust(yaml, {}, {"objects.l.last_try=false"}).failure);
}

}  // namespace
}  // namespace locksim
