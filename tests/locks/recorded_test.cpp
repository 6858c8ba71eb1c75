// Every header in tests/recorded, on every VM that it was recorded on.
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

using RecordedRow = std::vector<std::string>;

std::vector<std::string> split_at(char separator, const std::string& text) {
  std::vector<std::string> parts;
  std::istringstream stream(text + separator);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

// By the first column, which names the VM.
std::map<std::string, std::vector<RecordedRow>> rows_by_vm(const std::filesystem::path& path) {
  std::map<std::string, std::vector<RecordedRow>> rows;
  std::ifstream file(path);
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) rows[line.substr(0, line.find(','))].push_back(split_at(',', line));
  return rows;
}

// A recorded row is vm, label, and then the last five columns of marks.csv; `*` varies on a real JVM.
RecordedRow as_recorded(const Simulation& run, const RecordedRow& recorded) {
  constexpr std::size_t label_column = 2;
  const auto mark =
      std::ranges::find_if(run.marks, [&](const MarkRow& row) { return row[label_column] == recorded[1]; });
  RecordedRow ours{recorded[0], recorded[1]};
  if (mark == run.marks.end()) return ours;
  ours.insert(ours.end(), mark->end() - 5, mark->end());
  for (std::size_t column = 0; column < recorded.size(); ++column) {
    if (recorded[column] == "*") ours[column] = "*";
  }
  return ours;
}

TEST(Recorded, EveryHeaderIsTheRealJvms) {
  const std::filesystem::path folder = LOCKSIM_SOURCE_DIR "/tests/recorded";
  const auto vms = rows_by_vm(folder / "vms.csv");
  std::size_t compared = 0;
  for (std::filesystem::path path : std::filesystem::directory_iterator(folder)) {
    if (path.extension() != ".yaml") continue;
    ScenarioSource source{read_source_file(path)};
    for (const auto& [vm, rows] : rows_by_vm(path.replace_extension(".csv"))) {
      const RecordedRow& definition = vms.at(vm).front();
      source.settings = {"jvm.version=" + definition[1]};
      source.jvm_flags = split_at(' ', definition[2]);
      std::erase(source.jvm_flags, "");
      const Simulation run(source);
      EXPECT_FALSE(run.result.found_something()) << path << " on " << vm;
      for (const RecordedRow& row : rows) EXPECT_EQ(as_recorded(run, row), row) << path;
      compared += rows.size();
    }
  }
  EXPECT_GT(compared, 10'000);
}

}  // namespace
}  // namespace locksim
