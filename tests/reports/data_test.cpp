#include <gtest/gtest.h>

#include "locks/events.hpp"
#include "reports/data/summary_json.hpp"
#include "reports/data/timeline_csv.hpp"
#include "reports/data/transitions_csv.hpp"
#include "reports/figures.hpp"
#include "tests/reports/staged_run.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

TEST(TimelineCsv, RowsMeetWhereOneUnderANanosecondIsLeftOut) {
  StagedRun run;
  run.scenario.threads[1].name = "=a,b";
  const auto report = start_timeline_csv(run.observed(), run.out);
  run.events.emit(StateChanged{{3_ns, 2, 1}, ThreadState::running, 0, no_object});
  run.events.emit(StateChanged{{10'100_ps, 2, 1}, ThreadState::spinning, 0, StagedRun::user(7)});
  run.events.emit(StateChanged{{10'900_ps, 2, 1}, ThreadState::blocked, no_core, StagedRun::user(7)});
  run.events.emit(StateChanged{{25_ns, 2, 1}, ThreadState::absent, no_core, no_object});
  EXPECT_EQ(run.finish(*report), R"(thread,state,start_ns,end_ns,core,object
"'=a,b[1]",running,3,10,0,
"'=a,b[1]",blocked,10,25,,users[7]
)");
}

TEST(TimelineCsv, NamesStayRightWithMoreThreadsThanItRemembers) {
  constexpr ThreadId workers = 20'000;
  StagedRun run(workers);
  const auto report = start_timeline_csv(run.observed(), run.out);
  std::string expected = "thread,state,start_ns,end_ns,core,object\n";
  for (ThreadId i = 0; i < workers; i += 64) {
    run.events.emit(StateChanged{{0, i + 1, 1}, ThreadState::waiting, no_core, StagedRun::user(i)});
    run.events.emit(StateChanged{{1_ns, i + 1, 1}, ThreadState::absent, no_core, no_object});
    expected += "worker[" + std::to_string(i) + "],waiting,0,1,,users[" + std::to_string(i) + "]\n";
  }
  EXPECT_EQ(run.finish(*report), expected);
}

TEST(TransitionsCsv, HasBothWordsAndTheCause) {
  StagedRun run;
  const auto report = start_transitions_csv(run.observed(), run.out);
  run.events.emit(HeaderChanged{
      {7_us, no_thread, 0}, StagedRun::gate, 0, MarkWord(0x1002), MarkWord(1), HeaderCause::deflated_at_safepoint});
  EXPECT_EQ(run.finish(*report),
            "time_ns,thread,line,object,old_mark,new_mark,old_state,new_state,cause\n"
            "7000,JVM,,gate,0x0000000000001002,0x0000000000000001,heavyweight,unlocked,deflated_at_safepoint\n");
}

TEST(SummaryJson, HasTheFixedKeysInNanoseconds) {
  StagedRun run;
  run.scenario.name = "a \"name\" \xff";
  run.result.simulated = 2_s;
  run.result.digest = 0xabc;
  run.result.locks[0].hold.record(1500_ps);
  run.result.locks[0].still_waiting = 3;
  run.result.locks[0].longest_open_wait = 2_us;
  std::string json = run.finish(*start_summary_json(run.observed(), run.out));
  std::erase_if(json, [](char c) { return c == ' ' || c == '\n'; });
  for (const char* part :
       {R"("simulated_ns":2000000000,)", R"("digest":"0000000000000abc")", R"("acquisitions":0,"elided":0)",
        R"("locks":{"gate":{)", R"("still_waiting":3,"longest_open_wait_ns":2000.0,)",
        R"("hold_ns":{"mean":1.5,"p50":1.5,"p90":1.5,"p99":1.5,"max":1.5})", R"("a\"name\"�")"}) {
    EXPECT_TRUE(says(json, part));
  }
}

TEST(Figures, FairnessIsJainsIndex) {
  StagedRun run(4);
  run.result.threads[1].acquisitions = 10;
  EXPECT_EQ(figures_of(run.scenario.threads[1], run.result).fairness, 0.25);
  run.result.threads[2].acquisitions = 30;
  EXPECT_EQ(figures_of(run.scenario.threads[1], run.result).fairness, 40.0 * 40 / (4 * (100 + 900)));
}

TEST(Figures, TimesOfManyThreadsDoNotOverflow) {
  StagedRun run(10);
  for (ThreadStatistics& thread : run.result.threads) thread.time[0] = time_limit;
  EXPECT_DOUBLE_EQ(figures_of(run.scenario.threads[1], run.result).ns_by_state[0], 10 * 30 * 86400e9);
}

}  // namespace
}  // namespace locksim
