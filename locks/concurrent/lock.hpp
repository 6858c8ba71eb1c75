// The interface of an exclusive lock that is written in Java, not built into the JVM. Users' own locks have it too:
// see docs/writing-a-lock.md.
#pragma once

#include "locks/jvm/java_thread.hpp"
#include "locks/lock_types.hpp"
#include "scheduler/spin.hpp"
#include "scheduler/word.hpp"

namespace locksim {

class Lock : public Lockable {
 public:
  Lock() = default;
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  virtual ~Lock() = default;

  virtual void lock(JavaThread& self) = 0;
  virtual void unlock(JavaThread& self) = 0;

 protected:
  // Reads the word, with a PAUSE between reads, until `is_done(value)`. Returns that value.
  template <typename T, typename Predicate>
  T spin_until(JavaThread& self, Word<T>& word, Predicate is_done, Site site = Site::current()) const {
    const auto condition = [&] { return is_done(word.peek()); };
    word.load(self, site);
    if (!condition()) {
      self.set_state(ThreadState::spinning, id);
      spin_without_limit(self, word.line(), {.each_try = self.costs().spin_iteration + self.costs().pause}, condition,
                         site);
      self.set_state(ThreadState::running);
    }
    return word.peek();
  }

  // Ends the run, with status 1, unless the lock's own invariant holds.
  void require(JavaThread& self, bool holds, const char* what_failed) const {
    if (!holds) throw InvariantBroken(self.here(), id, what_failed, holder == nullptr ? no_thread : holder->id());
  }

  // LockSupport.park. It may return for no reason, as a permit can be left over from earlier.
  void park(JavaThread& self) const { self.park_on(this, ThreadState::blocked); }
  static void unpark(JavaThread& self, JavaThread& sleeper) { self.unpark(sleeper); }
};

}  // namespace locksim
