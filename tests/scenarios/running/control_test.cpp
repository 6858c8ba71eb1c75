#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

using VariableValues = std::vector<std::int64_t>;

std::string with_two_variables(const std::string& steps, int threads = 1) {
  return fmt::format(
      "variables: {{a: 0, b: 0}}\nobjects: {{o: , many: {{count: 4}}}}\nthreads:\n  t:\n"
      "    count: {}\n    do: [{}]\n",
      threads, steps);
}

TEST(Control, ComputesAsTheSameJavaWould) {
  const std::vector<std::pair<std::string, VariableValues>> cases{
      {"set: a = 3, set: b = a * a", {3, 9}},
      {"set: a++, set: a <<= 1 + 2, set: b -= a - 1", {8, -7}},
      {"{for: i in 1..10, do: [{if: i % 2 == 0, do: [set: a += i], else: [set: b += i]}]}", {30, 25}},
      {"let: n = 27, {while: n != 1, do: [let: 'n = n % 2 == 0 ? n / 2 : 3 * n + 1', set: a++]}", {111, 0}},
      {"{while: a < 0, do: [set: b = 1]}", {0, 0}},
      {"{if: !a , do: [let: k = 1], else: [let: k = 2]}, {if: ! k, do: [set: a = 9]}, set: b = k", {0, 1}},
      {"set: a = 3, {repeat: a, do: [set: a++]}", {6, 0}},
      {"{if: 0, do: [sync: 'many[9]']}", {0, 0}},
  };
  for (const auto& [steps, expected] : cases)
    EXPECT_EQ(result_of(with_two_variables(steps)).variables, expected) << steps;
}

TEST(Control, SetLosesUpdatesUnlessALockGuardsIt) {
  const std::string steps = "{repeat: 1000, do: [set: a = a + 1, {sync: o, do: [set: b = b + 1]}]}";
  const RunResult result = result_of(with_two_variables(steps, 4));
  EXPECT_LT(result.variables[0], 4000);
  EXPECT_EQ(result.variables[1], 4000);
}

TEST(Control, AFailedAssertionEndsTheRunAndShowsItsValues) {
  const RunResult result =
      result_of(with_two_variables("let: k = 2, {for: i in 0..9, do: [set: a += 2, assert: a < i + k + 3]}"));
  EXPECT_TRUE(result.found_something());
  EXPECT_TRUE(result.failed_assertion.starts_with(
      "test.yaml:6: `a < i + k + 3` is false, with a = 8, i = 3, k = 2 (in t[0], at "))
      << result.failed_assertion;
  EXPECT_EQ(result.variables[0], 8);
}

TEST(Control, ABusyWaitSeesTheWriteInBothEngines) {
  for (const std::string body : {"", "work: 100ns", "let: n = 1"}) {
    const std::string yaml =
        "variables: {flag: 0}\nthreads:\n  setter: {do: [sleep: 300us, gc: young, set: flag = 1]}\n"
        "  waiter: {do: [{while: flag == 0, do: [" +
        body + "]}]}\n";
    const Simulation tuned(yaml);
    EXPECT_FALSE(tuned.result.found_something());
    EXPECT_LT(std::abs(tuned.result.simulated - 1350_us), 100_us) << body;
    EXPECT_EQ(Simulation(source_of(yaml), EngineMode::plain).result.digest, tuned.result.digest) << body;
  }
}

TEST(Control, WaitingForAWriteThatCannotComeIsAHang) {
  EXPECT_EQ(result_of(with_two_variables("{while: a == 0}", 2)).deadlock.size(), 2);
  EXPECT_EQ(result_of(with_two_variables("{while: a == b, do: [sleep: 1ms]}", 2)).deadlock.size(), 2);
  const std::string late = "{if: id == 0, do: [sleep: 20s, set: a = 1]}, {while: a == 0}";
  EXPECT_FALSE(result_of(with_two_variables(late, 2)).found_something());
}

TEST(Control, ChoosesInProportionToTheWeights) {
  const RunResult result = result_of(with_two_variables(
      "{repeat: 20000, do: [choose: [{weight: 0.5, do: [set: a++]}, {weight: 0, do: [assert: false]}, {weight: 3.5}, "
      "{do: [set: b++]}]]}"));
  EXPECT_FALSE(result.found_something());
  EXPECT_LT(std::abs(result.variables[0] - 2000), 170);  // four standard deviations
  EXPECT_LT(std::abs(result.variables[1] - 4000), 230);
}

TEST(Control, ADrawnKeyCanBeUsedTwice) {
  const std::string steps =
      "{repeat: 50, do: [let: 'k = zipf(1.1, 4)', {sync: 'many[k]', do: [notify: 'many[k]']}, sync: 'many[zipf(2)]']}";
  EXPECT_EQ(result_of(with_two_variables(steps)).acquisitions, 100);
  EXPECT_THROW(result_of(with_two_variables("let: k = random(a)")), InputError);
}

TEST(Control, MeasuresNestedBlocksAfterTheWarmUp) {
  const RunResult result = result_of(
      with_two_variables("{repeat: 10, do: [{measure: outer, do: [work: 1us, {measure: inner, do: [work: 2us]}]}]}"),
      {"warmup=7us", "machine.costs.context_switch=0", "machine.costs.wake_idle_core=0"});
  EXPECT_EQ(result.blocks[0].count(), 8);
  EXPECT_EQ(result.blocks[0].mean(), 3_us);
  EXPECT_EQ(result.blocks[1].max(), 2_us);
}

TEST(Control, RoutinesAreInlinedWithTheirArguments) {
  const std::string routines =
      "params: {n: 5}\nroutines:\n  add: {params: {x: , by: $n}, do: [set: a += $x * $by]}\n"
      "  both: [{call: add, with: {x: i + 1}}, {call: add, with: {x: 1, by: 100}}]\n";
  EXPECT_EQ(result_of(routines + with_two_variables("{for: i in 1..2, do: [call: both]}")).variables[0], 225);
}

TEST(Control, TheJitMergesOnlyWhatIsSureToBeOneObject) {
  const std::vector<std::pair<std::string, bool>> cases{
      {"{if: true, do: [sync: o, sync: o]}", true},
      {"sync: 'many[k]', sync: 'many[k]'", true},
      {"{sync: 'many[k]', do: [let: k = 1 - k]}, sync: 'many[k]'", false},
      {"sync: 'many[a]', sync: 'many[a]'", false},
      {"{sync: 'many[random(4)]', do: [sync: 'many[random(4)]']}", false},
      {"{if: a == 0, do: [sync: o], else: [sync: o]}", false},
  };
  for (const auto& [steps, merges] : cases) {
    const RunResult result = result_of(with_two_variables("let: k = 0, {repeat: 40100, do: [" + steps + "]}"));
    EXPECT_EQ(result.lock_decisions.back().removed != 0, merges) << steps;
  }
}

}  // namespace
}  // namespace locksim
