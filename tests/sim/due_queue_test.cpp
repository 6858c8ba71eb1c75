#include "sim/due_queue.hpp"

#include <gtest/gtest.h>

#include "sim/random.hpp"

namespace locksim {
namespace {

// The reference is a scan for the first least element, which is the rule for ties.
TEST(DueQueue, AgreesWithAScanOverNearAndFarTimes) {
  constexpr FiberId fibers = 3000;
  DueQueue queue(fibers);
  std::vector<Time> due(fibers, never);
  Random random(1, 0);
  Time now = 0;
  for (int step = 0; step < 1000; ++step) {
    const auto fiber = static_cast<FiberId>(random.below(6) * 599);
    const Time unit = std::array{0_ps, 1_ps, 10_s}.at(random.below(3));  // a key reaches 17 s
    const Time time = now + static_cast<Time>(random.below(4)) * unit;
    const bool comes_forward = time <= std::exchange(due[fiber], time);
    const DueQueue::Key returned = comes_forward ? queue.bring_forward(fiber, time) : queue.set(fiber, time);
    ASSERT_EQ(returned, queue.first());
    ASSERT_EQ(queue.due(fiber), due[fiber]);

    const auto least = std::ranges::min_element(due);
    if (!DueQueue::is_within_reach(queue.first())) queue.move_base();
    const DueQueue::Key first = queue.first();
    ASSERT_EQ(DueQueue::fiber_of(first), least - due.begin());
    ASSERT_EQ(queue.time_of(first), now = *least);
    if (random.below(2) == 0) queue.set(DueQueue::fiber_of(first), *least = never);
  }
}

}  // namespace
}  // namespace locksim
