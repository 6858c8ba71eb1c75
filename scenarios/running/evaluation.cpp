// What a step's expressions and references come to, and the mistakes that only running can show.
#include <stdexcept>

#include <fmt/core.h>

#include "scenarios/distributions/zipf.hpp"
#include "scenarios/running/interpreter.hpp"

namespace locksim {

std::int64_t Interpreter::evaluate_slowly(const Expression& expression) {
  variables_read_.clear();
  try {
    return expression.evaluate(locals_, this);
  } catch (const std::domain_error&) {
    fail("division by zero; make sure that the divisor cannot be 0");
  }
}

std::int64_t Interpreter::value_of(const Expression& term, std::int64_t argument) {
  using enum Expression::Operator;
  if (term.op == own_value) return own_values_[term.value];
  if (term.op == interrupted) {
    poll();
    return clear_interrupt() ? 1 : 0;
  }
  if (term.op == variable) {
    poll();
    return variables_read_.emplace_back(term.value, world_->variables[term.value].load(*this)).second;
  }
  if (argument < 1) fail(fmt::format("a draw among {} numbers; make sure that N is at least 1", argument));
  if (term.op == random) return static_cast<std::int64_t>(random_.below(argument));
  if (argument > max_zipf_keys) fail(fmt::format("zipf's N is past the limit of {}", format_count(max_zipf_keys)));
  return draw_zipf(random_, term.value, argument);
}

Lockable& Interpreter::resolve_slowly(const ObjectReference& reference) {
  // Reading a variable lets others run, who may give the name new objects.
  const auto objects = [&] { return world_->names.objects(reference.name, copy_); };
  const Expression& term = reference.index;
  const bool covers_all = term.op == Expression::Operator::zipf && term.operands.empty();
  const std::int64_t index =
      covers_all ? value_of(term, std::max<std::int64_t>(std::ssize(objects()), 1)) : evaluate_slowly(term);
  if (index < 0 || index >= std::ssize(objects())) fail_to_resolve(reference, index);
  return *objects()[index];
}

std::span<JavaThread* const> Interpreter::resolve(const ThreadReference& reference) {
  const ThreadGroup& group = world_->scenario->threads[reference.group];
  const std::span<JavaThread* const> copies = jvm().threads.all().subspan(group.first_thread, group.count);
  if (!reference.copy) return copies;
  const std::int64_t copy = evaluate(*reference.copy);
  if (copy < 0 || copy >= group.count) {
    fail(fmt::format("index {} is out of range: `{}` has {} copies; keep it within 0..{}", copy, group.name,
                     group.count, std::int64_t{group.count} - 1));
  }
  return copies.subspan(copy, 1);
}

Object& Interpreter::resolve_held(const ObjectReference& reference, std::string_view step_name) {
  Lockable& object = resolve(reference);
  if (object.holder != this) {
    fail(fmt::format("`{0}` on {1} without holding its lock (IllegalMonitorStateException); put it inside `sync: {1}`",
                     step_name, world_->scenario->object_name(object.id)));
  }
  return static_cast<Object&>(object);
}

void Interpreter::fail_to_resolve(const ObjectReference& reference, std::int64_t index) const {
  const std::string& name = world_->scenario->objects[reference.name].name;
  const std::size_t count = world_->names.objects(reference.name, copy_).size();
  if (count == 0) {
    fail(fmt::format("`{}` is used before a `new` has made it; declare it under `objects`, or wait for that step",
                     name));
  }
  fail(fmt::format("index {} is out of range: `{}` has {} objects; keep it within 0..{}", index, name, count,
                   count - 1));
}

InputError Interpreter::mistake(std::string_view text) const {
  const Scenario& scenario = *world_->scenario;
  return {scenario.file, line(),
          fmt::format("{} (in {}, at {})", text, scenario.thread_name(id()), format_time(now()))};
}

void Interpreter::fail(std::string_view cause) const { throw mistake(cause); }

}  // namespace locksim
