#pragma once

#include <cstdint>

#include "scheduler/word.hpp"

namespace locksim {

// What a thread that waits in an AQS shows to the others. Its links are the thread's ObjectWaiter.
struct AqsNode {
  enum class Status : std::uint8_t {
    awake,
    wants_unpark,  // cleared by whoever unparks it, so there is one unpark for each park
    on_condition,
  };

  PaddedWord<Status> status;
  bool shared = false;
};

}  // namespace locksim
