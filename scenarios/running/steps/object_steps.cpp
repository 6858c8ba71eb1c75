#include <algorithm>

#include "locks/jvm/collector.hpp"
#include "locks/synchronized/synchronizer.hpp"
#include "scenarios/printed_header.hpp"
#include "scenarios/running/interpreter.hpp"

namespace locksim {
namespace {

void check_expectations(World& world, const HeaderPrinted& printed) {
  constexpr std::size_t failures_kept = 20;
  if (printed.step->expect.empty()) return;
  world.unreached_expectations.erase(printed.line);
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

void Interpreter::perform(const step::New& allocation) {
  if (!world_->scenario->objects[allocation.name].local) reach(everything);
  world_->names.allocate(allocation, copy_, core());
  work(static_cast<Time>(std::min<Uint128>(Uint128{allocation.count} * costs().allocation, time_limit)));
}

void Interpreter::perform(const step::Wait& wait) {
  Object& object = resolve_held(wait.object, "wait");
  synchronizer::wait(*this, object, draw_timeout(wait.timeout));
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

void Interpreter::perform(const step::Print& print) {
  const auto& object = static_cast<const Object&>(resolve(print.object));
  const MarkWord mark = object.mark.peek();
  const HeaderPrinted printed{here(), &print, object.id, object.klass->index, mark, marked_thread(jvm(), mark)};
  events().emit(printed);
  if (!is_directed()) check_expectations(*world_, printed);
}

}  // namespace locksim
