#include "studies/sweep/estimate.hpp"

#include <cmath>

#include <boost/math/distributions/students_t.hpp>

namespace locksim {
namespace {

double critical_t(double degrees_of_freedom) {
  // With long doubles, Boost's start-up code aborts under Valgrind.
  using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  return quantile(boost::math::students_t_distribution<double, InDoubles>(degrees_of_freedom), 0.975);
}

}  // namespace

std::optional<double> Estimate::margin() const {
  if (samples < 2) return std::nullopt;
  return critical_t(static_cast<double>(samples - 1)) * std::sqrt(variance_of_mean);
}

// Welford's method: equal samples give exactly their value, and no variance.
Estimate estimate_from(std::span<const double> samples) {
  Estimate estimate;
  double squares = 0;
  for (const double sample : samples) {
    const double distance = sample - estimate.mean;
    estimate.mean += distance / static_cast<double>(++estimate.samples);
    squares += distance * (sample - estimate.mean);
  }
  if (samples.size() > 1)
    estimate.variance_of_mean = squares / static_cast<double>(samples.size() * (samples.size() - 1));
  return estimate;
}

bool can_tell_apart(const Estimate& a, const Estimate& b) {
  if (a.samples < 2 || b.samples < 2) return false;
  const double variance = a.variance_of_mean + b.variance_of_mean;
  if (variance == 0) return a.mean != b.mean;
  const auto weight = [variance](const Estimate& of) {
    return std::pow(of.variance_of_mean / variance, 2) / static_cast<double>(of.samples - 1);
  };
  return std::abs(a.mean - b.mean) > critical_t(1 / (weight(a) + weight(b))) * std::sqrt(variance);
}

std::vector<Estimate> estimates_of(std::size_t measure, const SweepPlan& plan, const RunOutcomes& outcomes) {
  std::vector<Estimate> estimates(plan.variant_count());
  const std::size_t seeds = plan.seeds().size();
  for (std::size_t variant = 0; variant < estimates.size(); ++variant) {
    std::vector<double> samples;
    for (const std::optional<RunOutcome>& outcome : std::span(outcomes).subspan(variant * seeds, seeds)) {
      if (outcome && outcome->status == RunStatus::ok && !std::isnan(outcome->figures[measure])) {
        samples.push_back(outcome->figures[measure]);
      }
    }
    estimates[variant] = estimate_from(samples);
  }
  return estimates;
}

}  // namespace locksim
