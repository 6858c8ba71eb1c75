#include "reports/bottlenecks.hpp"

#include <algorithm>
#include <initializer_list>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "reports/blame.hpp"
#include "reports/figures.hpp"
#include "reports/text/phrases.hpp"

namespace locksim {
namespace {

constexpr std::size_t most_bottlenecks = 5;
constexpr std::size_t most_lock_bottlenecks = 3;
constexpr double notable_share = 0.05;
constexpr double notable_cause = 0.15;  // of a lock's waiting
constexpr double saturated_share = 0.7;

double total_ns(const Histogram& times) { return in_ns(times.mean()) * static_cast<double>(times.count()); }

class Diagnosis {
 public:
  Diagnosis(const Scenario& scenario, const RunResult& result)
      : scenario_(scenario), result_(result), locks_(blame_by_lock(result.blame)) {}

  std::vector<Bottleneck> find() {
    for (const auto& [group, pool] : result_.pools) check_pool(scenario_.threads[group], pool);
    for (std::size_t i = 0; i < std::min(locks_.size(), most_lock_bottlenecks); ++i) check_lock(locks_[i]);
    check_throttling();
    check_pinning();
    check_spinning();
    for (const ThreadGroup& group : scenario_.threads) check_fairness(group);
    check_revocations();
    check_collections();
    check_time_to_safepoint();
    std::ranges::sort(found_, std::greater(), [](const Bottleneck& b) { return std::tie(b.weight, b.sentences); });
    found_.resize(std::min(found_.size(), most_bottlenecks));
    return std::move(found_);
  }

 private:
  using enum ThreadState;

  double ns_in(std::initializer_list<ThreadState> states) const {
    double sum = 0;
    for (const ThreadState state : states) sum += total_ns_in(state, result_);
    return sum;
  }

  void add(std::string_view kind, double weight, std::string sentence) {
    found_.push_back({kind, weight, {std::move(sentence)}});
  }

  void check_pool(const ThreadGroup& group, const PoolStatistics& pool) {
    if (!pool.overloaded) return;
    add("overloaded_pool", 2,
        fmt::format("The pool {} is overloaded: it served {} and left {} queued.", group.name,
                    counted(pool.latency.count(), "request"), format_count(pool.backlog)));
    found_.back().sentences.emplace_back("Its latency grows for as long as the run lasts.");
  }

  void check_lock(const LockBlame& lock) {
    if (lock.ns <= notable_share * active_ns_) return;
    const ObjectName& declared = scenario_.objects[lock.name];
    const double waited = std::min(lock.ns, active_ns_);  // an estimate can overshoot
    add("contended_lock", waited / active_ns_,
        fmt::format("Waiting for {} took {} of the threads' active time.", declared.name,
                    format_share(waited, active_ns_)));
    Bottleneck& found = found_.back();

    const bool is_one_mutex =
        !declared.indexed && declared.kind != LockKind::read_write && declared.kind != LockKind::semaphore;
    const double held = std::min(total_ns(result_.locks[lock.name].hold), measured_ns_);
    if (is_one_mutex && held >= saturated_share * measured_ns_) {
      found.kind = "saturated_lock";
      found.sentences.push_back(fmt::format("It is saturated: held for {} of the run, so more threads would only wait.",
                                            format_share(held, measured_ns_)));
    }
    std::array<bool, activity_names.size()> told{};
    for (const BlameShare& share : lock.shares) {
      const auto activity = static_cast<std::size_t>(share.culprit.doing.activity);
      const double ns = lock.ns_by_activity.at(activity);
      if (std::exchange(told.at(activity), true) || ns < notable_cause * lock.ns) continue;
      found.sentences.push_back(fmt::format("For {} of the waiting, {}.", format_share(ns, lock.ns), cause(share, ns)));
    }
  }

  // `largest` is part of the `ns` that its activity has in all.
  std::string cause(const BlameShare& largest, double ns) const {
    const Culprit& culprit = largest.culprit;
    if (culprit.doing.activity == Activity::nobody) return "nobody held it: the next thread was not there yet";
    const bool is_all = largest.ns == ns;
    const bool is_vague = culprit.doing.activity == Activity::other_lock && !is_all;
    return fmt::format("its holder was {}: {}{}, which took it at line {}",
                       is_vague ? "waiting for another lock" : describe(scenario_, culprit.doing),
                       is_all ? "" : "most often ", scenario_.threads[culprit.group].name, culprit.line);
  }

  void check_throttling() {
    const double ns = ns_in({throttled});
    if (ns <= notable_share * active_ns_) return;
    add("throttling", ns / active_ns_,
        fmt::format("The CPU limit throttled the threads for {} of their active time.", format_share(ns, active_ns_)));
  }

  void check_pinning() {
    double pinned = 0;
    for (const ThreadStatistics& thread : result_.threads) pinned += in_ns(thread.pinned);
    const double capacity = measured_ns_ * scenario_.machine.cores;
    if (pinned <= notable_share * capacity) return;
    add("pinned_carriers", std::min(1.0, pinned / capacity),
        fmt::format("Virtual threads that blocked while pinned kept {:.2f} carriers idle on average, with {}.",
                    pinned / measured_ns_, counted(scenario_.machine.cores, "core")));
  }

  void check_spinning() {
    std::uint64_t won = 0;
    std::uint64_t lost = 0;
    for (const LockStatistics& lock : result_.locks) {
      won += lock.spins_won;
      lost += lock.spins_lost;
    }
    const double spun = ns_in({spinning});
    const double cpu = ns_in({running, spinning});
    if (spun <= (lost > won ? notable_share : 0.25) * cpu || spun <= notable_share * measured_ns_) return;
    const std::string outcome =
        lost == 0 ? "" : fmt::format(", and {} of {} failed", format_count(lost), counted(won + lost, "round"));
    add("spinning", spun / active_ns_,
        fmt::format("Spinning burned {} of the CPU time that threads used{}.", format_share(spun, cpu), outcome));
  }

  void check_fairness(const ThreadGroup& group) {
    const GroupFigures figures = figures_of(group, result_);
    // Small counts differ by chance, and without contention it is not a lock's doing.
    const bool is_telling = figures.acquisitions >= std::uint64_t{100} * group.count && !group.arrivals &&
                            !locks_.empty() && locks_.front().ns > notable_share * active_ns_;
    if (!is_telling || figures.fairness >= 0.9) return;
    add("unfairness", 1 - figures.fairness,
        fmt::format("The threads of {} fared unequally: one made {}, and another {}.", group.name,
                    counted(figures.most_acquisitions, "acquisition"), format_count(figures.fewest_acquisitions)));
  }

  struct PauseTotal {
    std::uint64_t count = 0;
    double ns = 0;
  };

  static PauseTotal total_of(const PausesByCause& pauses, std::initializer_list<PauseCause> causes) {
    PauseTotal total;
    for (const PauseCause cause : causes) {
      total.count += pauses.at(static_cast<std::size_t>(cause)).pause.count();
      total.ns += total_ns(pauses.at(static_cast<std::size_t>(cause)).pause);
    }
    return total;
  }

  void check_pauses(std::string_view kind, PauseTotal total, std::uint64_t fewest, std::string_view what) {
    const double run = in_ns(result_.simulated);
    if (total.count < fewest || total.ns <= notable_share * run) return;
    const double ns = std::min(total.ns, run);  // handshakes can overlap
    add(kind, ns / run,
        fmt::format("{} {} for {} of the run.", format_count(total.count), what, format_share(ns, run)));
  }

  void check_revocations() {
    const auto causes = {PauseCause::revoke_bias, PauseCause::bulk_rebias, PauseCause::bulk_revoke};
    const std::size_t before = found_.size();
    check_pauses("revocation_storm", total_of(result_.safepoints, causes), 100,
                 "safepoints to revoke biases stopped all threads");
    check_pauses("revocation_storm", total_of(result_.handshakes, causes), 100,
                 "handshakes to revoke biases held up some thread");
    if (found_.size() != before) found_.back().sentences.emplace_back("Compare with -XX:-UseBiasedLocking.");
  }

  void check_collections() {
    check_pauses("collections", total_of(result_.safepoints, {PauseCause::young_gc, PauseCause::full_gc}), 10,
                 "collections stopped all threads");
  }

  void check_time_to_safepoint() {
    Time longest = 0;
    for (const PauseStatistics& pauses : result_.safepoints) longest = std::max(longest, pauses.time_to_stop.max());
    if (longest < 1_ms) return;
    add("time_to_safepoint", in_ns(longest) / in_ns(result_.simulated),
        fmt::format("A safepoint waited {} for the last thread to reach a poll, while the others stood still.",
                    format_time(longest)));
  }

  const Scenario& scenario_;
  const RunResult& result_;
  std::vector<LockBlame> locks_;
  double measured_ns_ = in_ns(result_.measured);
  // In which a thread has something to do.
  double active_ns_ = ns_in({running, spinning, runnable, blocked, safepoint, throttled});
  std::vector<Bottleneck> found_;
};

}  // namespace

std::vector<Bottleneck> find_bottlenecks(const Scenario& scenario, const RunResult& result) {
  if (scenario.schedule) return {};  // its timing is arranged
  return Diagnosis(scenario, result).find();
}

}  // namespace locksim
