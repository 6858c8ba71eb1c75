#include <gtest/gtest.h>

#include "tests/cli/call.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

TEST(CommandLine, GivesItsVersion) {
  const Called called = call_locksim({"--version"});
  EXPECT_EQ(called.status, 0);
  EXPECT_TRUE(called.out.starts_with("locksim "));
}

TEST(CommandLine, EveryCommandHasHelpWithItsOptionsAndAnExample) {
  for (const Command& command : all_commands()) {
    const Called called = call_locksim({std::string(command.name), "--help"});
    EXPECT_EQ(called.status, 0);
    EXPECT_TRUE(says(called.out, "Example:\n  locksim " + std::string(command.name)));
    for (const Option& option : command.options) EXPECT_TRUE(says(called.out, option.name));
  }
}

TEST(CommandLine, AWrongCallGetsStatus2AndAWayOut) {
  const std::vector<std::pair<std::vector<std::string>, std::string_view>> cases{
      {{}, "replay"},
      {{"rnu", "a.yaml"}, "did you mean 'run'?"},
      {{"run"}, "FILE is required; see `locksim run --help`"},
      {{"run", "a.yaml", "b.yaml"}, "does not take 'b.yaml'"},
      {{"run", "a.yaml", "--timelin"}, "did you mean '--timeline'?"},
      {{"run", "a.yaml", "--timeline=no"}, "timeline"},
      {{"run", "a.yaml", "--seed"}, "--seed"},
      {{"run", "no\x1b such.yaml"}, R"(no\x1b such.yaml)"},
      {{"replay", "trace.lst", "-Xint"}, "does not take '-Xint'"},
      {{"replay", "no-such.lst"}, "No such file"},
      {{"replay", "."}, "Is a directory"},
      {{"decode", "0x1", "--jdk", "9"}, "11"},
      {{"generate", "csh"}, "the choices are: schema, "},
      {{"decode", "0x1", "--bits", "16"}, "32"},
  };
  for (const auto& [words, message] : cases) {
    const Called called = call_locksim(words);
    EXPECT_EQ(called.status, 2) << message;
    EXPECT_EQ(called.out, "");
    EXPECT_TRUE(says(called.err, message));
  }
}

TEST(CommandLine, AnOutputThatFailsIsAnError) {
  std::istringstream in;
  std::ostream broken(nullptr);
  std::ostringstream err;
  EXPECT_EQ(run_command_line({"--version"}, {in, broken, err}), ExitStatus::wrong_input);
  EXPECT_TRUE(says(err.str(), "cannot write"));
}

TEST(Decode, ReadsAWordAsTheJvmThatIsNamed) {
  const std::vector<std::pair<std::vector<std::string>, std::string_view>> cases{
      {{"decode", "0x105"}, "biasable, epoch 1"},
      {{"decode", "0x85", "--bits", "32"}, "0x00000085 biasable, epoch 1"},
      {{"decode", "0", "--jdk", "21"}, "inflating"},
      {{"decode", "0", "--jdk", "21", "-XX:+UnlockExperimentalVMOptions", "-XX:LockingMode=2"}, "lightweight, age 0"},
      {{"decode", "--jdk", "25", "0x1", "0x809"}, "unlocked, hash 0x1, age 1"},
      {{"decode", "0x10404db69ac3002", "--jdk", "25", "-XX:+UseCompactObjectHeaders"}, "heavyweight, hash 0x1b6d3586"},
  };
  for (const auto& [words, meaning] : cases) EXPECT_TRUE(says(call_locksim(words).out, meaning));
}

TEST(Decode, ReadsTheStandardInput) {
  const std::string jol =
      "  0   8        (object header: mark)     0x00007fc73000503a (fat lock: 0x00007fc73000503a)\n";
  EXPECT_TRUE(says(call_locksim({"decode"}, jol).out, "heavyweight, monitor 0x7fc730005038"));
  EXPECT_TRUE(says(call_locksim({"decode", "-"}, std::string(2 << 20, ' ')).err, "over 1 MiB"));
}

}  // namespace
}  // namespace locksim
