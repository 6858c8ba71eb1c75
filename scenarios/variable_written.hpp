#pragma once

#include <cstdint>

#include "sim/event_stream.hpp"

namespace locksim {

// A `set` step has made its write.
struct VariableWritten : Event {
  static constexpr std::uint32_t channel = 13;
  std::uint32_t variable;  // into Scenario::variables
  std::int64_t value;

  std::uint64_t fingerprint() const { return mix(variable, static_cast<std::uint64_t>(value)); }
};

}  // namespace locksim
