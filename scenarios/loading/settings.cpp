#include "scenarios/loading/settings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/loading/yaml_reader.hpp"

namespace locksim::loading {
namespace {

// The entry that the path begins with. A name may itself hold dots.
Node* entry_on_path(Node& map, std::string_view path) {
  Node* in_other_case = nullptr;
  for (Node& entry : map.children) {
    const std::string_view head = path.substr(0, path.find('.', entry.key.size()));
    if (entry.key == head) return &entry;
    if (same_word(entry.key, head)) in_other_case = &entry;
  }
  return in_other_case;
}

// `depth` is that of `parent` below the root.
void write_at_path(Node& parent, std::string_view path, Node value, std::size_t depth = 0) {
  const Place& place = value.place;
  std::string_view head = path.substr(0, path.find('.'));
  if (depth == max_yaml_nesting) place.fail("the path is too long");
  if (parent.kind == Node::Kind::scalar) place.fail(in_quotes(parent.key) + " is a single value, with no keys in it");

  Node* child = nullptr;
  if (parent.kind == Node::Kind::list) {
    const auto position = parse_unsigned(head);
    if (!position || *position >= parent.children.size()) {
      place.fail(fmt::format("{} is a list of {}, numbered from 0, and has no item {}", in_quotes(parent.key),
                             parent.children.size(), in_quotes(head)));
    }
    child = &parent.children[*position];
  } else if (child = entry_on_path(parent, path); child != nullptr) {
    head = path.substr(0, child->key.size());
  } else if (depth == 1 && has_word({"params", "objects", "threads", "variables", "routines"}, parent.key)) {
    // A slip in a name would declare something new, and change nothing.
    place.fail(
        fmt::format("the scenario has no {} in `{}`{}", in_quotes(head), parent.key, suggest(head, parent.keys())));
  } else {
    parent.kind = Node::Kind::map;
    child = &parent.children.emplace_back(Node{.place = place, .key = std::string(head)});
  }

  if (head.size() < path.size()) {
    write_at_path(*child, path.substr(head.size() + 1), std::move(value), depth + 1);
  } else {
    value.key = child->key;
    *child = std::move(value);
  }
}

}  // namespace

void apply_setting(Node& root, std::string_view setting, const Words& root_keys) {
  const Place place{.note = "in the setting " + in_quotes(setting)};
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) place.fail("a setting is KEY=VALUE, such as machine.cores=8");
  const std::string key(trimmed(setting.substr(0, equals)));
  const std::string text(trimmed(setting.substr(equals + 1)));
  if (!is_utf8(setting)) place.fail("the setting is not valid UTF-8");
  const bool structured = text.starts_with('[') || text.starts_with('{');
  const Node value =
      structured ? read_yaml(text, place) : Node{.kind = Node::Kind::scalar, .place = place, .text = text};

  const Node* params = root.find("params");
  Words choices = params == nullptr ? Words{} : params->keys();
  if (std::ranges::find(choices, key) != choices.end()) {
    write_at_path(root, "params." + key, value);
    if (key != "seed") return;  // --seed means the run's seed, whatever the params are called
  }
  if (key.find('.') == std::string::npos && !has_word(root_keys, key)) {
    choices.insert(choices.end(), root_keys.begin(), root_keys.end());
    place.fail(fmt::format("{} is neither a param nor a key of the scenario{}", in_quotes(key), suggest(key, choices)));
  }
  write_at_path(root, key, value);
}

}  // namespace locksim::loading
