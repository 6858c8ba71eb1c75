#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "scheduler/core.hpp"
#include "scheduler/cpu_quota.hpp"
#include "scheduler/director.hpp"
#include "scheduler/sharing/balancer.hpp"
#include "scheduler/task.hpp"

namespace locksim {

// How long a task may stay blocked.
struct Timeout {
  Time deadline = never;
  // False when the task really waits for another thread, and its timer, if any, is only the JVM's own precaution.
  bool keeps_run_going = false;

  static constexpr Timeout at(Time deadline) { return {deadline, true}; }
  // The task waits for the JVM, which always answers.
  static constexpr Timeout until_jvm_answers() { return {never, true}; }
};

// The kernel, after Linux: a run queue for each core, and a tick for each time slice. Its policies are in sharing/.
class Scheduler {
 public:
  // Given a policy, it orders the run in place of the clock.
  Scheduler(const Machine& machine, std::uint32_t tasks, std::uint64_t seed, EventStream& events, EngineMode mode,
            SchedulePolicy* policy);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  ~Scheduler() = default;

  Engine& engine() { return engine_; }
  Director* director() { return director_ ? &*director_ : nullptr; }
  EventStream& events() const { return *events_; }
  const Machine& machine() const { return machine_; }

  void add(Task& task);

  // For the host. Returns early once no thread can go on by itself: all have ended, or wait for each other.
  void run_until(Time end);
  // For a fiber: makes `run_until` return once this instant is over.
  void return_to_host();
  bool can_progress() const { return going_threads_ != 0 && halt_ != Halt::spinning_in_vain; }

  // Takes the caller off its core until a wake-up or the deadline. False if the deadline came first.
  [[gnu::always_inline]] bool block(Task& self, ThreadState state, ObjectId object, Timeout timeout = {}) {
    leave_core(self, state, object, timeout);
    engine_.sleep_until(timeout.deadline);
    return return_to_core(self);
  }
  // The same in two halves, for a task that returns the deadline from `proceed` between them. If it is still blocked
  // then, it calls `wake_by_timer` and rests again first.
  void block_at_rest(Task& self, ThreadState state, ObjectId object, Timeout timeout = {}) {
    leave_core(self, state, object, timeout);
  }
  void wake_by_timer(Task& self) { place(self, nullptr); }
  void unblock(Task& self) {
    arrive_on_core(self);
    self.set_state(ThreadState::running);
  }
  // Stays off the cores until `is_needed`, which is asked at every `interval`: a timer that disturbs no one.
  void doze(Task& self, Time interval, const std::function<bool()>& is_needed);
  // Blocks until `time`, and comes back as from `wake_at_once`.
  void idle_until(Task& self, Time time);
  void yield(Task& self);

  // A thread that spins without limit is not blocked, and yet can be part of a hang. Null ends the spin.
  void set_endless_spin(Task& self, const std::function<bool()>* condition);
  void check_for_endless_spins();
  // For the hangs that counting spinners cannot find. The test is slow, so it is asked each time the rounds double.
  void set_hang_test(std::function<bool()> is_hung);
  void count_waiting_round();

  // One more carrier for a while, in place of one that is about to block. False if the pool is at its limit.
  bool add_carrier(Task& self);
  void retire_carrier();

  // A task that has never run counts as blocked.
  static bool is_blocked(const Task& task) { return task.status_ == Task::Status::blocked; }
  // The caller pays for the system call, and may lose its core to the sleeper.
  void wake(Task& sleeper, Task& self);
  // As by a timer: the sleeper takes as long to get going, and nobody pays.
  void wake_at(Task& sleeper, Time time);
  // No cost and no latency, given an idle core.
  void wake_at_once(Task& sleeper) {
    if (!admit(sleeper)) return;
    if (Core& last = cores_[sleeper.core_]; last.is_idle() && !is_sharing()) [[likely]] {
      switch_in(sleeper, last, 0);
    } else {
      share_at_once(sleeper);
    }
  }

 private:
  friend class Director;
  friend class Task;

  enum class Halt : std::uint8_t { none, spinning_in_vain, abandoned };

  void count_as_going(Task& task) { going_threads_ += std::exchange(task.awaits_others_, false) ? 1 : 0; }

  void count_as_waiting(Task& task) {
    if (task.thread_ == no_thread) return;
    task.awaits_others_ = true;
    if (--going_threads_ == 0) wake_host_by(engine_.now());
  }

  // Whether a woken task may go to a core now. If not, it is queued for a carrier or for the next period.
  bool admit(Task& task) {
    count_as_going(task);
    if (task.is_virtual_ && !task.mounted_ && !mount(task)) return false;
    if (throttled_) [[unlikely]] {
      throttle(task);
    }
    return !throttled_;
  }

  void leave_core(Task& self, ThreadState state, ObjectId object, Timeout timeout) {
    self.set_state(state, object);
    self.status_ = Task::Status::blocked;
    if (quota_) [[unlikely]] {
      charge_quota(-1);
    }
    if (self.is_virtual_) [[unlikely]] {
      leave_carrier(self);
    } else {
      vacate(cores_[self.core_]);
    }
    if (!timeout.keeps_run_going) count_as_waiting(self);
  }

  void arrive_on_core(Task& self) {
    self.status_ = Task::Status::on_core;
    if (quota_) [[unlikely]] {
      charge_quota(+1);
    }
  }

  [[gnu::always_inline]] bool return_to_core(Task& self) {
    const bool woken = !is_blocked(self);
    if (!woken) {
      wake_by_timer(self);
      engine_.run_first();
    }
    unblock(self);
    return woken;
  }

  bool is_sharing() const { return crowded_ || queued_tasks_ != 0; }

  void vacate(Core& core) {
    Task& leaver = *std::exchange(core.current, nullptr);
    if (is_sharing()) {
      run_next(leaver, core);
    } else {
      go_idle(core);
    }
  }

  void go_idle(Core& core) {
    core.idle_since = engine_.now();
    if (!std::exchange(core.listed_as_idle, true)) idle_cores_.push_back(core.id);
  }

  Core* find_idle_core(const Task& task) {
    Core& last = cores_[task.core_];
    return last.is_idle() ? &last : any_idle_core();
  }

  void switch_in(Task& task, Core& core, Time latency) {
    core.current = &task;
    task.core_ = core.id;
    task.status_ = Task::Status::switching_in;
    engine_.schedule(task.fiber_, engine_.now() + latency);
  }

  Core* any_idle_core();
  Time idle_wake_latency(const Core& core) const;
  // Finds a woken task a core or a run queue. Returns what that costs the waker.
  Time place(Task& task, const Task* waker);
  Core& choose_core(Task& task, const Task* waker);
  Time place_on_idle_core(Task& task, Core& core, const Task* waker);
  Time place_on_busy_core(Task& task, Core& core, const Task* waker);
  void await_core(Task& self);
  void wake_host_by(Time time);
  void halt(Halt why);

  // Sharing a core: see time_sharing.cpp.
  Entity& entity_of(const Task& task) { return balancer_.entity(task.fiber_); }
  void start_on(Task& task, Core& core, Time latency);
  void enqueue(Task& task, const Core& core);
  void share_at_once(Task& task);
  Task& preempt(Core& core);
  // Returns the task that had the core, which is now in its queue.
  Task& replace_current(Core& core, Entity& next, Time latency);
  void run_next(Task& leaver, Core& core);
  bool pull_to(Core& core, Time cold_since, Time latency);
  bool pull_to_newly_idle(Core& core, Time latency);
  void tick();

  // See noise.cpp.
  std::uint64_t draw(std::uint64_t purpose, std::uint64_t bound) const;
  Time varied(Time time, const Task& task) const;
  bool overlooks_idle_cores() const;
  void interrupt();

  // See carriers.cpp.
  bool mount(Task& task);
  // Returns the virtual thread that gets it, if any.
  Task* pass_carrier_on();
  void leave_carrier(Task& self);

  // See throttling.cpp.
  void charge_quota(int running_change);
  void enforce_quota();
  void throttle(Task& task);

  Engine engine_;
  Machine machine_;
  std::uint64_t seed_;
  EventStream* events_;
  std::vector<Task*> tasks_;  // by fiber
  std::vector<Core> cores_;
  Balancer balancer_;
  std::vector<CoreId> idle_cores_;  // every idle core, and some that have been taken since
  // Java threads that will run again without another's help: all but those with `awaits_others_`. At 0 the run is over.
  std::uint32_t going_threads_ = 0;
  std::uint32_t queued_tasks_ = 0;
  // Platform threads outnumber the cores. Otherwise each keeps to a core of its own, and their use is not tracked.
  bool crowded_ = false;
  Time next_tick_ = never;
  Time next_interrupt_ = never;
  Time last_interrupt_on_busy_core_ = 0;
  Time end_ = 0;  // of `run_until`
  std::unique_ptr<CpuQuota> quota_;
  bool throttled_ = false;
  std::vector<Task*> throttled_tasks_;
  std::int64_t free_carriers_;  // negative while there are more than there should be
  std::uint32_t added_carriers_ = 0;
  std::deque<Task*> awaiting_carrier_;
  std::uint32_t endless_spinners_ = 0;  // each is going, or awaits a carrier
  std::function<bool()> is_hung_;
  std::uint64_t waiting_rounds_ = 0;
  Halt halt_ = Halt::none;
  std::optional<Director> director_;
};

}  // namespace locksim
