// The thin lock of JDK 8 to 21: the word points to a record in the owner's frame, which holds the displaced header.
#pragma once

#include "locks/jvm/header_changes.hpp"

namespace locksim::stack_locking {

// `mark` is the word as last read. False if the lock is another thread's, or inflated.
[[gnu::always_inline]] inline bool try_enter(JavaThread& self, Object& object, LockRecord& record, MarkWord mark) {
  // Compiled code does not look first: it tries the CAS even on its own lock.
  const MarkWord header(mark.bits() | MarkWord::unlocked().bits());
  record.displaced = header;
  const MarkWord found =
      exchange_mark(self, object, header, MarkWord(self.address_of(record)), HeaderCause::stack_locked);
  if (found == header) return true;

  const bool is_recursive = found.is_thin() && self.has_record_at(found.pointer());
  record.displaced = is_recursive ? LockRecord::recursive : LockRecord::unused;
  return is_recursive;
}

// False if the lock has been inflated, or is being.
[[gnu::always_inline]] inline bool try_exit(JavaThread& self, Object& object, const LockRecord& record) {
  if (record.displaced == LockRecord::recursive) return true;
  const MarkWord mine(self.address_of(record));
  const MarkWord found = exchange_mark(self, object, mine, record.displaced, HeaderCause::stack_unlocked);
  if (found == MarkWord::inflating()) self.report(Race::exit_during_inflating, object);
  return found == mine;
}

}  // namespace locksim::stack_locking
