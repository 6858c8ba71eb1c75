#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "studies/sweep/axis.hpp"
#include "studies/sweep/comparison_text.hpp"
#include "studies/sweep/estimate.hpp"
#include "studies/sweep/plan.hpp"
#include "studies/sweep/progress.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

using SweepValues = std::vector<std::string>;

ScenarioSource swept_source() { return {{"swept.yaml", "seed: 7\nparams: {n: 1}\nthreads: {t: {do: [work: 1us]}}"}}; }

TEST(SweepAxis, ReadsListsAndRanges) {
  const std::vector<std::pair<std::string, SweepValues>> cases{
      {"n = 1, 2,8", {"1", "2", "8"}},
      {"n=0..2,9", {"0", "1", "2", "9"}},
      {"n=0..100:40", {"0", "40", "80"}},
      {"n=1..10:x3", {"1", "3", "9"}},
      {"t=500ns..1500ns:500ns", {"500ns", "1us", "1500ns"}},
      {"t=100ms..1s:x10", {"100ms", "1s"}},
      {"t=uniform(1us, 3us),{lock: ideal, count: 2}", {"uniform(1us, 3us)", "{lock: ideal, count: 2}"}},
      {"jvm.flags=,-XX:A=1 -XX:+B", {"", "-XX:A=1 -XX:+B"}},
  };
  for (const auto& [text, values] : cases) EXPECT_EQ(parse_axis(text).values, values) << text;
}

TEST(SweepAxis, RefusesSlips) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"n", "a key and its values"},  {"n=", "a key and its values"},  {"n=8..1", "backwards"},
      {"n=1..8:0", "never advances"}, {"n=0..8:x2", "never advances"}, {"n=1..x", "not a range"},
      {"t=1us..5us", "not a range"},  {"n=1..3,2", "twice"},           {"t=exp(1us,2", "brackets"},
      {"n=1..99999999999", "limit"},
  };
  for (const auto& [text, cause] : cases) EXPECT_TRUE(says(refusal_of([&typed = text] { parse_axis(typed); }), cause));
}

TEST(SweepPlan, CountsSeedsFastestAndSpellsFlags) {
  const SweepPlan plan(swept_source(), {parse_axis("n=1..3"), parse_axis("XX:UseBiasedLocking=true,false")}, 2);
  ASSERT_EQ(plan.run_count(), 12);
  const ScenarioSource run = plan.source_of_run(7);  // the fourth variant's second seed
  EXPECT_EQ(run.settings, (SweepValues{"n=2", "seed=8"}));
  EXPECT_EQ(run.jvm_flags, SweepValues{"-XX:-UseBiasedLocking"});
}

TEST(SweepPlan, TakesListedSeeds) {
  const SweepPlan plan(swept_source(), {parse_axis("seed=3,17")}, std::nullopt);
  EXPECT_EQ(plan.seeds(), (std::vector<std::uint64_t>{3, 17}));
  EXPECT_EQ(plan.variant_count(), 1);
}

// The critical values are from a table of Student's t: 2.776 for 4 degrees of freedom, and 2.306 for 8.
TEST(SweepEstimate, AgreesWithTheTables) {
  const auto around = [](double mean) {
    return estimate_from(std::array{mean - 2, mean - 1, mean, mean + 1, mean + 2});  // the mean's variance is 1/2
  };
  EXPECT_NEAR(around(10).margin().value_or(0), 2.776 * std::sqrt(0.5), 1e-3);
  EXPECT_FALSE(can_tell_apart(around(10), around(12.30)));
  EXPECT_TRUE(can_tell_apart(around(10), around(12.31)));

  const Estimate constant = estimate_from(std::array{0.1, 0.1, 0.1});
  EXPECT_FALSE(can_tell_apart(constant, estimate_from(std::array{0.1, 0.1})));
  EXPECT_TRUE(can_tell_apart(constant, estimate_from(std::array{0.2, 0.2})));
  EXPECT_FALSE(can_tell_apart(constant, estimate_from(std::array{9.0})));
}

TEST(SweepComparison, SaysWhichCannotBeToldApart) {
  const SweepPlan plan(swept_source(), {parse_axis("n=1..3")}, 2);
  RunOutcomes outcomes;
  for (const double figure : {1000, 1002, 5000, 5100, 5010, 5120}) {
    outcomes.emplace_back(RunOutcome{.figures = std::vector(sweep_measures().size(), figure)});
  }
  const std::string text = comparison_text(plan, outcomes);
  EXPECT_TRUE(says(text, "1,001/s   +-1.3%"));  // 12.706 standard errors of 1
  EXPECT_TRUE(says(text, "Highest throughput: #3 (n=3), but it cannot be told apart from #2."));
  EXPECT_TRUE(says(text, "Lowest wait p99: #1 (n=1), clear of all others."));
}

TEST(SweepProgress, JudgesTheTimeLeftByTheRunsThatItMade) {
  EXPECT_EQ(sweep_progress_text(900, 0, 100, std::chrono::seconds(5)), "900 of 1,000 runs");
  EXPECT_EQ(sweep_progress_text(900, 10, 100, std::chrono::seconds(10)), "910 of 1,000 runs, about 1 min 30 s left");
}

}  // namespace
}  // namespace locksim
