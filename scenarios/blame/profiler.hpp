#pragma once

#include <optional>

#include "scenarios/blame/ledger.hpp"
#include "sim/random.hpp"

namespace locksim {

// Runs the simulation, and finds its blame on the way. It changes nothing in the run.
//
// Hearing every event is slow, so a long run is sampled as a profiler would: at random moments of simulated time, a few
// threads are asked what they wait for. Sampling by events would miss a throttled holder or a long pause, which have
// few.
class BlameProfiler {
 public:
  BlameProfiler(const Scenario& scenario, Jvm& jvm, BlameMode mode);
  BlameProfiler(const BlameProfiler&) = delete;
  BlameProfiler& operator=(const BlameProfiler&) = delete;

  // In place of Scheduler::run_until; once.
  void run_until(Time end);
  // Also after an exception has ended the run.
  Blame finish();

 private:
  struct Holder {
    JavaThread* thread = nullptr;
    const LockRecord* record = nullptr;
  };

  Time now() const { return jvm_->scheduler.engine().now(); }
  void stop_after_each_batch();
  void end_batch();
  void take_sample();
  void charge_holder_of(const Lockable& lock, Uint128 waiting, Holder& known);
  JavaThread& any_thread();

  const Scenario* scenario_;
  Jvm* jvm_;
  BlameMode mode_;
  Blame blame_;
  std::optional<BlameLedger> ledger_;
  Random random_;

  // Events are counted off in batches, whose length in time sets the pace of the samples.
  bool batch_is_over_ = false;
  Time batch_began_ = 0;
  Time last_batch_length_ = never;
  Time mean_gap_ = 0;
  std::uint64_t samples_in_batch_ = 0;
  std::uint64_t threads_seen_ = 0;  // in this batch
};

}  // namespace locksim
