#include "locks/synchronized/lightweight_locking.hpp"

#include "locks/monitor/inflation.hpp"

namespace locksim::lightweight_locking {

bool make_room(JavaThread& self) {
  if (!self.jvm().profile.thin.lock_stack_evicts_oldest) return false;
  // Claiming a monitor takes its object off the stack. Those that others have inflated go first, as they cost nothing.
  const LockStack before = self.lock_stack();
  for (Object* const object : before.objects()) {
    if (object->mark.load(self).is_inflated()) inflate(self, *object, HeaderCause::inflated_by_full_lock_stack);
  }
  if (self.lock_stack().is_full()) inflate(self, *before.objects().front(), HeaderCause::inflated_by_full_lock_stack);
  return true;
}

}  // namespace locksim::lightweight_locking
