// After HotSpot's ObjectSynchronizer::FastHashCode.
#include "locks/synchronized/identity_hash.hpp"

#include "locks/jvm/header_changes.hpp"
#include "locks/monitor/deflation.hpp"
#include "locks/monitor/inflation.hpp"
#include "locks/synchronized/biased_locking.hpp"

namespace locksim {
namespace {

// False if the monitor was deflated meanwhile, perhaps without the hash.
bool hash_in_monitor(JavaThread& self, Object& object) {
  ObjectMonitor& monitor = inflate(self, object, HeaderCause::inflated_by_hash);
  monitor.line().read(self);
  if (monitor.header().get(self.jvm().layout.hash) == 0) {
    monitor.line().update_atomically(self);
    monitor.header() = self.jvm().hashes.with_hash(monitor.header());
  }
  if (!monitor.is_deflated(self)) return true;
  restore_header(self, self.jvm(), object, monitor);
  return false;
}

// False if it lost a race, and has to start again.
bool try_hash(JavaThread& self, Object& object) {
  Jvm& jvm = self.jvm();
  const MarkWord mark = read_stable_mark(self, object);
  if (decode(mark, jvm.layout).hash) {
    const MarkWord hashed = jvm.hashes.with_hash(mark);
    return hashed == mark || cas_mark(self, object, mark, hashed, HeaderCause::hashed);
  }
  // A displaced header may be read by its owner, but never written: an inflating thread may be copying it.
  const bool is_mine = mark.is_thin() && self.has_record_at(mark.pointer());
  if (is_mine && self.record_at(mark.pointer()).displaced.get(jvm.layout.hash) != 0) return true;
  return hash_in_monitor(self, object);
}

}  // namespace

MarkWord HashSource::with_hash(MarkWord header) {
  if (header.get(field_) != 0) return header;
  std::uint64_t hash = 1;
  if (generator_ == HashGenerator::random) hash = random_.next();
  if (generator_ == HashGenerator::sequence) hash = ++sequence_;
  const MarkWord hashed = header.with(field_, hash);
  // Zero means "none yet".
  return hashed == header ? header.with(field_, 0xBAD) : hashed;
}

void take_identity_hash(JavaThread& self, Object& object) {
  biased_locking::revoke(self, object);
  while (!try_hash(self, object)) self.work(self.costs().runtime_call);
}

}  // namespace locksim
