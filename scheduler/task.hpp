#pragma once

#include <cstdint>
#include <utility>

#include "scheduler/events.hpp"
#include "scheduler/machine.hpp"
#include "scheduler/statistics.hpp"
#include "sim/engine.hpp"

namespace locksim {

class Director;
class Scheduler;
class SpinSleep;

// What the kernel schedules, on a fiber of its own.
//
// Its clock is lazy. `work` only adds to the CPU time that is pending; `settle` serves it, which is when others get to
// run, and may preempt this task or cut the stretch short. So a task settles before it touches anything shared.
class Task : public Fiber {
 public:
  // Tasks without a ThreadId are the JVM's own: they emit no states, and never keep a run going.
  Task(Scheduler& scheduler, ThreadId thread);

  ThreadId id() const { return thread_; }
  Scheduler& scheduler() const { return *scheduler_; }
  EventStream& events() const { return *events_; }
  const Machine& machine() const { return *machine_; }
  const Costs& costs() const { return machine_->costs; }
  Time now() const { return engine_->now(); }
  CoreId core() const { return core_; }

  // The scenario line that the task is at, which its events carry.
  Line line() const { return line_; }
  void set_line(Line line) { line_ = line; }
  Event here() const { return {now(), thread_, line_}; }

  void work(Time time) { work_ += time; }
  // Time spent waiting for memory. Unlike work, it does not hold up accesses that hit the cache.
  void stall(Time time) { stall_ += time; }
  bool has_work() const { return work_ != 0; }
  // A loop of nothing but hits has to take time too, or no other thread could ever end it.
  bool may_hit_at_once() {
    if (--hits_left_ == 0) [[unlikely]] {
      work(most_hits_at_once * costs().spin_iteration);
    }
    return !has_work();
  }
  Time pending() const { return work_ + stall_; }

  [[gnu::always_inline]] void settle() {
    const Time time = take_pending();
    if (time == 0) return;
    engine_->sleep_until(now() + time);
    finish_settling();
  }

  // Settles before a step that costs no more than a cache hit.
  [[gnu::always_inline]] void finish_work() {
    if (has_work()) settle();
  }

  bool awaits_others() const { return awaits_others_; }
  bool is_in_endless_spin() const { return endless_spin_ != nullptr; }

  // Shared state tells of each access, which matters only when a policy orders the run: see Director. Words do so
  // themselves. `reach` lets others go first, and `note` does not.
  bool is_directed() const { return is_directed_; }
  Director& director() const;
  void reach(const void* resource, Access access = Access::other, Site site = Site::current()) {
    if (is_directed_) [[unlikely]] {
      reach_directed(resource, access, site);
    }
  }
  void note(const void* resource, Access access = Access::other) const {
    if (is_directed_) [[unlikely]] {
      note_directed(resource, access);
    }
  }
  // For rare steps whose effects are not worth listing.
  static constexpr const void* everything = nullptr;

  ThreadState state() const { return state_; }
  ObjectId object() const { return object_; }
  void set_state(ThreadState state, ObjectId object = no_object) {
    const Time time = now();
    if (mounted_) [[unlikely]] {
      pinned_time_ = pinned_time();
    }
    time_in_[static_cast<std::size_t>(state_)] += time - std::exchange(state_since_, time);
    state_ = state;
    object_ = object;
    if (thread_ == no_thread) return;
    events_->emit(StateChanged{here(), state, state <= ThreadState::spinning ? core_ : no_core, object});
  }
  TimeByState time_by_state() const;
  Time cpu_time() const;

  // Before it starts.
  void make_virtual() { is_virtual_ = true; }
  bool is_virtual() const { return is_virtual_; }
  bool is_mounted() const { return mounted_; }
  bool waits_on_its_carrier() { return is_in_endless_spin() || is_pinned(); }
  bool awaits_carrier() const { return is_virtual_ && !mounted_ && status_ == Status::queued; }
  // How long it has kept a carrier while blocked.
  Time pinned_time() const { return pinned_time_ + (blocks_carrier() ? now() - state_since_ : 0); }

 protected:
  // Its first and last moments on a core.
  void begin_life();
  void end_life();
  // Of a virtual thread that is about to block: whether its carrier must block with it.
  virtual bool is_pinned() { return false; }

  // `settle` in two halves, for a task that sleeps at rest between them.
  bool try_to_settle_at_once() {
    if (!engine_->try_run_ahead(now() + pending())) return false;
    take_pending();
    return true;
  }
  void finish_settling() {
    if (status_ != Status::on_core) [[unlikely]] {
      resume();
    }
  }

  Time due() const { return engine_->due(fiber_); }
  bool is_plain() const { return engine_->is_plain(); }
  Time take_pending() {
    hits_left_ = most_hits_at_once;
    return std::exchange(work_, 0) + std::exchange(stall_, 0);
  }

  // For a task that is inside `settle`: the CPU time still to serve, and a way to end it sooner.
  Time unserved() const { return status_ == Status::on_core ? due() - now() : unserved_off_core_; }
  void shorten_to(Time time) {
    if (status_ == Status::on_core) {
      engine_->schedule(fiber_, now() + time);
    } else {
      unserved_off_core_ = time;
    }
  }
  void end_spin_sleep();

 private:
  friend class Director;
  friend class Scheduler;
  friend class SpinSleep;

  static constexpr std::uint16_t most_hits_at_once = 64;

  enum class Status : std::uint8_t {
    blocked,
    queued,        // in a core's run queue
    switching_in,  // it has a core, and is due when the switch is done
    on_core,
  };

  bool blocks_carrier() const { return mounted_ && state_ >= ThreadState::blocked && state_ <= ThreadState::joining; }
  [[gnu::cold]] void reach_directed(const void* resource, Access access, Site site);
  [[gnu::cold]] void note_directed(const void* resource, Access access) const;
  // Back on a core after a preemption: serves what is left of the stretch.
  void resume();

  Time work_ = 0;
  Time stall_ = 0;
  Engine* engine_;
  const Machine* machine_;
  EventStream* events_;
  ThreadId thread_;
  Line line_ = 0;
  CoreId core_ = 0;  // the last one, when off a core
  FiberId fiber_ = 0;
  Status status_ = Status::blocked;
  ThreadState state_ = ThreadState::absent;
  ThreadState preempted_state_ = ThreadState::running;
  bool awaits_others_;                           // blocked, and only another thread can change that
  std::uint16_t hits_left_ = most_hits_at_once;  // until it next settles
  bool is_directed_;
  bool is_virtual_ = false;
  bool mounted_ = false;
  ObjectId object_;
  Time state_since_ = 0;
  Scheduler* scheduler_;
  SpinSleep* spin_sleep_ = nullptr;
  TimeByState time_in_{};
  ObjectId preempted_object_;
  Time unserved_off_core_ = 0;
  Time pinned_time_ = 0;
  const std::function<bool()>* endless_spin_ = nullptr;  // the condition of a spin without limit
};

}  // namespace locksim
