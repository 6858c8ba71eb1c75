#include <csignal>
#include <iostream>

#include <unistd.h>

#include "cli/command_line.hpp"

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // a file that outgrows `ulimit -f` is then a failed write, like one to a full disk
  const locksim::Console console{std::cin, std::cout, std::cerr, isatty(STDIN_FILENO) != 0, isatty(STDERR_FILENO) != 0};
  return static_cast<int>(locksim::run_command_line({argv + 1, argv + argc}, console));
}
