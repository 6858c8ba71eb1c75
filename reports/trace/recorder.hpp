#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// The run's source, and checkpoints along its way.
std::unique_ptr<Report> start_trace(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
