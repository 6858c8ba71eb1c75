#pragma once

#include "locks/concurrent/condition.hpp"

namespace locksim {

// ArrayBlockingQueue: one lock and two conditions. Items are alike, so it only counts them.
class BlockingQueue : public Lockable {
 public:
  BlockingQueue(std::int64_t capacity, bool fair) : capacity_(capacity), lock_(fair) {}

  // Each is one acquisition under the queue's name, and needs room for one more lock record. An interrupt makes a
  // thread that has to wait give up.
  void put(JavaThread& self) { change_count(self, +1, not_full_, not_empty_); }
  void take(JavaThread& self) { change_count(self, -1, not_empty_, not_full_); }

 private:
  void change_count(JavaThread& self, std::int64_t change, Condition& awaited, Condition& signalled);

  std::int64_t capacity_;
  ReentrantLock lock_;
  Condition not_full_{lock_};
  Condition not_empty_{lock_};
  PaddedWord<std::int64_t> count_;
};

}  // namespace locksim
