#include "locks/monitor/deflation.hpp"

#include "locks/jvm/header_changes.hpp"

namespace locksim {
namespace {

// With its hash and age, and never with a bias.
MarkWord deflated_word(const Jvm& jvm, const Object& object) {
  return jvm.layout.inflated_word_keeps_fields ? object.mark.peek().with_tag(MarkWord::Tag::unlocked)
                                               : object.monitor->header();
}

void deflate(Jvm& jvm, const ChangeContext& context, Object& object, HeaderCause cause) {
  set_mark(jvm, context, object, deflated_word(jvm, object), cause);
  object.monitor = nullptr;
  ++object.statistics->deflations;
}

}  // namespace

void deflate_idle_monitors(Jvm& jvm, const Event& request) {
  jvm.monitors.for_each_in_use([&](ObjectMonitor& monitor) {
    if (!monitor.is_idle()) return;
    deflate(jvm, {request, During::safepoint}, *monitor.object(), HeaderCause::deflated_at_safepoint);
    jvm.monitors.free(monitor);
  });
}

void restore_header(Task& self, Jvm& jvm, Object& object, ObjectMonitor& monitor) {
  // One CAS, which succeeds if the word still stands for this monitor.
  object.line.update_atomically(self);
  if (object.monitor == &monitor) deflate(jvm, {self.here()}, object, HeaderCause::deflated_in_background);
}

}  // namespace locksim
