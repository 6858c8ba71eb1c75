// Drops an unlock and the lock of the same object that follows it. A lock is never hoisted out of a loop: only the
// copies that unrolling puts side by side are merged.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/jit/passes.hpp"
#include "scenarios/step_tree.hpp"

namespace locksim::jit {
namespace {

// Sizes in C2's nodes, fitted to the factors in docs/jit.md. An inline `work` step counts as one statement.
constexpr std::int64_t loop_nodes = 4;
constexpr std::int64_t lock_nodes = 18;
constexpr std::int64_t statement_nodes = 4;

bool reads_slot(const Expression& expression, std::int64_t slot) {
  return (expression.op == Expression::Operator::local && expression.value == slot) ||
         std::ranges::any_of(expression.operands, [&](const Expression& operand) { return reads_slot(operand, slot); });
}

std::string uncounted(const Step& loop) {
  if (is_one_of<step::Serve>(loop)) return "a pool's loop is not unrolled";
  return is_one_of<step::While>(loop) ? "`while` is not unrolled" : "`forever` is not unrolled";
}

class Coarsening {
 public:
  explicit Coarsening(Compilation& compilation) : compilation_(&compilation), plan_(&compilation.plan) {}

  // `slot` is that of the innermost loop variable.
  void visit(const Steps& steps, bool in_loop, std::int64_t slot) {
    if (in_loop) merge_neighbours(steps);
    for (const Step& step : steps) {
      const bool counted = as<step::CountedLoop>(step) != nullptr;
      for (const Steps& body : bodies_of(step)) visit(body, in_loop || is_loop(step), counted ? slot + 1 : slot);
      if (!is_loop(step)) continue;
      const std::string obstacle = counted ? merge_iterations(body_of(step), slot + 1) : uncounted(step);
      explain_kept_locks(body_of(step), obstacle);
    }
  }

 private:
  void merge_neighbours(const Steps& steps) {
    const Step* previous = nullptr;
    for (const Step& step : steps) {
      if (is_straight_line(*plan_, step)) continue;
      if (previous != nullptr && lock_the_same(*previous, step)) {
        merge(*previous, step, 0, fmt::format("merged with the block on line {}", previous->line));
      }
      previous = &step;
    }
  }

  // Returns why the locks that are left in the body stay.
  std::string merge_iterations(const Steps& body, std::int64_t slot) {
    if (std::string obstacle = obstacle_to_unrolling(body); !obstacle.empty()) return obstacle;
    const auto matters = [this](const Step& step) { return !is_straight_line(*plan_, step); };
    const auto first = std::ranges::find_if(body, matters);
    if (first == body.end()) return {};
    const Step& last = *std::ranges::find_if(body.rbegin(), body.rend(), matters);
    if (!lock_the_same(last, *first) || reads_slot(as<step::Sync>(last)->object.index, slot)) {
      return "the next lock may be another object's";
    }
    const std::int64_t factor = unroll_factor(body);
    if (factor == 1) return "the loop is too large to unroll";
    merge(last, *first, factor, fmt::format("the loop is unrolled, and takes one lock in {} iterations", factor));
    return "another lock stands between its copies";
  }

  std::string obstacle_to_unrolling(const Steps& body) const {
    if (const Step* call = first_call(*plan_, body)) return fmt::format("line {} is a call", call->line);
    if (const Step* loop = find_step(body, is_loop)) return fmt::format("line {} is an inner loop", loop->line);
    if (compilation_->rules.counted_loop_poll_iterations == 1) return "each iteration polls for safepoints";
    return {};
  }

  // C2 doubles a loop for as long as it is within the limit before the doubling.
  std::int64_t unroll_factor(const Steps& body) const {
    const JitRules& rules = compilation_->rules;
    const std::int64_t size = nodes_in(body);
    std::int64_t factor = 1;
    while (2 * factor <= rules.loop_max_unroll && size <= (rules.loop_unroll_limit - loop_nodes) / factor) factor *= 2;
    return factor;
  }

  std::int64_t nodes_in(const Steps& steps) const {
    std::int64_t nodes = 0;
    for (const Step& step : steps) {
      if (is_inline_work(step)) nodes += statement_nodes;
      if (is_real_lock(step)) nodes += lock_nodes;
      for (const Steps& body : bodies_of(step)) nodes += nodes_in(body);
    }
    return nodes;
  }

  bool is_real_lock(const Step& step) const {
    const auto sync = plan_->syncs.find(&step);
    return sync != plan_->syncs.end() && !sync->second.removed;
  }

  bool lock_the_same(const Step& earlier, const Step& later) const {
    if (!is_real_lock(earlier) || !is_real_lock(later)) return false;
    const step::Sync& sync = *as<step::Sync>(earlier);
    return same_reference(sync.object, as<step::Sync>(later)->object) &&
           keeps_its_object(sync, compilation_->objects[sync.object.name]);
  }

  void merge(const Step& earlier, const Step& later, std::int64_t unroll_factor, std::string reason) {
    plan_->syncs.at(&earlier).passes_on = true;
    plan_->syncs.at(&earlier).unroll_factor = unroll_factor;
    plan_->syncs.at(&later).inherits = true;
    decision_for(later).outcome = LockDecision::Outcome::coarsened;
    decision_for(later).reason = std::move(reason);
  }

  // Those in an inner loop have that loop's reason.
  void explain_kept_locks(const Steps& steps, const std::string& obstacle) {
    for (const Step& step : steps) {
      if (is_real_lock(step) && !plan_->syncs.at(&step).inherits) decision_for(step).reason += "; " + obstacle;
      if (is_loop(step)) continue;
      for (const Steps& body : bodies_of(step)) explain_kept_locks(body, obstacle);
    }
  }

  LockDecision& decision_for(const Step& step) { return plan_->decisions[plan_->syncs.at(&step).decision]; }

  Compilation* compilation_;
  Plan* plan_;
};

}  // namespace

void coarsen_locks(Compilation& compilation, const Steps& thread) { Coarsening(compilation).visit(thread, false, 0); }

}  // namespace locksim::jit
