// These need a JDK, with `java` on PATH. They hold on every version that is modelled.
#include "studies/jvm/verify.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "scenarios/loading/load.hpp"
#include "studies/jvm/timing_report.hpp"
#include "studies/jvm/verify_report.hpp"

namespace locksim {
namespace {

using testing::HasSubstr;

const InstalledJdk& jdk_on_path() {
  static const InstalledJdk jdk = inspect_jdk("java");
  return jdk;
}

Scenario scenario_for_real_jvm(const std::string& text) {
  return load_scenario(
      {.scenario = {"case.yaml", text}, .settings = {fmt::format("jvm.version={}", jdk_on_path().version)}});
}

Scenario scenario_for_timing(const std::string& text) {
  ScenarioSource source{.scenario = {"case.yaml", text},
                        .settings = {fmt::format("jvm.version={}", jdk_on_path().version)}};
  adapt_for_timing(source);
  return load_scenario(source);
}

std::map<std::string, Agreement> agreement_by_line(const Verification& verification) {
  std::map<std::string, Agreement> found;
  for (const ComparedHeader& header : verification.headers) {
    found[std::to_string(header.model.value_or(SeenHeader{}).line)] = header.agreement;
  }
  return found;
}

TEST(Verify, EveryStepOnObjectsRunsAndAgrees) {
  const Scenario scenario = scenario_for_real_jvm(R"(
objects:
  o: {class: Item}
  grid: {class: 'int[]', length: 4, count: 6}
  gates: {lock: ReentrantLock, count: 2}
threads:
  main:
    do:
      - start: worker
      - sync: o
        do: [{wait: o}, {print: o}, {notify_all: o}]
      - join: worker[1]
      - join: worker
      - for: i in 0..5
        do: [{print: 'grid[i]'}]
      - new: fresh
        class: Item
        count: 2
      - gc: young
      - print: fresh[random]
      - gc: full
  worker:
    count: 2
    do:
      - sleep_until: 300ms
      - lock: gates[id]
        do: [{work: exp(1us)}, {sleep: 'uniform(1us, 2us)'}]
      - repeat: 2
        do: [{hash: 'grid[id > 0 && !(id & 2) ? (1 << 33 >>> 31) - -id : (id == 0) + ~id % 1]'}]
      - sync: o
        do: [{notify: o}, {wait: o, timeout: 1ms}]
)");
  const Verification verification = Verifier(scenario).run_on(jdk_on_path());
  EXPECT_TRUE(verification.passed()) << verification_text(scenario, verification);
  std::string hashed;
  for (const ComparedHeader& header : verification.headers) {
    if (header.key.site == 1) hashed += header.jvm.value_or(SeenHeader{}).fields.back();
  }
  EXPECT_EQ(hashed, "010001");  // worker[0] hashes grid[1 + 0], and worker[1] grid[4 + 1]
  EXPECT_EQ(verification.count(Agreement::same), 8);
}

// Only the last assertion is false, so both sides must have got every step before it right.
TEST(Verify, LibraryLocksAndControlFlowReachTheSameAssertion) {
  const Scenario scenario = scenario_for_real_jvm(R"(
variables: {sum: 0, ready: 0, hot: 0}
objects:
  gates: {lock: ReentrantLock, fair: true, count: 2}
  opened: {condition: gates}
  table: {lock: ReentrantReadWriteLock}
  done: {lock: Semaphore, permits: 0}
  items: {queue: 2}
threads:
  producer:
    count: 2
    do:
      - for: i in 1..10
        do: [put: items, {write: table, do: [set: sum += i, read: table]}]
      - park:
      - lock: gates[1]
        do: [set: ready++, signal_all: 'opened[1]']
      - release: done
  main:
    do:
      - repeat: 20
        do: [take: items, yield]
      - unpark: producer
      - lock: gates[1]
        do: [{while: ready < 2, do: [await: 'opened[1]']}]
      - acquire: done
      - lock: done
      - let: n = 3
      - for: i in 1..n
        do: [let: n = n + 1]
      - assert: sum == 110 && n == 6
      - interrupt: main
      - sleep: 100s
      - take: items
      - assert: interrupted && !interrupted
      - try_lock: gates[zipf(1)]
        timeout: 1ms
        do: [let: n = 0]
        else: [assert: 0]
      - repeat: 1000
        do:
          - if: zipf(2, 3) == 0
            do: [set: hot++]
          - choose: [{weight: 0, do: [assert: 0]}, {weight: 0.5, do: [let: n = n + 1]}, {weight: 1.5}]
      - assert: hot > 635 && hot < 835 && n > 150 && n < 350  # 36/49 and 1/4 of 1,000, within 7 sigma
      - measure: draws
        do: [work: 'lognormal(1us, 0.5)', work: 'pareto(1us, 2)', sleep: {measured: [1us, 2us]}]
      - assert: random(1) == 1
)");
  const Verification verification = Verifier(scenario).run_on(jdk_on_path());
  EXPECT_EQ(verification_text(scenario, verification),
            "The JVM fails the assert in line 48, as the simulation does.\n");
  EXPECT_TRUE(verification.passed());
}

TEST(Verify, TimingCountsTheAcquisitionsThatTheModelDoes) {
  const Scenario scenario = scenario_for_timing(R"(
objects: {o: {count: 2}, items: {queue: 1}}
threads:
  producer:
    do:
      - repeat: 10
        do: [put: items, {sync: 'o[0]', do: [sync: 'o[0]', sync: 'o[1]']}]
  consumer:
    do:
      - repeat: 10
        do: [{measure: taking, do: [take: items, work: 1us]}]
)");
  EXPECT_FALSE(scenario.jvm.jit.eliminate_locks);
  // With no time to spend, it counts a single round.
  const Timing timing = Timer(scenario, 0).run_on(jdk_on_path(), 1);
  std::map<std::string, TimedFigure> figures;
  for (const TimedFigure& figure : timing.figures) {
    ASSERT_EQ(figure.measured.size(), 1) << figure.title;
    figures[figure.key] = figure;
  }
  EXPECT_NEAR(figures["elapsed"].predicted * figures["throughput"].predicted / 1e9, 40, 0.01);
  EXPECT_NEAR(figures["elapsed"].median() * figures["throughput"].median() / 1e9, 40, 0.01);
  for (const char* part : {"parks per acquisition", "busy cores", "mean latency of taking", "-XX:-EliminateLocks"}) {
    EXPECT_THAT(timing_text(timing), HasSubstr(part));
  }
}

TEST(Verify, TimingShowsTheSpreadAndWarnsOfABusyMachine) {
  const Timing timing{.figures = {{"throughput", "rate", TimedFigure::Unit::per_second, 220, {200, 190, 230}}},
                      .jvm_ending = {},
                      .jvm_runs = 3,
                      .disturbed_runs = 3,
                      .other_load = 0.9};
  EXPECT_THAT(timing_text(timing), testing::ContainsRegex("rate +220 +200 +±15.0% +\\+10.0%"));
  EXPECT_THAT(timing_text(timing), HasSubstr("The machine is busy"));
}

TEST(Verify, TimingRefusesWhatItCannotCompare) {
  const std::map<std::string, std::string> causes{
      {"machine: {cores: 1999}\nthreads: {t: {do: [work: 1us]}}", "add --set machine.cores="},
      {"threads: {t: {do: [park: ]}}", "the simulation hangs"},
      {"threads: {t: {do: [{work: 1us, poll: never}]}}", "case.yaml:1: a JVM cannot be told where to poll"},
  };
  for (const auto& entry : causes) {
    const Scenario scenario = scenario_for_timing(entry.first);
    EXPECT_THAT([&] { return Timer(scenario).length_of_a_run(); },
                testing::ThrowsMessage<InputError>(HasSubstr(entry.second)));
  }
}

TEST(Verify, FailsWhenTheModelIsWrong) {
  Scenario scenario = scenario_for_real_jvm(R"(
objects: {o: {class: 'int[]'}}
threads:
  main:
    do:
      - print: o
      - sync: o
        do: [{print: o}]
)");
  scenario.jvm.thin.mode = LockingMode::monitors_only;  // with no flag to tell the JVM
  const Verification verification = Verifier(scenario).run_on(jdk_on_path());
  EXPECT_FALSE(verification.passed());
  EXPECT_GE(verification.jvm_runs, 3);
  const std::map<std::string, Agreement> expected{{"6", Agreement::same}, {"8", Agreement::differs}};
  EXPECT_EQ(agreement_by_line(verification), expected);
  EXPECT_THAT(verification_text(scenario, verification), HasSubstr("The JVM differs in 1 of 2 headers"));
}

TEST(Verify, TellsARaceFromARuleAndSeesADeadlock) {
  const Scenario scenario = scenario_for_real_jvm(R"(
objects: {o: {class: 'int[]'}}
threads:
  reader:
    do:
      - print: o
      - sleep: 500ms
      - print: o
      - sync: o
        do: [{wait: o}]
  hasher:
    do: [{hash: o}]
)");
  const Verification verification = Verifier(scenario).run_on(jdk_on_path());
  const std::map<std::string, Agreement> expected{{"6", Agreement::timing}, {"8", Agreement::same}};
  EXPECT_EQ(agreement_by_line(verification), expected);
  EXPECT_TRUE(verification.passed());
  EXPECT_THAT(verification_text(scenario, verification), HasSubstr("The JVM hangs, as the simulation does"));
}

TEST(Verify, NamesAndLabelsStayText) {
  const Scenario scenario = scenario_for_real_jvm(R"(
name: "a \\u000a class Broken {\n*/"
jvm: {flags: '-XX:OnError=reboot -javaagent:missing.jar'}
duration: 200ms
objects:
  '锁': {class: '用户'}
  'a"b\': {class: System}
  class: {class: 'x\u000a}'}
threads:
  '线程"\u0022':
    do:
      - print: '锁'
        label: '"); System.exit(3); //'
      - print: 'a"b\'
        label: '\u0022); System.exit(3); // \'
      - for: int in 0..0
        do: [{print: class, label: "偏向锁\nend complete %s"}]
      - repeat: forever
        do: [{sleep: 10ms}]
      - print: class
)");
  Verifier verifier(scenario);
  const std::string& source = verifier.program().sources.front().text;
  EXPECT_THAT(source, HasSubstr(R"x(, 0, "\"); System.exit(3); //");)x"));
  EXPECT_THAT(source, HasSubstr(R"x(, 1, "\\u0022); System.exit(3); // \\");)x"));
  EXPECT_THAT(source, HasSubstr("偏向锁"));
  EXPECT_THAT(source, testing::Not(HasSubstr("reboot")));
  const Verification verification = verifier.run_on(jdk_on_path());
  EXPECT_TRUE(verification.passed());
  EXPECT_EQ(verification.headers.size(), 3);
}

TEST(Verify, RefusesWhatNoJvmCanCheck) {
  const std::string printing = "objects: {o: {}}\nthreads: {t: {do: [{print: o}]}}\n";
  const std::map<std::string, std::string> causes{
      {"objects: {l: {lock: ideal}}\nthreads: {t: {do: [lock: l]}}", "case.yaml:1: Java has no ideal lock"},
      {"objects: {l: {lock: McsLock}}\nthreads: {t: {do: [lock: l]}}", "Java has no McsLock"},
      {printing + "machine: {cpu_limit: 1}", "machine.cpu_limit"},
      {printing + "jvm: {gc: {every: 9ms, pause: 1ms}}", "jvm.gc"},
      {printing + "jvm: {spin: none}", "jvm.spin"},
      {printing + "jvm: {bits: 32}", "jvm.bits"},
      {"objects: {o: {}}\nthreads: {t: {count: 2001, do: [{print: o}]}}", "at most 2,000 platform threads"},
      {"objects: {o: {}}\nthreads: {t: {do: [{sleep: 601s}, {print: o}]}}", "shorten it"},
  };
  for (const auto& entry : causes) {
    const Scenario scenario = scenario_for_real_jvm(entry.first);
    EXPECT_THAT([&] { return Verifier(scenario).simulated_length(); },
                testing::ThrowsMessage<InputError>(HasSubstr(entry.second)));
  }
}

TEST(Verify, AMissingOrFalseJavaGetsAClearMessage) {
  EXPECT_THAT([] { inspect_jdk("/no/such/java"); },
              testing::ThrowsMessage<InputError>(HasSubstr("cannot run /no/such/java: No such file")));
  EXPECT_THAT([] { inspect_jdk("true"); }, testing::ThrowsMessage<InputError>(HasSubstr("did not answer as a JVM")));
}

TEST(Verify, AProcessThatOutlastsItsTimeIsStopped) {
  EXPECT_THAT([] { run_process({"sleep", "60"}, ".", std::chrono::seconds(0)); },
              testing::ThrowsMessage<InputError>(HasSubstr("was stopped")));
}

}  // namespace
}  // namespace locksim
