#include "locks/concurrent/semaphore.hpp"

namespace locksim {

void Semaphore::acquire(JavaThread& self) {
  const Request request{.shared = true};
  if (!try_acquire(self, request)) acquire_slowly(self, request);
  self.work(self.costs().aqs_path / 2);
}

void Semaphore::release(JavaThread& self) {
  std::int64_t permits = state().load(self);
  while (!state().cas(self, permits, permits + 1)) permits = state().load(self);
  wake_first(self);
  self.work(self.costs().aqs_path / 2);
}

bool Semaphore::try_acquire(JavaThread& self, const Request& /*request*/) {
  for (;;) {
    if (fair_ && has_queued_predecessors(self)) return false;
    const std::int64_t permits = state().load(self);
    if (permits <= 0) return false;
    if (state().cas(self, permits, permits - 1)) return true;
  }
}

}  // namespace locksim
