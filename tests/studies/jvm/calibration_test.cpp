#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "studies/jvm/calibration/machine_file.hpp"
#include "studies/jvm/calibration/probes.hpp"
#include "tests/cli/call.hpp"
#include "tests/reports/test_folder.hpp"
#include "tests/simulation.hpp"

namespace locksim {
namespace {

using testing::HasSubstr;

Machine machine_in(const std::string& text) {
  ScenarioSource source = source_of("threads: {t: {do: [work: 1us]}}");
  source.machine = {"machine.yaml", text};
  return load_scenario(source).machine;
}

std::string machine_file_from(const std::string& probe_output) {
  Samples samples;
  samples.read(probe_output);
  return machine_file_text(samples, {.java = "java", .javac = "javac", .version = 8, .description = "A VM"}, 6);
}

TEST(Calibration, ACostIsAProbesMedianLessItsKnownParts) {
  const std::string text = machine_file_from(
      "A warning: from the JVM\ncas 9\ncas 1000\ncas 10\ncas 11\ncas 8\nline_hand_off 70\nthin_lock 15\n"
      "wake_idle 6000\nrevoke_parked 30000\nrevoke_running 50000\nother_load 0.1\n");
  const Machine machine = machine_in(text);
  EXPECT_EQ(machine.cores, 6);
  EXPECT_EQ(machine.costs.cas, 10_ns);
  EXPECT_EQ(machine.costs.cache_line_transfer, 60_ns);
  EXPECT_EQ(machine.costs.thin_path, 500_ps);
  EXPECT_EQ(machine.costs.safepoint, 18_us);
  EXPECT_EQ(machine.costs.safepoint_trap, 20_us);
  EXPECT_EQ(machine.costs.pause, Costs{}.pause);
  EXPECT_THAT(text, HasSubstr("# 9.00ns to 11.00ns"));
  EXPECT_THAT(text, testing::Not(HasSubstr("busy:")));
}

TEST(Calibration, ALockThatWorkHidesStillTakesTimeInALoopOfItsOwn) {
  ScenarioSource source = source_of(R"(
jvm: {flags: [-XX:BiasedLockingStartupDelay=0, -XX:-EliminateLocks]}
objects: {o: {class: A}}
threads: {t: {do: [{repeat: 1000, do: [{sync: o}]}]}}
)");
  source.machine = {"machine.yaml", machine_file_from("cas 3\nbiased_lock -1\n")};
  EXPECT_GE(Simulation(source).result.simulated, 1000 * 500_ps);
}

TEST(Calibration, SaysThatTheMachineWasBusy) {
  EXPECT_THAT(machine_file_from("cas 10\nother_load 0\nother_load 0.9\n"),
              HasSubstr("busy: other work took up to 0.9"));
}

TEST(Calibration, SaysThatTheCoresMoved) {
  const std::string near = "line_hand_off 26\nline_hand_off 27\nline_hand_off 28\n";
  EXPECT_THAT(machine_file_from(near), testing::Not(HasSubstr("Warning")));
  EXPECT_THAT(machine_file_from(near + "line_hand_off 115\nline_hand_off 117\n"), HasSubstr("from 27 to 115 ns"));
}

// This one needs a JDK, with `java` on PATH.
TEST(Calibration, WritesAFileThatLoads) {
  const TestFolder folder;
  const Called called = call_locksim({"calibrate", "--seconds", "1", "--out", folder.path("machine.yaml")});
  if (usable_cores() == 1) {
    EXPECT_THAT(called.err, HasSubstr("need two"));
    return;
  }
  ASSERT_EQ(called.status, 0) << called.err;
  const Machine machine = machine_in(folder.read("machine.yaml"));
  EXPECT_EQ(machine.cores, usable_cores());
  EXPECT_NE(machine.costs.context_switch, 0);
  EXPECT_THAT(folder.read("machine.yaml"), HasSubstr("\n  cas: "));
}

TEST(Calibration, LeavesSomeoneElsesFileAlone) {
  const TestFolder folder;
  EXPECT_EQ(call_locksim({"calibrate", "--out", folder.write("machine.yaml", "cores: 3")}).status, 2);
  EXPECT_EQ(folder.read("machine.yaml"), "cores: 3");
}

}  // namespace
}  // namespace locksim
