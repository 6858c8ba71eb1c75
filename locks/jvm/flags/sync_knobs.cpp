#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "locks/jvm/flags/given_flags.hpp"

namespace locksim {
namespace {

struct SpinKnob {
  std::string_view name;
  std::int32_t SpinRules::* field;
  std::int32_t offset = 0;
};

constexpr auto spin_knobs = std::to_array<SpinKnob>({
    {"SpinLimit", &SpinRules::limit},
    {"PreSpin", &SpinRules::pre_spin_tries, 1},  // its loop counts down to 0, inclusive
    {"Bonus", &SpinRules::bonus},
    {"BonusB", &SpinRules::pre_spin_bonus},
    {"Penalty", &SpinRules::penalty},
    {"Poverty", &SpinRules::poverty},
});
constexpr std::int64_t max_knob_value = 100'000'000;

void apply_sync_knob(JdkProfile& jvm, const JvmFlag& flag, std::string_view setting) {
  if (setting == "QMode=0" || setting == "QMode=1") {
    jvm.monitor.oldest_first = setting == "QMode=1";
    return;
  }
  const std::string_view name = setting.substr(0, setting.find('='));
  const auto* const knob = std::ranges::find(spin_knobs, name, &SpinKnob::name);
  if (knob == spin_knobs.end()) {
    refuse_flag(flag, fmt::format("'{}' is not modelled; SpinLimit, PreSpin, Bonus, BonusB, Penalty, Poverty, QMode=0 "
                                  "and QMode=1 are",
                                  setting));
  }
  const auto value = parse_flag_number(setting.substr(std::min(name.size() + 1, setting.size())));
  if (!value || *value < 0 || *value > max_knob_value) {
    refuse_flag(flag, fmt::format("{} must be an integer from 0 to {}", name, max_knob_value));
  }
  jvm.spin.*knob->field = static_cast<std::int32_t>(*value) + knob->offset;
}

}  // namespace

void apply_sync_knobs(JdkProfile& jvm, const GivenFlag& knobs) {
  for (std::string_view rest = knobs.text; !rest.empty();) {
    const std::string_view setting = rest.substr(0, rest.find(':'));
    apply_sync_knob(jvm, *knobs.source, setting);
    rest.remove_prefix(std::min(setting.size() + 1, rest.size()));
  }
}

}  // namespace locksim
