#include "scheduler/machine.hpp"

#include <array>

namespace locksim {

std::span<const CostField> cost_fields() {
  static constexpr auto fields = std::to_array<CostField>({
      {"cached_access", &Costs::cached_access},
      {"cas", &Costs::cas, true},
      {"cache_line_transfer", &Costs::cache_line_transfer},
      {"cache_line_occupancy", &Costs::cache_line_occupancy},
      {"sibling_transfer", &Costs::sibling_transfer},
      {"cluster_transfer", &Costs::cluster_transfer},
      {"socket_transfer", &Costs::socket_transfer},
      {"pause", &Costs::pause, true},
      {"spin_iteration", &Costs::spin_iteration, true},
      {"time_slice", &Costs::time_slice, true},
      {"protected_slice", &Costs::protected_slice, true},
      {"cache_hot", &Costs::cache_hot},
      {"interrupt", &Costs::interrupt},
      {"interrupt_interval", &Costs::interrupt_interval, true},
      {"context_switch", &Costs::context_switch},
      {"park", &Costs::park},
      {"halting", &Costs::halting},
      {"wake_halting_core", &Costs::wake_halting_core},
      {"wake_idle_core", &Costs::wake_idle_core},
      {"wake_deep_idle_core", &Costs::wake_deep_idle_core},
      {"idle_polling", &Costs::idle_polling},
      {"deep_idle_after", &Costs::deep_idle_after, true},
      {"wake_busy_core", &Costs::wake_busy_core},
      {"unpark_idle_core", &Costs::unpark_idle_core},
      {"unpark_busy_core", &Costs::unpark_busy_core},
      {"unpark_own_core", &Costs::unpark_own_core},
      {"virtual_thread_start", &Costs::virtual_thread_start},
      {"virtual_thread_switch", &Costs::virtual_thread_switch},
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
      {"aqs_path", &Costs::aqs_path},
      {"runtime_call", &Costs::runtime_call},
      {"bias_stack_walk", &Costs::bias_stack_walk},
      {"inflation", &Costs::inflation},
      {"allocation", &Costs::allocation},
  });
  static_assert(fields.size() * sizeof(Time) == sizeof(Costs), "every cost has a key");
  return fields;
}

Time Machine::transfer_between(CoreId from, CoreId to) const {
  if (from == no_core || from == to) return costs.cache_line_transfer;
  const std::uint32_t physical_cores = (cores + topology.threads_per_core - 1) / topology.threads_per_core;
  const auto are_apart = [&](std::uint32_t size) {
    return size != 0 && from % physical_cores / size != to % physical_cores / size;
  };
  if (are_apart(topology.cores_per_socket)) return costs.socket_transfer;
  if (are_apart(topology.cores_per_cluster)) return costs.cluster_transfer;
  return are_apart(1) ? costs.cache_line_transfer : costs.sibling_transfer;
}

}  // namespace locksim
