#pragma once

#include "locks/concurrent/aqs.hpp"

namespace locksim {

// The state is the number of permits.
class Semaphore final : public Lockable, private Aqs {
 public:
  Semaphore(std::int64_t permits, bool fair) : Aqs(*this, permits), fair_(fair) {}

  // acquireUninterruptibly
  void acquire(JavaThread& self);
  void release(JavaThread& self);

 private:
  bool try_acquire(JavaThread& self, const Request& request) override;

  bool fair_;
};

}  // namespace locksim
