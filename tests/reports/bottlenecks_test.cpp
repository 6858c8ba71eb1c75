#include <gtest/gtest.h>

#include "tests/cli/call.hpp"
#include "tests/reports/test_folder.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

TEST(Bottlenecks, AreToldOnTheTerminalAndInTheSummary) {
  struct Case {
    std::string kind;
    std::string words;
    std::string yaml;
  };
  const std::vector<Case> cases{
      {"saturated_lock", "its holder was asleep: t, which took it at line 1",
       "threads: {t: {count: 3, do: [{sync: a, do: [sleep: 5ms]}]}}"},
      {"contended_lock", "nobody held it",
       "threads: {t: {count: 4, do: [{repeat: 500, do: [{lock: fair, do: [work: 50ns]}]}]}}"},
      {"throttling", "for 75.0% of their active time",
       "duration: 1s\nmachine: {cpu_limit: 1}\nthreads: {t: {count: 4, do: [work: 1s]}}"},
      {"pinned_carriers", "carriers idle on average",
       "jvm: {version: 21}\nthreads: {t: {virtual: true, do: [{sync: a, do: [sleep: 5ms]}]}}"},
      {"spinning", "Spinning burned", "threads: {t: {count: 3, do: [{lock: spin, do: [work: 1ms]}]}}"},
      // One of the two asks a hundred times as often.
      {"unfairness", "fared unequally",
       "duration: 100ms\nthreads: {t: {count: 2, do: [{repeat: forever, do: [{if: id, do: [sleep: 1ms]}, work: 10us, "
       "sync: a]}]},\n"
       "  u: {count: 2, do: [{repeat: forever, do: [{lock: fair, do: [work: 1ms]}]}]}}"},
      {"revocation_storm", "200 safepoints to revoke biases",
       "jvm: {version: 11, flags: -XX:BiasedLockingBulkRevokeThreshold=2000 -XX:BiasedLockingBulkRebiasThreshold=999}\n"
       "threads: {t: {do: [&all {for: i in 0..199, do: [sync: 'many[i]']}]}, u: {do: [join: t, *all]}}"},
      {"collections", "collections stopped all threads",
       "jvm: {gc: {every: 5ms, pause: 1ms}}\nthreads: {t: {do: [work: 100ms]}}"},
      {"time_to_safepoint", "A safepoint waited 4",
       "threads: {t: {do: [{work: 5500us, poll: never}]}, u: {do: [sleep: 1ms, gc: full]}}"},
      {"overloaded_pool", "The pool t is overloaded",
       "duration: 10ms\nthreads: {t: {arrivals: 10us, do: [work: 20us]}}"},
  };
  for (const auto& [kind, words, yaml] : cases) {
    const TestFolder folder;
    const std::string file = folder.write(
        "s.yaml",
        yaml +
            "\nobjects: {a: , many: {count: 200}, fair: {lock: ReentrantLock, fair: true}, spin: {lock: TicketLock}}");
    const Called called = call_locksim({"run", file, "--out", folder.path("out")});
    EXPECT_TRUE(says(called.out, words)) << called.err;
    EXPECT_TRUE(says(folder.read("out/summary.json"), "\"kind\": \"" + kind));
  }
}

TEST(Bottlenecks, AreOnThePageWithTheBlame) {
  const TestFolder folder;
  const std::string example = LOCKSIM_SOURCE_DIR "/scenarios/examples/05-heavyweight-lock.yaml";
  call_locksim({"run", example, "--html", "--out", folder.path()});
  const std::string page = folder.read("report.html");
  EXPECT_NE(page.find("its holder was asleep: holder"), std::string::npos);
  EXPECT_NE(page.find("These shares are exact."), std::string::npos);
}

TEST(Bottlenecks, AreNotMadeUpForARunThatHasNone) {
  const TestFolder folder;
  const std::string file = folder.write(
      "s.yaml", "{objects: {a: }, threads: {t: {count: 2, do: [{repeat: 999, do: [work: exp(50us), sync: a]}]}}}");
  const std::string out = call_locksim({"run", file}).out;
  EXPECT_TRUE(says(out, "1,998 acquisitions"));
  EXPECT_FALSE(says(out, "held this run back"));
}

TEST(BlameTable, SaysWhetherItIsExact) {
  const TestFolder folder;
  const std::string file = folder.write(
      "s.yaml", "{objects: {a: }, threads: {t: {count: 4, do: [{repeat: 6000, do: [{sync: a, do: [work: 1us]}]}]}}}");
  EXPECT_TRUE(says(call_locksim({"run", file}).out, "then estimated from"));
  EXPECT_TRUE(says(call_locksim({"run", file, "--blame"}).out, "These shares are exact."));
}

}  // namespace
}  // namespace locksim
