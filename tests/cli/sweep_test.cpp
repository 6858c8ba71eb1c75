#include <csignal>
#include <thread>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/cli/call.hpp"
#include "tests/reports/test_folder.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

class SweepCommand : public testing::Test {
 protected:
  Called sweep(std::string_view folder, std::vector<std::string> words = {}) const {
    words.insert(words.begin(), {"sweep", file, "--out", scratch.path(folder)});
    return call_locksim(words);
  }

  // 24 runs.
  Called grid(std::string_view folder, std::vector<std::string> words = {}) const {
    words.insert(words.begin(), {"--vary", "n=1..4", "--vary", "jvm.version=8,21", "--seeds", "3"});
    return sweep(folder, words);
  }

  void expect_whole_grid(const std::string& folder) const {
    ASSERT_EQ(grid("undisturbed", {"--jobs", "1"}).status, 0);
    EXPECT_EQ(lines_in(scratch.read("undisturbed/results.csv")), 25);
    EXPECT_EQ(scratch.read(folder + "/results.csv"), scratch.read("undisturbed/results.csv"));
  }

  // In a child process, whose files cannot outgrow a few runs' records.
  void grid_with_little_room(void (*on_overflow)(int)) const {
    const rlimit room{1000, 1000};
    setrlimit(RLIMIT_FSIZE, &room);
    std::signal(SIGXFSZ, on_overflow);
    const Called called = grid("out");
    _exit(says(called.err, "finished runs are kept") ? called.status : 0);
  }

  void expect_to_go_on() const {
    EXPECT_FALSE(scratch.list("out").contains("results.csv"));
    const Called again = grid("out");
    EXPECT_TRUE(says(again.err, "runs from before"));
    EXPECT_FALSE(says(again.err, "; 0 to go"));
    expect_whole_grid("out");
  }

  TestFolder scratch;
  std::string file = scratch.write("swept.yaml", R"(
params: {n: 2, at: 0, tag: a}
objects: {locks: {count: 2}}
threads:
  worker:
    count: $n
    do:
      - repeat: 10
        do:
          - work: exp(1us)
          - sync: locks[id * $at]
            do: [work: 500ns]
)");
};

TEST_F(SweepCommand, WritesTheSameBytesForAnyJobs) {
  EXPECT_EQ(grid("out", {"--jobs", "5"}).status, 0);
  expect_whole_grid("out");
}

TEST_F(SweepCommand, HasTheRunsThatRunMakes) {
  grid("out");
  const std::string csv = scratch.read("out/results.csv");
  EXPECT_TRUE(csv.starts_with("n,jvm.version,seed,acquisitions,simulated_ns,digest,"));
  const std::string row = csv.substr(csv.find("\n3,21,2,30,"), 60);  // three threads lock ten times each
  const std::string alone = call_locksim({"run", file, "--set", "n=3", "--jdk", "21", "--seed", "2"}).out;
  EXPECT_TRUE(says(row, alone.substr(alone.find("Digest ") + 7, 16)));
}

TEST_F(SweepCommand, GathersShardsAndMakesWhatTheyLeft) {
  std::thread other([this] { EXPECT_EQ(grid("out", {"--shard", "0/3"}).status, 0); });
  EXPECT_EQ(grid("out", {"--shard", "2/3"}).status, 0);
  other.join();
  EXPECT_FALSE(scratch.list("out").contains("results.csv"));
  EXPECT_TRUE(says(grid("out").err, "keeping 16 runs from before; 8 to go"));
  expect_whole_grid("out");
}

TEST_F(SweepCommand, GoesOnAfterAFullDisk) {
  EXPECT_EXIT(grid_with_little_room(SIG_IGN), testing::ExitedWithCode(2), "");
  expect_to_go_on();
}

TEST_F(SweepCommand, GoesOnAfterBeingKilledInMidWrite) {
  EXPECT_EXIT(grid_with_little_room([](int) { raise(SIGKILL); }), testing::KilledBySignal(SIGKILL), "");
  expect_to_go_on();
}

TEST_F(SweepCommand, LeavesAnotherSweepsFolderAlone) {
  grid("out");
  const FileNames before = scratch.list("out");
  const std::vector<std::vector<std::string>> changes{
      {"--set", "tag=b"}, {"--seeds", "4"}, {"--seed", "2"}, {"-Xint"}, {"--vary", "tag=a", "--shard", "0/2"}};
  for (const auto& change : changes) {
    const Called called = grid("out", change);
    EXPECT_EQ(called.status, 2);
    EXPECT_TRUE(says(called.err, "results of a different"));
  }
  expect_whole_grid("out");
  scratch.write("swept.yaml", scratch.read("swept.yaml") + "      - work: 1us\n");
  EXPECT_EQ(grid("out").status, 2);
  EXPECT_EQ(scratch.list("out"), before);
}

TEST_F(SweepCommand, KeepsAResultsFileThatItDidNotWrite) {
  scratch.write("results.csv", "mine");
  EXPECT_EQ(grid("").status, 2);
  EXPECT_EQ(scratch.read("results.csv"), "mine");
}

TEST_F(SweepCommand, RecordsAFailingRunAndGoesOn) {
  const Called called = sweep("out", {"--vary", "at=5,1"});  // the second thread's index is out of range
  EXPECT_EQ(called.status, 1);
  EXPECT_TRUE(says(called.out, "1 run failed"));
  const std::string csv = scratch.read("out/results.csv");
  EXPECT_TRUE(says(csv, "\n5,1,,,,"));
  EXPECT_TRUE(says(csv, "swept.yaml:11:"));
  EXPECT_FALSE(says(csv, scratch.path()));
  EXPECT_TRUE(says(csv, "\n1,1,20,"));
}

TEST_F(SweepCommand, RecordsAHang) {
  scratch.write("swept.yaml", "objects: {o: {}}\nthreads: {t: {do: [{sync: o, do: [wait: o]}]}}");
  EXPECT_EQ(sweep("out").status, 1);
  EXPECT_TRUE(says(scratch.read("out/results.csv"), ",deadlock,"));
}

TEST_F(SweepCommand, ComparesTheLatencyOfPools) {
  scratch.write("swept.yaml", "duration: 50ms\nparams: {t: 1us}\nthreads: {p: {arrivals: 1ms, do: [work: $t]}}");
  EXPECT_TRUE(says(sweep("out", {"--vary", "t=500us,100us"}).out, "Lowest latency p99: #2 (t=100us)"));
}

TEST_F(SweepCommand, KeepsValuesAsText) {
  EXPECT_EQ(sweep("out", {"--vary", "tag==1+1,</script>,-3", "--html"}).status, 0);
  EXPECT_TRUE(says(scratch.read("out/results.csv"), "\n'=1+1,1,"));
  EXPECT_TRUE(says(scratch.read("out/results.csv"), "\n-3,1,"));
  EXPECT_TRUE(says(scratch.read("out/report.html"), R"(["=1+1","\u003c/script>","-3"])"));
}

TEST_F(SweepCommand, RefusesAWrongCallBeforeItWrites) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--vary", "tagg=1,2"}, "did you mean"},
      {{"--vary", "jvm.version=8,9"}, "jvm.version=9"},
      {{"--vary", "n=1", "--vary", "n=2"}, "varied twice"},
      {{"--vary", "n=1..2000", "--seeds", "1000"}, "limit"},
      {{"--vary", "seed=1,2", "--seeds", "2"}, "only one"},
      {{"--shard", "2/2"}, "K from 0"},
      {{"--jobs", "0"}, "from 1"},
  };
  for (const auto& [words, cause] : cases) {
    const Called called = sweep("out", words);
    EXPECT_EQ(called.status, 2);
    EXPECT_TRUE(says(called.err, cause));
  }
  EXPECT_EQ(scratch.list(), FileNames{"swept.yaml"});
}

}  // namespace
}  // namespace locksim
