// Builds the tree from yaml-cpp's events. Its own tree would drop a repeated key in silence, knows no merge keys, and
// lets an alias contain itself.
#include "scenarios/loading/yaml_reader.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include "scenarios/loading/text.hpp"

namespace locksim::loading {
namespace {

Place place_of(const YAML::Mark& mark, Place origin) {
  if (origin.file != command_line) origin.line = static_cast<Line>(mark.line + 1);
  return origin;
}

[[noreturn]] void refuse_nesting(const Place& place) {
  place.fail(fmt::format("lists and maps are nested past the limit of {} levels", max_yaml_nesting));
}

// yaml-cpp gives no event until a line's brackets close, and meanwhile keeps 240 bytes for each. This count takes in
// those of comments and quotes, so it allows far more than the limit.
void refuse_runaway_brackets(std::string_view text, const Place& origin) {
  std::size_t unclosed = 0;
  YAML::Mark mark;
  for (const char c : text) {
    if (c == '\n') ++mark.line;
    if ((c == ']' || c == '}') && unclosed > 0) --unclosed;
    if ((c == '[' || c == '{') && ++unclosed > 100 * max_yaml_nesting) refuse_nesting(place_of(mark, origin));
  }
}

// Turns keys and values in alternation into entries. A map's own keys win over merged ones, and earlier over later.
void pair_up(Node& map) {
  std::vector<Node> parts = std::exchange(map.children, {});
  std::vector<Node> merged;
  std::map<std::string, Line> seen;
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    const Node& key = parts[i];
    Node& value = parts[i + 1];
    if (key.kind != Node::Kind::scalar) key.fail("a key must be a word; put it in quotes");
    if (const auto [first, fresh] = seen.emplace(key.text, key.place.line); !fresh) {
      key.fail(fmt::format("repeated key {}: line {} has it too; keep one, or begin a new step with \"- \"",
                           in_quotes(key.text), first->second));
    }
    if (value.kind == Node::Kind::null && key.text.ends_with(')')) {
      key.fail("inside braces a comma ends a value; put the value in quotes, as in {work: 'uniform(1us, 3us)'}");
    }
    value.key = key.text;
    value.place = key.place;
    if (key.text != "<<") {
      map.children.push_back(std::move(value));
    } else if (value.kind == Node::Kind::list) {
      merged = std::move(value.children);
    } else {
      merged.push_back(std::move(value));
    }
  }
  for (const Node& other : merged) {
    for (const Node& entry : other.entries()) {
      if (seen.emplace(entry.key, entry.place.line).second) map.children.push_back(entry);
    }
  }
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(Place origin, std::string_view text)
      : text_(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)),
        origin_(std::move(origin)),
        root_{.place = origin_} {}

  Node take_root() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (documents_ > 1) return;  // a closing "---"
    open(Node::Kind::null, mark, anchor);
    close();
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    // YAML takes the start of `!done` for a tag. A quoted value has the tag "!" without anyone writing it.
    const bool is_negation = tag == "!" ? text_.substr(0, mark.pos + 1).ends_with('!') : tag.starts_with('!');
    open(Node::Kind::scalar, mark, anchor, is_negation ? std::string(trimmed(tag + ' ' + value)) : value);
    close();
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Place place = place_of(mark, origin_);
    const auto target = anchored_.find(anchor);
    if (target == anchored_.end()) place.fail("an alias cannot stand inside the value that it names; use `repeat`");
    admit(target->second, place);
    attach(target->second);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::list, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::map, mark, anchor);
  }
  void OnMapEnd() override {
    pair_up(open_.back().node);
    close();
  }

 private:
  struct Subtree {
    Node node;
    YAML::anchor_t anchor;
    std::size_t bytes;
    std::size_t height = 1;
  };

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, const std::string& text = {}) {
    const Place place = place_of(mark, origin_);
    if (documents_ > 1) place.fail("a second YAML document begins here; a file holds one, so remove the \"---\"");
    if (!is_utf8(text)) place.fail("this line is not valid UTF-8; save the file as UTF-8");
    Subtree tree{{.kind = kind, .place = place, .text = text}, anchor, ExpansionBudget::bytes_per_value + text.size()};
    admit(tree, place);
    open_.push_back(std::move(tree));
  }

  void close() {
    Subtree tree = std::move(open_.back());
    open_.pop_back();
    if (tree.anchor != YAML::NullAnchor) {
      budget_.spend(tree.bytes, tree.node.place);
      anchored_.emplace(tree.anchor, tree);
    }
    attach(std::move(tree));
  }

  void admit(const Subtree& tree, const Place& place) {
    budget_.spend(tree.bytes, place);
    if (open_.size() + tree.height > max_yaml_nesting) refuse_nesting(place);
  }

  void attach(Subtree tree) {
    if (open_.empty()) {
      root_ = std::move(tree.node);
      return;
    }
    Subtree& parent = open_.back();
    parent.bytes += tree.bytes;
    parent.height = std::max(parent.height, tree.height + 1);
    parent.node.children.push_back(std::move(tree.node));
  }

  std::string_view text_;
  Place origin_;
  Node root_;
  std::vector<Subtree> open_;
  std::map<YAML::anchor_t, Subtree> anchored_;
  ExpansionBudget budget_;
  int documents_ = 0;
};

bool has_unquoted_index(std::string_view line) {
  const std::size_t bracket = line.find('[');
  if (bracket == std::string_view::npos) return false;
  return (bracket > 0 && !leading_word(line.substr(bracket - 1)).empty()) ||
         has_unquoted_index(line.substr(bracket + 1));
}

// What an editor or a web page leaves in a line; empty if there is nothing of the kind.
std::string_view slip_in_line(std::string_view line) {
  line = line.substr(0, line.find('#'));
  if (trimmed(line).empty()) return {};
  if (line.find('\t') < line.find_first_not_of(white_space)) {
    return "a tab indents this line, and YAML allows only spaces there; replace it with spaces";
  }
  if (line.starts_with("```")) return "this is a Markdown fence, not YAML; remove the line";
  if (line.find("\u00a0") != std::string_view::npos) return "this line has a no-break space; type a plain one";
  if (line.find("\uff1a") < line.find(':')) return "this line has a full-width colon; type \": \" in ASCII";
  return {};
}

// yaml-cpp says what its parser met, which seldom names the slip.
[[noreturn]] void explain_syntax_error(const YAML::Exception& error, const std::string& text, const Place& origin) {
  constexpr std::size_t longest_line = 1000;
  std::istringstream lines(text);
  std::string line;
  for (YAML::Mark mark; mark.line <= error.mark.line && std::getline(lines, line); ++mark.line) {
    if (const std::string_view slip = slip_in_line(line); !slip.empty()) place_of(mark, origin).fail(slip);
  }
  const bool in_flow = error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW || error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW;
  std::string_view advice = "check the indentation, and put text that has \": \" or begins with a symbol in quotes";
  if (in_flow) advice = "check the commas, and that each bracket and brace is closed";
  if (in_flow && has_unquoted_index(line.substr(0, longest_line))) {
    advice = "inside braces or brackets, a value with brackets needs quotes, as in {print: 'users[0]'}";
  }
  place_of(error.mark, origin).fail(fmt::format("not valid YAML, {}; {}", in_quotes(error.msg), advice));
}

}  // namespace

Node read_yaml(const std::string& text, const Place& origin) {
  if (text.size() > max_file_bytes) {
    origin.fail(fmt::format("the file is past the limit of {} MiB; use `repeat`, `for` or `count` in place of copies",
                            max_file_bytes >> 20));
  }
  if (text.find('\r') != std::string::npos && text.find('\n') == std::string::npos) {
    origin.fail("the lines end in CR alone; save the file with LF or CRLF");
  }
  refuse_runaway_brackets(text, origin);
  std::istringstream stream(text);
  TreeBuilder builder(origin, text);
  try {
    YAML::Parser parser(stream);
    // An empty document may end the file. yaml-cpp finds an endless row of them after a stray comma.
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
      if (documents == 2) origin.fail(R"(something follows the YAML document; remove any stray "," or "---")");
    }
  } catch (const YAML::Exception& error) {
    explain_syntax_error(error, text, origin);
  }
  return builder.take_root();
}

}  // namespace locksim::loading
