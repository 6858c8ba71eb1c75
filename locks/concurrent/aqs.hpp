#pragma once

#include <cstdint>

#include "locks/jvm/java_thread.hpp"
#include "scheduler/word.hpp"

namespace locksim {

// AbstractQueuedSynchronizer: a state word and a FIFO queue. Only the first queued thread tries, and a release hands
// nothing over: it wakes that thread to compete. AqsRules has what differs between the old one and that of JDK 14 on.
//
// A node is linked in the instant of its CAS on the tail, and unlinked in one step, where the real one leaves links to
// be repaired by others. That changes no order of service.
class Aqs {
 public:
  struct Request {
    bool shared = false;
    std::int64_t amount = 1;
    Time deadline = never;  // with one, an interrupt ends the wait too
  };

  Aqs(const Aqs&) = delete;
  Aqs& operator=(const Aqs&) = delete;
  virtual ~Aqs() = default;

 protected:
  Aqs(const Lockable& lock, std::int64_t initial_state) : state_(line_, initial_state), lock_(&lock) {}

  Word<std::int64_t>& state() { return state_; }
  virtual bool try_acquire(JavaThread& self, const Request& request) = 0;

  // After one failed try. False if the request gave up.
  bool acquire_slowly(JavaThread& self, const Request& request);
  // For a thread that is in the queue, or that a signal is putting there.
  bool acquire_queued(JavaThread& self, const Request& request);
  void enqueue(JavaThread& self, JavaThread& waiter);
  // After a release.
  void wake_first(JavaThread& self);

  bool has_queued_predecessors(JavaThread& self);
  bool is_first_exclusive(JavaThread& self);

 private:
  bool spin_for_turn(JavaThread& self, const Request& request, std::int32_t tries);
  // False if the request has to give up.
  bool park(JavaThread& self, const Request& request) const;
  void dequeue(JavaThread& self);
  JavaThread* first(JavaThread& self);

  CacheLine line_;
  Word<std::int64_t> state_;
  Word<ObjectWaiter*> tail_{line_};
  WaiterQueue queue_;
  const Lockable* lock_;
};

}  // namespace locksim
