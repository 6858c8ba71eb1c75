#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// The run's statistics.
std::unique_ptr<Report> start_summary_json(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
