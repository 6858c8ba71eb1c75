#include "locks/jvm/header_changes.hpp"

namespace locksim {

ThreadId marked_thread(const Jvm& jvm, MarkWord mark) {
  const DecodedMark decoded = decode(mark, jvm.layout);
  if (!decoded.address) return no_thread;
  if (decoded.state == LockState::biased) return jvm.threads.at(*decoded.address)->id();
  if (decoded.state == LockState::lightweight) return jvm.threads.with_record_at(*decoded.address).id();
  return no_thread;
}

void emit_in_detail(Jvm& jvm, const Object& object, HeaderChanged change) {
  change.class_index = object.klass->index;
  change.thread_before = marked_thread(jvm, change.before);
  change.thread_after = marked_thread(jvm, change.after);
  jvm.scheduler.events().emit(change);
}

void set_mark(Jvm& jvm, const ChangeContext& context, Object& object, MarkWord mark, HeaderCause cause) {
  const MarkWord before = object.mark.peek();
  object.mark.poke(mark);
  report_change(jvm, context, object, before, cause);
}

}  // namespace locksim
