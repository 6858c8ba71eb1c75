#include "sim/due_queue.hpp"

#include <algorithm>
#include <bit>

namespace locksim {

DueQueue::DueQueue(FiberId fibers)
    // Two bits at least, so that `never` is always far.
    : fiber_bits_(std::max(static_cast<int>(std::bit_width(fibers - 1)), 2)),
      leaves_(std::size_t{1} << fiber_bits_),
      far_offset_(absent >> fiber_bits_),
      tree_(2 * leaves_, absent),
      far_times_(fibers) {}

void DueQueue::move_base() {
  std::vector<Time> times(far_times_.size());
  for (FiberId fiber = 0; fiber < times.size(); ++fiber) times[fiber] = due(fiber);
  base_ = std::ranges::min(times);
  for (FiberId fiber = 0; fiber < times.size(); ++fiber) {
    if (times[fiber] != never) set(fiber, times[fiber]);
  }
}

}  // namespace locksim
