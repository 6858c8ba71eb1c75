#include "scenarios/running/idle_loops.hpp"

#include <algorithm>

#include "scenarios/step_tree.hpp"

namespace locksim {
namespace {

bool is_timed_wait(const Step& step) {
  if (const auto* wait = as<step::Wait>(step)) return wait->timeout.has_value();
  if (const auto* await = as<step::Await>(step)) return await->timeout.has_value();
  const auto* park = as<step::Park>(step);
  return park != nullptr && park->timeout.has_value();
}

bool is_idle(const step::While& loop) {
  using namespace step;
  const Expression& condition = loop.condition;
  const auto may_change_things = [&](const Step& inner) {
    if (is_one_of<Let>(inner)) return condition.count(Expression::Operator::own_value) != 0;
    return !is_timed_wait(inner) &&
           !is_one_of<Work, Sleep, Yield, Sync, TryLock, If, Choose, CountedLoop, Measure>(inner);
  };
  return condition.count(Expression::Operator::interrupted) == 0 && !condition.draws() &&
         find_step(loop.body, may_change_things) == nullptr;
}

}  // namespace

const Step* IdleLoops::loop_of(ThreadId thread, std::uint64_t writes) const {
  const Test& test = last_tests_[thread];
  if (test.loop == nullptr || test.writes != writes) return nullptr;
  const auto& loop = std::get<step::While>(test.loop->action);
  // With a duration, a loop that works until it is told to stop may well be meant to run to the end.
  return (loop.body.empty() || !scenario_->duration) && is_idle(loop) ? test.loop : nullptr;
}

bool IdleLoops::is_busy(const Step& loop) { return std::ranges::all_of(body_of(loop), is_one_of<step::Work>); }

}  // namespace locksim
