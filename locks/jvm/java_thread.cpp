#include "locks/jvm/java_thread.hpp"

#include "locks/jvm/jvm.hpp"

namespace locksim {

JavaThread::JavaThread(Jvm& jvm, std::size_t max_lock_depth)
    : Mutator(jvm.scheduler, jvm.safepoints, jvm.threads.next_id()),
      jvm_(&jvm),
      stack_top_(jvm.addresses.stacks.address_of(id() + 1)),
      records_(max_lock_depth) {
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
  come_alive();
  scheduler().wake_at(*this, now() + costs().thread_latency);
  starter.work(costs().thread_start);
}

void JavaThread::run() {
  leave_safe_region();
  run_java();
  poll();
  enter_safe_region();
  life_ = Life::ended;
  jvm_->threads.give_up_address(address_);
  for (JavaThread* const joiner : joiners_) scheduler().wake_at(*joiner, now());
}

void JavaThread::join(JavaThread& other) {
  if (!other.is_alive()) return;
  enter_safe_region();
  if (other.is_alive()) {
    other.joiners_.push_back(this);
    joined_ = &other;
    scheduler().block(*this, ThreadState::joining, no_object);
    joined_ = nullptr;
  }
  leave_safe_region();
}

void JavaThread::sleep_until(Time deadline) {
  if (deadline <= now()) return;
  enter_safe_region();
  scheduler().block(*this, ThreadState::sleeping, no_object, Timeout::at(std::max(deadline, now())));
  leave_safe_region();
}

LockRecord* JavaThread::outermost_record_of(const Lockable& lock) {
  for (LockRecord& record : records()) {
    if (record.lock == &lock && record.held) return &record;
  }
  return nullptr;
}

}  // namespace locksim
