#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

struct Bottleneck {
  std::string_view kind;
  double weight;  // about the share of the run that it costs
  std::vector<std::string> sentences;
};

// The few things that held the run back, the weightiest first. docs/blame.md has the rules.
std::vector<Bottleneck> find_bottlenecks(const Scenario& scenario, const RunResult& result);

}  // namespace locksim
