#include "sim/stack_overflow.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <unistd.h>

namespace locksim {
namespace {

thread_local const StackMemory* watched_stacks = nullptr;
struct sigaction earlier_fault_action;

[[noreturn]] void report_overflow() {
  constexpr std::string_view message =
      "locksim: error: stack overflow in a simulated thread; if a lock of your own recurses or has large local "
      "variables, use a loop or members\n";
  // A sweep's host threads all run the same lock, and one of them is enough to end the process.
  static std::atomic_flag is_reported;
  while (is_reported.test_and_set()) pause();
  std::ignore = write(STDERR_FILENO, message.data(), message.size());
  std::quick_exit(2);
}

void handle_fault(int signal, siginfo_t* fault, void* /*context*/) {
  const bool was_sent = fault->si_code <= 0;
  if (!was_sent && watched_stacks != nullptr && watched_stacks->number_at(fault->si_addr) < watched_stacks->count()) {
    report_overflow();
  }
  // Any other fault happens again on return, and takes its usual course.
  sigaction(signal, &earlier_fault_action, nullptr);
  if (was_sent) std::raise(signal);
}

void install_fault_handler() {
  struct sigaction action{};
  action.sa_sigaction = handle_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, &earlier_fault_action);
}

// The handler cannot run on the stack that is full.
class SignalStack {
 public:
  SignalStack() {
    const stack_t stack{.ss_sp = memory_.data(), .ss_flags = 0, .ss_size = memory_.size()};
    sigaltstack(&stack, &earlier_);
  }
  SignalStack(const SignalStack&) = delete;
  SignalStack& operator=(const SignalStack&) = delete;
  ~SignalStack() { sigaltstack(&earlier_, nullptr); }

 private:
  std::vector<std::byte> memory_ = std::vector<std::byte>(std::size_t{64} << 10);
  stack_t earlier_{};
};

}  // namespace

StackOverflowWatch::StackOverflowWatch(const StackMemory& stacks) {
  static std::once_flag installed;
  std::call_once(installed, install_fault_handler);
  thread_local const SignalStack signal_stack;
  watched_before_ = std::exchange(watched_stacks, &stacks);
}

StackOverflowWatch::~StackOverflowWatch() { watched_stacks = watched_before_; }

}  // namespace locksim
