#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// A run that follows a schedule, as a column for each thread: what each did, and where it was preempted.
std::unique_ptr<Report> start_interleaving(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
