#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// report.html of one run. Its size is bounded, however long the run.
std::unique_ptr<Report> start_run_page(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
