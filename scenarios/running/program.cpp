#include "scenarios/running/program.hpp"

#include <algorithm>

#include "scenarios/step_tree.hpp"

namespace locksim {
namespace {

bool looks_at_others(const Expression& expression) {
  return expression.count(Expression::Operator::variable) + expression.count(Expression::Operator::interrupted) != 0;
}

// Whether the step depends on what other threads do, and yet may take no time.
bool may_poll_others(const Step& step) {
  if (is_one_of<step::Set, step::TryLock, step::Yield, step::Park>(step)) return true;
  if (const auto* let = as<step::Let>(step)) return looks_at_others(let->value);
  if (const auto* branch = as<step::If>(step)) return looks_at_others(branch->condition);
  if (const auto* loop = as<step::While>(step)) return looks_at_others(loop->condition);
  if (const auto* check = as<step::Assert>(step)) return looks_at_others(check->condition);
  const auto* counted = as<step::CountedLoop>(step);
  return counted != nullptr && (looks_at_others(counted->first) || looks_at_others(counted->last));
}

// Whether only a `set` of another thread can end the loop, and it does nothing that could bring one about.
bool only_waits(const step::While& loop) {
  const Expression& condition = loop.condition;
  return looks_at_others(condition) && condition.count(Expression::Operator::interrupted) == 0 && !condition.draws() &&
         std::ranges::all_of(loop.body, is_one_of<step::Work, step::Sleep, step::Yield>);
}

// Those that enter and leave the block.
std::pair<Instruction::Op, Instruction::Op> ops_for(const step::Sync& sync, LockKind kind) {
  using enum Instruction::Op;
  if (kind == LockKind::java_object) return {enter_object, exit_object};
  if (kind == LockKind::ideal) return {enter_ideal, exit_ideal};
  if (kind == LockKind::semaphore || sync.reads) return {enter_shared, exit_shared};
  return {enter_exclusive, exit_exclusive};
}

class Compiler {
 public:
  Compiler(const Scenario& scenario, const jit::Plan& plan) : scenario_(&scenario), plan_(&plan) {}

  Program compile(const ThreadGroup& group) {
    program_.back_edges_until_hot = static_cast<std::uint32_t>(hot_back_edges / std::max(group.count, 1U));
    program_.own_values = group.own_values.size();
    add(group.body);
    program_.code.push_back({.op = Op::end, .line = group.line});
    return std::move(program_);
  }

 private:
  using Op = Instruction::Op;
  using Hook = JitHook::Kind;

  void add(const Steps& steps) {
    for (const Step& step : steps) {
      const bool is_compiled_unit = !in_compiled_loop_ && is_loop(step) && plan_->changes(step);
      if (is_compiled_unit) {
        emit_hook({Hook::begin_cold}, step);
        in_compiled_loop_ = true;
      }
      if (plan_->removed_allocations.contains(&step)) emit_hook({Hook::remove_allocation}, step);
      std::visit([&](const auto& action) { add(step, action); }, step.action);
      if (is_compiled_unit) in_compiled_loop_ = false;
    }
  }

  void add_under_lock(const Steps& steps) {
    program_.max_lock_depth = std::max(program_.max_lock_depth, ++lock_depth_);
    add(steps);
    --lock_depth_;
  }

  void add(const Step& step, const auto& /*action*/) {
    if (is_one_of<step::Put, step::Take>(step)) add_under_lock({});  // the queue's own
    emit(Op::other, step);
  }

  void add(const Step& step, const step::Work& work) {
    emit(work.poll_interval ? Op::other : Op::work, step).time = work.time;
  }

  void add(const Step& step, const step::Sleep& sleep) { emit(Op::sleep, step).time = sleep.time; }
  void add(const Step& step, const step::SleepUntil& sleep) { emit(Op::sleep_until, step).time = sleep.time; }

  void add(const Step& step, const step::Sync& sync) {
    const auto [enter, exit] = ops_for(sync, scenario_->objects[sync.object.name].kind);
    const jit::SyncPlan plan = enter == Op::enter_object ? plan_->syncs.at(&step) : jit::SyncPlan{};
    if (plan.removed || plan.inherits) emit_hook({plan.removed ? Hook::remove_enter : Hook::inherit_lock, plan}, step);
    emit(enter, step).object = &sync.object;
    add_under_lock(sync.body);
    if (plan.removed || plan.passes_on) emit_hook({plan.removed ? Hook::remove_exit : Hook::pass_lock_on, plan}, step);
    emit(exit, step);
  }

  void add(const Step& step, const step::CountedLoop& loop) {
    const std::uint32_t begin = next_address();
    program_.locals = std::max<std::size_t>(program_.locals, ++loop_depth_ + 1);
    emit(Op::begin_loop, step);
    add(loop.body);
    before_back_edge(step);
    emit(Op::end_loop, step).target = begin + 1;
    --loop_depth_;
    land(begin);
  }

  void add(const Step& step, const step::Forever& loop) {
    const std::uint32_t begin = next_address();
    add(loop.body);
    go_back_to(begin, step);
  }

  void add(const Step& step, const step::While& loop) {
    const std::uint32_t test = emit_forward(Op::branch, step);
    if (only_waits(loop)) emit(Op::watch, step);
    add(loop.body);
    go_back_to(test, step);
    land(test);
  }

  void add(const Step& step, const step::If& branch) {
    const std::uint32_t test = emit_forward(Op::branch, step);
    add(branch.branches[0]);
    add_else(step, test, branch.branches[1]);
  }

  void add(const Step& step, const step::TryLock& attempt) {
    const std::uint32_t test = emit_forward(Op::try_lock, step);
    add_under_lock(attempt.branches[0]);
    emit(Op::exit_exclusive, step);
    add_else(step, test, attempt.branches[1]);
  }

  void add_else(const Step& step, std::uint32_t test, const Steps& steps) {
    const std::uint32_t past_else = emit_forward(Op::jump, step);
    land(test);
    add(steps);
    land(past_else);
  }

  void add(const Step& step, const step::Serve& serve) {
    const std::uint32_t begin = next_address();
    emit(Op::take_request, step).target = serve.group;
    add(serve.body);
    emit(Op::finish_request, step).target = serve.group;
    hook_back_edge(step);
    emit(Op::repeat, step).target = begin;
  }

  void add(const Step& step, const step::Choose& choice) {
    emit(Op::choose, step);
    std::vector<std::uint32_t> jumps(choice.branches.size());
    for (std::uint32_t& to_branch : jumps) to_branch = emit_forward(Op::jump, step);
    for (std::size_t i = 0; i < jumps.size(); ++i) {
      land(jumps[i]);
      add(choice.branches[i]);
      jumps[i] = emit_forward(Op::jump, step);
    }
    for (const std::uint32_t to_end : jumps) land(to_end);
  }

  void add(const Step& step, const step::Measure& block) {
    emit(Op::begin_block, step);
    add(block.body);
    emit(Op::end_block, step).target = block.block;
  }

  void go_back_to(std::uint32_t address, const Step& loop) {
    before_back_edge(loop);
    emit(Op::repeat, loop).target = address;
  }

  void before_back_edge(const Step& loop) {
    if (may_poll_others(loop) || find_step(body_of(loop), may_poll_others) != nullptr) emit(Op::pace, loop);
    hook_back_edge(loop);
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

  // For a jump whose target `land` gives later.
  std::uint32_t emit_forward(Op op, const Step& step) {
    emit(op, step);
    return next_address() - 1;
  }
  void land(std::uint32_t jump) { program_.code[jump].target = next_address(); }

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
