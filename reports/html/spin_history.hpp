#pragma once

#include <cstdint>
#include <vector>

#include "support/units.hpp"

namespace locksim {

// A monitor's spin budget after each round, in bounded memory: once there are too many points, neighbours merge.
class SpinHistory {
 public:
  struct Point {
    Time time;  // of its last round
    std::int32_t last;
    std::int32_t lowest;
    std::int32_t highest;
  };

  void record(Time time, std::int32_t budget);

  const std::vector<Point>& points() const { return points_; }
  std::uint64_t rounds() const { return rounds_; }
  std::uint64_t rounds_per_point() const { return rounds_per_point_; }

 private:
  std::vector<Point> points_;
  std::uint64_t rounds_ = 0;
  std::uint64_t rounds_per_point_ = 1;
};

}  // namespace locksim
