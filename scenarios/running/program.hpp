#pragma once

#include <cstdint>
#include <vector>

#include "scenarios/scenario.hpp"

namespace locksim {

// A thread's steps, flattened. The interpreter is then one loop, which matters: every frame that returns after a fiber
// switch is a mispredicted branch.
struct Instruction {
  enum class Op : std::uint8_t {
    work,
    enter_object,
    exit_object,
    enter_ideal,
    exit_ideal,
    begin_loop,  // to `target` if there is no iteration
    end_loop,    // to `target` if there is another
    repeat,      // to `target`
    other,       // a step that is not worth an instruction of its own
    end,
  };

  Op op;
  std::uint8_t local = 0;  // a loop's slot
  Line line = 0;
  std::uint32_t target = 0;
  TimeDistribution time{};
  const ObjectReference* object = nullptr;
  const Step* step = nullptr;
};

struct Program {
  std::vector<Instruction> code;
  std::size_t locals = 1;  // `id`, and the loop variables
  std::size_t max_lock_depth = 0;
};

Program compile(const Scenario& scenario, const ThreadGroup& group);

}  // namespace locksim
