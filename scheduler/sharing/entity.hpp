#pragma once

#include <boost/intrusive/set_hook.hpp>

#include "scheduler/machine.hpp"

namespace locksim {

class Task;

// What the kernel keeps on a task in order to share the cores.
struct Entity : boost::intrusive::set_base_hook<boost::intrusive::link_mode<boost::intrusive::normal_link>> {
  static constexpr Time long_ago = -time_limit;

  Task* task = nullptr;

  Time vruntime = 0;    // while it is in a run queue
  Time slice_left = 0;  // likewise
  Time lag = 0;         // while it is not: the CPU time that it is owed, or if negative, that it owes

  Time ready_at = 0;  // when its waker is done with queueing it
  Time last_ran = long_ago;
  CoreId earlier_core = no_core;  // the one before its last
};

}  // namespace locksim
