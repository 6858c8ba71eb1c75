#include "sim/due_queue.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace locksim {

DueQueue::DueQueue(FiberId fibers)
    : levels_(std::max(static_cast<int>(std::bit_width(fibers - 1)), least_levels)),
      leaves_(std::size_t{1} << levels_),
      tree_(2 * leaves_, absent),
      far_times_(fibers) {
  assert(levels_ <= fiber_bits);
}

void DueQueue::move_base() {
  std::vector<Time> times(far_times_.size());
  for (FiberId fiber = 0; fiber < times.size(); ++fiber) times[fiber] = due(fiber);
  base_ = std::ranges::min(times);
  for (FiberId fiber = 0; fiber < times.size(); ++fiber) {
    if (times[fiber] != never) set(fiber, times[fiber]);
  }
}

}  // namespace locksim
