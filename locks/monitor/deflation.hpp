#pragma once

#include "locks/jvm/jvm.hpp"

namespace locksim {

// The clean-up of a safepoint, up to JDK 11.
void deflate_idle_monitors(Jvm& jvm, const Event& request);

// After a deflation in the background, by the deflater or by whoever meets the dead monitor first.
void restore_header(Task& self, Jvm& jvm, Object& object, ObjectMonitor& monitor);

}  // namespace locksim
