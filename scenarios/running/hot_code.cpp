// What a loop does differently once C2 has compiled it. program.cpp places these hooks, by the JIT's plan.
#include <algorithm>

#include "scenarios/running/interpreter.hpp"

namespace locksim {

bool Interpreter::run_hook(const Instruction& instruction) {
  using Kind = JitHook::Kind;
  const JitHook& hook = program_->hooks[instruction.target];
  switch (hook.kind) {
    case Kind::begin_cold: back_edges_until_hot_ = program_->back_edges_until_hot; return false;
    case Kind::back_edge: end_iteration(instruction, hook.loop); return false;
    case Kind::remove_allocation:
      if (!is_hot()) return false;
      // It costs nothing, but the name must still stand for an object when the loop is over.
      arrive_at(instruction.line);
      world_->names.allocate(std::get<step::New>(instruction.step->action), copy_, core());
      return true;
    case Kind::remove_enter: return skip_enter(instruction, hook.sync);
    case Kind::remove_exit: return skip_exit();
    case Kind::inherit_lock:
      if (!std::exchange(lock_passed_on_, false)) return false;
      arrive_at(instruction.line);
      count_removed(*top_record().lock, top_record().outermost, hook.sync);
      return true;
    case Kind::pass_lock_on:
      lock_passed_on_ = is_hot() && !ends_group_of(hook.sync.unroll_factor, instruction) &&
                        (hook.sync.unroll_factor == 0 || !is_last_iteration(instruction));
      return lock_passed_on_;
  }
  return false;
}

bool Interpreter::skip_enter(const Instruction& instruction, const jit::SyncPlan& plan) {
  Object* object = nullptr;
  if (is_hot()) {
    arrive_at(instruction.line);
    object = &static_cast<Object&>(resolve(std::get<step::Sync>(instruction.step->action).object));
    Heap::retain(*object);
    count_removed(*object, object->holder != this && std::ranges::count(skipped_entries_, object) == 0, plan);
  }
  skipped_entries_.push_back(object);
  return object != nullptr;
}

// A block that was entered while the loop was cold is left for real.
bool Interpreter::skip_exit() {
  Object* const object = skipped_entries_.back();
  skipped_entries_.pop_back();
  if (object != nullptr) jvm().heap.release(*object);
  return object != nullptr;
}

void Interpreter::count_removed(const Lockable& lock, bool outermost, const jit::SyncPlan& plan) {
  ++world_->result.lock_decisions[plan.decision].removed;
  if (!outermost) return;
  ++acquisitions_;
  ++lock.statistics->acquisitions;
  ++lock.statistics->elided;
}

void Interpreter::end_iteration(const Instruction& instruction, const jit::LoopPlan& plan) {
  constexpr Time empty_iteration = 500_ps;  // a cycle, for the count and the branch
  if (!is_hot()) {
    --back_edges_until_hot_;
    return;
  }
  if (plan.emptied) work(empty_iteration);
  if (!plan.drops_polls) return;
  const bool leaves = plan.polls_at_end && is_last_iteration(instruction);
  if (leaves || ends_group_of(world_->scenario->jvm.jit.counted_loop_poll_iterations, instruction)) {
    change_poll_interval(costs().poll_interval);
    poll();
  }
  if (!leaves) change_poll_interval(never);
}

void Interpreter::change_poll_interval(Time interval) {
  if (interval == poll_interval()) return;
  poll();  // the work so far was done under the old one
  set_poll_interval(interval);
}

bool Interpreter::ends_group_of(std::uint64_t iterations, const Instruction& instruction) const {
  return iterations != 0 && static_cast<std::uint64_t>(locals_[instruction.local]) % iterations == 0;
}

}  // namespace locksim
