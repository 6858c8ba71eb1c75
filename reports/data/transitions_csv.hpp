#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// A row for each change of a header.
std::unique_ptr<Report> start_transitions_csv(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
