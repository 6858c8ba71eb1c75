#include "locks/jvm/java_thread.hpp"

#include "locks/jvm/jvm.hpp"

namespace locksim {

JavaThread::JavaThread(Jvm& jvm, std::size_t max_lock_depth)
    : Mutator(jvm.scheduler, jvm.safepoints, jvm.threads.next_id()),
      jvm_(&jvm),
      stack_top_(jvm.addresses.stacks.address_of(id() + 1)),
      nested_records_(max_lock_depth > 1 ? max_lock_depth : 0) {
  records_ = nested_records_.empty() ? std::span(&only_record_, 1) : nested_records_;
  top_ = records_.data();
  jvm.threads.add(*this);
}

void JavaThread::come_alive() {
  life_ = Life::alive;
  address_ = jvm_->threads.take_address(*this);
}

void JavaThread::launch() {
  come_alive();
  scheduler().wake_at_once(*this);
}

void JavaThread::start(Task& starter) {
  starter.note(everything);
  come_alive();
  scheduler().wake_at(*this, now() + (is_virtual() ? 0 : costs().thread_latency));
  starter.work(is_virtual() ? costs().virtual_thread_start : costs().thread_start);
}

void JavaThread::begin_run() {
  begin_life();
  leave_safe_region();
}

void JavaThread::end_run() {
  poll();
  enter_safe_region();
  note(&life_);
  life_ = Life::ended;
  jvm_->threads.give_up_address(address_);
  for (JavaThread* const joiner : waking_->joiners) {
    if (joiner->joined_ == this && Scheduler::is_blocked(*joiner)) scheduler().wake_at(*joiner, now());
  }
  end_life();
}

void JavaThread::join(JavaThread& other) {
  finish_work();
  reach(&other.life_);
  if (!other.is_alive() || interrupted_) return;
  other.waking_->joiners.push_back(this);
  joined_ = &other;
  begin_interruptible_wait();
  scheduler().block(*this, ThreadState::joining, no_object);
  end_interruptible_wait();
}

bool JavaThread::begin_sleep(Time deadline) {
  finish_work();
  if (deadline <= now() || interrupted_) return false;
  begin_interruptible_wait();
  scheduler().block_at_rest(*this, ThreadState::sleeping, no_object, Timeout::at(deadline));
  return true;
}

bool JavaThread::try_end_sleep() {
  if (Scheduler::is_blocked(*this)) {
    scheduler().wake_by_timer(*this);
    return false;
  }
  scheduler().unblock(*this);
  end_interruptible_wait();
  return true;
}

void JavaThread::begin_interruptible_wait() {
  enter_safe_region();
  blocked_interruptibly_ = true;
}

void JavaThread::end_interruptible_wait() {
  blocked_interruptibly_ = false;
  joined_ = nullptr;
  leave_safe_region();
}

void JavaThread::idle_until(Time time) {
  enter_safe_region();
  if (time > now()) scheduler().idle_until(*this, time);
  leave_safe_region();
}

void JavaThread::yield() {
  enter_safe_region();
  scheduler().yield(*this);
  leave_safe_region();
}

void JavaThread::interrupt(JavaThread& other) {
  finish_work();
  reach(everything);
  if (!other.is_alive()) return;
  other.interrupted_ = true;
  if (other.blocked_interruptibly_ && Scheduler::is_blocked(other)) scheduler().wake(other, *this);
  other.waking_->parker.unpark(*this);
  other.waking_->park_event.unpark(*this);
}

void JavaThread::park(Time timeout) {
  // An interrupted thread still takes its permit.
  const Time deadline = timeout == never ? never : now() + timeout;
  park_on(nullptr, ThreadState::waiting, interrupted_ ? now() : deadline);
}

void JavaThread::park_on(const Lockable* lock, ThreadState state, Time deadline) {
  enter_safe_region();
  const bool blocked = waking_->parker.park(state, lock == nullptr ? no_object : lock->id,
                                            deadline == never ? Timeout{} : Timeout::at(deadline));
  if (blocked && lock != nullptr) {
    ++parks_;
    ++lock->statistics->parks;
  }
  leave_safe_region();
}

// Until JEP 491 a monitor belongs to the carrier, and a stack lock always points into its stack.
bool JavaThread::is_pinned() {
  const JdkProfile& profile = jvm_->profile;
  return (profile.virtual_threads == VirtualThreads::pinned_by_monitors ||
          profile.thin.mode == LockingMode::stack_lock) &&
         std::ranges::any_of(records(), [](const LockRecord& record) { return record.lock->is_object; });
}

LockRecord* JavaThread::outermost_record_of(const Lockable& lock) {
  for (LockRecord& record : records()) {
    if (record.lock == &lock && record.held) return &record;
  }
  return nullptr;
}

}  // namespace locksim
