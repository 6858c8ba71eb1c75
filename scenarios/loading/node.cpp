#include "scenarios/loading/node.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"

namespace locksim::loading {
namespace {

[[noreturn]] void fail_kind(const Node& node, std::string_view wanted) {
  std::string found = "nothing";
  if (node.kind == Node::Kind::scalar) found = in_quotes(node.text);
  if (node.kind == Node::Kind::list) found = "a list";
  if (node.kind == Node::Kind::map) found = "a map";
  node.fail(
      fmt::format("expected {}{}, but found {}", wanted, node.key.empty() ? "" : " for " + in_quotes(node.key), found));
}

}  // namespace

void Place::fail(std::string_view cause) const {
  throw InputError(file, line, note.empty() ? std::string(cause) : fmt::format("{} ({})", cause, note));
}

std::string Place::to_string() const { return line == 0 ? std::string(file) : fmt::format("{}:{}", file, line); }

const std::string& Node::scalar() const {
  if (kind != Kind::scalar) fail_kind(*this, "a single value");
  return text;
}

const std::vector<Node>& Node::items() const {
  if (kind != Kind::list && kind != Kind::null) fail_kind(*this, "a list (lines that begin with \"- \")");
  return children;
}

const std::vector<Node>& Node::entries() const {
  if (kind != Kind::map && kind != Kind::null) fail_kind(*this, "a map (\"key: value\", with a space after the colon)");
  return children;
}

const Node* Node::find(std::string_view keyword) const {
  const auto found = std::ranges::find_if(children, [&](const Node& child) { return same_word(child.key, keyword); });
  return found == children.end() ? nullptr : &*found;
}

Words Node::keys() const {
  Words all;
  for (const Node& child : children) all.emplace_back(child.key);
  return all;
}

void Node::check_keys(std::string_view what, const Words& known) const {
  for (const Node& entry : entries()) {
    if (!has_word(known, entry.key)) {
      entry.fail(fmt::format("unknown key {} in {}{}", in_quotes(entry.key), what, suggest(entry.key, known)));
    }
    if (const Node* first = find(entry.key); first != &entry) {
      entry.fail(fmt::format("repeated key {}: line {} has it too; keep one", in_quotes(entry.key), first->place.line));
    }
  }
}

bool has_word(const Words& words, std::string_view word) {
  return std::ranges::any_of(words, [&](std::string_view other) { return same_word(other, word); });
}

void ExpansionBudget::spend(std::size_t bytes, const Place& place) {
  spent_ += bytes;
  if (spent_ <= limit) return;
  place.fail(fmt::format(
      "with aliases, params and routines expanded, the file is past the limit of {} MiB or a million values; "
      "use `repeat` or `count` in place of copies",
      limit >> 20));
}

}  // namespace locksim::loading
