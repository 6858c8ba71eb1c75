#include "scenarios/loading/params.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loading/expression_parser.hpp"
#include "scenarios/loading/text.hpp"

namespace locksim::loading {
namespace {

// $name or ${name}, at the start of a text.
struct ParamUse {
  std::string_view name;
  std::size_t length;

  explicit ParamUse(std::string_view text) : name(leading_word(text.substr(1))), length(name.size() + 1) {
    if (!text.starts_with("${")) return;
    const std::string_view braced = leading_word(text.substr(2));
    if (!text.substr(2 + braced.size()).starts_with('}')) return;
    name = braced;
    length = braced.size() + 3;
  }
};

// With `last: $n - 1`, `2 * $last` must double the difference. So arithmetic is done before it joins other text. An
// argument may use what only a run knows, such as `i + 1`, and is then put in parentheses.
std::string as_operand(const Node& param, bool is_argument) {
  if (param.text.find_first_of("+-*/%<>=&|^?") == std::string::npos) return param.text;
  try {
    return std::to_string(parse_expression(param.text, param.place, {}).value);
  } catch (const InputError&) {
    return is_argument ? "(" + param.text + ")" : param.text;  // a flag, say
  }
}

void add_note(Place& place, const std::string& note) {
  constexpr std::size_t long_enough = 200;
  if (place.note.size() > long_enough || place.note.find(note) != std::string::npos) return;
  place.note += (place.note.empty() ? "" : "; ") + note;
}

}  // namespace

void Params::define(Node param) {
  if (!is_identifier(param.key)) {
    param.fail(in_quotes(param.key) + R"( cannot name a param; use letters, digits and "_", and no "$")");
  }
  if (param.kind != Node::Kind::null) param.scalar();
  substitute(param);
  const std::string source = param.place.line == 0 ? "the command line" : fmt::format("line {}", param.place.line);
  values_[param.key] = {param.text, as_operand(param, outer_ != nullptr),
                        fmt::format("${} is {}, from {}", param.key, in_quotes(param.text), source)};
}

void Params::substitute(Node& node) const {
  for (Node& child : node.children) substitute(child);
  if (node.text.find('$') != std::string::npos) node.text = expanded(node);
}

const Params::Value* Params::find(std::string_view name) const {
  if (const auto found = values_.find(name); found != values_.end()) return &found->second;
  return outer_ == nullptr ? nullptr : outer_->find(name);
}

std::string Params::expanded(Node& node) const {
  const std::string_view text = node.text;
  std::string result;
  std::size_t done = 0;
  for (std::size_t dollar = text.find('$'); dollar != std::string_view::npos; dollar = text.find('$', dollar + 1)) {
    const ParamUse use(text.substr(dollar));
    const Value* const found = find(use.name);
    if (found == nullptr) {
      refuse_if_slip(node, dollar, use.name);
      continue;
    }
    const bool is_operand = use.length != text.size() && !text.substr(dollar + use.length).starts_with('[');
    const std::string& value = is_operand ? found->operand : found->text;
    budget_.spend(value.size(), node.place);
    result.append(text.substr(done, dollar - done)).append(value);
    done = dollar + use.length;
    add_note(node.place, found->note);
  }
  return result.append(text.substr(done));
}

// A "$" may also be text: in a label, or in a Java name such as Map$Entry.
void Params::refuse_if_slip(const Node& node, std::size_t dollar, std::string_view name) const {
  if (!is_identifier(name) || same_word(node.key, "label") || same_word(node.key, "name")) return;
  if (dollar > 0 && !leading_word(std::string_view(node.text).substr(dollar - 1)).empty()) return;
  Words names;
  for (const Params* params = this; params != nullptr; params = params->outer_) {
    for (const auto& [known, value] : params->values_) names.emplace_back(known);
  }
  node.fail(fmt::format("undefined param {}{}", in_quotes(name),
                        names.empty() ? "; give it a value under `params`" : suggest(name, names)));
}

}  // namespace locksim::loading
