#pragma once

#include "locks/jvm/java_thread.hpp"

namespace locksim::collector {

// System.gc()
void collect_fully(JavaThread& self);
void collect_young(JavaThread& self);

}  // namespace locksim::collector
