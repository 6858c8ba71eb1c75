#pragma once

#include <cstdint>

#include "scheduler/cache_line.hpp"
#include "scheduler/mutator.hpp"
#include "scheduler/scheduler.hpp"

namespace locksim {

struct SpinLoop {
  SpinPace pace;
  bool polls = false;          // at each periodic pause, and ends if a safepoint or handshake is pending
  Mutator* watched = nullptr;  // a thread whose `looks_safe_to` the condition reads

  bool ends_at_poll(const Mutator& self, std::int32_t tries) const {
    return polls && self.is_asked_to_stop() && tries % SpinPace::pause_period == 0;
  }
};

// Reads `line` up to `tries` times, until `condition` holds. Returns the tries left, counting the one that ended the
// loop: 0 if they ran out. The condition may only `peek` at words on the line, and look at the watched thread.
template <typename Condition>
[[gnu::always_inline]] inline std::int32_t spin(Mutator& self, CacheLine& line, std::int32_t tries, SpinLoop loop,
                                                Condition condition, Site site = Site::current()) {
  while (tries > 0) {
    line.probe(self, site);
    if (condition() || loop.ends_at_poll(self, tries)) break;
    // A probe that fails has no effect, so under a policy one stands for all.
    if (self.is_directed()) return 0;
    if (SpinSleep::is_allowed(self) && !(loop.polls && self.is_asked_to_stop())) [[likely]] {
      Watchers* const other = loop.watched == nullptr ? nullptr : &loop.watched->watchers();
      tries = SpinSleep(self, loop.pace, tries - 1).sleep(line.watchers(), other);
    } else {
      self.work(loop.pace.time_from_probe(tries) - loop.pace.time_from_probe(tries - 1));
      self.settle();
      --tries;
    }
  }
  return tries;
}

// A loop in Java code that only the condition ends. If all threads that could go on are in such loops, it is a hang.
template <typename Condition>
void spin_without_limit(Mutator& self, CacheLine& line, SpinPace pace, const Condition& condition, Site site) {
  constexpr std::int32_t tries_between_checks = 1 << 16;
  const std::function<bool()> way_out = std::cref(condition);
  self.scheduler().set_endless_spin(self, &way_out);
  for (;;) {
    const std::int32_t tries = spin(self, line, tries_between_checks, {.pace = pace, .polls = true}, condition, site);
    if (tries != 0 && condition()) break;
    if (self.is_directed()) {
      self.enter_safe_region();
      if (!condition()) self.director().await_write(self, &line);
      self.leave_safe_region();
    } else if (tries == 0) {
      self.scheduler().check_for_endless_spins();
    }
    self.work(pace.each_try);
    self.poll();
  }
  self.scheduler().set_endless_spin(self, nullptr);
}

}  // namespace locksim
