#pragma once

#include "scheduler/machine.hpp"

namespace locksim {

class Task;

struct Core {
  Task* current = nullptr;
  Time idle_since = 0;
  CoreId id = 0;
  bool listed_as_idle = true;

  bool is_idle() const { return current == nullptr; }
};

}  // namespace locksim
