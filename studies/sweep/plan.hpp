#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scenarios/loading/load.hpp"
#include "studies/sweep/axis.hpp"

namespace locksim {

// Share `index` of `count`, from 0. Shares interleave, so each gets its part of the slow variants.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;
};

// The runs of a sweep. A variant has one value from each axis, and is run with each seed. Runs are numbered with the
// seed changing fastest, and then the last axis.
class SweepPlan {
 public:
  // The seeds count up from the scenario's own, unless an axis lists them. Throws InputError for a value that the
  // scenario takes in no variant: that is a slip, where a combination that it refuses is a failed run.
  SweepPlan(ScenarioSource source, std::vector<Axis> axes, std::optional<std::size_t> seed_count);

  // A variant that loads, for what all have in common.
  const Scenario& sample() const { return sample_; }
  const std::vector<Axis>& axes() const { return axes_; }
  const std::vector<std::uint64_t>& seeds() const { return seeds_; }
  std::size_t variant_count() const { return variant_count_; }
  std::size_t run_count() const { return variant_count_ * seeds_.size(); }

  std::size_t variant_of(std::size_t run) const { return run / seeds_.size(); }
  std::uint64_t seed_of(std::size_t run) const { return seeds_[run % seeds_.size()]; }
  // One for each axis.
  std::vector<std::string> values_of(std::size_t variant) const;
  // "n=4 jvm.version=21"
  std::string name_of(std::size_t variant) const;
  ScenarioSource source_of_run(std::size_t run) const;

  // A hash of all that the runs depend on.
  std::uint64_t identity() const;

 private:
  std::size_t stride_of(std::size_t axis) const;
  std::size_t value_index(std::size_t variant, std::size_t axis) const;
  ScenarioSource source_of_variant(std::size_t variant) const;
  void take_listed_seeds();
  void count_variants(std::size_t seed_count);
  void check_value(std::size_t axis, std::size_t value);

  ScenarioSource source_;
  std::vector<SourceFile> data_files_;  // those that the check of the values has read
  std::vector<Axis> axes_;
  std::vector<std::uint64_t> seeds_;
  std::size_t variant_count_ = 1;
  Scenario sample_;
};

}  // namespace locksim
