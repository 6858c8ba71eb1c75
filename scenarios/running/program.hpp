#pragma once

#include <cstdint>
#include <vector>

#include "scenarios/jit/plan.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// A thread's steps, flattened. The interpreter is then one loop, which matters: every frame that returns after a fiber
// switch is a mispredicted branch.
struct Instruction {
  enum class Op : std::uint8_t {
    enter_object,
    exit_object,
    enter_ideal,
    exit_ideal,
    enter_exclusive,
    exit_exclusive,
    enter_shared,
    exit_shared,
    sleep,
    sleep_until,
    other,     // a step that is not worth an instruction of its own
    try_lock,  // to `target` if it fails
    work,
    begin_loop,  // to `target` if there is no iteration
    end_loop,    // to `target` if there is another
    repeat,      // to `target`
    jump,        // to `target`
    branch,      // to `target` if the step's condition is false
    choose,      // skips as many instructions as the number of the branch that it draws
    pace,        // before the back edge of a loop that may wait for other threads without taking time
    watch,       // begins each round of a `while` that can do nothing but wait for them to change
    begin_block,
    end_block,     // `target` is the block's number
    take_request,  // `target` is the pool's group
    finish_request,
    jit_hook,  // the program's hook number `target`, which may skip the next instruction
    end,
  };

  Op op;
  std::uint8_t local = 0;  // a loop's slot
  Line line = 0;
  std::uint32_t target = 0;
  TimeDistribution time{};
  const ObjectReference* object = nullptr;
  const Step* step = nullptr;

  // The interpreter's loop polls for these, so that the thread can sleep at rest.
  bool begins_with_poll() const { return op < Op::work; }
};

// Stands before an instruction that hot code does differently. Loops that the JIT leaves alone have none.
struct JitHook {
  enum class Kind : std::uint8_t {
    begin_cold,  // an outermost loop begins, which is compiled as a whole
    back_edge,
    remove_allocation,
    remove_enter,
    remove_exit,
    inherit_lock,
    pass_lock_on,
  };

  Kind kind;
  jit::SyncPlan sync{};
  jit::LoopPlan loop{};
};

struct Program {
  std::vector<Instruction> code;
  std::size_t locals = 1;  // `id`, and the loop variables
  std::size_t own_values = 0;
  std::size_t max_lock_depth = 0;
  std::vector<JitHook> hooks;
  std::uint32_t back_edges_until_hot = 0;  // one thread's share
};

Program compile(const Scenario& scenario, const jit::Plan& plan, const ThreadGroup& group);

}  // namespace locksim
