#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

#include <gtest/gtest.h>

#include "tests/cli/call.hpp"
#include "tests/reports/test_folder.hpp"

namespace locksim {
namespace {

std::string example_path(const std::string& name) { return LOCKSIM_SOURCE_DIR "/scenarios/examples/" + name; }

FileNames example_names() {
  FileNames names;
  for (const auto& entry : std::filesystem::directory_iterator(example_path(""))) {
    if (entry.path().extension() == ".yaml") names.insert(entry.path().filename());
  }
  return names;
}

std::string example_text(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(example_path(name)).rdbuf();
  return text.str();
}

// What follows `prefix` in each line that begins with it.
std::vector<std::string> comment_values(const std::string& name, const std::string& prefix) {
  std::vector<std::string> values;
  std::ifstream file(example_path(name));
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(prefix)) values.push_back(line.substr(prefix.size()));
  }
  return values;
}

class Example : public testing::TestWithParam<std::string> {};

TEST_P(Example, EndsAsItsCommentSays) {
  const std::vector<std::string> stated = comment_values(GetParam(), "# Exit status: ");
  const Called called = call_locksim({"run", example_path(GetParam())});
  EXPECT_EQ(called.status, stated.empty() ? 0 : std::stoi(stated.front())) << called.out << called.err;
}

TEST_P(Example, SucceedsWithTheOptionsThatItSuggests) {
  for (const std::string& options : comment_values(GetParam(), "# Try: ")) {
    std::vector<std::string> words{"run", example_path(GetParam())};
    std::istringstream rest(options);
    words.insert(words.end(), std::istream_iterator<std::string>(rest), {});
    const Called called = call_locksim(words);
    EXPECT_EQ(called.status, 0) << options << '\n' << called.out << called.err;
  }
}

INSTANTIATE_TEST_SUITE_P(All, Example, testing::ValuesIn(example_names()),
                         [](const auto& example) { return example.param.substr(0, example.param.find('-')); });

TEST(ExamplesCommand, ListsEachWithItsFirstLine) {
  const Called called = call_locksim({"examples"});
  EXPECT_EQ(called.status, 0);
  for (const std::string& name : example_names()) {
    const std::size_t row = called.out.find(std::filesystem::path(name).stem().string() + ' ');
    ASSERT_NE(row, std::string::npos) << name << " is missing from scenarios/examples/meson.build";
    EXPECT_TRUE(called.out.substr(0, called.out.find('\n', row)).ends_with(comment_values(name, "# ").at(0))) << name;
  }
}

TEST(ExamplesCommand, PrintsOneByNumberOrName) {
  for (const char* name : {"6", "06", "bulk-rebias", "06-bulk-rebias", "06-bulk-rebias.yaml"}) {
    EXPECT_EQ(call_locksim({"examples", name}).out, example_text("06-bulk-rebias.yaml")) << name;
  }
}

TEST(ExamplesCommand, SuggestsTheNearestName) {
  const Called called = call_locksim({"examples", "bulk-rebais"});
  EXPECT_EQ(called.status, 2);
  EXPECT_NE(called.err.find("did you mean 'bulk-rebias'?"), std::string::npos) << called.err;
}

TEST(ExamplesCommand, CopiesWithoutReplacing) {
  const TestFolder folder;
  folder.write("15-deadlock.yaml", "my own");
  const Called called = call_locksim({"examples", "--out", folder.path()});
  EXPECT_EQ(called.status, 0);
  EXPECT_NE(called.out.find("kept 1 already there"), std::string::npos) << called.out;
  EXPECT_EQ(folder.list(), example_names());
  EXPECT_EQ(folder.read("15-deadlock.yaml"), "my own");
  EXPECT_EQ(folder.read("01-new-object.yaml"), example_text("01-new-object.yaml"));

  EXPECT_EQ(call_locksim({"examples", "1", "--out", folder.path("one/more")}).status, 0);
  EXPECT_EQ(folder.list("one/more"), FileNames{"01-new-object.yaml"});
  EXPECT_EQ(call_locksim({"examples", "--out", folder.path("15-deadlock.yaml")}).status, 2);
}

}  // namespace
}  // namespace locksim
