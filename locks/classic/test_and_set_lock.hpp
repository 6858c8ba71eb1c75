#pragma once

#include "locks/concurrent/lock.hpp"

namespace locksim {

// Test, and then test-and-set. At each release every spinner fetches the line, and all that see it free try a swap.
class TestAndSetLock final : public Lock {
 public:
  void lock(JavaThread& self) override {
    while (taken_.exchange(self, true)) spin_until(self, taken_, [](bool taken) { return !taken; });
  }

  void unlock(JavaThread& self) override { taken_.store(self, false); }

 private:
  PaddedWord<bool> taken_;
};

}  // namespace locksim
