#include "scenarios/blame/profiler.hpp"

#include <algorithm>
#include <utility>

#include "scenarios/blame/thread_view.hpp"

namespace locksim {
namespace {

// The first two batches are exact.
constexpr std::uint64_t events_per_batch = 25'000;
constexpr Time samples_per_batch = 16;
constexpr std::size_t threads_per_sample = 16;
// The cost stays in bounds where the search for a lock's sharers is long, or a batch holds a long silence.
constexpr std::uint64_t events_per_thread_seen = 50;
constexpr std::uint64_t samples_before_slowing = 64;

}  // namespace

BlameProfiler::BlameProfiler(const Scenario& scenario, Jvm& jvm, BlameMode mode)
    : scenario_(&scenario), jvm_(&jvm), mode_(mode), random_(scenario.seed, ~std::uint64_t{0}) {}

void BlameProfiler::run_until(Time end) {
  if (mode_ != BlameMode::off) ledger_.emplace(*scenario_, *jvm_, blame_);
  if (mode_ == BlameMode::cheap) stop_after_each_batch();
  for (;;) {
    // An exponential gap has no memory, so a sample stands for the mean gap however often that changes.
    const Time due = blame_.is_exact()
                         ? never
                         : now() + 1 + static_cast<Time>(std::min<Uint128>(random_.exponential(mean_gap_), time_limit));
    jvm_->scheduler.run_until(std::min(due, end));
    if (now() == due) take_sample();
    if (now() >= end || !jvm_->scheduler.can_progress() || (now() != due && !batch_is_over_)) return;
    if (std::exchange(batch_is_over_, false)) end_batch();
  }
}

Blame BlameProfiler::finish() {
  if (ledger_) ledger_->close();
  return std::move(blame_);
}

void BlameProfiler::stop_after_each_batch() {
  batch_began_ = now();
  EventStream& events = jvm_->scheduler.events();
  events.sample([this, first = events.count() + 1](const Checkpoint& reached) {
    if (reached.events != first) {
      batch_is_over_ = true;
      jvm_->scheduler.return_to_host();
    }
    return reached.events + std::max(events_per_batch, events_per_thread_seen * std::exchange(threads_seen_, 0));
  });
}

void BlameProfiler::end_batch() {
  const Time length = now() - std::exchange(batch_began_, now());
  const Time previous = std::exchange(last_batch_length_, length);
  if (previous == never) return;
  // The shorter, as one silence says nothing about what follows it.
  mean_gap_ = 1 + std::min(length, previous) / samples_per_batch;
  samples_in_batch_ = 0;
  if (!ledger_) return;
  ledger_->close();
  ledger_.reset();
  blame_.exact_until = now();
}

void BlameProfiler::take_sample() {
  const std::span<JavaThread* const> all = jvm_->threads.all();
  const std::size_t asked = std::min(all.size(), threads_per_sample);
  Holder known;
  for (std::size_t i = 0; i < asked; ++i) {
    if (const Lockable* const lock = awaited_lock(*scenario_, asked == all.size() ? *all[i] : any_thread())) {
      charge_holder_of(*lock, Uint128{all.size()} * mean_gap_ / asked, known);
    }
  }
  ++blame_.samples;
  if (++samples_in_batch_ % samples_before_slowing == 0) mean_gap_ = std::min(2 * mean_gap_, time_limit);
}

void BlameProfiler::charge_holder_of(const Lockable& lock, Uint128 waiting, Holder& known) {
  if (lock.holder == nullptr && lock.sharers == 0) {
    blame_.waiting[{.lock = lock.id.name}] += waiting;
    return;
  }
  // A lock does not list its sharers, so threads are drawn until one is found.
  while (known.record == nullptr || known.record->lock != &lock) {
    known = {lock.holder != nullptr ? lock.holder : &any_thread()};
    for (const LockRecord& record : known.thread->records()) {
      if (record.lock == &lock && known.thread->is_hold(record)) known.record = &record;
    }
  }
  const Doing doing = doing_of(*known.thread, awaited_lock(*scenario_, *known.thread));
  blame_.waiting[culprit_of(*scenario_, known.thread->id(), lock, known.record->line, doing)] += waiting;
}

JavaThread& BlameProfiler::any_thread() {
  ++threads_seen_;
  return *jvm_->threads.all()[random_.below(jvm_->threads.all().size())];
}

}  // namespace locksim
