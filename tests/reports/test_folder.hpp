#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>
#include <string_view>

namespace locksim {

using FileNames = std::set<std::string>;

// A new folder for one test.
class TestFolder {
 public:
  TestFolder() {
    if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
  }
  TestFolder(const TestFolder&) = delete;
  TestFolder& operator=(const TestFolder&) = delete;
  ~TestFolder() { std::filesystem::remove_all(path_); }

  std::string path(std::string_view name = {}) const { return path_ + '/' + std::string(name); }

  // Returns the file's path.
  std::string write(std::string_view name, std::string_view text) const {
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
  }

  std::string read(std::string_view name) const {
    std::ostringstream text;
    text << std::ifstream(path(name), std::ios::binary).rdbuf();
    return text.str();
  }

  FileNames list(std::string_view folder = {}) const {
    FileNames names;
    for (const auto& entry : std::filesystem::directory_iterator(path(folder))) names.insert(entry.path().filename());
    return names;
  }

 private:
  std::string path_ = std::filesystem::temp_directory_path() / "locksim-test-XXXXXX";
};

}  // namespace locksim
