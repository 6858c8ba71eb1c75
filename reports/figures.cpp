#include "reports/figures.hpp"

#include <algorithm>
#include <span>

namespace locksim {

double in_ns(Time time) { return static_cast<double>(time) / 1_ns; }

double throughput(const RunResult& result) {
  if (result.measured == 0) return 0;
  std::uint64_t acquisitions = 0;
  for (const LockStatistics& lock : result.locks) acquisitions += lock.acquisitions;
  return static_cast<double>(acquisitions) * in_ns(1_s) / in_ns(result.measured);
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
