#include "studies/jvm/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/input_error.hpp"

namespace locksim {
namespace {

constexpr std::size_t max_process_output = std::size_t{256} << 20;

[[noreturn]] void fail_with_errno(std::string_view action, int error) {
  throw InputError(fmt::format("cannot {}: {}", action, std::generic_category().message(error)));
}

// Returns 0, or the reason why not.
int spawn_process(pid_t& child, std::vector<std::string>& command, const std::filesystem::path& folder, int output) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  const int error = posix_spawnp(&child, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Returns whether the end came within the limits.
bool read_to_end(int input, std::string& text, std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  std::array<char, 16384> buffer{};
  while (std::chrono::steady_clock::now() < deadline && text.size() < max_process_output) {
    pollfd readable{input, POLLIN, 0};
    if (poll(&readable, 1, 1000) <= 0) continue;
    const ssize_t count = read(input, buffer.data(), buffer.size());
    if (count == 0) return true;
    if (count > 0) text.append(buffer.data(), count);
  }
  return false;
}

}  // namespace

ProcessResult run_process(std::vector<std::string> command, const std::filesystem::path& folder,
                          std::chrono::seconds patience) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_with_errno("make a pipe", errno);
  pid_t child = 0;
  const int error = spawn_process(child, command, folder, ends[1]);
  close(ends[1]);
  ProcessResult result;
  const bool ended = error == 0 && read_to_end(ends[0], result.output, patience);
  close(ends[0]);
  if (error != 0) fail_with_errno("run " + command.front(), error);

  if (!ended) kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  if (!ended) {
    throw InputError(fmt::format("{} was stopped: it ran for over {} s, or wrote over {} MiB", command.front(),
                                 patience.count(), max_process_output >> 20));
  }
  result.succeeded = status == 0;
  return result;
}

ScratchFolder::ScratchFolder() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  if (error) fail_with_errno("use the folder that TMPDIR names", error.value());
  std::string name = std::filesystem::absolute(parent / "locksim-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) fail_with_errno("make a folder in " + parent.string(), errno);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace locksim
