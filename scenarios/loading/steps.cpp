#include "scenarios/loading/steps.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loading/object_kinds.hpp"
#include "scenarios/loading/steps/forms.hpp"
#include "scenarios/loading/text.hpp"

namespace locksim::loading {

const StepForms& step_forms() {
  static const StepForms forms = [] {
    StepForms all;
    for (const StepForms& topic : {thread_step_forms(), object_step_forms(), lock_step_forms(), control_step_forms()}) {
      all.insert(all.end(), topic.begin(), topic.end());
    }
    return all;
  }();
  return forms;
}

namespace {

[[noreturn]] void refuse_unknown_step(const Node& keys) {
  Words names{"call"};
  Words companions{"with"};
  for (const StepForm& form : step_forms()) {
    names.push_back(form.keys.front());
    companions.insert(companions.end(), form.keys.begin() + 1, form.keys.end());
  }
  for (const Node& entry : keys.children) {
    if (!has_word(companions, entry.key))
      entry.fail("unknown step " + in_quotes(entry.key) + suggest(entry.key, names));
  }
  if (keys.children.empty()) keys.fail("an empty step; remove the \"-\", or write a step such as `work: 1us`");
  keys.fail(in_quotes(keys.children.front().key) + " is no step; if it belongs to the step above, remove its \"-\"");
}

Step read_step(const Node& keys, const Scope& scope) {
  const StepForm* form = nullptr;
  const Node* value = nullptr;
  for (const Node& entry : keys.entries()) {
    for (const StepForm& candidate : step_forms()) {
      if (!same_word(entry.key, candidate.keys.front())) continue;
      if (value != nullptr) {
        entry.fail(
            fmt::format("`{0}` and `{1}` are two steps; put \"- \" before `{1}`, under `do:` if it belongs inside",
                        value->key, entry.key));
      }
      form = &candidate;
      value = &entry;
    }
  }
  if (form == nullptr) refuse_unknown_step(keys);
  keys.check_keys(fmt::format("a `{}` step", form->keys.front()), form->keys);
  return {value->place.line, form->read({keys, *value, scope})};
}

// Steps that take no value may go without their colon.
bool is_bare_step(const Node& item) {
  return item.kind == Node::Kind::scalar && has_word({"yield", "park"}, item.text);
}

Node as_map(const Node& word) {
  return {.kind = Node::Kind::map, .place = word.place, .children = {{.place = word.place, .key = word.text}}};
}

}  // namespace

ObjectReference WrittenStep::object(std::string_view needed, std::initializer_list<LockKind> kinds) const {
  ObjectReference reference = scope.object(value);
  const ObjectName& declared = scope.scenario().objects[reference.name];
  if (std::ranges::count(kinds, declared.kind) == 0) {
    value.fail(fmt::format("`{}` needs {}, and {}", value.key, needed, describe_kind(declared)));
  }
  return reference;
}

std::optional<TimeDistribution> WrittenStep::timeout() const {
  const Node* node = keys.find("timeout");
  return node == nullptr ? std::nullopt : std::optional(scope.time(*node));
}

Steps read_body(const Node& parent, const Scope& scope, std::string_view key) {
  Steps steps;
  if (const Node* body = parent.find(key)) {
    for (const Node& keys : body->items())
      steps.push_back(is_bare_step(keys) ? read_step(as_map(keys), scope) : read_step(keys, scope));
  }
  return steps;
}

void declare_allocations(const Node& parent, Names& names) {
  for (const Node& block : parent.children) {
    if (block.kind != Node::Kind::list) continue;
    for (const Node& keys : block.children) {
      if (keys.find("new") != nullptr) names.declare_new(keys);
      declare_allocations(keys, names);
    }
  }
}

}  // namespace locksim::loading
