#pragma once

#include <algorithm>
#include <cstdint>

#include "scheduler/spin_sleep.hpp"
#include "scheduler/task.hpp"

namespace locksim {

// Which cores have a line, and so what an access costs and when it happens.
//
// An access takes effect at once and its cost follows. A miss waits for all that is pending; a hit waits
// only for work, as a processor runs it in the shadow of an earlier miss.
class CacheLine {
 public:
  [[gnu::always_inline]] void read(Task& self, Site site = Site::current()) {
    probe(self, site);
    self.work(self.costs().cached_access);
  }

  // A read whose own cost is part of a spin loop's pace.
  [[gnu::always_inline]] void probe(Task& self, Site site = Site::current()) {
    self.reach(this, Access::read, site);
    if (is_cached_on(self.core()) && self.may_hit_at_once()) return;
    self.settle();
    if (is_cached_on(self.core())) return;
    sharers_ |= bit_of(self.core()) | (writer_ == no_core ? 0 : bit_of(writer_));
    writer_ = no_core;
    fetch(self);
  }

  [[gnu::always_inline]] void write(Task& self, Site site = Site::current()) {
    self.reach(this, Access::write, site);
    take(self);
    self.work(self.costs().cached_access);
  }

  // A CAS takes the line whether it succeeds or not.
  [[gnu::always_inline]] void update_atomically(Task& self, Site site = Site::current()) {
    self.reach(this, Access::atomic, site);
    take(self);
    self.stall(self.costs().cas);
  }

  // A write that takes no time of its own, being part of something larger.
  void claim(CoreId core) {
    sharers_ = 0;
    writer_ = last_user_ = core;
    watchers_.wake_all();
  }

  Watchers& watchers() { return watchers_; }

 private:
  // A coarse directory: past 64 cores, those that are equal modulo 64 share their read-only copies.
  static std::uint64_t bit_of(CoreId core) { return std::uint64_t{1} << core % 64; }
  bool is_cached_on(CoreId core) const { return (sharers_ & bit_of(core)) != 0 || writer_ == core; }

  [[gnu::always_inline]] void take(Task& self) {
    if (writer_ != self.core() || !self.may_hit_at_once()) {
      self.settle();
      if (std::exchange(writer_, self.core()) != self.core()) fetch(self);
      sharers_ = 0;
    }
    watchers_.wake_all();
  }

  void fetch(Task& self) {
    const Machine& machine = self.machine();
    const CoreId source = std::exchange(last_user_, self.core());
    const Time transfer =
        machine.topology.is_flat() ? machine.costs.cache_line_transfer : machine.transfer_between(source, self.core());
    const Time start = std::max(busy_until_, self.now());
    busy_until_ = start + std::min(machine.costs.cache_line_occupancy, transfer);
    self.stall(start - self.now() + transfer);
  }

  std::uint64_t sharers_ = 0;
  Watchers watchers_;
  CoreId writer_ = no_core;  // the core that has the only copy
  CoreId last_user_ = no_core;
  Time busy_until_ = 0;
};

}  // namespace locksim
