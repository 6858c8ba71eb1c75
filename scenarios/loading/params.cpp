#include "scenarios/loading/params.hpp"

#include <algorithm>
#include <map>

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

// With `last: $n - 1`, `2 * $last` must double the difference. So arithmetic is done before it joins other text.
std::string as_operand(const Node& param) {
  if (param.text.find_first_of("+-*/%<>=&|^?") == std::string::npos) return param.text;
  try {
    return std::to_string(parse_expression(param.text, param.place, {}).value);
  } catch (const InputError&) {
    return param.text;  // a flag, say
  }
}

class Params {
 public:
  void define(Node param) {
    if (!is_identifier(param.key)) {
      param.fail(in_quotes(param.key) + R"( cannot name a param; use letters, digits and "_", and no "$")");
    }
    if (param.kind != Node::Kind::null) param.scalar();
    substitute(param);
    const std::string source = param.place.line == 0 ? "the command line" : fmt::format("line {}", param.place.line);
    values_[param.key] = {param.text, as_operand(param),
                          fmt::format("${} is {}, from {}", param.key, in_quotes(param.text), source)};
  }

  void substitute(Node& node) {
    for (Node& child : node.children) substitute(child);
    if (node.text.find('$') != std::string::npos) node.text = expanded(node);
  }

 private:
  struct Value {
    std::string text;
    std::string operand;
    std::string note;
  };

  std::string expanded(Node& node) {
    const std::string_view text = node.text;
    std::string result;
    std::size_t done = 0;
    for (std::size_t dollar = text.find('$'); dollar != std::string_view::npos; dollar = text.find('$', dollar + 1)) {
      const ParamUse use(text.substr(dollar));
      const auto found = values_.find(use.name);
      if (found == values_.end()) {
        refuse_if_slip(node, dollar, use.name);
        continue;
      }
      const std::string& value = use.length == text.size() ? found->second.text : found->second.operand;
      budget_.spend(value.size(), node.place);
      result.append(text.substr(done, dollar - done)).append(value);
      done = dollar + use.length;
      add_note(node.place, found->second.note);
    }
    return result.append(text.substr(done));
  }

  static void add_note(Place& place, const std::string& note) {
    constexpr std::size_t long_enough = 200;
    if (place.note.size() > long_enough || place.note.find(note) != std::string::npos) return;
    place.note += (place.note.empty() ? "" : "; ") + note;
  }

  // A "$" may also be text: in a label, or in a Java name such as Map$Entry.
  void refuse_if_slip(const Node& node, std::size_t dollar, std::string_view name) const {
    if (!is_identifier(name) || same_word(node.key, "label") || same_word(node.key, "name")) return;
    if (dollar > 0 && !leading_word(std::string_view(node.text).substr(dollar - 1)).empty()) return;
    Words names;
    for (const auto& [known, value] : values_) names.emplace_back(known);
    node.fail(fmt::format("undefined param {}{}", in_quotes(name),
                          names.empty() ? "; give it a value under `params`" : suggest(name, names)));
  }

  std::map<std::string, Value, std::less<>> values_;
  ExpansionBudget budget_;
};

}  // namespace

void substitute_params(Node& root) {
  Params params;
  const Node* section = root.find("params");
  if (section != nullptr) {
    for (const Node& param : section->entries()) params.define(param);
  }
  for (Node& other : root.children) {
    if (&other != section) params.substitute(other);
  }
}

}  // namespace locksim::loading
