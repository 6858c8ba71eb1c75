#pragma once

#include <algorithm>
#include <variant>

#include "scenarios/step.hpp"

namespace locksim::jit {

// Empty for a step that is not a block.
inline const Steps& body_of(const Step& step) {
  static const Steps none;
  return std::visit(
      [](const auto& action) -> const Steps& {
        if constexpr (requires { action.body; }) {
          return action.body;
        } else {
          return none;
        }
      },
      step.action);
}

template <typename Action>
const Action* as(const Step& step) {
  return std::get_if<Action>(&step.action);
}

inline bool is_loop(const Step& step) {
  return as<step::CountedLoop>(step) != nullptr || as<step::Forever>(step) != nullptr;
}

// The first step that fits, at any depth; null if none does.
const Step* find_step(const Steps& steps, const auto& fits) {
  for (const Step& step : steps) {
    if (fits(step)) return &step;
    if (const Step* inner = find_step(body_of(step), fits)) return inner;
  }
  return nullptr;
}

// Longer work is a call, as is work that polls in a way of its own.
inline bool is_inline_work(const Step& step) {
  constexpr Time longest = 10_ns;
  const auto* work = as<step::Work>(step);
  return work != nullptr && std::max(work->time.first, work->time.second) <= longest &&
         work->poll_interval.value_or(never) == never;
}

}  // namespace locksim::jit
