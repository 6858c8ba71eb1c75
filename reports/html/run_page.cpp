#include "reports/html/run_page.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "reports/figures.hpp"
#include "reports/html/header_steps.hpp"
#include "reports/html/lock_lanes.hpp"
#include "reports/html/page.hpp"
#include "reports/html/thread_lanes.hpp"
#include "reports/terminal/findings.hpp"
#include "reports/terminal/summary_text.hpp"

namespace locksim {
namespace {

constexpr std::size_t most_page_distributions = 50;
constexpr int bins_per_decade = 8;

// The first bin begins at 1 ns, and takes all that is shorter.
std::vector<std::uint64_t> logarithmic_bins(const Histogram& times) {
  std::vector<std::uint64_t> counts;
  for (const Histogram::Bucket& bucket : times.buckets()) {
    const auto bin = static_cast<std::size_t>(bins_per_decade * std::log10(std::max(1.0, in_ns(bucket.high))));
    counts.resize(bin + 1);
    counts[bin] += bucket.count;
  }
  return counts;
}

nlohmann::json distributions_for_page(const Scenario& scenario, const RunResult& result) {
  nlohmann::json distributions = nlohmann::json::array();
  for (const std::size_t name : locks_by_waiting(result)) {
    const LockStatistics& lock = result.locks[name];
    if (lock.wait.count() == 0 || distributions.size() == most_page_distributions) continue;
    distributions.push_back({{"name", scenario.objects[name].name},
                             {"binsPerDecade", bins_per_decade},
                             {"waits", logarithmic_bins(lock.wait)},
                             {"holds", logarithmic_bins(lock.hold)}});
  }
  return distributions;
}

class RunPage : public Report {
 public:
  RunPage(const ObservedRun& run, std::ostream& out)
      : scenario_(run.scenario), out_(out), threads_(run, lanes_), locks_(run, lanes_), headers_(run) {}

  // page/data.d.ts describes the data.
  void finish(const RunResult& result) override {
    nlohmann::json data{{"name", scenario_.name},
                        {"summary", summary_text(scenario_, result)},
                        {"findings", findings_text(scenario_, result)},
                        {"foundSomething", result.found_something()},
                        {"omissions", threads_.omissions()}};
    for (const std::string& note : locks_.omissions()) data["omissions"].push_back(note);
    data["timeline"] = lanes_.finish(result.simulated, scenario_);
    data["distributions"] = distributions_for_page(scenario_, result);
    data["spinBudgets"] = locks_.spin_budgets();
    data["headers"] = headers_.json();
    write_page("run.html", data, out_);
  }

 private:
  const Scenario& scenario_;
  std::ostream& out_;
  Lanes lanes_;
  ThreadLanes threads_;
  LockLanes locks_;
  HeaderSteps headers_;
};

}  // namespace

std::unique_ptr<Report> start_run_page(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<RunPage>(run, out);
}

}  // namespace locksim
