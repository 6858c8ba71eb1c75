#pragma once

#include <cstdint>

#include "scheduler/scheduler.hpp"
#include "scheduler/word.hpp"

namespace locksim {

// One thread's permit, which does not accumulate. There are no spurious wake-ups.
class ParkEvent {
 public:
  explicit ParkEvent(Task& owner) : owner_(&owner) {}

  void reset() { state_.store(*owner_, State::empty); }

  // Takes the permit, or blocks until there is one or the timeout comes. Returns whether it blocked.
  bool park(ThreadState state, ObjectId object, Timeout timeout = {});
  void unpark(Task& self);

 private:
  enum class State : std::uint8_t { empty, permit, parked };

  Task* owner_;
  CacheLine line_;
  Word<State> state_{line_};
};

}  // namespace locksim
