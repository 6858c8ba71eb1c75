#include <fmt/core.h>

#include "scenarios/loading/steps/forms.hpp"

namespace locksim::loading {
namespace {

step::Sync block_under(const ObjectReference& lock, const WrittenStep& written) {
  return {lock, read_body(written.keys, written.scope.inside_sync(written.value, lock.name))};
}

// It takes any lock, so that a setting can put another kind in a Java object's place.
Action read_sync(const WrittenStep& written) {
  using enum LockKind;
  return block_under(written.object("a lock", {java_object, ideal, reentrant, exclusive, semaphore}), written);
}

Action read_lock(const WrittenStep& written) {
  using enum LockKind;
  return block_under(written.object("a lock", {ideal, reentrant, exclusive, semaphore}), written);
}

template <bool reads>
Action read_side(const WrittenStep& written) {
  step::Sync block = block_under(written.object("a ReentrantReadWriteLock", {LockKind::read_write}), written);
  block.reads = reads;
  return block;
}

Action read_try_lock(const WrittenStep& written) {
  step::TryLock attempt{written.object("a ReentrantLock", {LockKind::reentrant}), written.timeout(), {}};
  const Scope inner = written.scope.inside_branch(written.value);
  attempt.branches.push_back(read_body(written.keys, inner.inside_sync(written.value, attempt.object.name)));
  attempt.branches.push_back(read_body(written.keys, inner, "else"));
  return attempt;
}

ObjectReference held_condition(const WrittenStep& written) {
  ObjectReference condition = written.object("a condition", {LockKind::condition});
  const std::vector<ObjectName>& objects = written.scope.scenario().objects;
  const std::uint32_t lock = objects[condition.name].lock_of_condition;
  if (!written.scope.holds(lock)) {
    written.value.fail(fmt::format(
        "`{}` without the lock, where Java throws IllegalMonitorStateException; put it in the `do` of `lock: {}`",
        written.value.key, objects[lock].name));
  }
  return condition;
}

Action read_await(const WrittenStep& written) { return step::Await{held_condition(written), written.timeout()}; }

template <bool all>
Action read_signal(const WrittenStep& written) {
  return step::Signal{held_condition(written), all};
}

template <typename Kind>
Action read_on_semaphore(const WrittenStep& written) {
  return Kind{written.object("a Semaphore", {LockKind::semaphore})};
}

template <typename Kind>
Action read_on_queue(const WrittenStep& written) {
  return Kind{written.object("a queue", {LockKind::queue})};
}

}  // namespace

StepForms lock_step_forms() {
  return {
      {{"sync", "do"}, read_sync},
      {{"synchronized", "do"}, read_sync},
      {{"lock", "do"}, read_lock},
      {{"read", "do"}, read_side<true>},
      {{"write", "do"}, read_side<false>},
      {{"try_lock", "timeout", "do", "else"}, read_try_lock},
      {{"await", "timeout"}, read_await},
      {{"signal"}, read_signal<false>},
      {{"signal_all"}, read_signal<true>},
      {{"acquire"}, read_on_semaphore<step::Acquire>},
      {{"release"}, read_on_semaphore<step::Release>},
      {{"put"}, read_on_queue<step::Put>},
      {{"take"}, read_on_queue<step::Take>},
  };
}

}  // namespace locksim::loading
