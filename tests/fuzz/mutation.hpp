#pragma once

#include <span>
#include <string>

#include "sim/random.hpp"

namespace locksim {

// Changes a whole word, number or line, often to one from `samples`. Changed bytes would seldom get past the syntax.
std::string mutated(std::string text, std::span<const std::string> samples, Random& random);

}  // namespace locksim
