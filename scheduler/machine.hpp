#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "support/units.hpp"

namespace locksim {

using CoreId = std::uint32_t;
inline constexpr CoreId no_core = ~CoreId{0};

// What each mechanism takes. docs/costs.md says where the defaults come from; a JDK's profile adjusts some.
struct Costs {
  // Memory
  Time cached_access = 0;  // a load or store that hits; the processor overlaps it with the code around it
  Time cas = 6400_ps;
  Time cache_line_transfer = 50_ns;
  Time cache_line_occupancy = 6_ns;  // of that, how long the line is busy: other misses queue behind it
  Time sibling_transfer = 8_ns;      // these three replace cache_line_transfer where the topology says so
  Time cluster_transfer = 107_ns;
  Time socket_transfer = 108_ns;
  Time pause = 12600_ps;
  Time spin_iteration = 4_ns;  // of a monitor's adaptive phase, which rarely pauses

  // Kernel
  Time time_slice = 4_ms;
  Time context_switch = 560_ns;
  Time wake_idle_core = 5_us;        // from the start of an unpark until the thread runs
  Time wake_deep_idle_core = 12_us;  // the same, once the core has idled for `deep_idle_after`
  Time deep_idle_after = 1_ms;
  Time wake_busy_core = 3_us;       // the same, when the thread preempts another
  Time unpark_idle_core = 2500_ns;  // what the waker pays
  Time unpark_busy_core = 4_us;
  Time unpark_own_core = 840_ns;
  Time virtual_thread_start = 300_ns;   // what `start` takes from its caller
  Time virtual_thread_switch = 200_ns;  // a carrier goes from one to the next
  Time thread_start = 75_us;            // what `start` takes from its caller
  Time thread_latency = 115_us;         // from the start of `start` until the new thread wants a core

  // Safepoints and handshakes
  Time poll_interval = 1_us;
  Time safepoint = 12_us;       // the VM thread's own work, with all threads stopped
  Time safepoint_trap = 15_us;  // for a running thread, from its poll until it counts as stopped
  Time handshake = 1800_ns;
  Time handshake_wait = 70_us;  // how long a requester stays away when the target is running
  Time bulk_operation = 5_us;   // on top of its safepoint
  Time gc_full = 3600_us;
  Time gc_young = 1_ms;

  // Locking: an uncontended enter and exit, beside their atomic instructions
  Time biased_path = 500_ps;
  Time thin_path = 7200_ps;
  Time monitor_path = 6600_ps;
  Time aqs_path = 6200_ps;
  Time runtime_call = 20_ns;      // leaving compiled code for a slow path
  Time bias_stack_walk = 400_ns;  // a revocation that stops nobody
  Time inflation = 90_ns;
  Time allocation = 10_ns;
};

struct CostField {
  std::string_view name;  // the key under `machine.costs`
  Time Costs::* member;
  bool must_be_positive = false;
};
std::span<const CostField> cost_fields();

// How many consecutive cores make up each level; 0 if all are in one.
struct Topology {
  std::uint32_t siblings = 0;  // hardware threads of one physical core; 0 if there are none
  std::uint32_t cluster = 0;
  std::uint32_t socket = 0;

  bool is_flat() const { return (siblings | cluster | socket) == 0; }
};

inline constexpr Time quota_period = 100_ms;

struct Machine {
  std::uint32_t cores = 4;
  Topology topology;
  std::optional<Time> cpu_quota;  // in each quota_period, over all cores
  Costs costs;

  Time transfer_between(CoreId from, CoreId to) const;
};

}  // namespace locksim
