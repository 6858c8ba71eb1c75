#pragma once

#include <utility>

namespace locksim {

class JavaThread;

// A thread's place in a queue. It is in at most one.
struct ObjectWaiter {
  JavaThread* thread;
  ObjectWaiter* next = nullptr;
  ObjectWaiter* previous = nullptr;
  bool in_wait_set = false;
};

// First in, first out.
class WaiterQueue {
 public:
  ObjectWaiter* front() const { return first_; }
  ObjectWaiter* back() const { return last_; }

  void push_back(ObjectWaiter& waiter) {
    waiter.next = nullptr;
    waiter.previous = std::exchange(last_, &waiter);
    (waiter.previous != nullptr ? waiter.previous->next : first_) = &waiter;
  }

  void remove(ObjectWaiter& waiter) {
    (waiter.previous != nullptr ? waiter.previous->next : first_) = waiter.next;
    (waiter.next != nullptr ? waiter.next->previous : last_) = waiter.previous;
  }

  // Null if there is none.
  ObjectWaiter* pop_front() {
    ObjectWaiter* const first = first_;
    if (first != nullptr) remove(*first);
    return first;
  }

 private:
  ObjectWaiter* first_ = nullptr;
  ObjectWaiter* last_ = nullptr;
};

}  // namespace locksim
