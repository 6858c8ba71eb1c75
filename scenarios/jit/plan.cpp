#include "scenarios/jit/plan.hpp"

#include <algorithm>

#include "scenarios/jit/passes.hpp"
#include "scenarios/step_tree.hpp"

namespace locksim::jit {

bool Plan::changes(const Step& step) const {
  const auto sync = syncs.find(&step);
  if (sync != syncs.end() && (sync->second.removed || sync->second.inherits)) return true;
  const auto body_changes = [this](const Steps& body) {
    return std::ranges::any_of(body, [this](const Step& inner) { return changes(inner); });
  };
  return loops.contains(&step) || removed_allocations.contains(&step) ||
         std::ranges::any_of(bodies_of(step), body_changes);
}

bool is_inline_work(const Step& step) {
  constexpr Time longest = 10_ns;
  const auto* work = as<step::Work>(step);
  return work != nullptr && work->time.scale() <= longest && work->poll_interval.value_or(never) == never;
}

bool is_straight_line(const Plan& plan, const Step& step) {
  const auto sync = plan.syncs.find(&step);
  if (sync == plan.syncs.end()) return is_inline_work(step) || plan.removed_allocations.contains(&step);
  return sync->second.removed &&
         std::ranges::all_of(body_of(step), [&](const Step& inner) { return is_straight_line(plan, inner); });
}

const Step* first_call(const Plan& plan, const Steps& steps) {
  return find_step(steps, [&](const Step& step) {
    return !is_inline_work(step) && !is_loop(step) && !plan.syncs.contains(&step) &&
           !plan.removed_allocations.contains(&step);
  });
}

Plan plan_for(const Scenario& scenario) {
  Compilation compilation{scenario, scenario.jvm.jit, analyse_objects(scenario)};
  for (const ThreadGroup& group : scenario.threads) {
    elide_locks(compilation, group.body);
    if (!compilation.rules.c2) continue;
    if (compilation.rules.eliminate_locks) coarsen_locks(compilation, group.body);
    drop_polls(compilation, group.body);
  }
  return std::move(compilation.plan);
}

}  // namespace locksim::jit
