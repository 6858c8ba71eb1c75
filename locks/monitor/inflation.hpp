#pragma once

#include "locks/header_cause.hpp"
#include "locks/monitor/object_monitor.hpp"

namespace locksim {

// The object's monitor, made now if it has none. The word must not be biased. If the caller has the object on its lock
// stack, it is the monitor's named owner afterwards.
ObjectMonitor& inflate(JavaThread& self, Object& object, HeaderCause cause);

// Reads the word, waiting out INFLATING.
MarkWord read_stable_mark(JavaThread& self, Object& object);

}  // namespace locksim
