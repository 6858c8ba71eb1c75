#include "scheduler/sharing/run_queue.hpp"

#include <algorithm>

namespace locksim {
namespace {

// How far a search goes into a long queue.
constexpr int search_limit = 32;

template <typename Sum>
Time floor_of(Sum sum, std::size_t count) {
  const auto divisor = static_cast<Time>(count);
  return static_cast<Time>(sum / divisor - (sum % divisor < 0 ? 1 : 0));
}

}  // namespace

void RunQueue::start(Entity& entity, Time now) {
  entity.lag = 0;
  clock_offset_ = -now;
  protected_until_ = slice_end_ = now + slice_;
}

void RunQueue::add(Entity& entity, Time now) {
  // It will pull the average towards itself, and should have its lag after that.
  const auto others = static_cast<Time>(waiting() + 1);
  entity.vruntime = average(now) - entity.lag - entity.lag / others;
  entity.slice_left = slice_;
  insert(entity);
}

void RunQueue::remove(Entity& entity, Time now) {
  entity.lag = std::clamp(average(now) - entity.vruntime, -most_lag_, most_lag_);
  erase(entity);
}

Entity* RunQueue::challenger(Time now, const Entity* woken) {
  if (now >= slice_end_) slice_end_ = now + slice_;
  Entity* const best = earliest_eligible(average(now));
  if (best == nullptr) return nullptr;
  const bool is_eligible = running_vruntime(now) <= average(now);
  if (now < protected_until_ && (is_eligible || best != woken)) return nullptr;
  return is_eligible && running_vruntime(slice_end_) < best->vruntime + best->slice_left ? nullptr : best;
}

void RunQueue::replace(Entity& running, Entity& next, Time now) {
  running.vruntime = running_vruntime(now);
  running.slice_left = now < slice_end_ ? slice_end_ - now : slice_;
  insert(running);
  run(next, now);
}

Entity* RunQueue::block(Entity& running, Time now) {
  running.lag = std::clamp(average(now) - running_vruntime(now), -most_lag_, most_lag_);
  if (entities_.empty()) return nullptr;
  Entity* const next = earliest_eligible(floor_of(vruntime_sum_, waiting()));
  run(*next, now);
  return next;
}

Entity* RunQueue::first_waiting() { return find_cold(never); }

Entity* RunQueue::find_cold(Time since) {
  int left = search_limit;
  for (Entity& entity : entities_) {
    if (entity.last_ran <= since) return &entity;
    if (--left == 0) break;
  }
  return nullptr;
}

Time RunQueue::average(Time now) const { return floor_of(vruntime_sum_ + running_vruntime(now), waiting() + 1); }

void RunQueue::insert(Entity& entity) {
  entities_.insert(entity);
  vruntime_sum_ += entity.vruntime;
}

void RunQueue::erase(Entity& entity) {
  entities_.erase(entities_.iterator_to(entity));
  vruntime_sum_ -= entity.vruntime;
}

Entity* RunQueue::earliest_eligible(Time average_vruntime) {
  Entity* best = nullptr;
  int left = search_limit;
  for (Entity& entity : entities_) {
    if (entity.vruntime > average_vruntime || left-- == 0) break;
    if (best == nullptr || entity.vruntime + entity.slice_left < best->vruntime + best->slice_left) best = &entity;
  }
  return best;
}

void RunQueue::run(Entity& entity, Time now) {
  erase(entity);
  clock_offset_ = entity.vruntime - now;
  protected_until_ = slice_end_ = now + entity.slice_left;
}

}  // namespace locksim
