#include "locks/monitor/async_deflation.hpp"

#include <algorithm>

#include "locks/monitor/deflation.hpp"

namespace locksim {

Time AsyncDeflation::check_interval() const {
  const DeflationRules& rules = jvm_->profile.deflation;
  const auto unless_off = [](Time interval) { return interval == 0 ? never : interval; };
  return rules.at_safepoints ? never
                             : std::min(unless_off(rules.check_interval), unless_off(rules.guaranteed_interval));
}

void AsyncDeflation::run(Task& self) {
  for (;;) {
    if (!is_needed()) self.scheduler().doze(self, check_interval(), [this] { return is_needed(); });
    make_pass(self);
  }
}

bool AsyncDeflation::is_needed() {
  const DeflationRules& rules = jvm_->profile.deflation;
  const auto has_passed = [&](Time interval) {
    return interval != 0 && jvm_->scheduler.engine().now() - last_pass_ >= interval;
  };
  return has_passed(rules.guaranteed_interval) || (has_passed(rules.check_interval) && are_monitors_above_threshold());
}

bool AsyncDeflation::are_monitors_above_threshold() {
  const DeflationRules& rules = jvm_->profile.deflation;
  const auto in_use = static_cast<std::int64_t>(jvm_->monitors.in_use());
  const auto threads = static_cast<std::int64_t>(std::max<std::size_t>(jvm_->threads.alive(), 1));
  const std::int64_t ceiling =
      std::max(threads * rules.monitors_per_thread, static_cast<std::int64_t>(jvm_->monitors.most_in_use())) +
      ceiling_growth_;
  if (rules.used_percent_threshold == 0 || in_use * 100 <= rules.used_percent_threshold * ceiling) return false;
  if (rules.fruitless_passes_max == 0 || fruitless_passes_ < rules.fruitless_passes_max) return true;
  // That many monitors are really in use.
  ceiling_growth_ += ceiling * (100 - rules.used_percent_threshold) / 100 + 1;
  fruitless_passes_ = 0;
  return false;
}

void AsyncDeflation::make_pass(Task& self) {
  last_pass_ = self.now();
  jvm_->monitors.for_each_in_use([&](ObjectMonitor& monitor) {
    if (std::ssize(deflated_) >= jvm_->profile.deflation.max_per_pass) return;
    Object& object = *monitor.object();
    Heap::retain(object);
    if (monitor.try_deflate(self)) {
      restore_header(self, *jvm_, object, monitor);
      deflated_.push_back(&monitor);
    }
    jvm_->heap.release(object);
  });
  fruitless_passes_ = deflated_.empty() ? fruitless_passes_ + 1 : 0;
  if (deflated_.empty()) return;

  // A thread that read an inflated word just before may still be using its monitor, but not past a poll.
  jvm_->safepoints.await_all_polls(self);
  for (ObjectMonitor* const monitor : deflated_) jvm_->monitors.free(*monitor);
  deflated_.clear();
}

}  // namespace locksim
