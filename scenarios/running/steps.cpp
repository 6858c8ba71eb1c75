// The steps that have no instruction of their own, and the mistakes that only running can show.
#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "locks/jvm/collector.hpp"
#include "locks/synchronized/synchronizer.hpp"
#include "scenarios/printed_header.hpp"
#include "scenarios/running/interpreter.hpp"

namespace locksim {
namespace {

void check_expectations(World& world, const HeaderPrinted& printed) {
  constexpr std::size_t failures_kept = 20;
  if (printed.step->expect.empty()) return;
  RunResult& result = world.result;
  const MarkRow row = mark_row(*world.scenario, printed);
  for (const Expectation& expected : printed.step->expect) {
    ++result.expectation_count;
    const std::string& found = row.at(std::ranges::find(mark_columns, expected.column) - mark_columns.begin());
    if (found != expected.value && ++result.failed_expectation_count <= failures_kept) {
      result.failed_expectations.push_back({printed, printed.object, expected, found});
    }
  }
}

}  // namespace

void Interpreter::perform(const Step& step) {
  arrive_at(step.line);
  std::visit(
      [this](const auto& action) {
        // Blocks have been flattened into instructions.
        if constexpr (!requires { action.body; }) perform(action);
      },
      step.action);
}

void Interpreter::perform(const step::Work& work) {
  const Time usual_interval = poll_interval();
  set_poll_interval(work.poll_interval.value_or(usual_interval));
  Task::work(work.time.draw(random_));
  poll();
  set_poll_interval(usual_interval);
  poll();
}

void Interpreter::perform(const step::Sleep& sleep) { sleep_until(now() + sleep.time.draw(random_)); }

void Interpreter::perform(const step::SleepUntil& sleep) { sleep_until(sleep.time.draw(random_)); }

void Interpreter::perform(const step::New& allocation) {
  world_->names.allocate(allocation, copy_, core());
  work(static_cast<Time>(std::min<Uint128>(Uint128{allocation.count} * costs().allocation, time_limit)));
}

void Interpreter::perform(const step::Wait& wait) {
  Object& object = resolve_held(wait.object, "wait");
  synchronizer::wait(*this, object, wait.timeout ? wait.timeout->draw(random_) : never);
}

void Interpreter::perform(const step::Notify& notify) {
  synchronizer::notify(*this, resolve_held(notify.object, notify.all ? "notify_all" : "notify"), notify.all);
}

void Interpreter::perform(const step::Hash& hash) {
  auto& object = static_cast<Object&>(resolve(hash.object));
  Heap::retain(object);
  take_identity_hash(*this, object);
  jvm().heap.release(object);
}

void Interpreter::perform(const step::Gc& gc) {
  if (gc.full) {
    collector::collect_fully(*this);
  } else {
    collector::collect_young(*this);
  }
}

void Interpreter::perform(const step::Start& start) {
  for (JavaThread* const thread : resolve(start.threads)) {
    poll();
    if (thread->has_started()) {
      fail(
          fmt::format("{} has been started before, and Java starts a thread only once; give it a `count` and start "
                      "one copy at a time",
                      world_->scenario->thread_name(thread->id())));
    }
    thread->start(*this);
  }
}

void Interpreter::perform(const step::Join& join) {
  for (JavaThread* const thread : resolve(join.threads)) JavaThread::join(*thread);
}

void Interpreter::perform(const step::Print& print) {
  const auto& object = static_cast<const Object&>(resolve(print.object));
  const MarkWord mark = object.mark.peek();
  const HeaderPrinted printed{here(), &print, object.id, object.klass->index, mark, marked_thread(jvm(), mark)};
  events().emit(printed);
  check_expectations(*world_, printed);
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

std::int64_t Interpreter::evaluate_slowly(const Expression& expression) const {
  try {
    return expression.evaluate(locals_);
  } catch (const std::domain_error&) {
    fail("division by zero; make sure that the divisor cannot be 0");
  }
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

void Interpreter::fail(std::string_view cause) const {
  const Scenario& scenario = *world_->scenario;
  throw InputError(scenario.file, line(),
                   fmt::format("{} (in {}, at {})", cause, scenario.thread_name(id()), format_time(now())));
}

}  // namespace locksim
