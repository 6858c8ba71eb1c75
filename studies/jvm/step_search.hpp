#pragma once

#include <algorithm>
#include <variant>
#include <vector>

#include "scenarios/scenario.hpp"

namespace locksim {

template <typename Action>
void collect_steps(const Steps& steps, std::vector<const Action*>& found) {
  for (const Step& step : steps) {
    if (const auto* action = std::get_if<Action>(&step.action)) found.push_back(action);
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

inline bool has_virtual_threads(const Scenario& scenario) {
  return std::ranges::any_of(scenario.threads, &ThreadGroup::is_virtual);
}

}  // namespace locksim
