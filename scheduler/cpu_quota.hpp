#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "scheduler/machine.hpp"

namespace locksim {

// The account of a container's CPU time in the current period, as Linux's CFS bandwidth control keeps it.
class CpuQuota {
 public:
  explicit CpuQuota(Time per_period) : per_period_(per_period), left_(per_period) {}

  void change_running_tasks(Time now, int change) {
    charge_until(now);
    running_ += change;
  }

  // Begins a new period if one is due, and returns whether any time is left.
  bool update(Time now) {
    charge_until(now);
    if (now >= period_end_) {
      period_end_ = (now / quota_period + 1) * quota_period;
      left_ = per_period_;
    }
    return left_ > 0;
  }

  // When `update` may next have something new to say.
  Time next_change() const {
    return running_ == 0 ? period_end_
                         : std::min(period_end_, charged_until_ + (std::max<Time>(left_, 0) + running_ - 1) / running_);
  }

 private:
  void charge_until(Time now) { left_ -= (now - std::exchange(charged_until_, now)) * running_; }

  Time per_period_;
  Time left_;
  Time period_end_ = quota_period;
  Time charged_until_ = 0;
  std::int64_t running_ = 0;
};

}  // namespace locksim
