#include "scenarios/running/pool.hpp"

#include <limits>

namespace locksim {

Pool::Pool(const Scenario& scenario, std::uint32_t group)
    : gaps_(scenario.threads[group].arrivals.value_or(TimeDistribution{})),
      random_(scenario.seed, pack(no_thread, group)),
      duration_(scenario.duration.value_or(time_limit)),
      next_arrival_(arrival_after(0)),
      next_arrival_at_halfway_(next_arrival_.peek()) {}

// One atomic step, for the price of a plain write: the pool's own queue is not what is being studied.
Time Pool::take_request(Task& self) {
  next_arrival_.line().write(self);
  const Time arrival = next_arrival_.peek();
  next_arrival_.poke(arrival_after(arrival), self.core());
  ++taken_;
  if (arrival >= self.now()) last_empty_ = arrival;
  if (self.now() <= duration_ / 2) next_arrival_at_halfway_ = next_arrival_.peek();
  return arrival;
}

PoolStatistics Pool::finish(Time end) {
  statistics_.backlog = count_backlog(end);
  statistics_.overloaded = end == duration_ && is_overloaded();
  return std::move(statistics_);
}

// Past a million, the rest is taken to arrive at the same rate.
std::uint64_t Pool::count_backlog(Time end) {
  constexpr std::uint64_t counted_exactly = 1'000'000;
  const Time first = next_arrival_.peek();
  Time arrival = first;
  std::uint64_t count = 0;
  for (; arrival <= end && count < counted_exactly; arrival = arrival_after(arrival)) ++count;
  if (arrival > end) return count;
  const Uint128 estimate = Uint128{count} * (end - first) / std::max<Time>(arrival - first, 1);
  return static_cast<std::uint64_t>(std::min<Uint128>(estimate, std::numeric_limits<std::int64_t>::max()));
}

// Through the run's second half the queue never emptied and its head fell further behind, and by more than chance
// explains: a pool that just keeps up with n random arrivals ends about the square root of n behind.
bool Pool::is_overloaded() const {
  const Time halfway = duration_ / 2;
  const bool falls_behind = duration_ - next_arrival_.peek() > halfway - next_arrival_at_halfway_;
  const Uint128 backlog = statistics_.backlog;
  const Uint128 arrived = backlog + taken_;
  const bool beyond_chance = backlog * backlog > 9 * arrived || (backlog >= 5 && 4 * backlog > arrived);
  return last_empty_ <= halfway && falls_behind && beyond_chance;
}

}  // namespace locksim
