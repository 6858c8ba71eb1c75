#include "reports/terminal/interleaving.hpp"

#include <algorithm>
#include <deque>
#include <ostream>
#include <set>

#include <fmt/core.h>

#include "locks/events.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/table.hpp"
#include "scenarios/variable_written.hpp"

namespace locksim {
namespace {

class Interleaving : public Report {
 public:
  Interleaving(const ObservedRun& run, std::ostream& out) : scenario_(run.scenario), out_(out) {
    run.events.listen<Acquired>(
        [this](const Acquired& event) { add(event, "gets " + scenario_.object_name(event.object)); });
    run.events.listen<Released>(
        [this](const Released& event) { add(event, "leaves " + scenario_.object_name(event.object)); });
    run.events.listen<Unparked>(
        [this](const Unparked& event) { add(event, "wakes " + scenario_.thread_name(event.sleeper)); });
    run.events.listen<VariableWritten>([this](const VariableWritten& event) {
      add(event, fmt::format("{} = {}", scenario_.variables[event.variable].name, event.value));
    });
    run.events.listen<StateChanged>([this](const StateChanged& event) { add_state(event); });
    run.events.listen<Preempted>([this](const Preempted& event) { add_preemption(event); });
  }

  void finish(const RunResult& result) override {
    std::set<ThreadId> threads;
    for (const Row& row : rows_) threads.insert(row.thread);
    std::vector<Table::Column> columns{{"line"}};
    for (const ThreadId thread : threads) columns.push_back({scenario_.thread_name(thread), Table::Align::left});
    Table table(columns);
    for (const Row& row : rows_) {
      std::vector<std::string> cells(2 + std::distance(threads.begin(), threads.find(row.thread)));
      cells.front() = row.line == 0 ? "" : std::to_string(row.line);
      cells.back() = row.text;
      table.add(std::move(cells));
    }
    out_ << fmt::format("A schedule with {}{}:\n\n{}\n", counted(result.directed.preemptions, "preemption"),
                        dropped_ == 0 ? "" : ", without its first " + counted(dropped_, "row"), table.text(2));
  }

 private:
  static constexpr std::size_t most_rows = 200;

  struct Row {
    ThreadId thread;
    Line line;
    std::string text;
  };

  void add(const Event& event, std::string text) {
    if (event.thread == no_thread) return;
    rows_.push_back({event.thread, event.line, std::move(text)});
    if (rows_.size() <= most_rows) return;
    rows_.pop_front();
    ++dropped_;
  }

  void add_state(const StateChanged& event) {
    const std::string object = scenario_.object_name(event.object);
    switch (event.state) {
      case ThreadState::blocked: add(event, "blocked on " + object); break;
      case ThreadState::waiting: add(event, object.empty() ? "parks" : "waits on " + object); break;
      case ThreadState::sleeping: add(event, "sleeps"); break;
      case ThreadState::joining: add(event, "joins"); break;
      default: break;
    }
  }

  // Where in a lock's code is what its author needs to know. In the scenario's own steps, the line says it all.
  void add_preemption(const Preempted& event) {
    const std::string_view path = event.site.file_name();
    const bool is_in_lock = event.access != Access::other && path.find("scenarios/running/") == std::string_view::npos;
    add(event, event.access == Access::other ? "PREEMPTED" : fmt::format("PREEMPTED before {}", name_of(event.access)));
    if (is_in_lock)
      add({event.time, event.thread, 0},
          fmt::format("  at {}:{}", path.substr(path.rfind('/') + 1), event.site.line()));
  }

  const Scenario& scenario_;
  std::ostream& out_;
  std::deque<Row> rows_;
  std::uint64_t dropped_ = 0;
};

}  // namespace

std::unique_ptr<Report> start_interleaving(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<Interleaving>(run, out);
}

}  // namespace locksim
