#include "scenarios/running/run.hpp"

#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "scenarios/blame/profiler.hpp"
#include "scenarios/running/deadlock.hpp"
#include "scenarios/running/interpreter.hpp"

namespace locksim {
namespace {

class Run {
 public:
  Run(const Scenario& scenario, EventStream& events, EngineMode mode, BlameMode blame, SchedulePolicy* policy)
      : world_(scenario, events, mode, policy), profiler_(scenario, world_.jvm, blame) {
    jit::Plan plan = jit::plan_for(scenario);
    world_.result.lock_decisions = std::move(plan.decisions);
    for (const ThreadGroup& group : scenario.threads) {
      const Program& program = programs_.emplace_back(compile(scenario, plan, group));
      note_expectations(program);
      for (std::uint32_t copy = 0; copy < group.count; ++copy) {
        threads_.emplace_back(world_, program, copy);
        threads_.back().set_line(group.line);
        if (group.is_virtual) threads_.back().make_virtual();
      }
    }
    world_.jvm.start_services();
    world_.result.threads.resize(threads_.size());
  }

  RunResult execute() {
    try {
      simulate();
      world_.result.deadlock = find_stuck_threads(world_);
    } catch (const InvariantBroken& broken) {
      world_.result.broken_invariant = describe(broken);
    } catch (const AssertionFailed& failed) {
      world_.result.failed_assertion = failed.what();
    } catch (const InputError& mistake) {
      // If only some schedules show it, it is a race: Java would throw there.
      if (director() == nullptr || director()->outcome().schedule.empty()) throw;
      world_.result.broken_invariant = mistake.what();
    }
    return finish();
  }

 private:
  const Scenario& scenario() const { return *world_.scenario; }
  const Director* director() { return world_.jvm.scheduler.director(); }
  Time now() { return world_.jvm.scheduler.engine().now(); }

  void note_expectations(const Program& program) {
    for (const Instruction& instruction : program.code) {
      const auto* const print =
          instruction.step == nullptr ? nullptr : std::get_if<step::Print>(&instruction.step->action);
      if (print != nullptr && !print->expect.empty() && director() == nullptr)
        world_.unreached_expectations.insert(instruction.line);
    }
  }

  void simulate() {
    Scheduler& scheduler = world_.jvm.scheduler;
    for (Interpreter& thread : threads_) {
      if (!scenario().group_of(thread.id()).waits_for_start) thread.launch();
    }
    scheduler.set_hang_test([this] { return is_hung(world_); });
    if (scenario().warmup != 0) {
      scheduler.run_until(scenario().warmup);
      end_warmup();
    }
    // A director's clock adds up all threads' work, and would reach the duration of a scenario that ends in time.
    const bool heeds_duration = scenario().duration && (director() == nullptr || scenario().is_endless);
    profiler_.run_until(heeds_duration ? scenario().duration.value_or(0) : time_limit);
    if (now() >= time_limit && !scenario().duration && director() == nullptr) {
      throw InputError(scenario().file, 0, "the run is not over after 30 simulated days, the limit; set a `duration`");
    }
  }

  void end_warmup() {
    RunResult& result = world_.result;
    add_lock_totals();
    std::ranges::fill(world_.locks, LockStatistics{});
    std::ranges::fill(result.blocks, Histogram{});
    for (auto& [group, pool] : world_.pools) pool.end_warmup();
    for (const Interpreter& thread : threads_)
      result.threads[thread.id()] = {thread.acquisitions(), thread.time_by_state(), thread.pinned_time()};
    warmup_end_ = now();
  }

  void add_lock_totals() {
    for (const LockStatistics& lock : world_.locks) {
      world_.result.acquisitions += lock.acquisitions;
      world_.result.elided += lock.elided;
    }
  }

  // A thread that starves has no wait in the histogram, as it never got the lock.
  void count_open_waits() {
    for (Interpreter& thread : threads_) {
      if (thread.records().empty() || thread.top_record().held) continue;
      LockStatistics& lock = *thread.top_record().lock->statistics;
      ++lock.still_waiting;
      lock.longest_open_wait = std::max(lock.longest_open_wait, now() - thread.top_record().since);
    }
  }

  RunResult finish() {
    RunResult& result = world_.result;
    result.blame = profiler_.finish();
    for (Interpreter& thread : threads_) {
      // So far these are the figures at the end of the warm-up.
      ThreadStatistics& statistics = result.threads[thread.id()];
      statistics.acquisitions = thread.acquisitions() - statistics.acquisitions;
      std::ranges::transform(thread.time_by_state(), statistics.time, statistics.time.begin(), std::minus());
      statistics.pinned = thread.pinned_time() - statistics.pinned;
      if (thread.state() != ThreadState::absent) thread.set_state(ThreadState::absent);
    }
    count_open_waits();
    add_lock_totals();
    result.locks = std::move(world_.locks);
    for (const auto& variable : world_.variables) result.variables.push_back(variable.peek());
    for (auto& [group, pool] : world_.pools) result.pools.emplace(group, pool.finish(now()));
    if (director() != nullptr) {
      result.directed = director()->outcome();
      result.directed.was_cut_short |= scenario().is_endless && now() >= scenario().duration.value_or(time_limit);
    }
    result.unreached_expectations.assign(world_.unreached_expectations.begin(), world_.unreached_expectations.end());
    result.simulated = now();
    result.measured = now() - warmup_end_;
    result.events = world_.jvm.scheduler.events().count();
    result.digest = world_.jvm.scheduler.events().digest();
    result.safepoints = world_.jvm.safepoints.safepoint_statistics();
    result.handshakes = world_.jvm.safepoints.handshake_statistics();
    return std::move(result);
  }

  std::string describe(const InvariantBroken& broken) const {
    const std::string beside =
        broken.holder == no_thread ? "" : fmt::format(", while {} was inside", scenario().thread_name(broken.holder));
    return fmt::format("{}:{}: {} ({} on {}, at {}{})", scenario().file, broken.where.line, broken.invariant,
                       scenario().thread_name(broken.where.thread), scenario().object_name(broken.object),
                       format_time(broken.where.time), beside);
  }

  World world_;
  BlameProfiler profiler_;
  std::deque<Program> programs_;
  std::deque<Interpreter> threads_;
  Time warmup_end_ = 0;
};

}  // namespace

RunResult run_scenario(const Scenario& scenario, EventStream& events, EngineMode mode, BlameMode blame) {
  if (!scenario.schedule) return Run(scenario, events, mode, blame, nullptr).execute();
  FollowSchedule policy(*scenario.schedule);
  return run_scenario(scenario, events, policy);
}

RunResult run_scenario(const Scenario& scenario, EventStream& events, SchedulePolicy& policy) {
  return Run(scenario, events, EngineMode::tuned, BlameMode::off, &policy).execute();
}

}  // namespace locksim
