// After HotSpot's ObjectSynchronizer::inflate, and its variants for the lock stack and the monitor table.
#include "locks/monitor/inflation.hpp"

#include "locks/jvm/header_changes.hpp"
#include "locks/spin_round.hpp"

namespace locksim {
namespace {

MarkWord inflated_word(Jvm& jvm, MarkWord header, const ObjectMonitor& monitor) {
  if (!jvm.layout.inflated_word_keeps_fields) {
    return MarkWord::pointing_to(jvm.addresses.monitors.address_of(monitor.slot), MarkWord::Tag::inflated);
  }
  // The table finds the monitor by the object's hash.
  return jvm.hashes.with_hash(header).with_tag(MarkWord::Tag::inflated);
}

void attach(JavaThread& self, Object& object, ObjectMonitor& monitor, MarkWord header, Address owner) {
  monitor.attach(object, header, owner, self.core(), self.jvm().profile.spin.limit);
  object.monitor = &monitor;
  ++object.statistics->inflations;
}

// The header is in the owner's frame, and INFLATING keeps the owner from leaving while it is copied.
void inflate_stack_lock(JavaThread& self, Object& object, MarkWord mark, HeaderCause cause) {
  if (!cas_mark(self, object, mark, MarkWord::inflating(), cause)) return;
  Jvm& jvm = self.jvm();
  const MarkWord header = jvm.threads.with_record_at(mark.pointer()).record_at(mark.pointer()).displaced;
  ObjectMonitor& monitor = jvm.monitors.take();
  self.work(self.costs().inflation / 2);
  object.mark.store(self, inflated_word(jvm, header, monitor));
  attach(self, object, monitor, header, mark.pointer());
  report_change(jvm, {self.here()}, object, MarkWord::inflating(), cause);
}

// Of a word that is unlocked or fast-locked.
void inflate_in_one_step(JavaThread& self, Object& object, MarkWord mark, HeaderCause cause) {
  Jvm& jvm = self.jvm();
  const MarkWord header = mark.with_tag(MarkWord::Tag::unlocked);
  ObjectMonitor& monitor = jvm.monitors.take();
  self.work(self.costs().inflation / 2);
  if (cas_mark(self, object, mark, inflated_word(jvm, header, monitor), cause)) {
    attach(self, object, monitor, header, mark.is_thin() ? ObjectMonitor::anonymous_owner : ObjectMonitor::no_owner);
  } else {
    jvm.monitors.free(monitor);
  }
}

}  // namespace

ObjectMonitor& inflate(JavaThread& self, Object& object, HeaderCause cause) {
  for (MarkWord mark = read_stable_mark(self, object); !mark.is_inflated(); mark = read_stable_mark(self, object)) {
    assert(!mark.has_bias_pattern());
    self.work(self.costs().inflation / 2);
    if (mark.is_thin() && !self.jvm().layout.thin_word_keeps_fields) {
      inflate_stack_lock(self, object, mark, cause);
    } else {
      inflate_in_one_step(self, object, mark, cause);
    }
  }
  ObjectMonitor& monitor = *object.monitor;
  if (const std::size_t entries = self.lock_stack().remove(object)) monitor.claim(self, entries);
  return monitor;
}

MarkWord read_stable_mark(JavaThread& self, Object& object) {
  constexpr std::int32_t pauses = 10'000;
  constexpr int yields = 16;
  const auto is_stable = [&] {
    return object.mark.peek() != MarkWord::inflating() || self.jvm().layout.thin_word_keeps_fields;
  };
  spin(self, object.line, self.jvm().is_multiprocessor() ? pauses : 1, {pausing(self.costs())}, is_stable);
  // The inflating thread must have lost its core.
  for (int round = 0; !is_stable(); ++round) {
    if (round < yields) {
      self.scheduler().yield(self);
    } else {
      self.scheduler().block(self, ThreadState::blocked, object.id, Timeout::at(self.now() + 1_ms));
    }
    object.line.read(self);
  }
  return object.mark.peek();
}

}  // namespace locksim
