#include "scenarios/running/program.hpp"

#include <algorithm>

#include "scenarios/jit/step_tree.hpp"

namespace locksim {
namespace {

class Compiler {
 public:
  Compiler(const Scenario& scenario, const jit::Plan& plan) : scenario_(&scenario), plan_(&plan) {}

  Program compile(const ThreadGroup& group) {
    program_.back_edges_until_hot = static_cast<std::uint32_t>(hot_back_edges / std::max(group.count, 1U));
    add(group.body);
    program_.code.push_back({.op = Op::end, .line = group.line});
    return std::move(program_);
  }

 private:
  using Op = Instruction::Op;
  using Hook = JitHook::Kind;

  void add(const Steps& steps) {
    for (const Step& step : steps) {
      const bool is_compiled_unit = !in_compiled_loop_ && jit::is_loop(step) && plan_->changes(step);
      if (is_compiled_unit) {
        emit_hook({Hook::begin_cold}, step);
        in_compiled_loop_ = true;
      }
      if (plan_->removed_allocations.contains(&step)) emit_hook({Hook::remove_allocation}, step);
      std::visit([&](const auto& action) { add(step, action); }, step.action);
      if (is_compiled_unit) in_compiled_loop_ = false;
    }
  }

  void add(const Step& step, const auto& /*action*/) { emit(Op::other, step); }

  void add(const Step& step, const step::Work& work) {
    emit(work.poll_interval ? Op::other : Op::work, step).time = work.time;
  }

  void add(const Step& step, const step::Sync& sync) {
    const bool is_ideal = scenario_->objects[sync.object.name].kind == LockKind::ideal;
    const jit::SyncPlan plan = is_ideal ? jit::SyncPlan{} : plan_->syncs.at(&step);
    if (plan.removed || plan.inherits) emit_hook({plan.removed ? Hook::remove_enter : Hook::inherit_lock, plan}, step);
    emit(is_ideal ? Op::enter_ideal : Op::enter_object, step).object = &sync.object;
    program_.max_lock_depth = std::max(program_.max_lock_depth, ++lock_depth_);
    add(sync.body);
    --lock_depth_;
    if (plan.removed || plan.passes_on) emit_hook({plan.removed ? Hook::remove_exit : Hook::pass_lock_on, plan}, step);
    emit(is_ideal ? Op::exit_ideal : Op::exit_object, step);
  }

  void add(const Step& step, const step::CountedLoop& loop) {
    const std::uint32_t begin = next_address();
    program_.locals = std::max<std::size_t>(program_.locals, ++loop_depth_ + 1);
    emit(Op::begin_loop, step);
    add(loop.body);
    hook_back_edge(step);
    emit(Op::end_loop, step).target = begin + 1;
    --loop_depth_;
    program_.code[begin].target = next_address();
  }

  void add(const Step& step, const step::Forever& loop) {
    const std::uint32_t begin = next_address();
    add(loop.body);
    hook_back_edge(step);
    emit(Op::repeat, step).target = begin;
  }

  void hook_back_edge(const Step& loop) {
    if (!in_compiled_loop_) return;
    const auto plan = plan_->loops.find(&loop);
    emit_hook({.kind = Hook::back_edge, .loop = plan == plan_->loops.end() ? jit::LoopPlan{} : plan->second}, loop);
  }

  void emit_hook(const JitHook& hook, const Step& step) {
    emit(Op::jit_hook, step).target = static_cast<std::uint32_t>(program_.hooks.size());
    program_.hooks.push_back(hook);
  }

  Instruction& emit(Op op, const Step& step) {
    return program_.code.emplace_back(Instruction{.op = op, .local = loop_depth_, .line = step.line, .step = &step});
  }

  std::uint32_t next_address() const { return static_cast<std::uint32_t>(program_.code.size()); }

  const Scenario* scenario_;
  const jit::Plan* plan_;
  Program program_;
  bool in_compiled_loop_ = false;
  std::uint8_t loop_depth_ = 0;
  std::size_t lock_depth_ = 0;
};

}  // namespace

Program compile(const Scenario& scenario, const jit::Plan& plan, const ThreadGroup& group) {
  return Compiler(scenario, plan).compile(group);
}

}  // namespace locksim
