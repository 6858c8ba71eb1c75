// The options of every command that starts from a scenario's file.
#pragma once

#include "cli/command.hpp"
#include "scenarios/loading/load.hpp"

namespace locksim {

// FILE, --seed, --set, --jdk and --machine.
Options scenario_options();

std::vector<std::string> jdk_choices();

// Reads the files that those name, and adds the settings and the JVM flags.
ScenarioSource read_scenario_source(const Arguments& arguments);

// Passes on what java would warn of, and lists the flags that have no effect.
void log_flag_notes(const FlagNotes& notes, const Console& console);

}  // namespace locksim
