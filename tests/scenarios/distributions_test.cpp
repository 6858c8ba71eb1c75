#include <algorithm>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "scenarios/distributions/zipf.hpp"
#include "tests/simulation.hpp"

namespace locksim {
namespace {

constexpr int draws_per_shape = 40'000;

// A share of the draws, against its chance, within four standard deviations.
void expect_share(std::ptrdiff_t hits, double chance) {
  EXPECT_NEAR(static_cast<double>(hits), chance * draws_per_shape,
              4 * std::sqrt(draws_per_shape * chance * (1 - chance)));
}

Scenario scenario_with_time(const std::string& time, const std::string& csv = "") {
  const ScenarioSource source = source_of("threads:\n  t:\n    do:\n      - work: " + time + "\n");
  source.data_files->add({"times.csv", csv});
  source.data_files->seal();
  return load_scenario(source);
}

TEST(Distributions, FixedPointAgreesWithTheMathsLibrary) {
  for (const double x : {-9.0, -0.3, 0.0, 0.69, 0.7, 12.5}) {
    const Time scaled = scale_by_exp(1_s, std::llround(x * fixed_one), time_limit);
    EXPECT_LT(relative_error(scaled, 1_s * std::exp(x)), 1e-7) << x;
  }
  EXPECT_EQ(scale_by_exp(1, 4000 * fixed_one, time_limit), time_limit);
  EXPECT_EQ(scale_by_exp(time_limit, -4000 * fixed_one, time_limit), 0);
  EXPECT_NEAR(static_cast<double>(ln_of_ratio(19, 10)) / fixed_one, std::log(1.9), 1e-8);
}

TEST(Distributions, TimesFollowTheirClosedForms) {
  const auto normal_below = [](double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; };
  const std::vector<std::pair<std::string, std::function<double(double)>>> chances_up_to_us{
      {"lognormal(2us, 1.5)", [&](double us) { return normal_below(std::log(us / 2) / 1.5); }},
      {"pareto(500ns, 1.2)", [](double us) { return us < 0.5 ? 0 : 1 - std::pow(0.5 / us, 1.2); }},
      {"{measured: [1us, 1, 3e0, 0.05ms], unit: us}",
       [](double us) { return (us < 1 ? 0 : 0.5) + (us < 3 ? 0 : 0.25) + (us < 50 ? 0 : 0.25); }},
  };
  for (const auto& [text, chance_up_to] : chances_up_to_us) {
    SCOPED_TRACE(text);
    const Scenario scenario = scenario_with_time(text);
    Random random(1, 0);
    std::vector<Time> times(draws_per_shape);
    for (Time& time : times) time = std::get<step::Work>(scenario.threads[0].body[0].action).time.draw(random);
    for (const double us : {0.1, 0.6, 2.0, 10.0, 100.0}) {
      expect_share(std::ranges::count_if(times, [&](Time time) { return time <= std::llround(us * 1_us); }),
                   chance_up_to(us));
    }
  }
}

TEST(Distributions, ZipfFollowsItsWeights) {
  for (const auto& [exponent, keys] : {std::pair{1.1, 1000}, {0.0, 11}, {0.5, 16}, {3.0, 5}, {1.0, 1}}) {
    SCOPED_TRACE(exponent);
    Random random(2, 0);
    std::vector<std::int64_t> drawn(draws_per_shape);
    for (std::int64_t& key : drawn) key = draw_zipf(random, std::llround(exponent * fixed_one), keys);
    std::vector<double> weight_up_to{1};
    for (int rank = 2; rank <= keys; ++rank) weight_up_to.push_back(weight_up_to.back() + std::pow(rank, -exponent));
    for (const int last : {0, keys / 200, keys / 3, keys * 3 / 4, keys - 1}) {
      expect_share(std::ranges::count_if(drawn, [&](std::int64_t key) { return key >= 0 && key <= last; }),
                   weight_up_to[last] / weight_up_to.back());
    }
  }
}

TEST(Distributions, ReadsAColumnOfCsv) {
  const std::vector<std::pair<std::string, std::string>> forms{
      {"", "1us\n2.5us"},
      {", unit: us", "latency\r1\r\r2.5\r"},
      {", unit: us", "latency,\n1,\n2.5,\n"},
      {", column: time", "id;Time\n7;1us\n8;2.5us\n"},
      {", column: 2, unit: ms", "a,1e-3\nb,2.5E-3\n"},
      {", column: 'the \"time\"', unit: ns",
       "\xef\xbb\xbf\"the \"\"time\"\"\",note\r\n\"1000\",\"a,\nb\"\r\n,x\r\n 2500 ,\r\n"},
  };
  for (const auto& [keys, csv] : forms) {
    EXPECT_EQ(*scenario_with_time("{measured: times.csv" + keys + "}", csv).samples.at(0), std::vector({1_us, 2500_ns}))
        << csv;
  }
}

TEST(Distributions, RefusesWhatItCannotDrawFrom) {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"{measured: times.csv}", "t\n1us\n2\n", "times.csv:3: the time \"2\" has no unit"},
      {"{measured: times.csv}", "a,b\n", "times.csv:1: there are 2 columns"},
      {"{measured: times.csv, unit: us}", "t\n1,5\n", "times.csv:2: this row has 2 cells"},
      {"{measured: times.csv, unit: us}", "t,\n1,5,\n", "times.csv:2: this row has 3 cells"},
      {"{measured: times.csv, column: t, unit: us}", "id;t\n1;1,5\n", "times.csv:2: the time \"1,5\" has a comma"},
      {"{measured: times.csv}", std::string(100'000, ','), "times.csv:1: this row is past the limit of 100,000 cells"},
      {"{measured: times.csv, column: tmie}", "id,time\n", "did you mean \"time\""},
      {"{measured: times.csv}", "t\n\"1us\n", "times.csv:2: a quotation mark"},
      {"{measured: times.csv}", "t\n", "test.yaml:4: `measured` has no time"},
      {"{measured: times.csv, column: 2}", "a,1us\nTotal,1us\n", "times.csv:2: this row is a total"},
      {"{measured: other.csv}", "", "the trace does not hold it"},
      {"pareto(1us, 0)", "", "alpha is \"0\""},
      {"lognormal(1us, 2us)", "", "sigma is \"2us\""},
  };
  for (const auto& [time, csv, cause] : mistakes) {
    std::string message = "accepted";
    try {
      scenario_with_time(time, csv);
    } catch (const InputError& error) {
      message = error.what();
    }
    EXPECT_NE(message.find(cause), std::string::npos) << message;
  }
}

}  // namespace
}  // namespace locksim
