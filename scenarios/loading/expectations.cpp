#include "scenarios/loading/expectations.hpp"

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"
#include "scenarios/printed_header.hpp"

namespace locksim::loading {
namespace {

std::string expected_thread(const Node& node, const Scope& scope) {
  const ThreadReference thread = scope.threads(node);
  const ThreadGroup& group = scope.scenario().threads[thread.group];
  if (!group.indexed) return group.name;
  if (!thread.copy || thread.copy->op != Expression::Operator::constant) {
    node.fail(fmt::format("`{}` needs one thread, with a constant index, as in '{}[0]'", node.key, group.name));
  }
  return fmt::format("{}[{}]", group.name, thread.copy->value);
}

std::string expected_mark(const Node& node) {
  // Sixteen digits without 0x would pass for a decimal number.
  const auto bits =
      node.text.size() == 1 || same_word(node.text.substr(0, 2), "0x") ? parse_unsigned(node.text) : std::nullopt;
  if (!bits) node.fail(in_quotes(node.text) + " is not a mark word; write 0x and up to 16 hex digits, such as 0x5");
  return fmt::format("{:#018x}", *bits);
}

std::string expected_text(std::string_view column, const Node& node, const Scope& scope) {
  if (node.kind == Node::Kind::null || node.scalar().empty()) return {};
  if (column == "thread" || column == "biased_to") return expected_thread(node, scope);
  if (column == "mark") return expected_mark(node);
  if (column == "state") {
    return std::string(lock_state_names.at(read_choice(node, {lock_state_names.begin(), lock_state_names.end()})));
  }
  if (column == "time_ns") return std::to_string(read_integer(node, 0, whole_ns(time_limit)));
  if (column == "epoch") return std::to_string(read_integer(node, 0, 3));
  if (column == "age") return std::to_string(read_integer(node, 0, MarkWord::max_age));
  if (column == "hashed") return read_boolean(node) ? "1" : "0";
  return node.text;
}

}  // namespace

std::vector<Expectation> read_expectations(const Node& map, const Scope& scope) {
  map.check_keys("`expect`", {mark_columns.begin(), mark_columns.end()});
  std::vector<Expectation> expectations;
  for (const std::string_view column : mark_columns) {
    if (const Node* value = map.find(column))
      expectations.push_back({std::string(column), expected_text(column, *value, scope)});
  }
  return expectations;
}

}  // namespace locksim::loading
