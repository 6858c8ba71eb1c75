#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "scheduler/mutator.hpp"
#include "scheduler/scheduler.hpp"
#include "scheduler/service_thread.hpp"

namespace locksim {

// Something to do while threads are stopped. It happens in one instant, so it uses `peek` and `poke`, and does not
// block. Make `evaluate` from std::ref: a fiber's stack must own no memory.
struct VmOperation {
  PauseCause cause;
  Time cost;
  std::function<void()> evaluate;
};

struct Handshake {
  const VmOperation* operation;  // null: the poll is all that is wanted
  Handshake* next = nullptr;
  Time done_at = never;
};

// The VM thread, which stops all mutators for an operation; and handshakes, which stop one.
class Safepoints {
 public:
  struct Rules {
    bool operations_share_a_safepoint;
    std::function<void(const Event& request)> clean_up;  // at the start of every safepoint
  };

  Safepoints(Scheduler& scheduler, Rules rules);

  void add(Mutator& mutator) { mutators_.push_back(&mutator); }
  // Once every thread exists, so that the VM thread's turn comes after theirs.
  void create_vm_thread();

  // These return when the operation is done.
  void execute(Mutator& self, const VmOperation& operation);
  void execute_for_jvm(Task& self, const VmOperation& operation);
  void handshake(Mutator& self, Mutator& target, const VmOperation& operation);
  // Returns once every mutator has been at a poll or in a safe region.
  void await_all_polls(Task& self);

  const PausesByCause& safepoint_statistics() const { return safepoints_; }
  const PausesByCause& handshake_statistics() const { return handshakes_; }

 private:
  friend class Mutator;

  struct Request {
    const VmOperation* operation;
    Task* requester;
  };

  [[noreturn]] void run_vm_thread(Task& self);
  void run_safepoint(Task& self);
  void stop_all(Task& self);
  void release_all();
  void record(PausesByCause& statistics, const PauseEnded& pause) const;

  static void post(Mutator& target, Handshake& handshake);
  void wait_for(Task& self, const Handshake& handshake) const;
  static void carry_out(Handshake& handshake, Time now);
  void on_safe(Mutator& self);
  void wait_for_release(Mutator& self);

  Scheduler* scheduler_;
  Rules rules_;
  std::unique_ptr<ServiceThread> vm_thread_;
  bool vm_thread_idle_ = true;
  bool armed_ = false;
  std::size_t unsafe_mutators_ = 0;
  std::vector<Mutator*> mutators_;
  std::deque<Request> requests_;
  std::vector<Task*> to_release_;
  PausesByCause safepoints_;
  PausesByCause handshakes_;
};

}  // namespace locksim
