// The headers that one run of a scenario printed, be it simulated or on a real JVM.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "scenarios/printed_header.hpp"
#include "scenarios/scenario.hpp"
#include "studies/jvm/ending.hpp"

namespace locksim {

inline constexpr std::size_t max_compared_headers = 100'000;

// Names the same print in different runs, whose threads may interleave differently.
struct PrintKey {
  ThreadId thread = 0;
  std::size_t site = 0;        // which `print` step, in the file's order
  std::size_t occurrence = 0;  // how often the thread had run it before

  auto operator<=>(const PrintKey&) const = default;
};

// What can be compared: addresses and the values of hashes cannot.
inline constexpr auto compared_columns =
    std::to_array<std::string_view>({"state", "biased_to", "epoch", "age", "hashed"});
using HeaderFields = std::array<std::string, compared_columns.size()>;

struct SeenHeader {
  std::size_t order = 0;  // within its run
  Line line = 0;          // only a simulation knows these two
  ObjectId object;
  MarkWord mark;
  HeaderFields fields;
};

struct HeaderRun {
  std::map<PrintKey, SeenHeader> headers;
  Ending ending;
  Time length = 0;    // of a simulation
  Time lateness = 0;  // on a JVM, the longest that a thread overslept
};

// Throws InputError past max_compared_headers.
HeaderRun simulate_headers(const Scenario& scenario);

// From the output of the program that translate_to_java wrote.
HeaderRun read_jvm_headers(const Scenario& scenario, const std::string& output);

}  // namespace locksim
