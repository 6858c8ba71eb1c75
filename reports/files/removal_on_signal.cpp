#include "reports/files/removal_on_signal.hpp"

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <utility>

#include <unistd.h>

namespace locksim {
namespace {

std::atomic<const RemovalOnSignal*> active_removal;

void remove_active() {
  if (const RemovalOnSignal* const removal = active_removal) removal->remove_now();
}

void remove_and_end(int signal) {
  remove_active();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

RemovalOnSignal::RemovalOnSignal(std::vector<std::string> paths) : paths_(std::move(paths)) {
  static std::once_flag registered;
  std::call_once(registered, [] { std::at_quick_exit(remove_active); });
  active_removal = this;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &earlier_actions_[i]);
    if (earlier_actions_[i].sa_handler == SIG_DFL) std::signal(signals[i], remove_and_end);  // nohup's stays ignored
  }
}

RemovalOnSignal::~RemovalOnSignal() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &earlier_actions_[i], nullptr);
  active_removal = nullptr;
}

void RemovalOnSignal::remove_now() const {
  for (const std::string& path : paths_) unlink(path.c_str());
}

}  // namespace locksim
