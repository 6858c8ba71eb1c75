#include <algorithm>

#include <fmt/format.h>

#include "scenarios/running/interpreter.hpp"
#include "scenarios/variable_written.hpp"
#include "scheduler/spin.hpp"

namespace locksim {

bool Interpreter::condition_holds(const Step& step) {
  set_line(step.line);
  const auto* const loop = std::get_if<step::While>(&step.action);
  const std::uint64_t writes_before = world_->writes;
  const bool holds = evaluate(loop != nullptr ? loop->condition : std::get<step::If>(step.action).condition) != 0;
  writes_seen_ = writes_before;
  if (!holds) rounds_watched_ = 0;
  return holds;
}

std::size_t Interpreter::choose(const Step& step) {
  const std::vector<std::uint64_t>& weights = std::get<step::Choose>(step.action).weights_so_far;
  return std::ranges::upper_bound(weights, random_.below(weights.back())) - weights.begin();
}

// Accesses that hit the cache are free, but a loop of nothing else must let time pass, or no write could ever come.
void Interpreter::pace() {
  if (now() + pending() == last_back_edge_) work(costs().spin_iteration);
}

void Interpreter::watch(const Step& step) {
  constexpr std::uint64_t rounds_between_checks = 1000;
  if (++rounds_watched_ % rounds_between_checks == 0 && !world_->scenario->duration) {
    const auto is_stuck = [](const JavaThread* thread) {
      return !thread->is_alive() || static_cast<const Interpreter*>(thread)->waits_in_vain();
    };
    if (std::ranges::all_of(jvm().threads.all(), is_stuck)) {
      throw RunStopped(&RunResult::livelock, mistake("this `while` waits for a write that no thread can ever make"));
    }
  }
  // An empty loop on one variable is a spin, which the engine can sleep through.
  const auto& loop = std::get<step::While>(step.action);
  if (!loop.body.empty() || loop.condition.count(Expression::Operator::variable) != 1 || variables_read_.empty()) return;
  const Word<std::int64_t>& word = world_->variables[variables_read_.front().first].word;
  const std::int64_t seen = variables_read_.front().second;
  const auto tries = static_cast<std::int32_t>(1_ms / costs().spin_iteration + 1);
  spin(*this, word.line(), tries, {.pace = {costs().spin_iteration}, .polls = true},
       [&] { return word.peek() != seen; });
}

bool Interpreter::waits_in_vain() const {
  return awaits_others() || (rounds_watched_ != 0 && writes_seen_ == world_->writes);
}

void Interpreter::begin_block(const Instruction& instruction) {
  arrive_at(instruction.line);
  block_starts_.push_back(now());
}

void Interpreter::end_block(const Instruction& instruction) {
  arrive_at(instruction.line);
  world_->result.blocks[instruction.target].record(now() - block_starts_.back());
  block_starts_.pop_back();
}

void Interpreter::perform(const step::Set& set) {
  const std::int64_t value = evaluate(set.value);
  world_->variables[set.variable].word.store(*this, value);
  ++world_->writes;
  events().emit(VariableWritten{here(), set.variable, value});
}

void Interpreter::perform(const step::Let& let) { own_values_[let.own_value] = evaluate(let.value); }

void Interpreter::perform(const step::Assert& assertion) {
  if (evaluate_slowly(assertion.condition) != 0) return;
  const std::string values = describe_values(assertion.condition, assertion.locals);
  throw RunStopped(&RunResult::failed_assertion, mistake(fmt::format("`{}` is false{}", assertion.text, values)));
}

// Of the expression that has just been evaluated: ", with items = 2, i = 7".
std::string Interpreter::describe_values(const Expression& expression, const std::vector<std::string>& locals) const {
  std::vector<std::string> values;
  const auto add = [&](const std::string& name, std::int64_t value) {
    std::string text = fmt::format("{} = {}", name, value);
    if (std::ranges::count(values, text) == 0) values.push_back(std::move(text));
  };
  const Scenario& scenario = *world_->scenario;
  for (const auto& [variable, value] : variables_read_) add(scenario.variables[variable].name, value);
  for (std::vector<const Expression*> left{&expression}; !left.empty();) {
    const auto& [op, number, operands] = *left.back();
    left.pop_back();
    if (op == Expression::Operator::local) add(locals[number], locals_[number]);
    if (op == Expression::Operator::own_value) add(scenario.group_of(id()).own_values[number], own_values_[number]);
    for (const Expression& operand : operands) left.insert(left.begin(), &operand);
  }
  return values.empty() ? "" : fmt::format(", with {}", fmt::join(values, ", "));
}

}  // namespace locksim
