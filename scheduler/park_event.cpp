#include "scheduler/park_event.hpp"

namespace locksim {

[[gnu::flatten]] bool ParkEvent::park(ThreadState state, ObjectId object, Timeout timeout) {
  Task& self = *owner_;
  const bool blocks = state_.exchange(self, State::parked) != State::permit && timeout.deadline > self.now();
  if (blocks) self.scheduler().block(self, state, object, timeout);
  state_.store(self, State::empty);
  return blocks;
}

void ParkEvent::unpark(Task& self) {
  // A thread whose timer has fired is on its way already.
  if (state_.exchange(self, State::permit) != State::parked || !Scheduler::is_blocked(*owner_)) return;
  self.events().emit(Unparked{self.here(), owner_->id()});
  self.scheduler().wake(*owner_, self);
}

}  // namespace locksim
