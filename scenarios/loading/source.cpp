#include "scenarios/loading/source.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/loading/yaml_reader.hpp"

namespace locksim {
namespace {

// One byte past the limit is enough for the caller to refuse the file. Throws std::system_error.
std::string read_past_limit(const std::filesystem::path& path, std::size_t limit) {
  std::ifstream stream(path, std::ios::binary);
  std::string text;
  for (char c = 0; text.size() <= limit && stream.get(c);) text += c;
  if (stream.fail() && !stream.eof()) throw std::system_error(errno, std::generic_category());
  return text;
}

}  // namespace

SourceFile read_source_file(const std::string& path) try {
  return {path, read_past_limit(path, loading::max_file_bytes)};
} catch (const std::system_error& error) {
  throw InputError(path, 0, "cannot read the file: " + error.code().message());
}

const SourceFile& DataFiles::get(const std::string& name, const std::string& scenario, Line line) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = files_.find(name); known != files_.end()) return known->second;
  const auto refusal = [&](std::string_view cause) {
    return InputError(scenario, line, fmt::format("cannot read {}: {}", loading::in_quotes(name), cause));
  };
  if (sealed_) throw refusal("the trace does not hold it");
  if (first_scenario_.empty()) first_scenario_ = scenario;
  std::string text;
  try {
    text = read_past_limit(std::filesystem::path(first_scenario_).parent_path() / name, max_bytes - bytes_);
  } catch (const std::system_error& error) {
    throw refusal(error.code().message() + "; the path is taken from the scenario's folder");
  }
  if (bytes_ + text.size() > max_bytes) {
    throw refusal(fmt::format("a scenario's data files have a limit of {} MiB; use a sample", max_bytes >> 20));
  }
  bytes_ += text.size();
  return files_.emplace(name, SourceFile{name, std::move(text)}).first->second;
}

std::vector<SourceFile> DataFiles::all() const {
  const std::scoped_lock lock(mutex_);
  std::vector<SourceFile> files;
  files.reserve(files_.size());
  for (const auto& [name, file] : files_) files.push_back(file);
  return files;
}

}  // namespace locksim
