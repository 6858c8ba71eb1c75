// What the seeds of a variant say about one figure.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "studies/sweep/outcome.hpp"
#include "studies/sweep/plan.hpp"

namespace locksim {

struct Estimate {
  std::size_t samples = 0;
  double mean = 0;
  double variance_of_mean = 0;

  // Half the width of the mean's 95% interval, by Student's t. It takes two samples.
  std::optional<double> margin() const;
};
Estimate estimate_from(std::span<const double> samples);

// By Welch's test at 95%. Never with fewer than two samples of either.
bool can_tell_apart(const Estimate& a, const Estimate& b);

// By variant, from the runs that went well. `measure` is a position in sweep_measures().
std::vector<Estimate> estimates_of(std::size_t measure, const SweepPlan& plan, const RunOutcomes& outcomes);

}  // namespace locksim
