#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "locks/mark_word.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// A `print` step ran.
struct HeaderPrinted : Event {
  static constexpr std::uint32_t channel = 12;
  const step::Print* step;
  ObjectId object;
  std::uint32_t class_index;
  MarkWord mark;
  ThreadId marked_thread;  // the one that the word points to, by a bias or a lock record

  std::uint64_t fingerprint() const { return mix(object.bits(), mark.bits()); }
};

// The columns of marks.csv, which are also what `expect` can name.
inline constexpr auto mark_columns = std::to_array<std::string_view>(
    {"time_ns", "thread", "label", "object", "mark", "state", "biased_to", "epoch", "age", "hashed"});
using MarkRow = std::array<std::string, mark_columns.size()>;

MarkRow mark_row(const Scenario& scenario, const HeaderPrinted& printed);

}  // namespace locksim
