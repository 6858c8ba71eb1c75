#pragma once

#include "locks/concurrent/aqs.hpp"
#include "locks/concurrent/lock.hpp"

namespace locksim {

// The state is the owner's hold count.
class ReentrantLock final : public Lock, private Aqs {
 public:
  explicit ReentrantLock(bool fair) : Aqs(*this, 0), fair_(fair) {}

  void lock(JavaThread& self) override;
  void unlock(JavaThread& self) override;
  bool try_lock(JavaThread& self);
  bool try_lock(JavaThread& self, Time timeout);

 private:
  friend class Condition;

  bool try_acquire(JavaThread& self, const Request& request) override;
  bool try_enter(JavaThread& self, bool barges);
  void release(JavaThread& self, std::int64_t holds);

  bool fair_;
  const JavaThread* owner_ = nullptr;  // only the owner can find itself here
};

}  // namespace locksim
