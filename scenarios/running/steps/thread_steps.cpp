#include <fmt/core.h>

#include "scenarios/running/interpreter.hpp"

namespace locksim {

void Interpreter::perform(const step::Work& work) {
  const Time usual_interval = poll_interval();
  set_poll_interval(work.poll_interval.value_or(usual_interval));
  Task::work(work.time.draw(random_));
  poll();
  set_poll_interval(usual_interval);
  poll();
}

std::optional<Time> Interpreter::fall_asleep(const Instruction& instruction) {
  set_line(instruction.line);
  const Time deadline = (instruction.op == Instruction::Op::sleep ? now() : 0) + instruction.time.draw(random_);
  return begin_sleep(deadline) ? std::optional(deadline) : std::nullopt;
}

void Interpreter::perform(const step::Start& start) {
  for (JavaThread* const thread : resolve(start.threads)) {
    poll();
    if (thread->has_started()) {
      fail(
          fmt::format("{} has been started before, and Java starts a thread only once; give it a `count` and start "
                      "one copy at a time",
                      world_->scenario->thread_name(thread->id())));
    }
    thread->start(*this);
  }
}

void Interpreter::perform(const step::Join& join) {
  for (JavaThread* const thread : resolve(join.threads)) JavaThread::join(*thread);
}

void Interpreter::perform(const step::Yield& /*yield*/) { yield(); }

void Interpreter::perform(const step::Park& park) { JavaThread::park(draw_timeout(park.timeout)); }

void Interpreter::perform(const step::Unpark& unpark) {
  for (JavaThread* const thread : resolve(unpark.threads)) {
    poll();
    if (thread->is_alive()) JavaThread::unpark(*thread);
  }
}

void Interpreter::perform(const step::Interrupt& interrupt) {
  for (JavaThread* const thread : resolve(interrupt.threads)) {
    poll();
    JavaThread::interrupt(*thread);
  }
}

}  // namespace locksim
