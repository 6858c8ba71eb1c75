#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace locksim {

struct ProcessResult {
  bool succeeded = false;
  std::string output;  // standard output and standard error, as they came
};

// Runs a program in `folder`, with no shell and no input. A name without a slash is looked for on PATH. Throws
// InputError if it cannot start, or has to be killed for outlasting `patience` or for a flood of output.
ProcessResult run_process(std::vector<std::string> command, const std::filesystem::path& folder,
                          std::chrono::seconds patience);

// A new private folder, removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace locksim
