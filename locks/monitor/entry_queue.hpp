#pragma once

#include "locks/monitor/object_waiter.hpp"
#include "scheduler/word.hpp"

namespace locksim {

// The threads that wait to enter a monitor. Anyone pushes onto cxq; only the monitor's owner takes from it, or
// touches EntryList. JDK 25's single list serves in the same order as these two do with `oldest_first`.
class EntryQueue {
 public:
  explicit EntryQueue(CacheLine& line) : cxq_(line), entry_list_(line) {}

  [[gnu::always_inline]] bool is_empty(Task& self) {
    return cxq_.load(self) == nullptr && entry_list_.load(self) == nullptr;
  }
  bool has_only(Task& self, const ObjectWaiter& pushed) {
    return pushed.next == nullptr && entry_list_.load(self) == nullptr;
  }

  // False if it lost the CAS.
  bool try_push(Task& self, ObjectWaiter& waiter);

  // For the owner.
  void add_notified(ObjectWaiter& waiter, bool fills_entry_list, CoreId core);
  ObjectWaiter* next_to_wake(Task& self, bool oldest_first);
  void unlink(Task& self, ObjectWaiter& waiter);

 private:
  Word<ObjectWaiter*> cxq_;
  Word<ObjectWaiter*> entry_list_;
};

}  // namespace locksim
