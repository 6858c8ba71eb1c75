#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "locks/events.hpp"
#include "reports/report.hpp"

namespace locksim {

// The header changes that the page steps through: all of the first, and then a few more of each cause, so that a
// million thin locks do not hide the one inflation.
class HeaderSteps {
 public:
  explicit HeaderSteps(const ObservedRun& run);

  // page/data.d.ts describes the result, as HeaderSteps.
  nlohmann::json json() const;

 private:
  struct Step {
    std::uint64_t number;
    HeaderChanged change;
  };

  const Scenario& scenario_;
  std::vector<Step> steps_;
  std::map<HeaderCause, std::uint64_t> later_by_cause_;
  std::uint64_t count_ = 0;
};

}  // namespace locksim
