#include "locks/jvm/jvm.hpp"

#include "locks/jvm/collector.hpp"
#include "locks/monitor/deflation.hpp"

namespace locksim {
namespace {

// The VM thread, and one for each service.
constexpr std::uint32_t jvm_threads = 4;

PathCosts path_costs(const JdkProfile& jdk, const Costs& costs) {
  // Only C2 takes and releases a monitor without calling the runtime.
  return {costs.biased_path / 2, costs.thin_path / 2, costs.monitor_path / 2 + (jdk.jit.c2 ? 0 : costs.runtime_call)};
}

}  // namespace

Jvm::Jvm(const JdkProfile& jdk, const Machine& machine, std::uint32_t java_threads, std::uint64_t seed,
         EventStream& events, EngineMode mode, SchedulePolicy* policy)
    : scheduler(machine, java_threads + jvm_threads, seed, events, mode, policy),
      paths(path_costs(jdk, machine.costs)),
      profile(jdk),
      layout(jdk.mark_layout()),
      addresses(AddressSpace::for_word(jdk.header.word_bits)),
      threads(addresses, jdk.reuses_thread_addresses),
      heap(jdk, monitors),
      safepoints(scheduler, {.operations_share_a_safepoint = jdk.operations_share_a_safepoint,
                             .clean_up =
                                 [this](const Event& request) {
                                   if (profile.deflation.at_safepoints) deflate_idle_monitors(*this, request);
                                 }}),
      hashes(jdk.hash_generator, layout.hash, seed),
      async_deflation(*this) {}

void Jvm::start_services() {
  safepoints.create_vm_thread();
  const auto start_at = [this](Time time, auto main) {
    scheduler.wake_at(services.emplace_back(scheduler, main), time);
  };
  if (profile.bias.enabled && profile.bias.startup_delay != 0) {
    start_at(profile.bias.startup_delay, [this](Task& self) {
      auto enable = [this] { heap.enable_biasing(); };
      safepoints.execute_for_jvm(self, {PauseCause::enable_biased_locking, 0, std::ref(enable)});
    });
  }
  if (const Time interval = profile.gc.young_gc_interval; interval != never) {
    start_at(interval, [this](Task& self) { collector::collect_periodically(self, *this); });
  }
  if (const Time interval = async_deflation.check_interval(); interval != never) {
    start_at(interval, [this](Task& self) { async_deflation.run(self); });
  }
}

}  // namespace locksim
