#include "locks/concurrent/aqs.hpp"

#include "locks/jvm/jvm.hpp"
#include "locks/spin_round.hpp"

namespace locksim {

bool Aqs::acquire_slowly(JavaThread& self, const Request& request) {
  for (int tries = 1; tries < self.jvm().profile.aqs.tries_before_queueing; ++tries) {
    self.work(self.costs().spin_iteration);
    if (try_acquire(self, request)) return true;
  }
  self.work(self.costs().allocation);
  self.aqs_node().shared = request.shared;
  self.aqs_node().status.store(self, AqsNode::Status::awake);
  enqueue(self, self);
  return acquire_queued(self, request);
}

bool Aqs::acquire_queued(JavaThread& self, const Request& request) {
  Word<AqsNode::Status>& status = self.aqs_node().status;
  std::int32_t spins_after_waking = 0;
  for (std::int32_t spins = 0;;) {
    if (first(self) == &self && (try_acquire(self, request) || spin_for_turn(self, request, std::exchange(spins, 0))))
      break;
    // A release just before we asked has not seen the request, hence another try before parking.
    if (status.load(self) == AqsNode::Status::awake) {
      status.exchange(self, AqsNode::Status::wants_unpark);
      continue;
    }

    if (!park(self, request)) {
      dequeue(self);
      wake_first(self);  // the last release may have picked us
      return false;
    }
    status.store(self, AqsNode::Status::awake);
    spins_after_waking = std::min(2 * spins_after_waking + 1, self.jvm().profile.aqs.most_spins_after_waking);
    spins = spins_after_waking;
  }

  dequeue(self);
  // Readers wake each other, one by one.
  if (request.shared && !is_first_exclusive(self)) wake_first(self);
  return true;
}

bool Aqs::spin_for_turn(JavaThread& self, const Request& request, std::int32_t tries) {
  if (tries == 0) return false;
  return spin_round(self, *lock_, [&] {
    const SpinLoop loop{pausing(self.costs())};
    for (; tries > 0; --tries) {
      const std::int64_t seen = state_.peek();
      self.work(loop.pace.each_try);
      tries = spin(self, line_, tries, loop, [&] { return state_.peek() != seen; });
      if (tries != 0 && try_acquire(self, request)) return SpinOutcome::won;
    }
    return SpinOutcome::exhausted;
  });
}

bool Aqs::park(JavaThread& self, const Request& request) const {
  if (request.deadline == never) {
    self.park_on(lock_, ThreadState::blocked);
    return true;
  }
  if (self.is_interrupted() || self.now() >= request.deadline) return false;
  if (const Time left = request.deadline - self.now(); left <= self.jvm().profile.aqs.shortest_timed_park) {
    self.work(std::min(left, self.costs().spin_iteration + self.costs().pause));
    self.poll();
  } else {
    self.park_on(lock_, ThreadState::blocked, request.deadline);
  }
  return !self.is_interrupted();
}

void Aqs::enqueue(JavaThread& self, JavaThread& waiter) {
  for (ObjectWaiter* tail = tail_.load(self); !tail_.cas(self, tail, &waiter.waiter());) tail = tail_.load(self);
  queue_.push_back(waiter.waiter());
}

void Aqs::dequeue(JavaThread& self) {
  line_.update_atomically(self);
  WaiterQueue::remove(self.waiter());
  tail_.poke(queue_.back(), self.core());
}

void Aqs::wake_first(JavaThread& self) {
  JavaThread* const thread = first(self);
  if (thread == nullptr) return;
  Word<AqsNode::Status>& status = thread->aqs_node().status;
  constexpr auto asked = AqsNode::Status::wants_unpark;
  if (status.load(self) == asked && status.cas(self, asked, AqsNode::Status::awake)) self.unpark(*thread);
}

JavaThread* Aqs::first(JavaThread& self) {
  line_.read(self);
  return queue_.first_thread();
}

bool Aqs::has_queued_predecessors(JavaThread& self) {
  const JavaThread* const thread = first(self);
  return thread != nullptr && thread != &self;
}

bool Aqs::is_first_exclusive(JavaThread& self) {
  JavaThread* const thread = first(self);
  return thread != nullptr && !thread->aqs_node().shared;
}

}  // namespace locksim
