#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/input_error.hpp"

namespace locksim {

// C2 takes a loop over after this many back edges, over all the threads that run it (Tier4BackEdgeThreshold).
inline constexpr std::uint64_t hot_back_edges = 40'000;

// What C2 does with one `sync` step once the loop around it is hot.
struct LockDecision {
  enum class Outcome : std::uint8_t { kept, elided, nested, coarsened };

  Line line = 0;
  std::uint32_t name = 0;
  Outcome outcome = Outcome::kept;
  std::string reason{};
  std::uint64_t removed = 0;  // entries that the run skipped, re-entries and the warm-up included
};

constexpr std::string_view name_of(LockDecision::Outcome outcome) {
  constexpr auto names = std::to_array<std::string_view>({"kept", "elided", "nested", "coarsened"});
  return names.at(static_cast<std::size_t>(outcome));
}

}  // namespace locksim
