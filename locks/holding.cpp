#include "locks/holding.hpp"

namespace locksim {

void throw_exclusion_broken(JavaThread& self, const Lockable& lock) {
  throw InvariantBroken(self.here(), lock.id, "mutual exclusion is broken",
                        lock.holder == nullptr ? no_thread : lock.holder->id());
}

}  // namespace locksim
