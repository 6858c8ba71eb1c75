// Scripts that complete commands, options, their values and JVM flags. They never run locksim, since ./locksim may
// begin by building it.
#pragma once

#include <string>

namespace locksim {

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace locksim
