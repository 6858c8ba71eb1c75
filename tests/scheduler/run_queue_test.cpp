#include "scheduler/sharing/run_queue.hpp"

#include <gtest/gtest.h>

namespace locksim {
namespace {

// `running` has had the core since time 0, with slices of 1 ms.
struct SharedCore : testing::Test {
  SharedCore() { queue.start(running, 0); }

  Entity running;
  Entity woken;
  RunQueue queue{1_ms, 4_ms};
};

TEST_F(SharedCore, ATaskKeepsItsCoreForASlice) {
  queue.add(woken, 100_us);
  EXPECT_EQ(queue.challenger(900_us), nullptr);
  EXPECT_EQ(queue.challenger(1_ms), &woken);
}

// Of the 200 us in which both were runnable, each was due 100.
TEST_F(SharedCore, AWaitingTaskIsOwedHalfTheTime) {
  queue.add(woken, 100_us);
  queue.remove(woken, 300_us);
  EXPECT_EQ(woken.lag, 100_us);
}

TEST_F(SharedCore, ATaskThatBlocksOwesTheOtherHalf) {
  queue.add(woken, 100_us);
  EXPECT_EQ(queue.block(running, 300_us), &woken);
  EXPECT_EQ(running.lag, -100_us);
  EXPECT_EQ(queue.block(woken, 350_us), nullptr);
}

}  // namespace
}  // namespace locksim
