#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// What `print` steps show: in full at first, then a line each, and at last only a count.
std::unique_ptr<Report> start_printed_headers(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
