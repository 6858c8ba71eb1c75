#include "reports/terminal/summary_text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "reports/blame.hpp"
#include "reports/figures.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "reports/text/table.hpp"

namespace locksim {
namespace {

constexpr std::size_t most_summary_rows = 10;

// Zeros are left blank, so a column that says nothing drops out.
std::string count_cell(std::uint64_t count) { return count == 0 ? "" : format_count(count); }

std::string time_cell(const Histogram& times, Time value) { return times.count() == 0 ? "" : format_time(value); }

std::string summary_section(const Table& table, std::size_t rows = 0) {
  if (table.empty()) return {};
  if (rows <= most_summary_rows) return '\n' + table.text();
  return fmt::format("\n{}... and {} more: with --out, summary.json has them all.\n", table.text(),
                     format_count(rows - most_summary_rows));
}

std::string summary_heading(const Scenario& scenario, const RunResult& result) {
  std::string text =
      fmt::format("{}: JDK {}{}, {} on {}, seed {}\n", printable(scenario.name), scenario.jvm.version,
                  scenario.jvm.header.word_bits == 32 ? " (32-bit)" : "", counted(scenario.thread_count(), "thread"),
                  counted(scenario.machine.cores, "core"), scenario.seed);
  std::string flags;
  for (const std::string& flag : scenario.flag_notes.with_effect) flags += ' ' + printable(flag);
  if (!flags.empty()) text += "Flags:" + flags + '\n';

  text += fmt::format("{} in {}", counted(result.acquisitions, "acquisition"), format_time(result.simulated));
  if (const double rate = throughput(result); rate != 0) {
    text += fmt::format(": {} a second", rate < 100 ? fmt::format("{:.3g}", rate) : format_count(std::llround(rate)));
  }
  if (scenario.warmup != 0) {
    text += result.measured == 0 ? fmt::format("; the run ended within its warm-up of {}", format_time(scenario.warmup))
                                 : fmt::format(" after a warm-up of {}", format_time(scenario.warmup));
  }
  if (result.elided != 0) text += fmt::format("; the JIT removed {}", format_count(result.elided));
  return text + '\n';
}

std::string lock_sections(const Scenario& scenario, const RunResult& result) {
  const Table::Column lock_name{"lock", Table::Align::left};
  Table times({lock_name, {"acquired"}, {"contended"}, {"wait p50"}, {"p99"}, {"max"}, {"hold p50"}, {"p99"}, {"max"}});
  Table slow_paths({lock_name,
                    {"spins won"},
                    {"spins lost"},
                    {"parks"},
                    {"failed tries"},
                    {"revocations"},
                    {"inflations"},
                    {"deflations"},
                    {"elided"}});
  const std::vector<std::size_t> names = locks_by_waiting(result);
  for (std::size_t row = 0; row < std::min(names.size(), most_summary_rows); ++row) {
    const std::string& name = scenario.objects[names[row]].name;
    const LockStatistics& lock = result.locks[names[row]];
    std::vector<std::string> cells{
        name, format_count(lock.acquisitions),
        format_share(static_cast<double>(lock.contended), static_cast<double>(lock.acquisitions))};
    for (const Histogram* of : {&lock.wait, &lock.hold}) {
      for (const Time value : {of->percentile(50), of->percentile(99), of->max()})
        cells.push_back(time_cell(*of, value));
    }
    times.add(cells);

    cells = {name};
    const auto counts = {lock.spins_won,   lock.spins_lost, lock.parks,      lock.failed_tries,
                         lock.revocations, lock.inflations, lock.deflations, lock.elided};
    for (const std::uint64_t count : counts) cells.push_back(count_cell(count));
    if (std::max(counts) != 0) slow_paths.add(cells);
  }
  return summary_section(times, names.size()) + summary_section(slow_paths);
}

std::string jit_section(const Scenario& scenario, const RunResult& result) {
  constexpr std::uint64_t worth_asking_about = 1000;  // acquisitions
  Table table(
      {{"line"}, {"lock", Table::Align::left}, {"JIT", Table::Align::left}, {"removed"}, {"why", Table::Align::left}});
  std::size_t rows = 0;
  for (const LockDecision& decision : result.lock_decisions) {
    if (decision.removed == 0 && result.locks[decision.name].acquisitions < worth_asking_about) continue;
    if (++rows > most_summary_rows) continue;
    const bool stayed_cold = decision.outcome != LockDecision::Outcome::kept && decision.removed == 0;
    const std::string outcome(name_of(decision.outcome));
    table.add({std::to_string(decision.line), scenario.objects[decision.name].name, stayed_cold ? "kept" : outcome,
               count_cell(decision.removed),
               stayed_cold ? fmt::format("would be {} in a hot loop, after {} iterations", outcome,
                                         format_count(hot_back_edges))
                           : decision.reason});
  }
  return summary_section(table, rows);
}

std::string thread_sections(const Scenario& scenario, const RunResult& result) {
  std::vector<Table::Column> columns{{"threads", Table::Align::left}};
  for (const std::string_view state : thread_state_names) columns.push_back({std::string(state)});
  columns.push_back({"pinned"});
  Table states(columns);
  Table shares({columns.front(), {"acquired"}, {"fewest by one"}, {"most by one"}, {"fairness"}});

  for (std::size_t row = 0; row < std::min(scenario.threads.size(), most_summary_rows); ++row) {
    const ThreadGroup& group = scenario.threads[row];
    const GroupFigures figures = figures_of(group, result);
    const std::string name = group.indexed ? fmt::format("{} x {}", group.name, format_count(group.count)) : group.name;
    const double life = std::accumulate(figures.ns_by_state.begin(), figures.ns_by_state.end(), 0.0);
    std::vector<std::string> cells{name};
    for (const double time : figures.ns_by_state) cells.push_back(time == 0 ? "" : format_share(time, life));
    cells.push_back(figures.pinned_ns == 0 ? "" : format_share(figures.pinned_ns, life));
    if (life != 0) states.add(cells);
    if (group.count > 1 && figures.acquisitions != 0) {
      shares.add({name, format_count(figures.acquisitions), format_count(figures.fewest_acquisitions),
                  format_count(figures.most_acquisitions), fmt::format("{:.3f}", figures.fairness)});
    }
  }
  return summary_section(states, scenario.threads.size()) + summary_section(shares);
}

std::string latency_section(const Scenario& scenario, const RunResult& result) {
  Table table({{"latency", Table::Align::left}, {"count"}, {"mean"}, {"p50"}, {"p90"}, {"p99"}, {"max"}});
  std::size_t rows = 0;
  const auto add = [&](const std::string& name, const Histogram& times) {
    if (++rows > most_summary_rows) return;
    std::vector<std::string> cells{name, format_count(times.count())};
    for (const Time value :
         {times.mean(), times.percentile(50), times.percentile(90), times.percentile(99), times.max()})
      cells.push_back(time_cell(times, value));
    table.add(cells);
  };
  for (const auto& [group, pool] : result.pools) add(scenario.threads[group].name + " (pool)", pool.latency);
  for (std::size_t block = 0; block < result.blocks.size(); ++block) add(scenario.blocks[block], result.blocks[block]);
  return summary_section(table, rows);
}

std::string blame_section(const Scenario& scenario, const RunResult& result) {
  constexpr std::size_t most_locks = 4;
  constexpr std::size_t most_shares = 5;
  const auto left = Table::Align::left;
  Table table({{"waiting for", left}, {"share"}, {"held by", left}, {"since line"}, {"which was", left}});
  const std::vector<LockBlame> locks = blame_by_lock(result.blame);
  for (const LockBlame& lock : std::span(locks).first(std::min(locks.size(), most_locks))) {
    for (const auto& [culprit, ns] : std::span(lock.shares).first(std::min(lock.shares.size(), most_shares))) {
      if (ns < lock.ns / 100) break;
      const bool is_held = culprit.doing.activity != Activity::nobody;
      table.add({scenario.objects[lock.name].name, format_share(ns, lock.ns),
                 is_held ? scenario.threads[culprit.group].name : "nobody", is_held ? std::to_string(culprit.line) : "",
                 is_held ? describe(scenario, culprit.doing) : ""});
    }
  }
  if (table.empty()) return {};
  if (result.blame.is_exact()) return summary_section(table) + "These shares are exact.\n";
  return summary_section(table) + fmt::format("Exact up to {}, then estimated from {}; --blame makes it all exact.\n",
                                              format_time(result.blame.exact_until),
                                              counted(result.blame.samples, "sample"));
}

std::string variable_section(const Scenario& scenario, const RunResult& result) {
  Table table({{"variable", Table::Align::left}, {"at the end"}});
  for (std::size_t row = 0; row < std::min(result.variables.size(), most_summary_rows); ++row) {
    table.add({scenario.variables[row].name, std::to_string(result.variables[row])});
  }
  return summary_section(table, result.variables.size());
}

std::string cpu_line(const Scenario& scenario, const RunResult& result) {
  if (result.measured == 0) return {};
  const double capacity = in_ns(result.measured) * scenario.machine.cores;
  const double running = total_ns_in(ThreadState::running, result);
  const double spinning = total_ns_in(ThreadState::spinning, result);
  return fmt::format("CPU: {} running, {} spinning, {} idle or switching\n", format_share(running, capacity),
                     format_share(spinning, capacity),
                     format_share(std::max(0.0, capacity - running - spinning), capacity));
}

std::string pause_section(const std::string& kind, const PausesByCause& pauses) {
  Table table(
      {{kind, Table::Align::left}, {"count"}, {"total"}, {"pause mean"}, {"max"}, {"time to stop mean"}, {"max"}});
  for (std::size_t cause = 0; cause < pauses.size(); ++cause) {
    const auto& [pause, time_to_stop] = pauses[cause];
    if (pause.count() == 0) continue;
    const Uint128 total = std::min<Uint128>(Uint128{pause.count()} * pause.mean(), never);
    table.add({std::string(pause_cause_names[cause]), format_count(pause.count()),
               format_time(static_cast<Time>(total)), format_time(pause.mean()), format_time(pause.max()),
               format_time(time_to_stop.mean()), format_time(time_to_stop.max())});
  }
  return summary_section(table);
}

}  // namespace

std::string summary_text(const Scenario& scenario, const RunResult& result) {
  return summary_heading(scenario, result) + cpu_line(scenario, result) + latency_section(scenario, result) +
         lock_sections(scenario, result) + blame_section(scenario, result) + jit_section(scenario, result) +
         thread_sections(scenario, result) + variable_section(scenario, result) +
         pause_section("safepoints", result.safepoints) + pause_section("handshakes", result.handshakes) +
         fmt::format("\nDigest {}, of {}\n", format_digest(result.digest), counted(result.events, "event"));
}

}  // namespace locksim
