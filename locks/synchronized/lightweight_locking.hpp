// The thin lock of JDK 25, and of 21 with LockingMode=2: the word only says "locked", and the owner keeps a lock stack.
#pragma once

#include "locks/jvm/header_changes.hpp"

namespace locksim::lightweight_locking {

// Frees a slot of a full lock stack, if this JDK does that.
bool make_room(JavaThread& self);

// `mark` is the word as last read. False if the lock needs a monitor, or has one.
[[gnu::always_inline]] inline bool try_enter(JavaThread& self, Object& object, MarkWord mark) {
  LockStack& stack = self.lock_stack();
  if (stack.has_on_top(object) && self.jvm().profile.thin.lock_stack_recursion && !stack.is_full()) {
    stack.push(object);
    return true;
  }
  while (mark.is_unlocked()) {
    if (stack.is_full() && !make_room(self)) return false;
    const MarkWord found =
        exchange_mark(self, object, mark, mark.with_tag(MarkWord::Tag::thin), HeaderCause::fast_locked);
    if (found == mark) {
      stack.push(object);
      return true;
    }
    mark = found;
  }
  return false;
}

// False if the lock has been inflated.
[[gnu::always_inline]] inline bool try_exit(JavaThread& self, Object& object, MarkWord mark) {
  LockStack& stack = self.lock_stack();
  bool released = stack.has_twice_on_top(object);
  // The CAS also fails when another thread has just put a hash in.
  while (!released && mark.is_thin()) {
    const MarkWord unlocked = mark.with_tag(MarkWord::Tag::unlocked);
    const MarkWord found = exchange_mark(self, object, mark, unlocked, HeaderCause::fast_unlocked);
    released = found == std::exchange(mark, found);
  }
  if (released) stack.pop();
  return released;
}

}  // namespace locksim::lightweight_locking
