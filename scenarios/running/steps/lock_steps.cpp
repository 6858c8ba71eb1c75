// The steps of java.util.concurrent. The loader has checked that each object is of the kind that its step needs.
#include "locks/concurrent/lock_steps.hpp"

#include <fmt/core.h>

#include "locks/concurrent/blocking_queue.hpp"
#include "scenarios/running/interpreter.hpp"

namespace locksim {

void Interpreter::enter_exclusive(const Instruction& instruction) {
  set_line(instruction.line);
  if (enter_lock(*this, static_cast<Lock&>(resolve(*instruction.object)))) ++acquisitions_;
}

void Interpreter::exit_exclusive(const Instruction& instruction) {
  set_line(instruction.line);
  exit_lock(*this);
}

bool Interpreter::is_semaphore(const Lockable& lock) const {
  return world_->scenario->objects[lock.id.name].kind == LockKind::semaphore;
}

void Interpreter::enter_shared(const Instruction& instruction) {
  set_line(instruction.line);
  Lockable& lock = resolve(*instruction.object);
  if (is_semaphore(lock)) {
    enter_semaphore(*this, static_cast<Semaphore&>(lock));
    ++acquisitions_;
  } else if (enter_read(*this, static_cast<ReadWriteLock&>(lock))) {
    ++acquisitions_;
  }
}

void Interpreter::exit_shared(const Instruction& instruction) {
  set_line(instruction.line);
  if (is_semaphore(*top_record().lock)) {
    exit_semaphore(*this);
  } else {
    exit_read(*this);
  }
}

bool Interpreter::try_lock(const Step& step) {
  const auto& attempt = std::get<step::TryLock>(step.action);
  set_line(step.line);
  auto& lock = static_cast<ReentrantLock&>(resolve(attempt.object));
  const TryResult result =
      try_enter_lock(*this, lock, attempt.timeout ? std::optional(attempt.timeout->draw(random_)) : std::nullopt);
  if (result == TryResult::acquired) ++acquisitions_;
  return result != TryResult::failed;
}

Condition& Interpreter::resolve_held_condition(const ObjectReference& reference) {
  auto& condition = static_cast<Condition&>(resolve(reference));
  if (condition.lock().holder != this) {
    const Scenario& scenario = *world_->scenario;
    fail(fmt::format("{0} is used without its lock (IllegalMonitorStateException); put the step inside `lock: {1}`",
                     scenario.object_name(condition.id), scenario.object_name(condition.lock().id)));
  }
  return condition;
}

void Interpreter::perform(const step::Await& await) {
  Condition& condition = resolve_held_condition(await.condition);
  condition.await(*this, draw_timeout(await.timeout));
}

void Interpreter::perform(const step::Signal& signal) {
  resolve_held_condition(signal.condition).signal(*this, signal.all);
}

void Interpreter::perform(const step::Acquire& acquire) {
  take_permit(*this, static_cast<Semaphore&>(resolve(acquire.semaphore)));
  ++acquisitions_;
}

void Interpreter::perform(const step::Release& release) {
  static_cast<Semaphore&>(resolve(release.semaphore)).release(*this);
}

void Interpreter::perform(const step::Put& put) {
  static_cast<BlockingQueue&>(resolve(put.queue)).put(*this);
  ++acquisitions_;
}

void Interpreter::perform(const step::Take& take) {
  static_cast<BlockingQueue&>(resolve(take.queue)).take(*this);
  ++acquisitions_;
}

}  // namespace locksim
