#pragma once

#include <cstdint>

#include "locks/concurrent/lock.hpp"

namespace locksim {

// First come, first served. All waiters watch one word, so a hand-off takes longer the more of them there are.
class TicketLock final : public Lock {
 public:
  void lock(JavaThread& self) override {
    const std::uint64_t ticket = tickets_issued_.add(self, 1) - 1;
    spin_until(self, now_serving_, [ticket](std::uint64_t serving) { return serving == ticket; });
  }

  void unlock(JavaThread& self) override { now_serving_.store(self, now_serving_.load(self) + 1); }

 private:
  CacheLine line_;
  Word<std::uint64_t> tickets_issued_{line_};
  Word<std::uint64_t> now_serving_{line_};
};

}  // namespace locksim
