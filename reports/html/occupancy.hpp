#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/mix.hpp"
#include "support/units.hpp"

namespace locksim {

// How much of each slice of time some threads or things spent in one state. Slices double in width as time passes, so
// memory is bounded although the run's length is not known.
class Occupancy {
 public:
  static constexpr std::size_t most_slices = 1024;
  // The least power of two at which that many slices reach past `end`.
  static Time slice_width(Time end);

  // Times must not fall.
  void enter(Time time) {
    advance_to(time);
    ++inside_;
  }
  void leave(Time time) {
    advance_to(time);
    --inside_;
  }

  // By slice of slice_width(end), as a percentage of `capacity`, rounded up so that a rare state still shows. Empty if
  // the state never occurred.
  std::vector<int> percentages(Time end, std::uint32_t capacity);

 private:
  void advance_to(Time time);

  std::vector<Uint128> slices_;
  Time width_ = 1;
  Time counted_to_ = 0;
  std::uint32_t inside_ = 0;
};

}  // namespace locksim
