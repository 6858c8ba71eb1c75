#pragma once

#include "locks/jvm/jvm.hpp"

namespace locksim::biased_locking {

// True if the thread now holds the lock by a bias; false if the word has lost the bias pattern, for good.
bool enter_slowly(JavaThread& self, Object& object);

// `mark` is the word as just read, and has the bias pattern. Nothing in it will say that the lock is held.
[[gnu::always_inline]] inline bool enter(JavaThread& self, Object& object, MarkWord mark) {
  const MarkWord mine = self.jvm().layout.biased_to(object.klass->prototype.load(self), self.address());
  return mark.with_age(0) == mine || enter_slowly(self, object);
}

// Before a hash, wait or notify, none of which a biased word has room for.
void revoke(JavaThread& self, Object& object);

}  // namespace locksim::biased_locking
