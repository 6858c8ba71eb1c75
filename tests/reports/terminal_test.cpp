#include <gtest/gtest.h>

#include "locks/events.hpp"
#include "reports/headers/change_reason.hpp"
#include "reports/terminal/explanation.hpp"
#include "reports/terminal/hang_report.hpp"
#include "reports/terminal/printed_headers.hpp"
#include "reports/terminal/progress.hpp"
#include "reports/terminal/summary_text.hpp"
#include "scenarios/printed_header.hpp"
#include "tests/reports/staged_run.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

HeaderChanged staged_change(ThreadId thread, ObjectId object, HeaderCause cause, During during = During::nothing) {
  return {{1_ms, thread, 9}, object, 0, MarkWord(0x805), MarkWord::unlocked(), cause, during, 0, 0};
}

TEST(Explanation, GivesAChangeThePauseThatItWasMadeIn) {
  StagedRun run;
  const auto report = start_explanation(run.observed(), "", run.out);
  HeaderChanged change = staged_change(1, StagedRun::user(19), HeaderCause::bulk_rebias, During::safepoint);
  change.after = MarkWord(0x1105);
  change.thread_after = 1;
  change.revocation = 20;
  run.events.emit(change);
  run.events.emit(PauseEnded{{1_ms, 1, 9}, PauseCause::bulk_rebias, no_thread, 1_ms - 33_us, 1_ms - 5_us});
  EXPECT_EQ(run.out.str(),
            "0.001000000 s  worker[0], line 9  users[19]  0x0000000000000805 biased to main, epoch 0, age 0 -> "
            "0x0000000000001105 biased to worker[0], epoch 1, age 0  | 20th revocation in class User: bulk rebias, "
            "epoch 0 to 1, all threads stopped for 33 us\n");
}

TEST(Explanation, NamesTheEpochsOfABulkRebiasWhoseObjectIsHeld) {
  HeaderChanged change = staged_change(1, StagedRun::gate, HeaderCause::bulk_rebias);
  change.after = MarkWord(0x7000);
  EXPECT_EQ(reason_for(change, StagedRun().scenario), "bulk rebias, epoch 3 to 0");
}

TEST(Explanation, KeepsTheOrderOfChangesWhenHandshakesOverlap) {
  StagedRun run(2, 17);
  const auto report = start_explanation(run.observed(), "users", run.out);
  run.events.emit(staged_change(1, StagedRun::user(1), HeaderCause::idle_bias_revoked, During::handshake));
  run.events.emit(staged_change(0, StagedRun::gate, HeaderCause::hashed));
  run.events.emit(staged_change(2, StagedRun::user(2), HeaderCause::idle_bias_revoked, During::handshake));
  run.events.emit(PauseEnded{{1_ms, 2, 9}, PauseCause::revoke_bias, 0, 1_ms - 2_us, 1_ms});
  run.events.emit(PauseEnded{{1_ms, 1, 9}, PauseCause::revoke_bias, 0, 1_ms - 1_us, 1_ms});
  const std::string story = run.finish(*report);
  EXPECT_TRUE(says(story, "handshake of 1 us with main\n0.001000000 s  worker[1]"));
  EXPECT_TRUE(story.ends_with("handshake of 2 us with main\n\n"));
  EXPECT_FALSE(says(story, "gate"));
}

TEST(Explanation, EndsTheRunOnceNobodyReadsIt) {
  StagedRun run;
  const auto report = start_explanation(run.observed(), "", run.out);
  run.out.setstate(std::ios::badbit);
  EXPECT_THROW(run.events.emit(staged_change(0, StagedRun::gate, HeaderCause::hashed)), InputError);
}

TEST(Explanation, RefusesAnObjectThatTheScenarioLacks) {
  const std::vector<std::pair<const char*, const char*>> cases{{"user[1]", "did you mean 'users'?"},
                                                               {"users[i]", "an index is a number"},
                                                               {"users[", "an index is a number"},
                                                               {"gate[0]", "takes no index"}};
  StagedRun run;
  for (const auto& entry : cases) {
    EXPECT_TRUE(says(refusal_of([&] { start_explanation(run.observed(), entry.first, run.out); }), entry.second));
  }
}

TEST(Explanation, HasAReasonForEveryCause) {
  const StagedRun run;
  for (auto cause = HeaderCause{}; !name_of(cause).empty(); cause = HeaderCause(static_cast<int>(cause) + 1)) {
    EXPECT_NE(reason_for(staged_change(0, StagedRun::gate, cause), run.scenario), "") << name_of(cause);
  }
}

TEST(PrintedHeaders, ALoopIsCutShortAndHidesNoLaterStep) {
  StagedRun run;
  const auto report = start_printed_headers(run.observed(), run.out);
  const step::Print in_loop{{}, "in loop"};
  const step::Print after{{}, "after\x1b[0m"};
  const auto print = [&](const step::Print& step) {
    run.events.emit(HeaderPrinted{{0, 0, 3}, &step, StagedRun::gate, 0, MarkWord::biasable(), no_thread});
  };
  for (int i = 0; i < 5000; ++i) print(in_loop);
  print(after);
  const std::string text = run.finish(*report);
  EXPECT_LT(lines_in(text), 130);
  EXPECT_TRUE(says(text, R"(after\x1b[0m: gate)"));
  EXPECT_TRUE(says(text, "4,900 headers not shown"));
}

TEST(HangReport, PutsTheCycleFirstAndThreadsThatAreStuckAlikeTogether) {
  StagedRun run(10'000);
  run.result.simulated = 2_ms;
  run.result.deadlock = {{0, 4, ThreadState::joining, no_object, 3, {}},
                         {1, 8, ThreadState::blocked, StagedRun::user(0), 2, {{StagedRun::gate, 6}}},
                         {2, 8, ThreadState::blocked, StagedRun::gate, 1, {{StagedRun::user(0), 7}}}};
  for (ThreadId i = 3; i <= 10'000; ++i)
    run.result.deadlock.push_back({i, 6, ThreadState::blocked, StagedRun::gate, 1, {}});
  EXPECT_EQ(hang_report(run.scenario, run.result), R"(Found a deadlock: at 2 ms, 10,001 threads can never go on.
A cycle of 2 threads:
  staged.yaml:8: worker[0] holds gate (line 6) and waits for users[0], which worker[1] holds
  staged.yaml:8: worker[1] holds users[0] (line 7) and waits for gate, which worker[0] holds
Also stuck:
  staged.yaml:4: main waits for worker[2] to end
  staged.yaml:6: worker[2] and 9,997 others wait for gate, which worker[0] holds
)");
}

TEST(HangReport, StaysShortForALongCycle) {
  constexpr ThreadId philosophers = 10'000;
  StagedRun run(philosophers);
  for (ThreadId i = 0; i < philosophers; ++i) {
    const ThreadId next = (i + 1) % philosophers;
    run.result.deadlock.push_back(
        {i + 1, 8, ThreadState::blocked, StagedRun::user(next), next + 1, {{StagedRun::user(i), 6}}});
  }
  const std::string report = hang_report(run.scenario, run.result);
  EXPECT_TRUE(says(report, "A cycle of 10,000 threads"));
  EXPECT_LT(lines_in(report), 20);
}

TEST(SummaryText, StaysShortAndPutsTheMostAwaitedLockFirst) {
  StagedRun run(10'000);
  run.result.simulated = run.result.measured = 2_s;
  for (int i = 1; i <= 500; ++i) {
    run.scenario.objects.push_back({.name = "lock" + std::to_string(i)});
    LockStatistics& lock = run.result.locks.emplace_back();
    lock.acquisitions = 4;
    lock.contended = 1;
    lock.wait.record(i * 1_ns);
  }
  const std::string text = summary_text(run.scenario, run.result);
  EXPECT_TRUE(says(text, "10,001 threads on 4 cores"));
  EXPECT_TRUE(says(text, "1,000 a second"));
  EXPECT_TRUE(says(text, "max\nlock500         4      25.0%    500 ns"));
  EXPECT_LT(lines_in(text), 25);
}

TEST(Progress, ShowsOnlyOnALongRunAndWipesItsLine) {
  for (const bool is_long : {false, true}) {
    StagedRun run;
    run.scenario.duration = 2_s;
    {
      const Progress progress(run.observed(), run.out, std::chrono::hours(is_long ? 0 : 1));
      run.events.emit(Unparked{{1_s, 0, 1}, 1});
    }
    EXPECT_EQ(run.out.str(), is_long ? "\r\x1b[K1 s of 2 s simulated, 1 event\r\x1b[K" : "");
  }
}

}  // namespace
}  // namespace locksim
