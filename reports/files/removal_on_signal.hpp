#pragma once

#include <array>
#include <csignal>
#include <string>
#include <vector>

namespace locksim {

// While this lives, a signal that ends the process (Ctrl-C, a closed pipe) first removes the files, and so does
// `std::quick_exit`. One at a time.
class RemovalOnSignal {
 public:
  explicit RemovalOnSignal(std::vector<std::string> paths);
  RemovalOnSignal(const RemovalOnSignal&) = delete;
  RemovalOnSignal& operator=(const RemovalOnSignal&) = delete;
  ~RemovalOnSignal();

  void remove_now() const;

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};

  std::vector<std::string> paths_;
  std::array<struct sigaction, signals.size()> earlier_actions_{};
};

}  // namespace locksim
