// How blame reads a thread.
#pragma once

#include "locks/jvm/java_thread.hpp"
#include "scenarios/blame/blame.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// The lock that the thread spins for, or is off its core for; null if there is none.
const Lockable* awaited_lock(const Scenario& scenario, JavaThread& thread);

Doing doing_of(const JavaThread& thread, const Lockable* awaited);

Culprit culprit_of(const Scenario& scenario, ThreadId holder, const Lockable& lock, Line line, Doing doing);

}  // namespace locksim
