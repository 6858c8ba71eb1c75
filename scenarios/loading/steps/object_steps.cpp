#include <fmt/core.h>

#include "scenarios/loading/expectations.hpp"
#include "scenarios/loading/steps/forms.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

ObjectReference java_object(const WrittenStep& written) {
  return written.object("a Java object", {LockKind::java_object});
}

ObjectReference held_object(const WrittenStep& written) {
  ObjectReference object = java_object(written);
  if (!written.scope.holds(object.name)) {
    written.value.fail(fmt::format(
        "`{}` without the lock, where Java throws IllegalMonitorStateException; put it in the `do` of `sync: {}`",
        written.value.key, written.value.text));
  }
  return object;
}

Action read_new(const WrittenStep& written) { return written.scope.allocation(written.keys); }

Action read_wait(const WrittenStep& written) {
  step::Wait wait{held_object(written), written.timeout()};
  if (wait.timeout && wait.timeout->scale() == 0) wait.timeout.reset();  // wait(0) waits for ever
  return wait;
}

Action read_notify(const WrittenStep& written) { return step::Notify{held_object(written), false}; }
Action read_notify_all(const WrittenStep& written) { return step::Notify{held_object(written), true}; }
Action read_hash(const WrittenStep& written) { return step::Hash{java_object(written)}; }
Action read_gc(const WrittenStep& written) { return step::Gc{read_choice(written.value, {"full", "young"}) == 0}; }

Action read_print(const WrittenStep& written) {
  step::Print print{java_object(written), ""};
  const Node* label = written.keys.find("label");
  if (label != nullptr && label->kind != Node::Kind::null) print.label = label->scalar();
  if (const Node* expect = written.keys.find("expect")) print.expect = read_expectations(*expect, written.scope);
  return print;
}

}  // namespace

StepForms object_step_forms() {
  return {
      {{"new", "class", "count", "length"}, read_new},
      {{"wait", "timeout"}, read_wait},
      {{"notify"}, read_notify},
      {{"notify_all"}, read_notify_all},
      {{"hash"}, read_hash},
      {{"gc"}, read_gc},
      {{"print", "label", "expect"}, read_print},
  };
}

}  // namespace locksim::loading
