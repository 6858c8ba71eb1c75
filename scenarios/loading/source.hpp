#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "scheduler/schedule_policy.hpp"
#include "support/input_error.hpp"

namespace locksim {

struct SourceFile {
  std::string name;  // as messages name it
  std::string text;  // the bytes as read
};

// The files that a scenario names, such as those of measured times. Each is read when a load first asks for it, and
// then kept, so all the runs of a sweep see the same bytes. Host threads may share one.
class DataFiles {
 public:
  static constexpr std::size_t max_bytes = std::size_t{64} << 20;  // of all together

  // `name` is as line `line` of the scenario writes it, relative to that file. Throws InputError.
  const SourceFile& get(const std::string& name, const std::string& scenario, Line line);
  std::vector<SourceFile> all() const;

  // For a trace, which brings its own files and may read no other.
  void add(const SourceFile& file) { files_.emplace(file.name, file); }
  void seal() { sealed_ = true; }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, SourceFile> files_;
  std::string first_scenario_;  // its path, of which a sweep later drops the folder
  std::size_t bytes_ = 0;
  bool sealed_ = false;
};

// A scenario before it is checked: its file and all that the command line adds. A trace stores exactly this.
struct ScenarioSource {
  SourceFile scenario;
  std::optional<SourceFile> machine{};
  std::vector<std::string> settings{};   // KEY=VALUE, in order; --seed and --jdk are `seed` and `jvm.version`
  std::vector<std::string> jvm_flags{};  // applied after the file's own
  std::optional<Schedule> schedule{};    // one that `explore` found
  std::shared_ptr<DataFiles> data_files = std::make_shared<DataFiles>();
};

// Throws InputError.
SourceFile read_source_file(const std::string& path);

}  // namespace locksim
