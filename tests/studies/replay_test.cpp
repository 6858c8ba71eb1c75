#include "studies/replay.hpp"

#include <gtest/gtest.h>

#include "reports/trace/recorder.hpp"
#include "tests/reports/staged_run.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

// Event n is at n ns, but for the odd one out.
void play_events(StagedRun& run, int count, int odd_one = 0) {
  for (int n = 1; n <= count; ++n) run.events.emit(Unparked{{n * 1_ns + (n == odd_one ? 1 : 0), 1, 7}, 0});
  run.result.events = run.events.count();
  run.result.digest = run.events.digest();
}

Trace trace_of_events(int count) {
  StagedRun run;
  run.source.scenario.name = "staged.yaml";
  const auto recorder = start_trace(run.observed(), run.out);
  play_events(run, count);
  return parse_trace(run.finish(*recorder), "trace.lst");
}

ReplayVerdict replay_events(const Trace& trace, int count, int odd_one = 0) {
  StagedRun run;
  ReplayCheck check(trace, run.events);
  play_events(run, count, odd_one);
  return check.verdict(run.scenario, run.result);
}

TEST(Replay, OfTheSameEventsMatches) {
  for (const int count : {0, 1, 1000}) EXPECT_TRUE(replay_events(trace_of_events(count), count).same);
}

// Of 37 events, the checkpoints are at 1 to 32, 34 and 36.
TEST(Replay, SaysWhereItFirstDeparts) {
  struct Case {
    int count;
    int odd_one;
    const char* where;
  };
  const Trace trace = trace_of_events(37);
  for (const auto& [count, odd_one, where] : std::vector<Case>{
           {37, 1, "at event 1."},
           {37, 20, "at event 20.\n  the same up to  event 19 at 0.000000019 s, by worker[0] in line 7"},
           {37, 35, "between events 35 and 36."},
           {37, 37, "this run        ends after 37 events"},
           {10, 0, "at event 11."},
           {50, 0, "between events 37 and 38."},
       }) {
    const ReplayVerdict verdict = replay_events(trace, count, odd_one);
    EXPECT_FALSE(verdict.same);
    EXPECT_TRUE(says(verdict.text, where));
  }
}

TEST(Replay, SaysThatTheModelHasChanged) {
  Trace trace = trace_of_events(5);
  EXPECT_FALSE(says(replay_events(trace, 5).text, "model"));
  ++trace.model;
  EXPECT_TRUE(says(replay_events(trace, 5).text, "The model has changed"));
  EXPECT_TRUE(says(replay_events(trace, 4).text, "The model has changed"));
}

}  // namespace
}  // namespace locksim
