// Looking through a tree of steps.
#pragma once

#include <variant>
#include <vector>

#include "scenarios/scenario.hpp"

namespace locksim {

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

template <typename Action>
void collect_steps(const Steps& steps, std::vector<const Action*>& found) {
  for (const Step& step : steps) {
    if (const auto* action = as<Action>(step)) found.push_back(action);
    for (const Steps& body : bodies_of(step)) collect_steps(body, found);
  }
}

// All steps of one kind, in the file's order.
template <typename Action>
std::vector<const Action*> find_steps(const Scenario& scenario) {
  std::vector<const Action*> found;
  for (const ThreadGroup& group : scenario.threads) collect_steps(group.body, found);
  return found;
}

}  // namespace locksim
