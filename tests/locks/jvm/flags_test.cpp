#include "locks/jvm/flags.hpp"

#include <fstream>
#include <map>
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/input_error.hpp"

namespace locksim {
namespace {

struct ConfiguredJvm {
  JdkProfile jvm;
  FlagNotes notes;
};

ConfiguredJvm configure_jvm(int version, const std::string& command_line) {
  std::vector<JvmFlag> flags;
  std::istringstream words(command_line);
  for (std::string word; words >> word;) flags.push_back({word, "app.yaml:3"});
  ConfiguredJvm result{jdk_profile(version), {}};
  result.notes = apply_flags(result.jvm, flags);
  return result;
}

std::string flag_refusal(int version, const std::string& command_line) {
  try {
    configure_jvm(version, command_line);
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

// In the terms of bench/jvm/record_flags.py.
std::map<std::string, std::string> indirect_settings(const JdkProfile& jvm) {
  static constexpr std::array collectors{"Serial", "Parallel", "CMS", "G1", "ZGC", "Shenandoah"};
  const auto text = [](bool on) { return on ? "true" : "false"; };
  return {{"gc", collectors.at(static_cast<std::size_t>(jvm.gc.collector))},
          {"bias", text(jvm.bias.enabled)},
          {"mode", std::to_string(static_cast<int>(jvm.thin.mode))},
          {"table", text(jvm.thin.monitor_table)},
          {"compact", text(jvm.header.compact)},
          {"narrow", text(jvm.header.compressed_class_pointers)},
          {"scavenge", text(jvm.gc.scavenge_before_full_gc)},
          {"tenuring", std::to_string(jvm.gc.max_tenuring_threshold)},
          {"poll", std::to_string(jvm.jit.counted_loop_poll_iterations)}};
}

void expect_recorded_outcome(int version, const std::string& flags, const std::string& cell) {
  SCOPED_TRACE("JDK " + std::to_string(version) + " " + flags);
  std::istringstream words(cell);
  std::string verdict;
  words >> verdict;
  const std::string refusal = flag_refusal(version, flags);
  ASSERT_EQ(!refusal.empty(), verdict == "refused") << refusal;
  if (!refusal.empty()) return;

  const auto [jvm, notes] = configure_jvm(version, flags);
  EXPECT_EQ(!notes.warnings.empty(), verdict == "warned");
  auto expected = indirect_settings(jdk_profile(version));
  for (std::string key, value; std::getline(words >> std::ws, key, '=') >> value;) expected.at(key) = value;
  if (expected["gc"] != "Parallel") expected["scavenge"] = "false";  // no other collector reads it
  auto found = indirect_settings(jvm);
  if (version == 8) found["poll"] = expected["poll"];  // it has no flag that shows this
  EXPECT_EQ(found, expected);
}

TEST(Flags, AreAcceptedWarnedAboutOrRefusedAsByRealJvms) {
  std::ifstream table(LOCKSIM_SOURCE_DIR "/tests/locks/jvm/flag_outcomes.csv");
  std::string line;
  std::getline(table, line);
  int rows = 0;
  for (; std::getline(table, line); ++rows) {
    std::istringstream cells(line);
    std::string flags;
    std::getline(cells, flags, ',');
    for (const int version : jdk_versions) {
      std::string cell;
      std::getline(cells, cell, ',');
      expect_recorded_outcome(version, flags, cell);
    }
  }
  EXPECT_GT(rows, 100);
}

TEST(Flags, SetTheirFieldsAndTheLastOneWins) {
  const JdkProfile jvm = configure_jvm(8,
                                       "-XX:BiasedLockingStartupDelay=1 -XX:BiasedLockingStartupDelay=1500 "
                                       "-XX:BiasedLockingDecayTime=1k -XX:hashCode=2 -XX:-EliminateLocks "
                                       "-XX:SyncKnobs=SpinLimit=0:PreSpin=3:QMode=1")
                             .jvm;
  EXPECT_EQ(jvm.bias.startup_delay, 1500_ms);
  EXPECT_EQ(jvm.bias.decay_time, 1024_ms);
  EXPECT_EQ(jvm.hash_generator, HashGenerator::always_one);
  EXPECT_FALSE(jvm.jit.eliminate_locks);
  EXPECT_EQ(jvm.spin.limit, 0);
  EXPECT_EQ(jvm.spin.pre_spin_tries, 4);
  EXPECT_TRUE(jvm.monitor.oldest_first);
}

TEST(Flags, WithoutC2EveryLoopPolls) {
  for (const char* flags : {"-Xint", "-XX:TieredStopAtLevel=1", "-XX:-UseCompiler"}) {
    const JitRules jit = configure_jvm(8, flags).jvm.jit;
    EXPECT_FALSE(jit.c2) << flags;
    EXPECT_EQ(jit.counted_loop_poll_iterations, 1) << flags;
  }
  EXPECT_TRUE(configure_jvm(8, "-Xint -Xmixed").jvm.jit.c2);
}

TEST(Flags, AProductionCommandLineWorks) {
  const FlagNotes notes =
      configure_jvm(17,
                    "/usr/bin/java -Xmx4g -Xmx4g -Dfoo=bar -Xlog:gc*:file=gc.log -XX:+UseZGC "
                    "-XX:OnError=reboot --add-opens java.base/java.lang=ALL-UNNAMED -jar app.jar -v")
          .notes;
  EXPECT_THAT(notes.without_effect, testing::ElementsAre("-Xmx4g", "-Dfoo=bar", "-Xlog:gc*:file=gc.log",
                                                         "-XX:OnError=reboot", "--add-opens", "-jar", "app.jar", "-v"));
  EXPECT_THAT(notes.with_effect, testing::ElementsAre("-XX:+UseZGC"));
  EXPECT_THAT(notes.warnings, testing::IsEmpty());
}

TEST(Flags, ARefusalGivesThePlaceAndAWayOut) {
  const std::map<std::string, std::string> advice{
      {"-XX:PreBlockSpin=10", "jvm.spin"},
      {"-XX:-UseBiasLocking", "did you mean 'UseBiasedLocking'?"},
      {"-XX:LockingMode=1", "It exists in JDK 21, 25"},
      {"-XX:UseBiasedLocking=true", "-XX:+UseBiasedLocking"},
      {"-XX:GuaranteedSafepointInterval=0", "-XX:+UnlockDiagnosticVMOptions"},
      {"-XX:MonitorBound=100", "only its default is modelled"},
      {"-XX:SyncKnobs=QMode=2", "'QMode=2' is not modelled"},
      {"-XX:SyncKnobs=SpinLimit", "SpinLimit must be an integer"},
      {"-XX:BiasedLockingDecayTime=99999999999t", "an integer from 0 to"},
      {"-XX:", "-XX:+Name"},
      {"UseG1GC", "-XX:+Name"},
      {"@options", "paste the options"},
  };
  for (const auto& [flag, way_out] : advice) {
    EXPECT_THAT(flag_refusal(8, flag),
                testing::AllOf(testing::StartsWith("app.yaml:3: " + flag + ": "), testing::HasSubstr(way_out)));
  }
}

}  // namespace
}  // namespace locksim
