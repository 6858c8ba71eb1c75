#pragma once

#include "locks/concurrent/aqs.hpp"
#include "locks/concurrent/lock.hpp"

namespace locksim {

// ReentrantReadWriteLock; as a Lock, its write side. Both counts are in the one state word, so readers contend for it.
class ReadWriteLock final : public Lock, private Aqs {
 public:
  explicit ReadWriteLock(bool fair) : Aqs(*this, 0), fair_(fair) {}

  // A reader that asks for this waits for ever.
  void lock(JavaThread& self) override;
  void unlock(JavaThread& self) override;

  // A thread that holds either side already never waits.
  void lock_shared(JavaThread& self, bool is_reentry);
  void unlock_shared(JavaThread& self);

 private:
  static constexpr std::int64_t one_reader = std::int64_t{1} << 32;

  bool try_acquire(JavaThread& self, const Request& request) override;
  bool try_write(JavaThread& self);
  bool try_read(JavaThread& self, bool is_reentry);

  bool fair_;
  const JavaThread* writer_ = nullptr;
};

}  // namespace locksim
