#include "reports/html/spin_history.hpp"

#include <algorithm>

namespace locksim {
namespace {

constexpr std::size_t most_spin_points = 2048;

SpinHistory::Point merged_points(const SpinHistory::Point& earlier, const SpinHistory::Point& later) {
  return {later.time, later.last, std::min(earlier.lowest, later.lowest), std::max(earlier.highest, later.highest)};
}

}  // namespace

void SpinHistory::record(Time time, std::int32_t budget) {
  const Point point{time, budget, budget, budget};
  if (rounds_++ % rounds_per_point_ != 0) {
    points_.back() = merged_points(points_.back(), point);
    return;
  }
  if (points_.size() == most_spin_points) {
    for (std::size_t pair = 0; pair < most_spin_points / 2; ++pair) {
      points_[pair] = merged_points(points_[2 * pair], points_[2 * pair + 1]);
    }
    points_.resize(most_spin_points / 2);
    rounds_per_point_ *= 2;
  }
  points_.push_back(point);
}

}  // namespace locksim
