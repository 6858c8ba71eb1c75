#pragma once

#include <iosfwd>
#include <string>

#include "studies/jvm/verify.hpp"

namespace locksim {

// For a terminal: the headers side by side, and the verdict.
std::string verification_text(const Scenario& scenario, const Verification& verification);

// A row for each header.
void write_verification_csv(std::ostream& out, const Scenario& scenario, const Verification& verification);

}  // namespace locksim
