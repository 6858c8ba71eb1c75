// What a scenario runs on: its `jvm` and `machine` sections.
#pragma once

#include <span>
#include <string>

#include "scenarios/loading/node.hpp"
#include "scenarios/scenario.hpp"

namespace locksim::loading {

// The engine multiplies costs by counts of spins and threads.
inline constexpr Time max_cost = 100_s;

// Sets the scenario's `jvm`, `jvm_flags` and `flag_notes`.
void read_jvm(const Node& section, std::span<const std::string> command_line_flags, Scenario& scenario);

// Each changes only what the text gives.
void read_machine(const Node& section, Machine& machine);
void read_machine_file(const Node& root, Machine& machine);

}  // namespace locksim::loading
