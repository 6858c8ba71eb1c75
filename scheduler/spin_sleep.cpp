#include "scheduler/spin_sleep.hpp"

#include <algorithm>

namespace locksim {

std::int32_t SpinPace::first_probe_within(Time time) const {
  if (time < each_try) return 0;
  if (periodic_pause == 0) return static_cast<std::int32_t>(time / each_try);
  const Time period = pause_period * each_try + periodic_pause;
  const Time periods = (time - each_try) / period;
  const Time rest = std::min<Time>((time - each_try) % period / each_try, pause_period - 1);
  return static_cast<std::int32_t>(periods * pause_period + rest + 1);
}

[[gnu::flatten]] void Watchers::wake_each() {
  do {
    ends_.next->sleep->wake();
  } while (ends_.next != &ends_);
}

void SpinSleep::wake() {
  stop_watching();
  const Time unserved = task_->unserved();
  // A probe at this very instant comes before the change if its thread's turn has passed.
  const Time ahead = unserved - (task_->engine_->turn_has_passed(task_->fiber_) ? 1 : 0);
  tries_ = std::min(tries_, pace_.first_probe_within(ahead));
  task_->shorten_to(unserved - pace_.time_from_probe(tries_));
}

}  // namespace locksim
