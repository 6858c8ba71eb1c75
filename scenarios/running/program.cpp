#include "scenarios/running/program.hpp"

#include <algorithm>

namespace locksim {
namespace {

class Compiler {
 public:
  explicit Compiler(const Scenario& scenario) : scenario_(&scenario) {}

  Program compile(const ThreadGroup& group) {
    add(group.body);
    program_.code.push_back({.op = Op::end, .line = group.line});
    return std::move(program_);
  }

 private:
  using Op = Instruction::Op;

  void add(const Steps& steps) {
    for (const Step& step : steps) {
      std::visit([&](const auto& action) { add(step, action); }, step.action);
    }
  }

  void add(const Step& step, const auto& /*action*/) { emit(Op::other, step); }

  void add(const Step& step, const step::Work& work) {
    emit(work.poll_interval ? Op::other : Op::work, step).time = work.time;
  }

  void add(const Step& step, const step::Sync& sync) {
    const bool is_ideal = scenario_->objects[sync.object.name].kind == LockKind::ideal;
    emit(is_ideal ? Op::enter_ideal : Op::enter_object, step).object = &sync.object;
    program_.max_lock_depth = std::max(program_.max_lock_depth, ++lock_depth_);
    add(sync.body);
    --lock_depth_;
    emit(is_ideal ? Op::exit_ideal : Op::exit_object, step);
  }

  void add(const Step& step, const step::CountedLoop& loop) {
    const std::uint32_t begin = next_address();
    program_.locals = std::max<std::size_t>(program_.locals, ++loop_depth_ + 1);
    emit(Op::begin_loop, step);
    add(loop.body);
    emit(Op::end_loop, step).target = begin + 1;
    --loop_depth_;
    program_.code[begin].target = next_address();
  }

  void add(const Step& step, const step::Forever& loop) {
    const std::uint32_t begin = next_address();
    add(loop.body);
    emit(Op::repeat, step).target = begin;
  }

  Instruction& emit(Op op, const Step& step) {
    return program_.code.emplace_back(Instruction{.op = op, .local = loop_depth_, .line = step.line, .step = &step});
  }

  std::uint32_t next_address() const { return static_cast<std::uint32_t>(program_.code.size()); }

  const Scenario* scenario_;
  Program program_;
  std::uint8_t loop_depth_ = 0;
  std::size_t lock_depth_ = 0;
};

}  // namespace

Program compile(const Scenario& scenario, const ThreadGroup& group) { return Compiler(scenario).compile(group); }

}  // namespace locksim
