#include "studies/jvm/calibration/machine_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "locks/jvm/jdk_profile.hpp"
#include "reports/text/printable.hpp"

namespace locksim {
namespace {

// A probe times a sum of mechanisms. A cost is what is left of it without those that are known by then.
class CostList {
 public:
  explicit CostList(const Samples& samples) : samples_(&samples) {}

  void add(std::string_view cost, std::string_view probe, double known_part = 0, double times = 1) {
    const std::optional<Quartiles> measured = samples_->find(probe);
    if (!measured) {
      text_ += fmt::format("  # {} cannot be measured here, and keeps its default\n", cost);
      return;
    }
    const auto left_of = [&](double total) { return std::max((total - known_part) / times, least(cost)); };
    nanos_[cost] = left_of(measured->median);
    text_ += fmt::format("  {:<32} # {} to {}\n", fmt::format("{}: {}", cost, time_text(nanos_[cost])),
                         time_text(left_of(measured->lower)), time_text(left_of(measured->upper)));
  }

  double operator[](std::string_view cost) { return nanos_[cost]; }
  const std::string& text() const { return text_; }

 private:
  static double least(std::string_view cost) {
    // Work can hide a lock's instructions wholly, but a loop of nothing else still takes time.
    if (cost.ends_with("_path")) return 0.5;
    const auto fields = cost_fields();
    return std::ranges::find(fields, cost, &CostField::name)->must_be_positive ? 0.01 : 0;
  }

  static std::string time_text(double nanos) {
    return nanos < 1000 ? fmt::format("{:.2f}ns", nanos) : fmt::format("{:.2f}us", nanos / 1000);
  }

  const Samples* samples_;
  std::map<std::string_view, double> nanos_;
  std::string text_;
};

void add_memory_costs(CostList& costs, const JdkProfile& jdk) {
  costs.add("cas", "cas");
  costs.add("cache_line_transfer", "line_hand_off", costs["cas"]);
  costs.add("cache_line_occupancy", "line_hand_off", costs["cas"], 2);
  costs.add("pause", "pause");
  const int rounds = jdk.spin.extra_round_when_inflated ? 2 : 1;
  const int tries = rounds * jdk.spin.limit - (rounds - 1) * jdk.spin.penalty;
  constexpr double tries_between_pauses = 256;
  costs.add("spin_iteration", "spin_until_blocked", tries / tries_between_pauses * costs["pause"], tries);
}

void add_kernel_costs(CostList& costs) {
  costs.add("time_slice", "time_slice");
  costs.add("protected_slice", "protected_slice");
  costs.add("interrupt", "interrupt");
  costs.add("interrupt_interval", "interrupt_interval");
  costs.add("context_switch", "yield");
  costs.add("unpark_own_core", "unpark_queued");
  costs.add("park", "hand_off", costs["context_switch"] + costs["unpark_own_core"]);
  costs.add("halting", "halting");
  costs.add("wake_halting_core", "park_to_early_wake", costs["halting"]);
  costs.add("wake_idle_core", "wake_idle");
  costs.add("wake_deep_idle_core", "wake_deep_idle");
  costs.add("wake_busy_core", "wake_busy");
  costs.add("unpark_idle_core", "unpark_idle");
  costs.add("unpark_busy_core", "unpark_busy");
}

void add_lock_costs(CostList& costs) {
  costs.add("thin_path", "thin_lock", 2 * costs["cas"]);
  costs.add("monitor_path", "inflated_lock", costs["cas"]);
  costs.add("aqs_path", "reentrant_lock", 2 * costs["cas"]);
  costs.add("inflation", "inflation");
}

void add_bias_costs(CostList& costs, const JdkProfile& jdk) {
  costs.add("biased_path", "biased_lock");
  if (jdk.bias.revokes_by_handshake) {
    costs.add("bias_stack_walk", "revoke_exited");
    costs.add("handshake", "revoke_parked");
    costs.add("handshake_wait", "revoke_running", costs["handshake"] + costs["wake_idle_core"]);
  } else {
    // The VM thread is woken, and then the requester.
    const double wakes = 2 * costs["wake_idle_core"];
    costs.add("safepoint", "revoke_parked", wakes);
    costs.add("safepoint_trap", "revoke_running", wakes + costs["safepoint"]);
  }
}

}  // namespace

std::optional<std::string> disturbance_of(const Samples& samples) {
  constexpr double tolerated_cores = 0.25;
  const double cores = samples.highest("other_load");
  if (cores > tolerated_cores) {
    return fmt::format("the machine was busy: other work took up to {:.1f} cores; calibrate again when it is idle",
                       cores);
  }
  if (const auto hand_off = samples.find("line_hand_off"); hand_off && hand_off->upper > 2 * hand_off->lower) {
    return fmt::format(
        "the cores were now near and now far: passing a cache line took from {:.0f} to {:.0f} ns; "
        "predictions are for the more frequent case",
        hand_off->lower, hand_off->upper);
  }
  return std::nullopt;
}

std::string machine_file_text(const Samples& samples, const InstalledJdk& jdk, std::uint32_t cores) {
  const JdkProfile profile = jdk_profile(jdk.version);
  CostList costs(samples);
  add_memory_costs(costs, profile);
  add_kernel_costs(costs);
  add_lock_costs(costs);
  if (profile.bias.exists) add_bias_costs(costs, profile);

  std::string text =
      fmt::format("{} on {}. Use it with --jdk {}.\n", calibration_signature, printable(jdk.description), jdk.version);
  text += "# Each value is the median of many rounds, with the lower and upper quartiles beside it.\n";
  if (const auto warning = disturbance_of(samples)) text += fmt::format("# Warning: {}.\n", *warning);
  return text + fmt::format("cores: {}\ncosts:\n{}", cores, costs.text());
}

}  // namespace locksim
