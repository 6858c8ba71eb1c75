#include "studies/jvm/header_run.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "scenarios/running/run.hpp"
#include "scenarios/step_tree.hpp"

namespace locksim {
namespace {

class HeaderCollector {
 public:
  explicit HeaderCollector(const Scenario& scenario) : scenario_(scenario) {}

  void add(std::size_t site, const HeaderPrinted& printed) {
    SeenHeader header{run.headers.size(), printed.line, printed.object, printed.mark, {}};
    const MarkRow row = mark_row(scenario_, printed);
    std::ranges::transform(compared_columns, header.fields.begin(), [&](std::string_view column) {
      return row.at(std::ranges::find(mark_columns, column) - mark_columns.begin());
    });
    run.headers.emplace(PrintKey{printed.thread, site, occurrences_[{printed.thread, site}]++}, std::move(header));
  }

  HeaderRun run;

 private:
  const Scenario& scenario_;
  std::map<std::pair<ThreadId, std::size_t>, std::size_t> occurrences_;
};

struct JvmOutput {
  struct Reading {
    ThreadId thread = 0;
    std::size_t site = 0;
    std::uint64_t mark = 0;
  };

  std::vector<Reading> readings;
  std::map<Address, ThreadId> threads_by_address;
  Time lateness = 0;

  // Other lines are the JVM's own warnings.
  void read_line(const std::string& line) {
    std::istringstream words(line);
    std::string kind;
    words >> kind;
    if (Reading r; kind == "header" && words >> r.thread >> r.site >> std::hex >> r.mark) readings.push_back(r);
    ThreadId thread = 0;
    Address address = 0;
    if (Time ns = 0; kind == "thread" && words >> thread >> std::hex >> address >> std::dec >> ns) {
      threads_by_address[address] = thread;
      lateness = std::max(lateness, ns * 1_ns);
    }
  }
};

}  // namespace

HeaderRun simulate_headers(const Scenario& scenario) {
  std::map<const step::Print*, std::size_t> sites;
  for (const step::Print* print : find_steps<step::Print>(scenario)) sites.emplace(print, sites.size());

  HeaderCollector collector(scenario);
  EventStream events;
  events.listen<HeaderPrinted>([&](const HeaderPrinted& printed) {
    if (collector.run.headers.size() == max_compared_headers) {
      throw InputError(
          scenario.file, printed.line,
          fmt::format("verify compares at most {} headers; print fewer", format_count(max_compared_headers)));
    }
    collector.add(sites.at(printed.step), printed);
  });
  const RunResult result = run_scenario(scenario, events);
  collector.run.ending = ending_of(scenario, result);
  collector.run.length = result.simulated;
  return std::move(collector.run);
}

HeaderRun read_jvm_headers(const Scenario& scenario, const std::string& output) {
  JvmOutput said;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) said.read_line(line);

  const std::vector<const step::Print*> prints = find_steps<step::Print>(scenario);
  const MarkLayout layout = scenario.jvm.mark_layout();
  HeaderCollector collector(scenario);
  for (const auto& [thread, site, bits] : said.readings) {
    const MarkWord mark(bits);
    const auto owner = said.threads_by_address.find(layout.bias_owner(mark));
    const ThreadId marked = owner == said.threads_by_address.end() ? no_thread : owner->second;
    collector.add(site, {{0, thread, 0}, prints.at(site), no_object, 0, mark, marked});
  }
  collector.run.ending = read_jvm_ending(scenario, output);
  collector.run.lateness = said.lateness;
  return std::move(collector.run);
}

}  // namespace locksim
