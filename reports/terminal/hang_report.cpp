#include "reports/terminal/hang_report.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"

namespace locksim {
namespace {

constexpr std::size_t most_hang_lines = 12;
constexpr std::size_t most_holds_shown = 4;

// A thread, and how many more are stuck in the same way.
struct HangLine {
  const StuckThread* first;
  std::size_t others = 0;
};

// Each thread waits for at most one other, so a walk that meets its own trail has found a cycle.
std::vector<HangLine> find_wait_cycle(std::span<const StuckThread> stuck, std::size_t thread_count) {
  struct Visit {
    const StuckThread* thread = nullptr;
    const StuckThread* walk = nullptr;
  };
  std::vector<Visit> visits(thread_count);
  for (const StuckThread& thread : stuck) visits[thread.thread].thread = &thread;
  const auto next = [&visits](const StuckThread* from) {
    return from->awaited == no_thread || from->state == ThreadState::waiting ? nullptr : visits[from->awaited].thread;
  };

  for (const StuckThread& start : stuck) {
    const StuckThread* at = &start;
    for (; at != nullptr && visits[at->thread].walk == nullptr; at = next(at)) visits[at->thread].walk = &start;
    if (at == nullptr || visits[at->thread].walk != &start) continue;
    std::vector<HangLine> cycle{{at}};
    for (const StuckThread* member = next(at); member != at; member = next(member)) cycle.push_back({member});
    return cycle;
  }
  return {};
}

// Those that hold a lock come first: they are what the others wait for.
std::vector<HangLine> lines_outside(std::span<const HangLine> cycle, const Scenario& scenario,
                                    const RunResult& result) {
  std::vector<bool> in_cycle(scenario.thread_count());
  for (const HangLine& line : cycle) in_cycle[line.first->thread] = true;

  std::map<std::tuple<bool, ThreadId, Line, std::uint64_t, ThreadId>, HangLine> alike;
  for (const StuckThread& stuck : result.deadlock) {
    if (in_cycle[stuck.thread]) continue;
    const ThreadId kin = stuck.holds.empty() ? scenario.group_of(stuck.thread).first_thread : stuck.thread;
    const auto [entry, is_new] =
        alike.try_emplace({stuck.holds.empty(), kin, stuck.line, stuck.object.bits(), stuck.awaited}, HangLine{&stuck});
    if (!is_new) ++entry->second.others;
  }
  std::vector<HangLine> lines(alike.size());
  std::ranges::transform(alike, lines.begin(), [](const auto& entry) { return entry.second; });
  return lines;
}

std::string held_locks_text(const Scenario& scenario, std::span<const HeldLock> holds) {
  std::string text;
  for (const HeldLock& held : holds.first(std::min(holds.size(), most_holds_shown))) {
    text += fmt::format("{} {} (line {})", text.empty() ? " holds" : ",", scenario.object_name(held.object), held.line);
  }
  if (holds.size() > most_holds_shown) text += fmt::format(", {} more,", holds.size() - most_holds_shown);
  return holds.empty() ? text : text + " and";
}

std::string awaited_text(const Scenario& scenario, const StuckThread& stuck) {
  const std::string object = scenario.object_name(stuck.object);
  const std::string other = scenario.thread_name(stuck.awaited);
  if (stuck.state == ThreadState::runnable) return "for a carrier, and all are pinned";
  if (stuck.state == ThreadState::joining) return fmt::format("for {} to end", other);
  if (stuck.state == ThreadState::spinning) return "in a `while`, for a `set` that no thread can make";
  if (stuck.object == no_object) return "for an unpark";
  if (stuck.state == ThreadState::waiting) {
    const LockKind kind = scenario.objects[stuck.object.name].kind;
    if (kind == LockKind::queue) return "for another thread to use the queue " + object;
    return fmt::format("for a {} on {}", kind == LockKind::java_object ? "notify" : "signal", object);
  }
  if (stuck.sharers != 0) return fmt::format("for {}, which is shared by {}", object, counted(stuck.sharers, "holder"));
  return fmt::format("for {}, which {} holds", object, stuck.awaited == no_thread ? "nobody" : other);
}

std::string hang_lines_text(const Scenario& scenario, std::span<const HangLine> lines) {
  std::string text;
  std::size_t left_out = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto& [stuck, others] = lines[i];
    if (i >= most_hang_lines) {
      left_out += 1 + others;
      continue;
    }
    const std::string_view pinning = others == 0 ? ", and pins its carrier" : ", and pin their carriers";
    text += printable(fmt::format("  {}:{}: {}{} {} {}{}", scenario.file, stuck->line,
                                  scenario.thread_name(stuck->thread), held_locks_text(scenario, stuck->holds),
                                  others == 0 ? "waits" : "and " + counted(others, "other") + " wait",
                                  awaited_text(scenario, *stuck), stuck->pins_carrier ? pinning : "")) +
            '\n';
  }
  return left_out == 0 ? text : text + fmt::format("  ... and {}\n", counted(left_out, "more thread"));
}

}  // namespace

std::string hang_report(const Scenario& scenario, const RunResult& result) {
  const std::vector<HangLine> cycle = find_wait_cycle(result.deadlock, scenario.thread_count());
  const std::vector<HangLine> others = lines_outside(cycle, scenario, result);
  std::string text = fmt::format("Found a deadlock: at {}, {} can never go on.\n", format_time(result.simulated),
                                 counted(result.deadlock.size(), "thread"));
  if (!cycle.empty()) {
    text += fmt::format("A cycle of {}:\n{}", counted(cycle.size(), "thread"), hang_lines_text(scenario, cycle));
    if (!others.empty()) text += "Also stuck:\n";
  }
  return text + hang_lines_text(scenario, others);
}

}  // namespace locksim
