#include "scenarios/running/interpreter.hpp"

#include "locks/holding.hpp"
#include "locks/synchronized/synchronizer.hpp"

namespace locksim {

Interpreter::Interpreter(World& world, const Program& program, std::uint32_t copy)
    : JavaThread(world.jvm, program.max_lock_depth),
      resting_before_(program.code.data()),
      random_(world.scenario->seed, id()),
      world_(&world),
      copy_(copy),
      program_(&program),
      locals_(program.locals, copy),
      loop_ends_(program.locals),
      own_values_(program.own_values) {}

[[gnu::flatten]] Time Interpreter::proceed() {
  using Op = Instruction::Op;
  if (!wake_from_rest()) return due();
  const Instruction* const code = program_->code.data();
  for (const Instruction* next = resting_before_;;) {
    const Instruction& instruction = *next++;
    if (instruction.begins_with_poll() && !try_poll()) return rest_until(rest(), Rest::before_step, instruction);
    const auto jump_unless = [&](bool goes_on) { next = goes_on ? next : code + instruction.target; };
    switch (instruction.op) {
      case Op::enter_object: enter_object(instruction); break;
      case Op::exit_object: exit_object(instruction); break;
      case Op::enter_ideal:
        if (try_enter_ideal(instruction)) break;
        return rest_until(never, Rest::in_ideal_queue, *next);
      case Op::exit_ideal: exit_ideal(instruction); break;
      case Op::enter_exclusive: enter_exclusive(instruction); break;
      case Op::exit_exclusive: exit_exclusive(instruction); break;
      case Op::enter_shared: enter_shared(instruction); break;
      case Op::exit_shared: exit_shared(instruction); break;
      case Op::sleep:
      case Op::sleep_until:
        if (const auto deadline = fall_asleep(instruction)) return rest_until(*deadline, Rest::asleep, *next);
        break;
      case Op::other: perform(*instruction.step); break;
      case Op::try_lock: jump_unless(try_lock(*instruction.step)); break;
      case Op::work: compute(instruction); break;
      case Op::begin_loop: jump_unless(begin_loop(instruction)); break;
      case Op::end_loop:
        if (is_last_iteration(instruction)) break;
        ++locals_[instruction.local];
        [[fallthrough]];
      case Op::repeat:
        take_back_edge(instruction);
        next = code + instruction.target;
        break;
      case Op::branch: jump_unless(condition_holds(*instruction.step)); break;
      case Op::jump: next = code + instruction.target; break;
      case Op::choose: next += choose(*instruction.step); break;
      case Op::pace: pace(); break;
      case Op::watch: watch(*instruction.step); break;
      case Op::begin_block: begin_block(instruction); break;
      case Op::end_block: end_block(instruction); break;
      case Op::take_request: take_request(instruction); break;
      case Op::finish_request: finish_request(instruction); break;
      case Op::jit_hook:
        if (run_hook(instruction)) ++next;
        break;
      case Op::end: end_run(); return never;
    }
  }
}

bool Interpreter::wake_from_rest() {
  switch (rest_) {
    case Rest::before_start: begin_run(); break;
    case Rest::before_step: finish_poll(); break;
    case Rest::in_ideal_queue:
      IdealLock::take_over(*this);
      complete_entry(*this, top_record(), true);
      ++acquisitions_;
      break;
    case Rest::asleep: return try_end_sleep();
  }
  return true;
}

void Interpreter::compute(const Instruction& instruction) {
  set_line(instruction.line);
  work(instruction.time.draw(random_));
  // So that a thread that never locks still lets time pass.
  if (pending() > 1_ms) [[unlikely]] {
    poll();
  }
}

void Interpreter::enter_object(const Instruction& instruction) {
  set_line(instruction.line);
  auto& object = static_cast<Object&>(resolve(*instruction.object));
  Heap::retain(object);
  if (acquire(*this, object, [&](LockRecord& record) { return synchronizer::enter(*this, object, record); }))
    ++acquisitions_;
}

void Interpreter::exit_object(const Instruction& instruction) {
  set_line(instruction.line);
  auto& object = static_cast<Object&>(*top_record().lock);
  release(*this, [&](const LockRecord& record) { synchronizer::exit(*this, object, record); });
  jvm().heap.release(object);
}

bool Interpreter::try_enter_ideal(const Instruction& instruction) {
  set_line(instruction.line);
  auto& lock = static_cast<IdealLock&>(resolve(*instruction.object));
  LockRecord& record = push_record(lock);
  if (record.outermost && !lock.try_enter(*this)) return false;
  if (complete_entry(*this, record, false)) ++acquisitions_;
  return true;
}

void Interpreter::exit_ideal(const Instruction& instruction) {
  set_line(instruction.line);
  release(*this, [&](const LockRecord& record) {
    if (record.outermost) static_cast<IdealLock&>(*record.lock).exit(*this);
  });
}

void Interpreter::perform(const Step& step) {
  set_line(step.line);
  std::visit(
      [this]<typename Action>(const Action& action) {
        // These have instructions of their own.
        constexpr bool is_sleep = std::same_as<Action, step::Sleep> || std::same_as<Action, step::SleepUntil>;
        if constexpr (!Block<Action> && !is_sleep) perform(action);
      },
      step.action);
}

bool Interpreter::begin_loop(const Instruction& instruction) {
  const auto& loop = std::get<step::CountedLoop>(instruction.step->action);
  set_line(instruction.line);
  const std::int64_t first = evaluate(loop.first);
  const std::int64_t last = evaluate(loop.last);
  locals_[instruction.local] = first;
  loop_ends_[instruction.local] = last;
  return first <= last;
}

void Interpreter::take_back_edge(const Instruction& instruction) {
  if (is_directed() && instruction.op != Instruction::Op::end_loop) [[unlikely]] {
    director().take_back_edge(*this);
  }
  const Time time = now() + pending();
  if (std::exchange(last_back_edge_, time) == time) [[unlikely]] {
    count_timeless_round(instruction, time);
  }
}

// By its steps, and over all threads, which may take turns at a free lock: both decide how long the host has spent.
void Interpreter::count_timeless_round(const Instruction& back_edge, Time time) {
  constexpr std::uint64_t limit = 1'000'000'000;
  const std::uint64_t steps = std::max<std::uint64_t>(&back_edge - &program_->code[back_edge.target], 10);
  if (std::exchange(world_->timeless_at, time) != time) world_->timeless_steps = 0;
  world_->timeless_steps += back_edge.op == Instruction::Op::end_loop ? steps : 10 * steps;
  if (world_->timeless_steps < limit) return;
  set_line(back_edge.line);
  fail("this loop has gone round and round, and no time has passed; give it some `work` or `sleep`");
}

}  // namespace locksim
