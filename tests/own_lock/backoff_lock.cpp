// A spin lock that waits longer after each failure, so that losers leave the cache line alone.
#include <algorithm>

#include <locks/concurrent/lock.hpp>

namespace {

using namespace locksim;

class BackoffLock final : public Lock {
 public:
  explicit BackoffLock(const LockSettings& settings) : longest_wait_(settings.at("longest_wait_ns") * 1_ns) {}

  void lock(JavaThread& self) override {
    for (Time wait = 50_ns; !taken_.cas(self, false, true); wait *= 2) {
      wait = std::min(wait, longest_wait_);
      self.work(wait);
      spin_until(self, taken_, [](bool taken) { return !taken; });
    }
  }

  void unlock(JavaThread& self) override { taken_.store(self, false); }

 private:
  Time longest_wait_;
  PaddedWord<bool> taken_;
};

const RegisterLock<BackoffLock> backoff("BackoffLock", {{"longest_wait_ns", LockOption::Kind::integer, 2000}});

}  // namespace
