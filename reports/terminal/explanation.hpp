#pragma once

#include <iosfwd>
#include <memory>
#include <string_view>

#include "reports/report.hpp"

namespace locksim {

// A line for each change of a header. `object` is `users[3]`, `users` for all of that name, or empty for all there are;
// InputError is thrown if the scenario has no such header.
std::unique_ptr<Report> start_explanation(const ObservedRun& run, std::string_view object, std::ostream& out);

}  // namespace locksim
