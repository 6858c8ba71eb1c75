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

// First in, first out: a ring around a sentinel.
class WaiterQueue {
 public:
  WaiterQueue() = default;
  WaiterQueue(const WaiterQueue&) = delete;
  WaiterQueue& operator=(const WaiterQueue&) = delete;
  ~WaiterQueue() = default;

  // Null if there is none.
  JavaThread* first_thread() const { return ends_.next->thread; }
  ObjectWaiter* back() const { return ends_.previous; }

  void push_back(ObjectWaiter& waiter) {
    waiter.next = &ends_;
    waiter.previous = std::exchange(ends_.previous, &waiter);
    waiter.previous->next = &waiter;
  }

  static void remove(ObjectWaiter& waiter) {
    waiter.previous->next = waiter.next;
    waiter.next->previous = waiter.previous;
  }

  // Null if there is none.
  JavaThread* pop_front() {
    const ObjectWaiter& first = *ends_.next;
    ends_.next = first.next;
    first.next->previous = &ends_;
    return first.thread;
  }

 private:
  ObjectWaiter ends_{nullptr, &ends_, &ends_};
};

}  // namespace locksim
