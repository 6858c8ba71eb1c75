// After HotSpot's ObjectMonitor::exit. The inline exit of JDK 8 to 21 looks at the queue before it releases, and can
// strand a thread until the responsible one's timer fires. This one always releases first, so it cannot.
#include "locks/jvm/jvm.hpp"
#include "locks/monitor/object_monitor.hpp"

namespace locksim {

void ObjectMonitor::wake_successor(JavaThread& self) {
  self.work(self.costs().runtime_call);
  // Only an owner may touch the queue. If another thread has got in, the duty is now that thread's.
  while (try_lock(self) == Try::won) {
    responsible_.store(self, nullptr);
    if (ObjectWaiter* const next = queue_.next_to_wake(self, self.jvm().profile.monitor.oldest_first)) {
      JavaThread& successor = *next->thread;
      successor_.store(self, &successor);
      owner_.store(self, no_owner);
      successor.park_event().unpark(self);
      return;
    }
    if (!release_needs_successor(self)) return;
  }
}

}  // namespace locksim
