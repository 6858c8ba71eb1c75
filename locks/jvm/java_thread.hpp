#pragma once

#include <memory>
#include <span>
#include <vector>

#include "locks/concurrent/aqs_node.hpp"
#include "locks/events.hpp"
#include "locks/jvm/addresses.hpp"
#include "locks/jvm/lock_stack.hpp"
#include "locks/lockable.hpp"
#include "locks/monitor/object_waiter.hpp"
#include "scheduler/mutator.hpp"
#include "scheduler/park_event.hpp"

namespace locksim {

struct Jvm;

// One entry of a lock, in the thread's frame.
struct LockRecord {
  // What `displaced` holds when it holds no header.
  static constexpr MarkWord recursive{0};
  static constexpr MarkWord unused{0b11};

  Lockable* lock = nullptr;
  MarkWord displaced;
  Time since = 0;  // the request, and then the acquisition
  Line line = 0;
  bool outermost = false;
  bool found_held = false;
  bool held = false;    // false while the thread is still entering
  bool shared = false;  // a read lock, or a permit
};

class JavaThread : public Mutator {
 public:
  JavaThread(Jvm& jvm, std::size_t max_lock_depth);

  Jvm& jvm() const { return *jvm_; }
  // Of the native JavaThread: what a bias and a monitor's owner field hold.
  Address address() const { return address_; }

  // Life. `launch` is for the threads that exist at time 0, and `start` is Thread.start.
  void launch();
  void start(Task& starter);
  void join(JavaThread& other);
  void idle_until(Time time);  // a pool's thread, until its next request; free of charge
  void yield();
  bool has_started() const { return life_ != Life::unstarted; }
  bool is_alive() const { return life_ == Life::alive; }
  const JavaThread* joined_thread() const { return joined_; }

  // An interrupt ends a sleep, join, wait, await or park, and keeps later ones from starting until it is cleared.
  void interrupt(JavaThread& other);
  bool is_interrupted() const { return interrupted_; }
  bool clear_interrupt() {
    reach(&interrupted_);
    return std::exchange(interrupted_, false);
  }

  // LockSupport. The timeout may be `never`.
  void park(Time timeout);
  void unpark(JavaThread& other) { other.waking_->parker.unpark(*this); }
  // On behalf of a lock, which counts it. This one does not look at the interrupt flag.
  void park_on(const Lockable* lock, ThreadState state, Time deadline = never);
  std::uint64_t parks() const { return parks_; }
  AqsNode& aqs_node() { return waking_->aqs_node; }

  // Lock records, outermost first.
  std::span<LockRecord> records() { return {records_.data(), top_}; }
  LockRecord& top_record() { return top_[-1]; }
  LockRecord& push_record(Lockable& lock) {
    *top_ = {&lock, LockRecord::unused, now(), line(), lock.holder != this, lock.holder != nullptr};
    return *top_++;
  }
  void pop_record() { --top_; }
  // Whether the thread has its lock by this record, just now.
  bool is_hold(const LockRecord& record) const {
    return record.outermost && (record.shared ? record.held : record.lock->holder == this);
  }
  // Null if the thread does not hold the lock.
  LockRecord* outermost_record_of(const Lockable& lock);

  // The lock that the thread is entering, or has let go of to wait; null if there is none.
  const Lockable* wanted_lock() const {
    return top_ != records_.data() && !top_[-1].held && !may_give_up_ ? top_[-1].lock : waited_on_;
  }
  void set_may_give_up(bool may) { may_give_up_ = may; }
  void set_waited_on(const Lockable* lock) { waited_on_ = lock; }

  // Records go down from the top of the simulated stack.
  Address address_of(const LockRecord& record) const {
    return stack_top_ - AddressSpace::lock_record_bytes * (&record - records_.data() + 1);
  }
  LockRecord& record_at(Address address) {
    return records_[(stack_top_ - address) / AddressSpace::lock_record_bytes - 1];
  }
  bool has_record_at(Address address) const {
    return stack_top_ - address - 1 < AddressSpace::lock_record_bytes * records_.size();
  }

  LockStack& lock_stack() { return lock_stack_; }
  ObjectWaiter& waiter() { return waiter_; }
  ParkEvent& park_event() { return waking_->park_event; }
  // Parks on behalf of a lock, which counts it.
  void park_for(const Lockable& lock, ThreadState state, Timeout timeout = {}) {
    if (waking_->park_event.park(state, lock.id, timeout)) ++lock.statistics->parks;
  }

  void report(Race race, const Lockable& lock) { events().emit(RaceMet{here(), lock.id, race}); }

 protected:
  // Around its Java code.
  void begin_run();
  void end_run();

  // Thread.sleep, at rest, since a million threads may be in one. False if it is over at once.
  bool begin_sleep(Time deadline);
  // False if the thread has to rest again, until it is due on a core.
  bool try_end_sleep();

 private:
  enum class Life : std::uint8_t { unstarted, alive, ended };

  // What others wake it by. It is kept apart, so that what a thread uses at every turn lies close together.
  struct Waking {
    explicit Waking(Task& owner) : park_event(owner), parker(owner) {}

    ParkEvent park_event;
    ParkEvent parker;
    AqsNode aqs_node;
    std::vector<JavaThread*> joiners;
  };

  bool is_pinned() final;
  void come_alive();
  void begin_interruptible_wait();
  void end_interruptible_wait();

  Jvm* jvm_;
  Address address_ = 0;
  LockRecord* top_;
  Address stack_top_;
  std::span<LockRecord> records_;
  LockRecord only_record_;  // they are here if there is just one
  ObjectWaiter waiter_{this};
  LockStack lock_stack_;
  std::uint64_t parks_ = 0;
  Life life_ = Life::unstarted;
  bool may_give_up_ = false;
  bool interrupted_ = false;
  bool blocked_interruptibly_ = false;
  const Lockable* waited_on_ = nullptr;
  JavaThread* joined_ = nullptr;
  std::vector<LockRecord> nested_records_;
  std::unique_ptr<Waking> waking_ = std::make_unique<Waking>(*this);
};

}  // namespace locksim
