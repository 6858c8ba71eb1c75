#include "scenarios/running/deadlock.hpp"

namespace locksim {
namespace {

const JavaThread* awaited_thread(const JavaThread& thread) {
  const Lockable* const lock = thread.wanted_lock();
  if (lock == nullptr) return thread.joined_thread();
  return lock->holder == &thread ? nullptr : lock->holder;
}

// Each thread awaits at most one other, so following the waits ends either nowhere or in a cycle.
std::vector<bool> leads_into_cycle(std::span<JavaThread* const> threads) {
  std::vector<bool> trapped(threads.size());
  std::vector<ThreadId> first_reached_from(threads.size(), no_thread);
  for (JavaThread* const start : threads) {
    std::vector<ThreadId> path;
    const JavaThread* thread = start;
    for (; thread != nullptr && first_reached_from[thread->id()] == no_thread; thread = awaited_thread(*thread)) {
      first_reached_from[thread->id()] = start->id();
      path.push_back(thread->id());
    }
    const bool is_trapped =
        thread != nullptr && (first_reached_from[thread->id()] == start->id() || trapped[thread->id()]);
    for (const ThreadId id : path) trapped[id] = is_trapped;
  }
  return trapped;
}

ThreadState stuck_state(JavaThread& thread) {
  if (thread.state() == ThreadState::runnable && thread.is_virtual() && !thread.is_mounted())
    return ThreadState::runnable;
  if (thread.joined_thread() != nullptr) return ThreadState::joining;
  if (thread.is_in_endless_spin() && thread.wanted_lock() == nullptr) return ThreadState::spinning;
  // It may be on a core just now: spinning, or woken by a timer.
  const bool waits = thread.waiter().in_wait_set || thread.state() == ThreadState::waiting;
  return waits ? ThreadState::waiting : ThreadState::blocked;
}

StuckThread describe(JavaThread& thread) {
  const Lockable* const lock = thread.wanted_lock();
  const JavaThread* const awaited = lock != nullptr ? lock->holder : thread.joined_thread();
  StuckThread stuck{.thread = thread.id(),
                    .line = thread.line(),
                    .state = stuck_state(thread),
                    .object = lock != nullptr ? lock->id : no_object,
                    .awaited = awaited != nullptr ? awaited->id() : no_thread,
                    .holds = {},
                    .sharers = lock != nullptr ? lock->sharers : 0,
                    .pins_carrier = thread.is_mounted()};
  for (const LockRecord& record : thread.records()) {
    if (thread.is_hold(record)) stuck.holds.push_back({record.lock->id, record.line});
  }
  return stuck;
}

}  // namespace

std::vector<StuckThread> find_stuck_threads(const Jvm& jvm) {
  const std::vector<bool> trapped = leads_into_cycle(jvm.threads.all());
  std::vector<StuckThread> stuck;
  for (JavaThread* const thread : jvm.threads.all()) {
    if (thread->is_alive() && (trapped[thread->id()] || !jvm.scheduler.can_progress()))
      stuck.push_back(describe(*thread));
  }
  return stuck;
}

}  // namespace locksim
