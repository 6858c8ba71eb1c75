#pragma once

#include <string_view>
#include <vector>

#include "scenarios/running/program.hpp"
#include "scenarios/running/world.hpp"
#include "sim/random.hpp"

namespace locksim {

// A Java thread that runs a program. Its loop is in interpreter.cpp, the less frequent steps in steps.cpp, and the
// JIT's hooks in hot_code.cpp.
class Interpreter final : public JavaThread {
 public:
  Interpreter(World& world, const Program& program, std::uint32_t copy);

  std::uint64_t acquisitions() const { return acquisitions_; }

 private:
  void run_java() override;

  // Every step that touches anything shared begins here: the work before it is done, and safepoints get their chance.
  [[gnu::always_inline]] void arrive_at(Line step_line) {
    poll();
    set_line(step_line);
  }

  void compute(const Instruction& instruction);
  void enter_object(const Instruction& instruction);
  void exit_object(const Instruction& instruction);
  void enter_ideal(const Instruction& instruction);
  void exit_ideal(const Instruction& instruction);
  bool begin_loop(const Instruction& instruction);
  bool is_last_iteration(const Instruction& instruction) const {
    return locals_[instruction.local] == loop_ends_[instruction.local];
  }
  void take_back_edge(const Instruction& instruction);

  // These three say whether to skip the next instruction.
  [[gnu::noinline]] bool run_hook(const Instruction& instruction);
  bool skip_enter(const Instruction& instruction, const jit::SyncPlan& plan);
  bool skip_exit();
  void count_removed(const Lockable& lock, bool outermost, const jit::SyncPlan& plan);
  void end_iteration(const Instruction& instruction, const jit::LoopPlan& plan);
  void change_poll_interval(Time interval);
  bool ends_group_of(std::uint64_t iterations, const Instruction& instruction) const;
  bool is_hot() const { return back_edges_until_hot_ == 0; }

  [[gnu::noinline]] void perform(const Step& step);
  void perform(const step::Work& work);
  void perform(const step::Sleep& sleep);
  void perform(const step::SleepUntil& sleep);
  void perform(const step::New& allocation);
  void perform(const step::Wait& wait);
  void perform(const step::Notify& notify);
  void perform(const step::Hash& hash);
  void perform(const step::Gc& gc);
  void perform(const step::Start& start);
  void perform(const step::Join& join);
  void perform(const step::Print& print);

  Lockable& resolve(const ObjectReference& reference) {
    const std::span<Lockable* const> objects = world_->names.objects(reference.name, copy_);
    const auto index =
        reference.at_random ? random_.below(objects.size()) : static_cast<std::uint64_t>(evaluate(reference.index));
    if (index >= objects.size()) [[unlikely]] {
      fail_to_resolve(reference, static_cast<std::int64_t>(index));
    }
    return *objects[index];
  }
  std::span<JavaThread* const> resolve(const ThreadReference& reference);
  Object& resolve_held(const ObjectReference& reference, std::string_view step_name);
  std::int64_t evaluate(const Expression& expression) const {
    return expression.op == Expression::Operator::constant ? expression.value : evaluate_slowly(expression);
  }
  [[gnu::noinline]] std::int64_t evaluate_slowly(const Expression& expression) const;

  [[noreturn, gnu::cold]] void fail(std::string_view cause) const;
  [[noreturn, gnu::cold]] void fail_to_resolve(const ObjectReference& reference, std::int64_t index) const;

  Random random_;
  World* world_;
  std::uint32_t copy_;
  std::uint32_t timeless_iterations_ = 0;
  Time last_back_edge_ = never;
  std::uint64_t acquisitions_ = 0;
  const Program* program_;
  std::vector<std::int64_t> locals_;
  std::vector<std::int64_t> loop_ends_;  // by the loop variable's slot
  std::uint32_t back_edges_until_hot_ = 0;
  bool lock_passed_on_ = false;
  std::vector<Object*> skipped_entries_;  // of the removable blocks that it is in; null for one entered for real
};

}  // namespace locksim
