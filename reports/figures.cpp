#include "reports/figures.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace locksim {

double in_ns(Time time) { return static_cast<double>(time) / 1_ns; }

double throughput(const RunResult& result) {
  if (result.measured == 0) return 0;
  std::uint64_t acquisitions = 0;
  for (const LockStatistics& lock : result.locks) acquisitions += lock.acquisitions;
  return static_cast<double>(acquisitions) * in_ns(1_s) / in_ns(result.measured);
}

double total_ns_in(ThreadState state, const RunResult& result) {
  double sum = 0;
  for (const ThreadStatistics& thread : result.threads) sum += in_ns(thread.time[static_cast<std::size_t>(state)]);
  return sum;
}

std::vector<std::size_t> locks_by_waiting(const RunResult& result) {
  std::vector<std::pair<Uint128, std::size_t>> used;
  for (std::size_t name = 0; name < result.locks.size(); ++name) {
    const LockStatistics& lock = result.locks[name];
    if (lock.acquisitions + lock.inflations + lock.revocations + lock.failed_tries == 0) continue;
    used.emplace_back(Uint128{lock.wait.count()} * lock.wait.mean(), name);
  }
  std::ranges::sort(
      used, [](const auto& a, const auto& b) { return std::tie(b.first, a.second) < std::tie(a.first, b.second); });
  std::vector<std::size_t> names(used.size());
  std::ranges::transform(used, names.begin(), [](const auto& entry) { return entry.second; });
  return names;
}

GroupFigures figures_of(const ThreadGroup& group, const RunResult& result) {
  const auto threads = std::span(result.threads).subspan(group.first_thread, group.count);
  if (threads.empty()) return {};

  GroupFigures figures{.fewest_acquisitions = threads.front().acquisitions};
  Uint128 squares = 0;
  std::array<Uint128, thread_state_names.size()> times{};
  for (const ThreadStatistics& thread : threads) {
    figures.acquisitions += thread.acquisitions;
    figures.fewest_acquisitions = std::min(figures.fewest_acquisitions, thread.acquisitions);
    figures.most_acquisitions = std::max(figures.most_acquisitions, thread.acquisitions);
    figures.pinned_ns += in_ns(thread.pinned);
    squares += Uint128{thread.acquisitions} * thread.acquisitions;
    for (std::size_t state = 0; state < times.size(); ++state) times[state] += thread.time[state];
  }
  std::ranges::transform(times, figures.ns_by_state.begin(),
                         [](Uint128 sum) { return static_cast<double>(sum) / 1_ns; });
  if (squares != 0) {
    figures.fairness = static_cast<double>(Uint128{figures.acquisitions} * figures.acquisitions) /
                       static_cast<double>(squares * group.count);
  }
  return figures;
}

}  // namespace locksim
