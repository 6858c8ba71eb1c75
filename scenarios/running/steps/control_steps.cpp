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
  if (!holds && is_in_endless_spin()) scheduler().set_endless_spin(*this, nullptr);
  if (loop != nullptr) {
    world_->idle_loops.note_test(id(), step, holds, writes_before);
    scheduler().count_waiting_round();
  }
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
  const auto& loop = std::get<step::While>(step.action);
  // With a duration, a loop that works until it is told to stop may well be meant to run to the end.
  if (loop.body.empty() || !world_->scenario->duration) {
    if (!is_in_endless_spin()) scheduler().set_endless_spin(*this, &has_missed_a_write_);
    scheduler().check_for_endless_spins();
  }
  if (loop.body.empty() && loop.condition.count(Expression::Operator::variable) == 1 && !variables_read_.empty()) {
    spin_while_unchanged(world_->variables[variables_read_[0].first], variables_read_[0].second);
  }
}

// The same as going round an empty loop, for a time, but the engine can sleep through it.
void Interpreter::spin_while_unchanged(const Word<std::int64_t>& word, std::int64_t value) {
  constexpr Time most_tries = 1 << 28;
  const Time each_try = costs().spin_iteration;
  const auto tries = static_cast<std::int32_t>(std::min(std::max(1_us, now() / 16) / each_try + 1, most_tries));
  spin(*this, word.line(), tries, {.pace = {each_try}, .polls = true}, [&] { return word.peek() != value; });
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

void Interpreter::take_request(const Instruction& instruction) {
  arrive_at(instruction.line);
  const Time arrival = world_->pools.at(instruction.target).take_request(*this);
  block_starts_.push_back(arrival);
  poll();
  if (arrival > now()) idle_until(arrival);
}

void Interpreter::finish_request(const Instruction& instruction) {
  arrive_at(instruction.line);
  world_->pools.at(instruction.target).count_served(now() - block_starts_.back());
  block_starts_.pop_back();
}

void Interpreter::perform(const step::Set& set) {
  const std::int64_t value = evaluate(set.value);
  world_->variables[set.variable].store(*this, value);
  ++world_->writes;
  events().emit(VariableWritten{here(), set.variable, value});
}

void Interpreter::perform(const step::Let& let) { own_values_[let.own_value] = evaluate(let.value); }

void Interpreter::perform(const step::Assert& assertion) {
  if (evaluate_slowly(assertion.condition) != 0) return;
  const std::string values = describe_values(assertion.condition, assertion.locals);
  throw AssertionFailed(mistake(fmt::format("`{}` is false{}", assertion.text, values)).what());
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
