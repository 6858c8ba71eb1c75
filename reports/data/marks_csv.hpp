#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// A row each time a `print` runs.
std::unique_ptr<Report> start_marks_csv(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
