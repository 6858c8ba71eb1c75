#pragma once

#include "sim/stack_memory.hpp"

namespace locksim {

// While this lives, the host thread that made it cannot touch a guard of `stacks` without ending the process, with a
// message and status 2, through `std::quick_exit`. There is no going on: the overflow may come in the midst of
// `malloc`.
class StackOverflowWatch {
 public:
  explicit StackOverflowWatch(const StackMemory& stacks);
  StackOverflowWatch(const StackOverflowWatch&) = delete;
  StackOverflowWatch& operator=(const StackOverflowWatch&) = delete;
  ~StackOverflowWatch();

 private:
  const StackMemory* watched_before_;
};

}  // namespace locksim
