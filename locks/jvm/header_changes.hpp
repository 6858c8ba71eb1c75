// Every write to a mark word goes through here, so that each has an event with its cause.
#pragma once

#include "locks/events.hpp"
#include "locks/jvm/jvm.hpp"

namespace locksim {

// The thread that a word points to, by a bias or a lock record; no_thread if it names none.
ThreadId marked_thread(const Jvm& jvm, MarkWord mark);

// For changes made in one instant, on someone's behalf.
struct ChangeContext {
  Event request;
  During during = During::nothing;
  std::uint32_t revocation = 0;
};

// Adds what only a listener needs: the class, and the threads that the words point to.
[[gnu::noinline]] void emit_in_detail(Jvm& jvm, const Object& object, HeaderChanged change);

[[gnu::always_inline]] inline void report_change(Jvm& jvm, const ChangeContext& context, const Object& object,
                                                 MarkWord before, HeaderCause cause) {
  // Made where it is used, so that it can stay in registers while nobody listens.
  const auto change = [&] {
    const Event at{jvm.scheduler.engine().now(), context.request.thread, context.request.line};
    return HeaderChanged{at, object.id, 0, before, object.mark.peek(), cause, context.during, context.revocation};
  };
  if (EventStream& events = jvm.scheduler.events(); !events.is_heard<HeaderChanged>()) [[likely]] {
    events.emit(change());
  } else {
    emit_in_detail(jvm, object, change());
  }
}

// Returns what the word held, which is `expected` on success.
[[gnu::always_inline]] inline MarkWord exchange_mark(JavaThread& self, Object& object, MarkWord expected,
                                                     MarkWord desired, HeaderCause cause, Site site = Site::current()) {
  const MarkWord found = object.mark.compare_exchange(self, expected, desired, site);
  if (found == expected) report_change(self.jvm(), {self.here()}, object, expected, cause);
  return found;
}

[[gnu::always_inline]] inline bool cas_mark(JavaThread& self, Object& object, MarkWord expected, MarkWord desired,
                                            HeaderCause cause, Site site = Site::current()) {
  return exchange_mark(self, object, expected, desired, cause, site) == expected;
}

// While all who could interfere are stopped.
void set_mark(Jvm& jvm, const ChangeContext& context, Object& object, MarkWord mark, HeaderCause cause);

}  // namespace locksim
