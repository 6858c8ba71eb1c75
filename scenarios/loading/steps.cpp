// A kind of step is a row of step_forms() and the function that the row names.
#include "scenarios/loading/steps.hpp"

#include <fmt/core.h>

#include "scenarios/loading/expectations.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

using Action = decltype(Step::action);

struct WrittenStep {
  const Node& keys;   // the whole map
  const Node& value;  // of the key that names the step
  const Scope& scope;
};

ObjectReference java_object(const WrittenStep& written) {
  ObjectReference object = written.scope.object(written.value);
  if (written.scope.scenario().objects[object.name].kind != LockKind::java_object) {
    written.value.fail(fmt::format("`{}` needs a Java object, and {} is an ideal lock; remove its `lock` key",
                                   written.value.key, in_quotes(written.value.text)));
  }
  return object;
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

Action read_work(const WrittenStep& written) {
  step::Work work{read_distribution(written.value)};
  if (const Node* poll = written.keys.find("poll")) {
    work.poll_interval = same_word(poll->scalar(), "never") ? never : read_positive_time(*poll);
  }
  return work;
}

Action read_sleep(const WrittenStep& written) { return step::Sleep{read_distribution(written.value)}; }
Action read_sleep_until(const WrittenStep& written) { return step::SleepUntil{read_distribution(written.value)}; }
Action read_new(const WrittenStep& written) { return written.scope.allocation(written.keys); }

Action read_sync(const WrittenStep& written) {
  const ObjectReference object = written.scope.object(written.value);
  return step::Sync{object, read_body(written.keys, written.scope.inside_sync(written.value, object.name))};
}

Action read_lock(const WrittenStep& written) {
  if (written.scope.scenario().objects[written.scope.object(written.value).name].kind == LockKind::java_object) {
    written.value.fail(in_quotes(written.value.text) +
                       " is a plain object; take it with `sync`, or declare it with a `lock` key");
  }
  return read_sync(written);
}

Action read_wait(const WrittenStep& written) {
  step::Wait wait{held_object(written)};
  if (const Node* timeout = written.keys.find("timeout")) {
    const TimeDistribution time = read_distribution(*timeout);
    if (time.first != 0 || time.second != 0) wait.timeout = time;  // wait(0) waits for ever
  }
  return wait;
}

Action read_notify(const WrittenStep& written) { return step::Notify{held_object(written), false}; }
Action read_notify_all(const WrittenStep& written) { return step::Notify{held_object(written), true}; }
Action read_hash(const WrittenStep& written) { return step::Hash{java_object(written)}; }
Action read_gc(const WrittenStep& written) { return step::Gc{read_choice(written.value, {"full", "young"}) == 0}; }
Action read_join(const WrittenStep& written) { return step::Join{written.scope.threads(written.value)}; }

Action read_start(const WrittenStep& written) {
  const ThreadReference threads = written.scope.threads(written.value);
  written.scope.scenario().threads[threads.group].waits_for_start = true;
  return step::Start{threads};
}

Steps loop_body(const WrittenStep& written, const Scope& inner) {
  if (written.keys.find("do") == nullptr) {
    written.value.fail(
        fmt::format("`{0}` has no steps; put `do:` on the next line, indented like `{0}`", written.value.key));
  }
  return read_body(written.keys, inner);
}

Action counted_loop(const WrittenStep& written, std::string_view variable, const Expression& first,
                    const Expression& last) {
  const Scope inner = written.scope.inside_loop(written.value, variable, first, last);
  return step::CountedLoop{std::string(variable), first, last, loop_body(written, inner)};
}

Action read_repeat(const WrittenStep& written) {
  const Node& times = written.value;
  if (same_word(trimmed(times.scalar()), "forever")) {
    if (!written.scope.scenario().duration)
      times.fail("`forever` never ends; give the scenario a `duration`, such as 1s");
    return step::Forever{loop_body(written, written.scope.inside_block(times))};
  }
  const Expression last = written.scope.expression(times.text, times);
  if (last.op == Expression::Operator::constant && last.value < 0) {
    times.fail(fmt::format("`repeat` is {}; use 0 or more, or `forever`", last.value));
  }
  return counted_loop(written, "", {.value = 1}, last);
}

Action read_for(const WrittenStep& written) {
  const Node& node = written.value;
  const std::string_view text = trimmed(node.scalar());
  const std::string_view variable = leading_word(text);
  std::string_view range = trimmed(text.substr(variable.size()));
  if (!is_identifier(variable) || !same_word(leading_word(range), "in") || range.find("..") == std::string_view::npos) {
    node.fail(in_quotes(text) + " is not a loop; write NAME in FIRST..LAST, such as i in 0..49");
  }
  range.remove_prefix(2);
  const std::size_t dots = range.find("..");
  const Expression first = written.scope.expression(trimmed(range.substr(0, dots)), node);
  return counted_loop(written, variable, first, written.scope.expression(range.substr(dots + 2), node));
}

Action read_print(const WrittenStep& written) {
  step::Print print{java_object(written), ""};
  const Node* label = written.keys.find("label");
  if (label != nullptr && label->kind != Node::Kind::null) print.label = label->scalar();
  if (const Node* expect = written.keys.find("expect")) print.expect = read_expectations(*expect, written.scope);
  return print;
}

struct StepForm {
  Words keys;  // the one that names the step, then those that may stand beside it
  Action (*read)(const WrittenStep&);
};

const std::vector<StepForm>& step_forms() {
  static const std::vector<StepForm> forms{
      {{"work", "poll"}, read_work},
      {{"sleep"}, read_sleep},
      {{"sleep_until"}, read_sleep_until},
      {{"new", "class", "count", "length"}, read_new},
      {{"sync", "do"}, read_sync},
      {{"synchronized", "do"}, read_sync},
      {{"lock", "do"}, read_lock},
      {{"wait", "timeout"}, read_wait},
      {{"notify"}, read_notify},
      {{"notify_all"}, read_notify_all},
      {{"hash"}, read_hash},
      {{"gc"}, read_gc},
      {{"start"}, read_start},
      {{"join"}, read_join},
      {{"repeat", "do"}, read_repeat},
      {{"for", "do"}, read_for},
      {{"print", "label", "expect"}, read_print},
  };
  return forms;
}

[[noreturn]] void refuse_unknown_step(const Node& keys) {
  Words names;
  Words companions;
  for (const StepForm& form : step_forms()) {
    names.push_back(form.keys.front());
    companions.insert(companions.end(), form.keys.begin() + 1, form.keys.end());
  }
  for (const Node& entry : keys.children) {
    if (has_word({"if", "else", "while", "set", "assert", "read", "write"}, entry.key))
      refuse_planned(entry, entry.key);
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

}  // namespace

Steps read_body(const Node& parent, const Scope& scope) {
  Steps steps;
  if (const Node* body = parent.find("do")) {
    for (const Node& keys : body->items()) steps.push_back(read_step(keys, scope));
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
