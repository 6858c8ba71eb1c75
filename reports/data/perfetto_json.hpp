#pragma once

#include <iosfwd>
#include <memory>

#include "reports/report.hpp"

namespace locksim {

// The run in the Trace Event Format, which Perfetto opens: thread states, holds, pauses, and an arrow for each unpark.
std::unique_ptr<Report> start_perfetto_json(const ObservedRun& run, std::ostream& out);

}  // namespace locksim
