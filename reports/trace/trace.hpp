// trace.lst. docs/outputs.md describes the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/loading/load.hpp"
#include "sim/event_stream.hpp"

namespace locksim {

inline constexpr std::string_view trace_signature = "locksim-trace ";

struct TraceEnd {
  std::uint64_t events = 0;
  std::uint64_t digest = 0;
  Time simulated = 0;

  bool operator==(const TraceEnd&) const = default;
};

// A run is replayed by simulating it again, so a trace holds its source and the means to tell whether it went the same.
struct Trace {
  int model = 0;  // the model_version that ran it
  ScenarioSource source;
  std::vector<Checkpoint> checkpoints{};  // by rising event count
  TraceEnd end{};
};

std::string format_trace(const Trace& trace);

// These throw InputError for anything but a whole and undamaged trace.
Trace parse_trace(std::string_view text, std::string_view file);
Trace read_trace(const std::string& path);

}  // namespace locksim
