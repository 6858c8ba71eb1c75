#include "studies/sweep/plan.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <utility>

#include <fmt/format.h>
#include <xxhash.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/running/run.hpp"
#include "sim/mix.hpp"
#include "studies/sweep/results_csv.hpp"

namespace locksim {
namespace {

void check_axis_keys(const std::vector<Axis>& axes) {
  for (const Axis& axis : axes) {
    if (std::ranges::count(axes, axis.key, &Axis::key) > 1) {
      throw InputError(loading::in_quotes(axis.key) + " is varied twice; give all its values to one --vary");
    }
    if (axis.key != "seed" && std::ranges::count(result_columns(), axis.key) != 0) {
      throw InputError(fmt::format("results.csv has its own column `{0}`; write --vary params.{0}", axis.key));
    }
  }
}

}  // namespace

SweepPlan::SweepPlan(ScenarioSource source, std::vector<Axis> axes, std::optional<std::size_t> seed_count)
    : source_(std::move(source)), axes_(std::move(axes)) {
  check_axis_keys(axes_);
  take_listed_seeds();
  if (seed_count && !seeds_.empty()) throw InputError("--seeds and --vary seed both choose the seeds; give only one");
  count_variants(seed_count.value_or(std::max<std::size_t>(seeds_.size(), 1)));

  if (axes_.empty()) sample_ = load_scenario(source_);
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    for (std::size_t value = 0; value < axes_[axis].values.size(); ++value) check_value(axis, value);
  }
  if (seeds_.empty()) {
    seeds_.resize(seed_count.value_or(1));
    std::iota(seeds_.begin(), seeds_.end(), sample_.seed);
  }
  data_files_ = source_.data_files->all();
  // A failed run's message goes into results.csv, which must not depend on where a shard found the file.
  source_.scenario.name = std::filesystem::path(source_.scenario.name).filename();
  if (source_.machine) source_.machine->name = std::filesystem::path(source_.machine->name).filename();
}

void SweepPlan::take_listed_seeds() {
  const auto listed = std::ranges::find(axes_, "seed", &Axis::key);
  if (listed == axes_.end()) return;
  for (const std::string& value : listed->values) {
    const auto seed = loading::parse_unsigned(value);
    if (!seed) throw InputError("a seed is a whole number from 0, not " + loading::in_quotes(value));
    seeds_.push_back(*seed);
  }
  axes_.erase(listed);
}

void SweepPlan::count_variants(std::size_t seed_count) {
  for (const Axis& axis : axes_) {
    variant_count_ *= axis.values.size();
    if (variant_count_ * seed_count > max_sweep_runs) {
      throw InputError(fmt::format("the sweep has more runs than the limit of {}; vary less, or use fewer seeds",
                                   format_count(max_sweep_runs)));
    }
  }
}

void SweepPlan::check_value(std::size_t axis, std::size_t value) {
  constexpr std::size_t most_attempts = 256;  // keeps the refusal of a huge sweep quick
  const std::size_t stride = stride_of(axis);
  const std::size_t length = axes_[axis].values.size();
  const std::size_t candidates = variant_count_ / length;
  std::string first_error;
  for (std::size_t attempt = 0; attempt < std::min(candidates, most_attempts); ++attempt) {
    const std::size_t pick = candidates <= most_attempts ? attempt : mix(attempt, 0) % candidates;
    try {
      sample_ = load_scenario(source_of_variant((pick / stride * length + value) * stride + pick % stride));
      return;
    } catch (const InputError& error) {
      if (first_error.empty()) first_error = error.what();
    }
  }
  throw InputError(first_error);
}

std::size_t SweepPlan::stride_of(std::size_t axis) const {
  std::size_t stride = 1;
  while (++axis < axes_.size()) stride *= axes_[axis].values.size();
  return stride;
}

std::size_t SweepPlan::value_index(std::size_t variant, std::size_t axis) const {
  return variant / stride_of(axis) % axes_[axis].values.size();
}

std::vector<std::string> SweepPlan::values_of(std::size_t variant) const {
  std::vector<std::string> values(axes_.size());
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) values[axis] = axes_[axis].values[value_index(variant, axis)];
  return values;
}

std::string SweepPlan::name_of(std::size_t variant) const {
  std::vector<std::string> settings = values_of(variant);
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) settings[axis].insert(0, axes_[axis].key + '=');
  return fmt::to_string(fmt::join(settings, " "));
}

ScenarioSource SweepPlan::source_of_variant(std::size_t variant) const {
  ScenarioSource source = source_;
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) axes_[axis].apply(value_index(variant, axis), source);
  return source;
}

ScenarioSource SweepPlan::source_of_run(std::size_t run) const {
  ScenarioSource source = source_of_variant(variant_of(run));
  source.settings.push_back(fmt::format("seed={}", seed_of(run)));
  return source;
}

std::uint64_t SweepPlan::identity() const {
  std::uint64_t hash = model_version;
  const auto add = [&hash](const std::vector<std::string>& texts) {
    hash = mix(hash, texts.size());
    for (const std::string& text : texts) hash = XXH64(text.data(), text.size(), hash);
  };
  add({source_.scenario.text, source_.machine ? source_.machine->text : ""});
  for (const SourceFile& file : data_files_) add({file.text});
  add(source_.settings);
  add(source_.jvm_flags);
  for (const Axis& axis : axes_) {
    add({axis.key});
    add(axis.values);
  }
  add({fmt::to_string(fmt::join(seeds_, ","))});
  add(result_columns());
  return hash;
}

}  // namespace locksim
