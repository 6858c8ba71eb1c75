#pragma once

#include <cstdint>

#include "locks/lockable.hpp"
#include "locks/mark_word.hpp"
#include "scheduler/word.hpp"

namespace locksim {

class ObjectMonitor;

struct Klass {
  Klass(std::uint32_t class_index, bool array, MarkWord header)
      : index(class_index), is_array(array), prototype(line, header) {}

  std::uint32_t index;
  bool is_array;
  CacheLine line;
  // A new object's header. If it has the bias pattern, the class is biasable and this holds its epoch.
  Word<MarkWord> prototype;
  Word<std::int64_t> revocations{line};
  Word<Time> last_bulk_operation{line, never};
};

// Each has a cache line to itself.
struct Object : Lockable {
  CacheLine line;
  Word<MarkWord> mark{line};
  ObjectMonitor* monitor = nullptr;  // what an inflated word points to, or what the monitor table has for it
  std::uint32_t references = 0;      // by names and by steps under way; 0 in a free slot
  std::uint32_t slot = 0;
  Klass* klass = nullptr;
  std::uint32_t thin_lock_spinners = 0;  // under SpinPolicy::textbook
  bool tenured = false;
};

}  // namespace locksim
