#include "scenarios/loading/names.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "scenarios/loading/object_kinds.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

// Reports repeat a name on every row.
constexpr std::size_t max_name_bytes = 200;
// Each thread has room for all of its group's.
constexpr std::size_t max_own_values = 100;

void check_name(std::string_view name, const Node& node) {
  const auto unfit = [](unsigned char c) { return c < ' ' || c == 0x7f || c == '[' || c == ']'; };
  if (name.empty() || trimmed(name) != name || std::ranges::any_of(name, unfit)) {
    node.fail(in_quotes(name) +
              " cannot be a name: use text without brackets or control characters, and `count` for several");
  }
  if (name.size() > max_name_bytes) node.fail(fmt::format("the name is past the limit of {} bytes", max_name_bytes));
}

template <typename Declared>
Words names_of(const std::vector<Declared>& all) {
  Words names;
  for (const Declared& declared : all) names.emplace_back(declared.name);
  return names;
}

}  // namespace

void Names::declare_objects(const Node& section) {
  for (const Node& entry : section.entries()) {
    add_object(entry, entry.key, entry);
    read_object_kind(entry, scenario_.objects.back());
    usage_.back().shared = true;
  }
  std::uint64_t library_locks = 0;
  for (std::uint32_t name = 0; name < section.children.size(); ++name) {
    const Node& entry = section.children[name];
    ObjectName& object = scenario_.objects[name];
    if (object.kind == LockKind::condition) link_condition(entry, name);
    object.initial_count = usage_[name].first_count;
    if (object.kind > LockKind::ideal) library_locks += object.initial_count;
    if (library_locks > max_library_locks) {
      entry.fail(fmt::format("with these, the scenario is past the limit of {} locks, conditions and queues",
                             format_count(max_library_locks)));
    }
  }
}

void Names::link_condition(const Node& entry, std::uint32_t name) {
  const Node& lock_name = *entry.find("condition");
  ObjectName& condition = scenario_.objects[name];
  condition.lock_of_condition = object_named(lock_name.scalar(), lock_name);
  const ObjectName& lock = scenario_.objects[condition.lock_of_condition];
  if (lock.kind != LockKind::reentrant) {
    lock_name.fail(
        fmt::format("a condition needs a ReentrantLock; declare {} with `lock: ReentrantLock`", in_quotes(lock.name)));
  }
  if (!lock.indexed) return;
  const std::uint32_t locks = usage_[condition.lock_of_condition].first_count;
  if (condition.indexed && usage_[name].first_count != locks) {
    entry.fail(
        fmt::format("each of the {} locks of {} has one such condition; remove `count`", locks, in_quotes(lock.name)));
  }
  condition.indexed = true;
  usage_[name].first_count = usage_[name].largest_count = locks;
}

void Names::declare_group(const Node& entry) {
  check_name(entry.key, entry);
  entry.check_keys("a thread", {"count", "do", "virtual", "arrivals"});
  const Node* count = entry.find("count");
  own_values_.emplace_back();
  groups_.emplace(entry.key, scenario_.threads.size());
  scenario_.threads.push_back({.name = entry.key,
                               .line = entry.place.line,
                               .indexed = count != nullptr,
                               .count = count == nullptr ? 1 : read_count(*count, 0, max_threads),
                               .first_thread = scenario_.thread_count(),
                               .body = {}});
  if (scenario_.thread_count() > max_threads) {
    entry.fail(fmt::format("with these, the scenario is past the limit of {} threads", format_count(max_threads)));
  }
}

void Names::declare_variable(const Node& entry) {
  using Long = std::numeric_limits<std::int64_t>;
  check_expression_name(entry.key, entry.place);
  variables_.emplace(entry.key, scenario_.variables.size());
  scenario_.variables.push_back({entry.key, read_integer(entry, Long::min(), Long::max())});
}

std::uint32_t Names::own_value(std::string_view name, const Node& step, std::uint32_t group) {
  std::vector<std::string>& names = scenario_.threads[group].own_values;
  const auto [entry, fresh] = own_values_[group].emplace(name, names.size());
  if (fresh) names.emplace_back(name);
  if (names.size() > max_own_values) {
    step.fail(fmt::format("this thread is past the limit of {} names for `let`; use some again", max_own_values));
  }
  return entry->second;
}

std::uint32_t Names::block(const Node& name) {
  check_name(name.scalar(), name);
  const auto [entry, fresh] = blocks_.emplace(name.text, scenario_.blocks.size());
  if (fresh) scenario_.blocks.push_back(name.text);
  return entry->second;
}

void Names::declare_new(const Node& step) {
  const Node& name = *step.find("new");
  if (!objects_.contains(name.scalar())) add_object(name, name.text, step);
  const step::New made = read_allocation(step);
  usage_[made.name].largest_count = std::max(usage_[made.name].largest_count, made.count);
}

void Names::add_object(const Node& name_node, const std::string& name, const Node& keys) {
  check_name(name, name_node);
  const Node* count = keys.find("count");
  const std::uint32_t first_count = count == nullptr ? 1 : read_count(*count, 1, max_objects);
  objects_.emplace(name, scenario_.objects.size());
  scenario_.objects.push_back({.name = name,
                               .line = name_node.place.line,
                               .indexed = count != nullptr,
                               .class_index = read_class(keys, {"Object"})});
  usage_.push_back({&name_node, first_count, first_count});
}

step::New Names::read_allocation(const Node& step) {
  const Node& name_node = *step.find("new");
  const std::uint32_t name = objects_.at(name_node.text);
  const ObjectName& object = scenario_.objects[name];
  const Node* count = step.find("count");
  if (object.kind != LockKind::java_object) {
    name_node.fail("`new` makes only plain objects, and " + describe_kind(object));
  }
  if (count != nullptr && !object.indexed) {
    count->fail(fmt::format("{} is a single object on line {}; give it a `count` there too, or use another name",
                            in_quotes(object.name), object.line));
  }
  return {name, read_class(step, scenario_.classes[object.class_index]),
          count == nullptr ? usage_[name].first_count : read_count(*count, 1, max_objects)};
}

std::uint32_t Names::read_class(const Node& keys, ClassDeclaration declared) {
  if (const Node* name = keys.find("class")) {
    std::string_view element = name->scalar();
    while (element.ends_with("[]")) element.remove_suffix(2);
    check_name(element, *name);
    declared = {name->text};
    if (element != name->text) declared.array_length = 0;
  }
  if (const Node* length = keys.find("length")) {
    if (!declared.array_length)
      length->fail("only an array has a `length`; use `count` for several objects, or a class such as 'int[]'");
    declared.array_length = read_count(*length, 0, std::numeric_limits<std::int32_t>::max());
  }
  const auto [entry, fresh] = classes_.try_emplace({declared.name, declared.array_length}, scenario_.classes.size());
  if (fresh) scenario_.classes.push_back(std::move(declared));
  return entry->second;
}

Names::Usage& Names::mention(std::uint32_t name, std::uint32_t group) {
  Usage& usage = usage_[name];
  if (!usage.group) usage.group = group;
  if (usage.group != group) usage.shared = true;
  return usage;
}

step::New Names::make_object(const Node& step, std::uint32_t group) {
  const step::New made = read_allocation(step);
  mention(made.name, group).made = true;
  return made;
}

std::uint32_t Names::object_named(std::string_view name, const Node& user) const {
  const auto found = objects_.find(name);
  if (found == objects_.end()) {
    user.fail(fmt::format("undefined object {}: neither `objects` nor a `new` makes it{}", in_quotes(name),
                          suggest(name, names_of(scenario_.objects))));
  }
  return found->second;
}

std::uint32_t Names::use_object(std::string_view name, const Node& user, std::uint32_t group) {
  const std::uint32_t number = object_named(name, user);
  Usage& usage = mention(number, group);
  if (!usage.made && usage.use_before_new == nullptr) usage.use_before_new = &user;
  return number;
}

std::uint32_t Names::group_named(std::string_view name, const Node& user) const {
  const auto found = groups_.find(name);
  if (found == groups_.end()) {
    user.fail(fmt::format("undefined thread {}{}", in_quotes(name), suggest(name, names_of(scenario_.threads))));
  }
  return found->second;
}

void Names::finish() {
  std::uint64_t total = 0;
  for (std::size_t name = 0; name < usage_.size(); ++name) {
    const Usage& usage = usage_[name];
    ObjectName& object = scenario_.objects[name];
    object.local = !usage.shared;
    if (object.local && usage.use_before_new != nullptr) {
      usage.use_before_new->fail(
          fmt::format("{} is used before its `new` on line {}; move that up, or declare it under `objects`",
                      in_quotes(object.name), object.line));
    }
    total += std::uint64_t{usage.largest_count} * (object.local ? scenario_.threads[usage.group.value_or(0)].count : 1);
    if (total > max_objects) {
      usage.declaration->fail(fmt::format("with {}, the scenario is past the limit of {} objects at a time",
                                          in_quotes(object.name), format_count(max_objects)));
    }
  }
}

}  // namespace locksim::loading
