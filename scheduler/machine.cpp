#include "scheduler/machine.hpp"

#include <array>

namespace locksim {

std::span<const CostField> cost_fields() {
  static constexpr auto fields = std::to_array<CostField>({
      {"cached_access", &Costs::cached_access},
      {"cas", &Costs::cas, true},
      {"cache_line_transfer", &Costs::cache_line_transfer},
      {"pause", &Costs::pause, true},
      {"spin_iteration", &Costs::spin_iteration, true},
      {"time_slice", &Costs::time_slice, true},
      {"context_switch", &Costs::context_switch},
      {"wake_idle_core", &Costs::wake_idle_core},
      {"wake_deep_idle_core", &Costs::wake_deep_idle_core},
      {"deep_idle_after", &Costs::deep_idle_after, true},
      {"wake_busy_core", &Costs::wake_busy_core},
      {"unpark_idle_core", &Costs::unpark_idle_core},
      {"unpark_busy_core", &Costs::unpark_busy_core},
      {"unpark_own_core", &Costs::unpark_own_core},
      {"thread_start", &Costs::thread_start},
      {"thread_latency", &Costs::thread_latency},
      {"poll_interval", &Costs::poll_interval, true},
      {"safepoint", &Costs::safepoint},
      {"safepoint_trap", &Costs::safepoint_trap},
      {"handshake", &Costs::handshake},
      {"handshake_wait", &Costs::handshake_wait},
      {"bulk_operation", &Costs::bulk_operation},
      {"gc_full", &Costs::gc_full},
      {"gc_young", &Costs::gc_young},
      {"biased_path", &Costs::biased_path},
      {"thin_path", &Costs::thin_path},
      {"monitor_path", &Costs::monitor_path},
      {"runtime_call", &Costs::runtime_call},
      {"bias_stack_walk", &Costs::bias_stack_walk},
      {"inflation", &Costs::inflation},
      {"allocation", &Costs::allocation},
  });
  static_assert(fields.size() * sizeof(Time) == sizeof(Costs), "every cost has a key");
  return fields;
}

}  // namespace locksim
