#include <csignal>
#include <cstdlib>
#include <exception>
#include <iostream>

#include <unistd.h>

#include "cli/command_line.hpp"

namespace {

const std::terminate_handler usual_terminate = std::get_terminate();

// Memory may run out where no exception can pass: the JSON library's destructors allocate.
void end_on_uncaught_exception() {
  try {
    if (const std::exception_ptr uncaught = std::current_exception()) std::rethrow_exception(uncaught);
  } catch (const std::bad_alloc&) {
    std::cerr << "locksim: error: out of memory\n";
    std::quick_exit(static_cast<int>(locksim::ExitStatus::wrong_input));
  } catch (...) {
    usual_terminate();
  }
  usual_terminate();
}

}  // namespace

int main(int argc, char** argv) {
  std::set_terminate(end_on_uncaught_exception);
  std::signal(SIGXFSZ, SIG_IGN);  // a file that outgrows `ulimit -f` is then a failed write, like one to a full disk
  const locksim::Console console{std::cin, std::cout, std::cerr, isatty(STDIN_FILENO) != 0, isatty(STDERR_FILENO) != 0};
  return static_cast<int>(locksim::run_command_line({argv + 1, argv + argc}, console));
}
