#pragma once

#include <cstddef>
#include <span>

namespace locksim {

// The address space for a run's stacks, with a guard page below each.
class StackMemory {
 public:
  // Throws if the system has no room.
  StackMemory(std::size_t count, std::size_t stack_bytes);
  StackMemory(const StackMemory&) = delete;
  StackMemory& operator=(const StackMemory&) = delete;
  ~StackMemory();

  std::size_t count() const { return memory_.size() / stride_; }
  // The first call puts up its guard, so a stack that is never used costs nothing.
  std::span<std::byte> stack(std::size_t number);
  // Of the stack or guard there; `count()` or more for an address outside.
  std::size_t number_at(const void* address) const;

 private:
  void put_up_guard(std::size_t number);

  std::size_t guard_bytes_;
  std::size_t stride_;
  std::span<std::byte> memory_;
  std::size_t guards_ = 0;
  std::size_t mapped_guards_ = 0;  // those that are a mapping of their own
};

}  // namespace locksim
