#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// A row for each interval that a thread spent in one state, written as the interval ends.
std::unique_ptr<Report> start_timeline_csv(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
