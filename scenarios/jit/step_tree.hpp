#pragma once

#include <variant>

#include "scenarios/step.hpp"

namespace locksim::jit {

// Of a loop or a `sync`.
inline const Steps& body_of(const Step& step) { return bodies_of(step).front(); }

template <typename Action>
const Action* as(const Step& step) {
  return std::get_if<Action>(&step.action);
}

// The first step that fits, at any depth; null if none does.
const Step* find_step(const Steps& steps, const auto& fits) {
  for (const Step& step : steps) {
    if (fits(step)) return &step;
    for (const Steps& body : bodies_of(step)) {
      if (const Step* inner = find_step(body, fits)) return inner;
    }
  }
  return nullptr;
}

// Longer work is a call, as is work that polls in a way of its own.
inline bool is_inline_work(const Step& step) {
  constexpr Time longest = 10_ns;
  const auto* work = as<step::Work>(step);
  return work != nullptr && work->time.scale() <= longest && work->poll_interval.value_or(never) == never;
}

}  // namespace locksim::jit
