#include "scenarios/running/deadlock.hpp"

#include <algorithm>
#include <map>

namespace locksim {
namespace {

// Help is a `set`, notify, signal or unpark. If all threads are trapped when none comes, then none can come.
enum class Help : std::uint8_t { may_come, never_comes };

// The threads whose waits can never end, whatever the others do. It starts from all that wait for a lock, a thread or a
// carrier, and lets go of each whose wait no longer depends on one of those.
class TrappedThreads {
 public:
  TrappedThreads(const World& world, Help help) : trapped_(world.jvm.threads.all().size(), true) {
    for (JavaThread* const thread : world.jvm.threads.all()) {
      for_each_kept_by(*thread, [&](const void* kept) { ++resources_[kept].trapped_keepers; });
    }
    std::vector<JavaThread*> idling;
    bool has_passing_carrier = false;
    for (JavaThread* const thread : world.jvm.threads.all()) {
      if (help == Help::never_comes) {
        const Step* const loop = world.idle_loops.loop_of(thread->id(), world.writes);
        if (loop != nullptr && !IdleLoops::is_busy(*loop)) idling.push_back(thread);
        if (loop != nullptr || (thread->awaits_others() && thread->state() == ThreadState::waiting)) continue;
      }
      const auto awaited = resources_.find(awaited_by(*thread, world.scenario->group_of(thread->id())));
      (awaited == resources_.end() ? to_free_ : awaited->second.waiters).push_back(thread);
      has_passing_carrier |= thread->is_mounted() && !thread->waits_on_its_carrier();
    }
    if (has_passing_carrier) let_go(carriers());
    // These never end, but may let go of all else.
    for (JavaThread* const thread : idling) {
      for_each_kept_by(*thread, [&](const void* kept) {
        if (kept != thread) let_go(kept);
      });
    }
    while (!to_free_.empty()) {
      JavaThread& thread = *to_free_.back();
      to_free_.pop_back();
      free(thread);
    }
  }

  bool contains(const JavaThread& thread) const { return trapped_[thread.id()]; }

 private:
  struct Resource {
    std::size_t trapped_keepers = 0;
    std::vector<JavaThread*> waiters;
  };

  const void* carriers() const { return this; }

  template <typename Visit>
  void for_each_kept_by(JavaThread& thread, Visit visit) const {
    if (!thread.is_alive()) return;
    visit(&thread);  // from its joiners
    if (thread.is_mounted()) visit(carriers());
    for (const LockRecord& record : thread.records()) {
      if (thread.is_hold(record)) visit(record.lock);
    }
  }

  // Null if nothing, or if something else could end the wait too.
  const void* awaited_by(JavaThread& thread, const ThreadGroup& group) const {
    if (thread.awaits_carrier()) return carriers();
    const Lockable* const lock = thread.wanted_lock();
    if (lock == nullptr) return group.may_be_interrupted ? nullptr : thread.joined_thread();
    // Re-entry is quick, unless the lock does not allow it.
    const bool is_waiting = thread.state() == ThreadState::spinning || thread.state() == ThreadState::blocked;
    if (lock->holder == &thread && !is_waiting) return nullptr;
    const bool is_kept_out_by_sharers =
        !thread.records().empty() && !thread.top_record().held && !thread.top_record().shared;
    return lock->holder != nullptr || is_kept_out_by_sharers ? lock : nullptr;
  }

  void free(JavaThread& thread) {
    trapped_[thread.id()] = false;
    for_each_kept_by(thread, [&](const void* kept) { let_go(kept); });
  }

  void let_go(const void* kept) {
    Resource& resource = resources_.at(kept);
    // A lock needs all its holders to leave, but one carrier is enough.
    if (--resource.trapped_keepers != 0 && kept != carriers()) return;
    to_free_.insert(to_free_.end(), resource.waiters.begin(), resource.waiters.end());
    resource.waiters.clear();
  }

  std::vector<bool> trapped_;
  std::map<const void*, Resource> resources_;  // only ever looked up
  std::vector<JavaThread*> to_free_;
};

ThreadState stuck_state(JavaThread& thread) {
  if (thread.awaits_carrier()) return ThreadState::runnable;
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

// Whatever step of the loop it is at just now.
void lay_to_loop(StuckThread& stuck, const Step& loop) {
  stuck.line = loop.line;
  stuck.state = ThreadState::spinning;
  stuck.object = no_object;
  stuck.awaited = no_thread;
}

}  // namespace

bool is_hung(World& world) {
  const std::span<JavaThread* const> threads = world.jvm.threads.all();
  const auto is_going = [](const JavaThread* thread) { return thread->is_alive() && !thread->awaits_others(); };
  // A director has its own ways to end such a run.
  if (world.jvm.scheduler.director() != nullptr || std::ranges::none_of(threads, is_going)) return false;
  const TrappedThreads trapped(world, Help::never_comes);
  return std::ranges::all_of(threads,
                             [&](JavaThread* thread) { return !thread->is_alive() || trapped.contains(*thread); });
}

std::vector<StuckThread> find_stuck_threads(World& world) {
  std::vector<StuckThread> stuck;
  if (world.jvm.threads.alive() == 0) return stuck;
  const bool goes_round = is_hung(world);
  const bool hangs = goes_round || !world.jvm.scheduler.can_progress();
  const TrappedThreads trapped(world, Help::may_come);
  for (JavaThread* const thread : world.jvm.threads.all()) {
    if (!thread->is_alive() || (!hangs && !trapped.contains(*thread))) continue;
    stuck.push_back(describe(*thread));
    const Step* const loop = world.idle_loops.loop_of(thread->id(), world.writes);
    if (goes_round && loop != nullptr && !trapped.contains(*thread)) lay_to_loop(stuck.back(), *loop);
  }
  return stuck;
}

}  // namespace locksim
