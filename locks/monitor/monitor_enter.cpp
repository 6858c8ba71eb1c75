// After HotSpot's ObjectMonitor::enter and EnterI, with the two halves of the race against the deflater.
#include <algorithm>
#include <limits>

#include "locks/jvm/jvm.hpp"
#include "locks/monitor/object_monitor.hpp"

namespace locksim {

void ObjectMonitor::attach(Object& object, MarkWord header, Address owner, CoreId core, std::int32_t spin_budget) {
  object_ = &object;
  header_ = header;
  contentions_.poke(0);
  spin_budget_.poke(spin_budget);
  owner_.poke(owner, core);
}

void ObjectMonitor::claim(JavaThread& self, std::size_t entries) {
  owner_.store(self, self.address());
  recursions_ = entries - 1;
}

ObjectMonitor::Entry ObjectMonitor::enter_owned(JavaThread& self, Address owner) {
  if (owner == self.address() || self.has_record_at(owner)) {
    owner_.store(self, self.address());
    ++recursions_;
    return Entry::at_once;
  }

  self.stall(self.costs().runtime_call);
  if (self.jvm().profile.spin.extra_round_when_inflated && self.jvm().layout.thin_word_keeps_fields &&
      try_extra_spin(self)) {
    return Entry::contended;
  }
  if (try_spin(self)) return Entry::contended;

  if (contentions_.add(self, 1) < 0) {
    self.report(Race::enter_met_deflated_monitor, *object_);
    return Entry::deflated;
  }
  self.enter_safe_region();
  enter_contended(self);
  self.leave_safe_region();
  contentions_.add(self, -1);
  return Entry::contended;
}

void ObjectMonitor::enter_contended(JavaThread& self) {
  if (try_lock(self) == Try::won || try_extra_spin(self)) return;

  self.park_event().reset();
  while (!queue_.try_push(self, self.waiter())) {
    if (try_lock(self) == Try::won) return;
  }
  if (self.jvm().profile.monitor.has_responsible_thread && queue_.has_only(self, self.waiter())) {
    responsible_.cas(self, nullptr, &self);
  }
  await_turn(self);
}

// The thread is queued, and keeps its place however often it is woken in vain.
void ObjectMonitor::await_turn(JavaThread& self) {
  Time recheck = 1_ms;
  // The owner may have left before it could see us in the queue, hence a last try before each park.
  while (try_lock(self) != Try::won) {
    Timeout timeout;
    if (responsible_.load(self) == &self) {
      timeout.deadline = self.now() + recheck;
      recheck = std::min(recheck * 8, 1_s);
    }
    self.park_for(*object_, ThreadState::blocked, timeout);
    if (try_after_waking(self)) break;
  }
  leave_queue(self);
}

bool ObjectMonitor::try_after_waking(JavaThread& self) {
  if (try_lock(self) == Try::won || try_spin(self)) return true;
  if (successor_.load(self) == &self) successor_.store(self, nullptr);
  return false;
}

void ObjectMonitor::leave_queue(JavaThread& self) {
  queue_.unlink(self, self.waiter());
  if (successor_.load(self) == &self) successor_.store(self, nullptr);
  if (responsible_.load(self) == &self) responsible_.store(self, nullptr);
}

ObjectMonitor::Try ObjectMonitor::try_lock(JavaThread& self) {
  Address owner = owner_.load(self);
  if (owner == no_owner) {
    owner = owner_.compare_exchange(self, no_owner, self.address());
    if (owner == no_owner) return Try::won;
    if (owner != deflater_marker) return Try::lost_race;
  }
  // The deflater is no owner: it would wake nobody.
  return owner == deflater_marker ? cancel_deflation(self) : Try::owned;
}

ObjectMonitor::Try ObjectMonitor::cancel_deflation(JavaThread& self) {
  if (contentions_.add(self, 1) < 0) return Try::owned;
  // Our count stays, so that the deflater's second step fails even if we have left by then. It takes the count back.
  if (owner_.cas(self, deflater_marker, self.address())) {
    self.report(Race::enter_cancelled_deflation, *object_);
    return Try::won;
  }
  contentions_.add(self, -1);
  return try_lock(self);
}

bool ObjectMonitor::try_deflate(Task& self) {
  if (contentions_.load(self) != 0 || !owner_.cas(self, no_owner, deflater_marker)) return false;
  if (contentions_.cas(self, 0, std::numeric_limits<std::int32_t>::min())) return true;
  if (!owner_.cas(self, deflater_marker, no_owner)) contentions_.add(self, -1);
  return false;
}

}  // namespace locksim
