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
  Time protected_slice = 1400_us;  // how long a task may keep its core from a woken one that is owed nothing
  Time cache_hot = 500_us;         // an idle core leaves a task where it is, if it ran as recently as this
  Time interrupt = 0;              // what one takes from the running task
  Time interrupt_interval = 1_ms;  // on each core, on average
  Time context_switch = 560_ns;
  Time park = 800_ns;                // what blocking takes from the core, beside the switch
  Time halting = 560_ns;             // from blocking until the idle core has halted; no interrupt is needed before
  Time wake_halting_core = 2_us;     // from then until a thread runs that was unparked meanwhile
  Time wake_idle_core = 5_us;        // from the start of an unpark until the thread runs
  Time wake_deep_idle_core = 12_us;  // the same, once the core has idled for `deep_idle_after`
  Time idle_polling = 200_us;        // until then a core does not sleep at all
  Time deep_idle_after = 1_ms;
  Time wake_busy_core = 3_us;       // the same, when the thread preempts another
  Time unpark_idle_core = 2500_ns;  // what the waker pays
  Time unpark_busy_core = 4_us;
  Time unpark_own_core = 840_ns;        // or to any run queue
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

// Machine::cores counts hardware threads. As on Linux, the first of each physical core is numbered before any second.
struct Topology {
  std::uint32_t threads_per_core = 1;
  std::uint32_t cores_per_cluster = 0;  // physical ones; 0 if all are in one
  std::uint32_t cores_per_socket = 0;

  bool is_flat() const { return ((threads_per_core - 1) | cores_per_cluster | cores_per_socket) == 0; }
};

inline constexpr Time quota_period = 100_ms;

struct Machine {
  std::uint32_t cores = 4;
  Topology topology;
  std::optional<Time> cpu_quota;  // in each quota_period, over all cores
  bool is_noisy = true;           // see noise.cpp
  Costs costs;

  Time transfer_between(CoreId from, CoreId to) const;
};

}  // namespace locksim
