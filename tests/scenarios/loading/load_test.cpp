#include "scenarios/loading/load.hpp"

#include <array>
#include <utility>

#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

Scenario loaded(const std::string& yaml, const std::vector<std::string>& options = {}) {
  return load_scenario(source_of(yaml, options));
}

template <typename Action>
Action action_at(const Scenario& scenario, std::size_t position = 0) {
  return std::get<Action>(scenario.threads.front().body.at(position).action);
}

const std::string idle_thread = "threads: {t: {do: [work: 1ns]}}\n";

TEST(Load, TimesAreExactAsPeopleTypeThem) {
  const auto cases = std::to_array<std::pair<std::string, Time>>({
      {"5 ms", 5_ms},
      {"1.5ms", 1500_us},
      {"200\u00b5s", 200_us},
      {"200\u03bcs", 200_us},
      {"1_000ns", 1_us},
      {"2MS", 2_ms},
      {".5s", 500_ms},
      {"0", 0},
      {"6.4ns", 6400_ps},
      {"0.0005ns", 1_ps},
      {"2591999.999999999999s", time_limit - 1},
  });
  for (const auto& [text, expected] : cases)
    EXPECT_EQ(loaded(idle_thread, {"warmup=" + text}).warmup, expected) << text;
}

TEST(Load, AVersionMayBeWrittenAsJavaPrintsIt) {
  for (const std::string text : {"8", "1.8", "1.8.0_472", "8u472"}) {
    EXPECT_EQ(loaded(idle_thread, {"jvm.version=" + text}).jvm.version, 8) << text;
  }
  EXPECT_EQ(loaded(idle_thread + "jvm: {version: 17.0.15}").jvm.version, 17);
}

TEST(Load, ParamsGoAnywhereAValueDoes) {
  const Scenario scenario = loaded(R"(
params: {n: 8, last: $n - 1, hold: 200ns, delay: 3}
jvm: {flags: -XX:BiasedLockingStartupDelay=$delay}
objects: {o: {class: Map$Entry, count: 2 * $n}}
threads:
  t:
    count: $n
    do:
      - work: uniform($hold, ${n}us)
      - print: o[2 * $last]
        label: $n of $HOME
)",
                                   {"n=4"});
  EXPECT_EQ(scenario.thread_count(), 4);
  EXPECT_EQ(scenario.objects[0].initial_count, 8);
  EXPECT_EQ(scenario.classes[0].name, "Map$Entry");
  EXPECT_EQ(scenario.jvm.bias.startup_delay, 3_ms);
  EXPECT_EQ(action_at<step::Work>(scenario).time.first, 200_ns);
  EXPECT_EQ(action_at<step::Work>(scenario).time.second, 4_us);
  EXPECT_EQ(action_at<step::Print>(scenario, 1).object.index.value, 6);
  EXPECT_EQ(action_at<step::Print>(scenario, 1).label, "4 of $HOME");
}

TEST(Load, SettingsReachKeysThatTheFileLeavesOut) {
  const Scenario scenario =
      loaded(idle_thread + "objects: {gate: }",
             {"threads.t.count=3", "objects.gate.lock=ideal", "machine.costs.cas=9ns", "seed=5", "seed=7",
              "threads.t.do.0.work=2us", "jvm.flags=-XX:-UseBiasedLocking -Dtitle='a b'", "-XX:+UseBiasedLocking"});
  EXPECT_EQ(scenario.thread_name(2), "t[2]");
  EXPECT_EQ(scenario.objects[0].kind, LockKind::ideal);
  EXPECT_EQ(scenario.machine.costs.cas, 9_ns);
  EXPECT_EQ(scenario.seed, 7);
  EXPECT_EQ(action_at<step::Work>(scenario).time.first, 2_us);
  EXPECT_EQ(scenario.flag_notes.without_effect.back(), "-Dtitle=a b");
  EXPECT_TRUE(scenario.jvm.bias.enabled);
}

TEST(Load, TheScenarioWinsOverTheMachineFileAndThatOverTheJdk) {
  for (const std::string text :
       {"{cores: 9, costs: {cas: 1ns, pause: 2ns}}", "machine: {cores: 9, costs: {cas: 1ns, pause: 2ns}}"}) {
    ScenarioSource source = source_of(idle_thread + "machine: {costs: {cas: 3ns}}", {"jvm.version=17"});
    source.machine = {"machine.yaml", text};
    const Machine machine = load_scenario(source).machine;
    EXPECT_EQ(machine.cores, 9);
    EXPECT_EQ(machine.costs.cas, 3_ns);
    EXPECT_EQ(machine.costs.pause, 2_ns);
    EXPECT_EQ(machine.costs.inflation, jdk_profile(17).default_costs.inflation);
  }
}

TEST(Load, ExpectationsAreSpelledAsInMarksCsv) {
  const Scenario scenario = loaded(R"(
objects: {o: }
threads: {t: {count: 2, do: [{print: o, expect: {mark: 0x10A, state: Biased, biased_to: 't[ 1 ]', age: , hashed: true}}]}}
)");
  std::string text;
  for (const auto& [column, value] : action_at<step::Print>(scenario).expect)
    text.append(column).append("=").append(value).append(" ");
  EXPECT_EQ(text, "mark=0x000000000000010a state=biased biased_to=t[1] age= hashed=1 ");
}

TEST(Load, ANameIsLocalOnlyIfOneEntryOfThreadsHasItToItself) {
  const Scenario scenario = loaded(R"(
objects: {declared: {class: 'int[]', length: 4, count: 3}}
threads:
  a: {do: [new: declared, new: mine, sync: ours, start: b]}
  b: {do: [new: ours]}
)");
  EXPECT_FALSE(scenario.objects[0].local);
  EXPECT_TRUE(scenario.objects[1].local);
  EXPECT_FALSE(scenario.objects[2].local);
  EXPECT_EQ(action_at<step::New>(scenario).count, 3);
  EXPECT_EQ(scenario.classes[action_at<step::New>(scenario).class_index].array_length, 4);
  EXPECT_EQ(scenario.classes[action_at<step::New>(scenario, 1).class_index].name, "Object");
  EXPECT_FALSE(scenario.threads[0].waits_for_start);
  EXPECT_TRUE(scenario.threads[1].waits_for_start);
}

TEST(Load, AZeroTimeoutIsNone) {
  const Scenario scenario = loaded("{objects: {o: }, threads: {t: {do: [{sync: o, do: [{wait: o, timeout: 0ms}]}]}}}");
  EXPECT_FALSE(std::get<step::Wait>(action_at<step::Sync>(scenario).body.at(0).action).timeout);
}

TEST(Load, AnIndexInCodeThatNeverRunsIsNotHeldAgainstIt) {
  EXPECT_EQ(
      result_of("{objects: {o: {count: 1}}, threads: {t: {do: [{for: i in 1..0, do: [sync: 'o[1]']}]}}}").acquisitions,
      0);
}

TEST(Load, OtherSpellingsGiveTheSameRun) {
  const std::string plain =
      "objects: {o: }\nthreads:\n  a: {do: [{sync: o, do: [work: exp(1us)]}]}\n  b: {do: [{sync: o, do: [work: "
      "exp(1us)]}]}\n";
  std::string utf16 = "\xff\xfe";
  std::string crlf;
  for (const char c : plain) {
    utf16 += {c, '\0'};
    crlf += c == '\n' ? "\r\n" : std::string(1, c);
  }
  const std::vector<std::string> spellings{
      "\xef\xbb\xbf" + plain,
      utf16,
      crlf,
      plain + "---\n",
      "objects: {锁: }\nthreads:\n  甲: &same {do: [{synchronized: 锁, do: [work: exp(1us)]}]}\n  乙: *same\n",
      R"({Objects: {o: }, x-s: &s {SYNC: o, Do: [Work: EXP(1us)]}, THREADS: {a: {do: [*s]}, b: {do: [<<: *s]}}})",
  };
  const RunResult expected = result_of(plain);
  for (const std::string& spelling : spellings) {
    const RunResult result = result_of(spelling);
    EXPECT_EQ(result.acquisitions, 2) << spelling;
    EXPECT_EQ(result.simulated, expected.simulated) << spelling;
  }
}

TEST(Load, AMapsOwnKeysWinOverMergedOnes) {
  const Scenario scenario = loaded("threads: {a: &a {count: 2, do: [work: 1ns]}, b: {<<: [*a, {do: []}], count: 5}}");
  EXPECT_EQ(scenario.threads[1].count, 5);
  EXPECT_EQ(scenario.threads[1].body.size(), 1);
}

}  // namespace
}  // namespace locksim
