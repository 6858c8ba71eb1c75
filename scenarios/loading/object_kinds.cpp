#include "scenarios/loading/object_kinds.hpp"

#include <limits>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

constexpr std::int64_t largest_java_int = std::numeric_limits<std::int32_t>::max();

LockOption fair_option() { return {"fair", LockOption::Kind::boolean, 0}; }

KindForm read_lock_form(const Node& name) {
  const std::vector<KindForm> forms = lock_forms();
  Words names;
  for (const KindForm& form : forms) names.push_back(form.name);
  return forms[read_choice(name, names)];
}

std::int64_t read_option(const LockOption& option, const Node* node) {
  if (node == nullptr) return option.default_value;
  if (option.kind == LockOption::Kind::boolean) return read_boolean(*node) ? 1 : 0;
  return read_integer(*node, -largest_java_int - 1, largest_java_int);
}

}  // namespace

std::vector<KindForm> lock_forms() {
  std::vector<KindForm> forms{
      {"synchronized", LockKind::java_object},
      {"ideal", LockKind::ideal},
      {"ReentrantReadWriteLock", LockKind::read_write, {fair_option()}},
      {"Semaphore", LockKind::semaphore, {{"permits", LockOption::Kind::integer, 1}, fair_option()}},
  };
  for (std::size_t i = 0; i < lock_types().size(); ++i) {
    const LockType& type = lock_types()[i];
    forms.push_back(
        {type.name, type.name == "ReentrantLock" ? LockKind::reentrant : LockKind::exclusive, type.options, i});
  }
  return forms;
}

void read_object_kind(const Node& entry, ObjectName& object) {
  KindForm form{"plain object", LockKind::java_object};
  Words keys{"class", "count", "length", "lock", "condition", "queue"};
  if (const Node* capacity = entry.find("queue")) {
    form = {"queue", LockKind::queue, {fair_option()}};
    keys = {"queue", "count"};
    object.settings["queue"] = read_integer(*capacity, 1, largest_java_int);
  } else if (entry.find("condition") != nullptr) {
    form = {"condition", LockKind::condition};
    keys = {"condition", "count"};
  } else if (const Node* lock = entry.find("lock")) {
    form = read_lock_form(*lock);
  }
  for (const LockOption& option : form.options) keys.emplace_back(option.name);
  entry.check_keys(form.kind == LockKind::java_object ? "an object" : fmt::format("this {}", form.name), keys);
  object.kind = form.kind;
  object.lock_type = form.lock_type;
  for (const LockOption& option : form.options)
    object.settings[option.name] = read_option(option, entry.find(option.name));
}

std::string describe_kind(const ObjectName& object) {
  const std::string name = in_quotes(object.name);
  switch (object.kind) {
    case LockKind::java_object: return name + " is a plain object; take it with `sync`, or declare it as what you need";
    case LockKind::ideal: return name + " is an ideal lock; take it with `lock`, or remove its `lock` key";
    case LockKind::read_write: return name + " is a ReentrantReadWriteLock; use `read` or `write`";
    case LockKind::semaphore: return name + " is a Semaphore; use `lock`, or `acquire` and `release`";
    case LockKind::condition: return name + " is a condition; use `await`, `signal` or `signal_all`";
    case LockKind::queue: return name + " is a queue; use `put` or `take`";
    default: return fmt::format("{} is a {}; take it with `lock`", name, lock_types()[object.lock_type].name);
  }
}

}  // namespace locksim::loading
