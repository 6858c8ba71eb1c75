#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace locksim {

// All that `locksim WORDS...` does.
ExitStatus run_command_line(std::vector<std::string> words, const Console& console);

}  // namespace locksim
