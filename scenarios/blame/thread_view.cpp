#include "scenarios/blame/thread_view.hpp"

#include "locks/jvm/object.hpp"

namespace locksim {

const Lockable* awaited_lock(const Scenario& scenario, JavaThread& thread) {
  const ThreadState state = thread.state();
  if (state == ThreadState::running || state == ThreadState::waiting || thread.waiter().in_wait_set) return nullptr;
  const bool is_entering = !thread.records().empty() && !thread.top_record().held;
  const Lockable* const lock = is_entering ? thread.top_record().lock : thread.wanted_lock();
  if (lock == nullptr || scenario.objects[lock->id.name].kind == LockKind::condition) return nullptr;
  // Nobody queues for a free thin lock: the thread is revoking a bias, or has lost its core on the way in.
  const bool is_free_and_thin =
      lock->is_object && lock->holder == nullptr && !static_cast<const Object*>(lock)->mark.peek().is_inflated();
  return is_free_and_thin ? nullptr : lock;
}

Doing doing_of(const JavaThread& thread, const Lockable* awaited) {
  const ThreadState state = thread.state();
  if (state == ThreadState::throttled) return {Activity::throttled};
  if (state == ThreadState::safepoint) return {Activity::safepoint};
  if (awaited != nullptr) return {Activity::other_lock, awaited->id.name};
  if (state == ThreadState::runnable) return {Activity::preempted};
  if (state == ThreadState::sleeping) return {Activity::asleep};
  return {state <= ThreadState::spinning ? Activity::running : Activity::waiting};
}

Culprit culprit_of(const Scenario& scenario, ThreadId holder, const Lockable& lock, Line line, Doing doing) {
  return {lock.id.name, static_cast<std::uint32_t>(&scenario.group_of(holder) - scenario.threads.data()), line, doing};
}

}  // namespace locksim
