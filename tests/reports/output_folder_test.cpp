#include "reports/files/output_folder.hpp"

#include <array>
#include <csignal>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "tests/reports/test_folder.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

class Folder : public testing::Test {
 protected:
  static constexpr std::array<FileKind, 2> kinds{{{"a.txt", "ours"}, {"b.txt", "ours"}}};

  void write_a(const std::string& text) {
    OutputFolder folder(scratch.path(), kinds);
    folder.create(kinds[0]) << text;
    folder.commit();
  }

  TestFolder scratch;
};
using FolderDeathTest = Folder;

TEST_F(Folder, ShowsTheEarlierRunUntilTheNewOneIsComplete) {
  scratch.write("a.txt", "ours, old");
  {
    OutputFolder folder(scratch.path(), kinds);
    folder.create(kinds[0]) << "ours, new";
    folder.create(kinds[1]) << "ours, new";
  }
  EXPECT_EQ(scratch.list(), FileNames{"a.txt"});
  EXPECT_EQ(scratch.read("a.txt"), "ours, old");
}

TEST_F(Folder, RemovesWhatEarlierRunsLeft) {
  scratch.write("b.txt", "ours, old");
  scratch.write(".locksim-unfinished-a.txt.part", "of a run that was killed");
  write_a("ours, new");
  EXPECT_EQ(scratch.list(), FileNames{"a.txt"});
  EXPECT_EQ(scratch.read("a.txt"), "ours, new");
}

TEST_F(Folder, LeavesOtherFilesAlone) {
  scratch.write("b.txt", "the user's");
  scratch.write("copy.txt", "ours, but copied");
  write_a("ours");
  EXPECT_EQ(scratch.list(), (FileNames{"a.txt", "b.txt", "copy.txt"}));
}

TEST_F(Folder, RefusesToReplaceAnotherFileOrALink) {
  scratch.write("a.txt", "the user's");
  EXPECT_TRUE(says(refusal_of([&] { write_a("ours"); }), "a.txt: is in the way"));
  EXPECT_EQ(scratch.read("a.txt"), "the user's");

  std::filesystem::remove(scratch.path("a.txt"));
  std::filesystem::create_symlink(scratch.write("copy.txt", "ours"), scratch.path("a.txt"));
  EXPECT_TRUE(says(refusal_of([&] { write_a("ours"); }), "a.txt: is in the way"));
  EXPECT_EQ(scratch.list(), (FileNames{"a.txt", "copy.txt"}));
}

TEST_F(Folder, TakesOneRunAtATime) {
  OutputFolder first(scratch.path(), kinds);
  first.create(kinds[0]) << "ours, first";
  EXPECT_TRUE(says(refusal_of([&] { write_a("ours, second"); }), "another locksim is writing"));
  first.commit();
  EXPECT_EQ(scratch.read("a.txt"), "ours, first");
}

TEST_F(Folder, SaysWhyItCannotBeMade) {
  const std::string inside_a_file = scratch.write("file", "") + "/out";
  EXPECT_TRUE(says(refusal_of([&] { OutputFolder(inside_a_file, kinds); }), "Not a directory"));
}

TEST_F(FolderDeathTest, AWriteThatFailsLeavesNothing) {
  // A small file fails only when it is closed.
  for (const std::size_t size : {2'000, 1'000'000}) {
    const auto write_past_limit = [&] {
      const rlimit limit{1000, 1000};
      setrlimit(RLIMIT_FSIZE, &limit);
      std::signal(SIGXFSZ, SIG_IGN);
      std::fputs(refusal_of([&] { write_a(std::string(size, 'x')); }).c_str(), stderr);
      std::_Exit(0);
    };
    EXPECT_EXIT(write_past_limit(), testing::ExitedWithCode(0), "a.txt: cannot be written: File too large");
    EXPECT_EQ(scratch.list(), FileNames{});
  }
}

TEST_F(FolderDeathTest, ASignalLeavesNothing) {
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) {
    const auto interrupt = [&] {
      std::signal(signal, SIG_DFL);
      OutputFolder folder(scratch.path(), kinds);
      folder.create(kinds[0]) << "ours";
      std::raise(signal);
    };
    EXPECT_EXIT(interrupt(), testing::KilledBySignal(signal), "");
    EXPECT_EQ(scratch.list(), FileNames{});
  }
}

TEST_F(FolderDeathTest, TheExitAfterAStackOverflowLeavesNothing) {
  const auto overflow = [&] {
    OutputFolder folder(scratch.path(), kinds);
    folder.create(kinds[0]) << "ours";
    std::quick_exit(2);
  };
  EXPECT_EXIT(overflow(), testing::ExitedWithCode(2), "");
  EXPECT_EQ(scratch.list(), FileNames{});
}

}  // namespace
}  // namespace locksim
