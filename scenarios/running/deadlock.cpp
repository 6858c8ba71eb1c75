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

StuckThread describe(JavaThread& thread) {
  const Lockable* const lock = thread.wanted_lock();
  const JavaThread* const awaited = awaited_thread(thread);
  ThreadState state = lock == nullptr ? ThreadState::joining : ThreadState::blocked;
  if (thread.waiter().in_wait_set) state = ThreadState::waiting;
  StuckThread stuck{thread.id(),
                    thread.line(),
                    state,
                    lock != nullptr ? lock->id : no_object,
                    awaited != nullptr ? awaited->id() : no_thread,
                    {}};
  for (const LockRecord& record : thread.records()) {
    if (record.outermost && record.lock->holder == &thread) stuck.holds.push_back({record.lock->id, record.line});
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
