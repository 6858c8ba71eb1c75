#include "reports/html/header_steps.hpp"

#include <nlohmann/json.hpp>

#include "reports/figures.hpp"
#include "reports/headers/change_reason.hpp"
#include "reports/headers/mark_fields.hpp"
#include "reports/headers/mark_text.hpp"

namespace locksim {
namespace {

constexpr std::uint64_t first_header_steps = 1000;
constexpr std::uint64_t later_header_steps_per_cause = 50;

nlohmann::json word_for_page(MarkWord mark, ThreadId thread, const Scenario& scenario) {
  const MarkLayout layout = scenario.jvm.mark_layout();
  nlohmann::json word{{"hex", format_mark(mark)}, {"text", describe_mark(mark, scenario, thread)}};
  for (const MarkField& field : all_fields(decode(mark, layout), layout)) {
    word["fields"].push_back({field.bits.shift, field.bits.width, field.name, field.value});
  }
  return word;
}

}  // namespace

HeaderSteps::HeaderSteps(const ObservedRun& run) : scenario_(run.scenario) {
  run.events.listen<HeaderChanged>([this](const HeaderChanged& change) {
    if (++count_ <= first_header_steps || ++later_by_cause_[change.cause] <= later_header_steps_per_cause) {
      steps_.push_back({count_, change});
    }
  });
}

nlohmann::json HeaderSteps::json() const {
  nlohmann::json steps = nlohmann::json::array();
  for (const auto& [number, change] : steps_) {
    steps.push_back({{"number", number},
                     {"time", in_ns(change.time)},
                     {"thread", scenario_.thread_name(change.thread)},
                     {"line", change.line},
                     {"object", scenario_.object_name(change.object)},
                     {"cause", name_of(change.cause)},
                     {"reason", reason_for(change, scenario_)},
                     {"before", word_for_page(change.before, change.thread_before, scenario_)},
                     {"after", word_for_page(change.after, change.thread_after, scenario_)}});
  }
  return {{"count", count_},
          {"first", first_header_steps},
          {"laterPerCause", later_header_steps_per_cause},
          {"steps", std::move(steps)}};
}

}  // namespace locksim
