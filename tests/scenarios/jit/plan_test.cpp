// The shares of locks that are left come from real JVMs: see the table in docs/jit.md.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

// A thousand threads share the 40,000 cold iterations, so each runs 40 cold and then 40 hot.
constexpr std::uint64_t hot_iterations = 40;
constexpr std::uint64_t looping_copies = 1000;

// Only one of the copies is started.
std::string loop_that_gets_hot(const std::string& body) {
  return fmt::format(R"(
objects: {{a: , b: , many: {{count: 100}}, ideal: {{lock: ideal}}}}
threads:
  main: {{do: [start: 't[0]']}}
  t: {{count: {}, do: [{{for: i in 1..{}, do: [{}]}}]}}
)",
                     looping_copies, hot_back_edges / looping_copies + hot_iterations, body);
}

RunResult jit_example(const std::string& name, std::vector<std::string> settings = {}) {
  EventStream events;
  const SourceFile file = read_source_file(LOCKSIM_SOURCE_DIR "/scenarios/examples/" + name + ".yaml");
  return run_scenario(load_scenario({.scenario = file, .settings = std::move(settings)}), events);
}

struct JitCase {
  std::string body;
  std::uint64_t removed;  // in the 40 hot iterations
  std::string reason;     // for the first `sync`
  std::vector<std::string> flags{};
};

void expect_decisions(const std::vector<JitCase>& cases) {
  for (const JitCase& test : cases) {
    const RunResult result = result_of(loop_that_gets_hot(test.body), test.flags);
    std::uint64_t removed = 0;
    for (const LockDecision& decision : result.lock_decisions) removed += decision.removed;
    EXPECT_EQ(removed, test.removed) << test.body;
    const std::string& reason = result.lock_decisions.at(0).reason;
    EXPECT_NE(reason.find(test.reason), std::string::npos) << test.body << '\n' << reason;
    EXPECT_FALSE(result.found_something()) << test.body;
  }
}

TEST(Jit, ElidesALockUnlessItsObjectEscapes) {
  const std::string local = "new: o, {sync: o, do: [work: 50ns]}";
  expect_decisions({
      {local, 40, "never escapes"},
      {"{new: o, count: 4}, sync: 'o[random]'", 40, "never escapes"},
      {local + ", hash: o", 0, "`hash` on line 5"},
      {local + ", print: o", 0, "`print`"},
      {"new: o, {sync: o, do: [notify: o]}", 0, "`notify`"},
      {"new: a, sync: a", 0, "shared"},
      {local, 0, "DoEscapeAnalysis", {"-XX:-DoEscapeAnalysis"}},
      {local, 0, "EliminateLocks", {"-XX:-EliminateLocks"}},
      {local, 0, "C2 off", {"-Xint"}},
  });
}

TEST(Jit, RemovesANestedLockOnProvablyTheSameObject) {
  const std::string nested = "{sync: a, do: [{sync: b, do: [{sync: a, do: [work: 50ns]}]}]}";
  expect_decisions({
      {nested, 40, "shared"},
      {"{sync: 'many[i]', do: [sync: 'many[i]', work: 50ns]}", 40, ""},
      {"{sync: 'many[random]', do: [sync: 'many[random]']}", 0, ""},
      {"{sync: a, do: [new: a, sync: a]}", 0, ""},
      {nested, 0, "", {"-XX:-EliminateNestedLocks"}},
      {nested, 0, "", {"-Xint"}},
  });
  EXPECT_EQ(result_of(loop_that_gets_hot(nested)).elided, 0) << "a re-entry is no acquisition";
}

TEST(Jit, MergesNeighboursUnlessACallIsBetweenThem) {
  expect_decisions({
      {"{sync: a, do: [work: 1us]}, work: 10ns, sync: a, sync: a", 80, "is a call"},
      {"sync: a, work: 11ns, sync: a, work: 11ns", 0, ""},
      {"sync: a, new: o, sync: o, sync: a, work: 1us", 80, ""},
      {"sync: a, sync: b", 0, "another object"},
      {"sync: a, lock: ideal, sync: a, lock: ideal", 0, ""},
      {"sync: a, sync: a, work: 1us", 0, "", {"-XX:-EliminateLocks"}},
  });
}

TEST(Jit, TakesOneLockForTheCopiesOfAnUnrolledLoop) {
  const std::string tiny = "{sync: a, do: [work: 2ns]}";
  std::string statements;
  for (int i = 0; i < 4; ++i) statements += ", work: 1ns";
  expect_decisions({
      {tiny, 30, "one lock in 4"},
      {tiny + ", work: 1ns", 30, "one lock in 4"},
      {tiny + statements, 20, "one lock in 2"},
      {tiny + statements + statements + statements, 0, "too large"},
      {"sync: a, sync: a", 60, "one lock in 2"},
      {"{sync: a, do: [sync: b]}", 20, "one lock in 2"},
      {"{sync: a, do: [work: 11ns]}", 0, "is a call"},
      {tiny + ", new: b", 0, "is a call"},
      {"sync: 'many[i]'", 0, "another object"},
      {"sync: 'many[id]'", 30, "one lock in 4"},
      {tiny, 20, "one lock in 2", {"-XX:LoopMaxUnroll=2"}},
      {tiny, 0, "too large", {"-XX:LoopUnrollLimit=0"}},
      {tiny, 0, "polls", {"-XX:+UseCountedLoopSafepoints"}},
      {tiny, 0, "EliminateLocks", {"-XX:-EliminateLocks"}},
      {tiny, 0, "C2 off", {"-Xint"}},
  });
}

TEST(Jit, DoesNotUnrollAnEndlessLoop) {
  const RunResult result =
      result_of("{duration: 1ms, objects: {a: }, threads: {t: {do: [{repeat: forever, do: [sync: a]}]}}}");
  EXPECT_GT(result.acquisitions, hot_back_edges);
  EXPECT_EQ(result.elided, 0);
}

TEST(Jit, ALoopWithNothingLeftInItStillTakesTime) {
  const RunResult result = result_of(
      "{duration: 10us, threads: {main: {do: [start: 't[0]']}, t: {count: 1000, do: [{repeat: forever, do: [new: o, "
      "sync: o]}]}},"
      " machine: {costs: {thread_start: 0, thread_latency: 0, wake_idle_core: 0}}}");
  EXPECT_EQ(result.simulated, 10_us);
  EXPECT_GT(result.elided, 10'000);
}

TEST(Jit, TheExamplesRemoveWhatTheySay) {
  const RunResult local = jit_example("30-lock-elision");
  EXPECT_EQ(local.acquisitions, 3 * 50'000);
  EXPECT_EQ(local.elided, 3 * (50'000 - hot_back_edges));
  EXPECT_EQ(jit_example("31-escaping-lock").elided, 0);
  EXPECT_EQ(jit_example("32-lock-coarsening", {"n=44000"}).elided, 3000);
  EXPECT_EQ(jit_example("33-nested-lock").lock_decisions.at(1).removed, 50'000 - hot_back_edges);
}

TEST(Jit, ALoopWithoutAPollHoldsUpASafepoint) {
  const auto time_to_safepoint = [](const std::string& setting) {
    const RunResult result = jit_example("34-loop-without-a-poll", {setting});
    return result.safepoints.at(static_cast<std::size_t>(PauseCause::full_gc)).time_to_stop.max();
  };
  // The loop runs for 3 ms, and the collection is asked for after 1.
  EXPECT_LT(relative_error(time_to_safepoint("jvm.version=8"), 2_ms), 0.05);
  EXPECT_LT(relative_error(time_to_safepoint("jvm={version: 17, flags: -XX:+UseParallelGC}"), 2_ms), 0.05);
  for (const std::string setting : {"jvm.version=17", "jvm.flags=-Xint", "jvm.flags=-XX:+UseCountedLoopSafepoints"}) {
    EXPECT_LT(time_to_safepoint(setting), 30_us) << setting;
  }
}

TEST(Jit, HotCodeRunsTheSameInPlainMode) {
  const std::string yaml = R"(
machine: {cores: 3}
objects: {a: }
threads:
  main: {do: [{for: k in 0..3, do: [start: 't[k]']}, {repeat: 3, do: [sleep: 30us, gc: young]}]}
  t:
    count: 1000
    do:
      - repeat: 3
        do:
          - {repeat: 2500, do: [{sync: a, do: [work: exp(8ns), sync: a]}, new: o, sync: o, work: 9ns]}
          - {repeat: 5, do: [{repeat: 300, do: [work: 10ns]}]}
          - work: exp(5us)
)";
  for (const std::string version : {"jvm.version=8", "jvm.version=17", "jvm.version=25"}) {
    const RunResult tuned = result_of(yaml, {version});
    const RunResult plain = Simulation(source_of(yaml, {version}), EngineMode::plain).result;
    EXPECT_EQ(tuned.digest, plain.digest) << version;
    EXPECT_EQ(tuned.elided, plain.elided) << version;
    EXPECT_EQ(tuned.acquisitions, 4 * 3 * 2500 * 2) << version;
  }
}

}  // namespace
}  // namespace locksim
