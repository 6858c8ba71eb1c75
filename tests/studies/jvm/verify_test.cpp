// These need a JDK, with `java` on PATH. They hold on every version that is modelled.
#include "studies/jvm/verify.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "scenarios/loading/load.hpp"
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

std::map<std::string, Agreement> agreement_by_line(const Verification& verification) {
  std::map<std::string, Agreement> found;
  for (const ComparedHeader& header : verification.headers) {
    found[std::to_string(header.model.value_or(SeenHeader{}).line)] = header.agreement;
  }
  return found;
}

TEST(Verify, EveryKindOfStepRunsAndAgrees) {
  const Scenario scenario = scenario_for_real_jvm(R"(
objects:
  o: {class: Item}
  grid: {class: 'int[]', length: 4, count: 6}
  gates: {lock: ideal, count: 2}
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
  EXPECT_TRUE(verification.model_hung && verification.jvm_hung);
  EXPECT_THAT(verification_text(scenario, verification), HasSubstr("deadlock"));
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
  const Verifier verifier(scenario);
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
      {"threads: {t: {do: [{work: 1us}]}}", "add a `print` step"},
      {printing + "jvm: {spin: none}", "jvm.spin"},
      {printing + "jvm: {bits: 32}", "jvm.bits"},
      {"objects: {o: {}}\nthreads: {t: {count: 2001, do: [{print: o}]}}", "at most 2,000 real threads"},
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
