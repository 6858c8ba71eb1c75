#pragma once

#include <iosfwd>
#include <string>

#include "studies/jvm/timing.hpp"

namespace locksim {

// For a terminal: the figures side by side, and how far they can be trusted.
std::string timing_text(const Timing& timing);

// A row for each figure.
void write_timing_csv(std::ostream& out, const Timing& timing);

}  // namespace locksim
