#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "reports/trace/trace.hpp"
#include "tests/cli/call.hpp"
#include "tests/reports/test_folder.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

class RunCommand : public testing::Test {
 protected:
  Called run(std::vector<std::string> words) const {
    words.insert(words.begin(), {"run", file});
    return call_locksim(words);
  }

  void expect_same_files(const std::string& some, const std::string& all) const {
    for (const std::string& name : scratch.list(some)) {
      EXPECT_TRUE(scratch.read(some + name) == scratch.read(all + name)) << some << name;
    }
  }

  TestFolder scratch;
  std::string out = scratch.path("out");
  std::string file = scratch.write("counter.yaml", R"(
params: {n: 5}
machine: {cores: 2}
objects: {counter: {class: Counter}}
threads:
  worker:
    count: $n
    do:
      - repeat: 40
        do:
          - work: exp(1us)
          - sync: counter
            do: [work: 500ns]
      - print: counter
)");
};

TEST_F(RunCommand, AppliesItsOptions) {
  const Called called = run({"--set", "n=3", "--set", "machine.cores=1", "--seed", "9", "--jdk", "11", "-Xmx4g",
                             "-XX:-UseBiasedLocking", "-Xmx4g"});
  EXPECT_EQ(called.status, 0);
  EXPECT_TRUE(says(called.out, "JDK 11, 3 threads on 1 core, seed 9\nFlags: -XX:-UseBiasedLocking\n120 acquisitions"));
  EXPECT_EQ(called.err, "locksim: info: these flags have no effect on locking: -Xmx4g\n");
}

TEST_F(RunCommand, WritesNothingUnaskedAndHasADefaultFolder) {
  const auto earlier = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  run({});
  EXPECT_EQ(scratch.list(), FileNames{"counter.yaml"});
  run({"--trace"});
  std::filesystem::current_path(earlier);
  EXPECT_EQ(scratch.list("locksim-out"), (FileNames{"summary.json", "marks.csv", "trace.lst"}));
}

TEST_F(RunCommand, GivesTheSameBytesWithAnySetOfOutputs) {
  run({"--out", scratch.path("all"), "--timeline", "--transitions", "--trace", "--explain"});
  for (const char* option : {"--plain", "--timeline", "--transitions", "--trace"}) {
    run({"--out", out, option});
    expect_same_files("out/", "all/");
  }
  run({"--out", out, "--seed", "2"});
  EXPECT_NE(scratch.read("out/summary.json"), scratch.read("all/summary.json"));
}

TEST_F(RunCommand, KnowsEachOfItsFilesAgainAndLeavesNoneStale) {
  run({"--out", out, "--timeline", "--transitions", "--trace"});
  scratch.write("out/notes.txt", "mine");
  EXPECT_EQ(run({"--out", out}).status, 0);
  EXPECT_EQ(scratch.list("out"), (FileNames{"summary.json", "marks.csv", "notes.txt"}));
}

TEST_F(RunCommand, TheTimelineTilesEachThreadsLife) {
  run({"--out", out, "--timeline"});
  std::string csv = scratch.read("out/timeline.csv");
  std::ranges::replace(csv, ',', ' ');
  std::istringstream rows(csv.substr(csv.find('\n')));
  std::map<std::string, std::int64_t> ends;
  std::int64_t start = 0;
  std::int64_t end = 0;
  for (std::string thread, state, rest; rows >> thread >> state >> start >> end && std::getline(rows, rest);) {
    EXPECT_EQ(start, std::exchange(ends[thread], end));
    EXPECT_LT(start, end);
  }
  EXPECT_EQ(ends.size(), 5);
}

TEST_F(RunCommand, AHangIsReportedAndTheFilesAreWritten) {
  file = scratch.write("hang.yaml", R"(objects: {a: {class: A}, b: {class: B}}
threads:
  left:
    do: [{sync: a, do: [sleep: 1ms, sync: b]}]
  right:
    do: [{sync: b, do: [sleep: 1ms, sync: a]}]
)");
  const Called called = run({"--out", out});
  EXPECT_EQ(called.status, 1);
  EXPECT_TRUE(says(called.out, "deadlock"));
  EXPECT_TRUE(says(called.out, "hang.yaml:4: left holds a (line 4) and waits for b, which right holds"));
  EXPECT_EQ(scratch.read("out/marks.csv"), "time_ns,thread,label,object,mark,state,biased_to,epoch,age,hashed\n");
}

TEST_F(RunCommand, AFailedExpectationHasItsFileAndLine) {
  file = scratch.write("expect.yaml", R"(objects: {o: {class: A}}
threads:
  main:
    do:
      - {print: o, label: "=1,\e", expect: {state: biased}}
)");
  const Called called = run({"--out", out});
  EXPECT_EQ(called.status, 1);
  EXPECT_TRUE(says(called.out, "expect.yaml:5: expected state of o to be biased, but it is unlocked"));
  EXPECT_FALSE(says(called.out, "\x1b"));
  EXPECT_TRUE(says(scratch.read("out/marks.csv"), ",main,\"'=1,\x1b\",o,0x0000000000000001,unlocked,,,0,0\n"));
}

TEST_F(RunCommand, AMistakeThatOnlyRunningShowsLeavesNoFiles) {
  file = scratch.write("late.yaml", R"(objects: {o: {class: A, count: 2}}
threads: {main: {do: [{for: i in 0..9, do: [print: "o[i * i]"]}]}}
)");
  const Called called = run({"--out", out, "--timeline"});
  EXPECT_EQ(called.status, 2);
  EXPECT_TRUE(says(called.err, "late.yaml:2"));
  EXPECT_TRUE(says(called.out, "o[1]"));
  EXPECT_EQ(scratch.list("out"), FileNames{});
}

using ReplayCommand = RunCommand;

TEST_F(ReplayCommand, NeedsOnlyTheTraceAndWritesAnyReport) {
  const std::string machine = scratch.write("machine.yaml", "machine: {costs: {cas: 9ns}}");
  run({"--out", scratch.path("all"), "--trace", "--timeline", "--transitions", "--machine", machine, "--set", "n=4",
       "--jdk", "17", "-XX:+UseBiasedLocking"});
  std::filesystem::remove(file);
  std::filesystem::remove(machine);
  const Called called =
      call_locksim({"replay", scratch.path("all/trace.lst"), "--out", out, "--trace", "--timeline", "--transitions"});
  EXPECT_EQ(called.status, 0) << called.err;
  EXPECT_EQ(scratch.list("out"), scratch.list("all"));
  expect_same_files("out/", "all/");
}

TEST_F(ReplayCommand, MatchesInTheOtherEngineMode) {
  run({"--out", out, "--trace"});
  EXPECT_TRUE(says(call_locksim({"replay", out + "/trace.lst", "--plain"}).out, "matches its trace"));
}

TEST_F(ReplayCommand, ThatDepartsGetsStatus1AndKeepsItsTrace) {
  run({"--out", out, "--trace"});
  Trace trace = read_trace(out + "/trace.lst");
  trace.source.settings.emplace_back("seed=2");
  const std::string path = scratch.write("out/trace.lst", format_trace(trace));
  for (const char* option : {"--timeline", "--trace"}) {
    const Called called = call_locksim({"replay", path, "--out", out, option});
    EXPECT_EQ(called.status, 1);
    EXPECT_TRUE(says(called.out, "departs from its trace"));
    EXPECT_EQ(scratch.read("out/trace.lst"), format_trace(trace));
  }
}

TEST_F(ReplayCommand, RefusesADamagedTrace) {
  run({"--out", out, "--trace"});
  const Called called =
      call_locksim({"replay", scratch.write("cut.lst", scratch.read("out/trace.lst").substr(0, 900))});
  EXPECT_EQ(called.status, 2);
  EXPECT_TRUE(says(called.err, "cut.lst: the trace is damaged"));
}

// Never record this trace anew. Whether it still matches depends on the model; that it runs does not.
TEST_F(ReplayCommand, OpensAStoredTraceOfFormat1) {
  const Called called = call_locksim({"replay", LOCKSIM_SOURCE_DIR "/tests/cli/format-1.lst"});
  EXPECT_NE(called.status, 2) << called.err;
  EXPECT_TRUE(says(called.out, "JDK 11, 3 threads on 2 cores, seed 7\nFlags: -XX:-UseBiasedLocking\n30 acquisitions"));
}

}  // namespace
}  // namespace locksim
