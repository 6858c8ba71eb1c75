#pragma once

#include "locks/jvm/java_thread.hpp"

namespace locksim::collector {

// System.gc()
void collect_fully(JavaThread& self);
void collect_young(JavaThread& self);
// The life of a service thread that asks for young collections, by GcRules::young_gc_interval.
[[noreturn]] void collect_periodically(Task& self, Jvm& jvm);

}  // namespace locksim::collector
