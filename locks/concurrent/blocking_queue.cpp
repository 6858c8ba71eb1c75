#include "locks/concurrent/blocking_queue.hpp"

#include "locks/concurrent/lock_steps.hpp"

namespace locksim {

void BlockingQueue::change_count(JavaThread& self, std::int64_t change, Condition& awaited, Condition& signalled) {
  // The parts go by the name that the queue was given after they were made.
  for (Lockable* const part : std::initializer_list<Lockable*>{&lock_, &awaited}) {
    part->id = id;
    part->statistics = statistics;
  }
  const auto fits = [&](std::int64_t count) { return count >= 0 && count <= capacity_; };

  enter_lock(self, lock_);
  std::int64_t count = 0;
  while (!fits(count = count_.load(self) + change) && !self.is_interrupted()) awaited.await(self, never);
  if (fits(count)) {
    count_.store(self, count);
    signalled.signal(self, false);
  }
  self.poll();
  exit_lock(self);
}

}  // namespace locksim
