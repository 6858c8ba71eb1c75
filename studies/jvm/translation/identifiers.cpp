#include "studies/jvm/translation/identifiers.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>

namespace locksim {
namespace {

// Arrays of references all have the same header.
std::string_view java_element_type(std::string_view array_class) {
  static constexpr auto primitives =
      std::to_array<std::string_view>({"boolean", "byte", "char", "short", "int", "long", "float", "double"});
  array_class.remove_suffix(std::string_view("[]").size());
  return std::ranges::find(primitives, array_class) != primitives.end() ? array_class : "Object";
}

std::string with_capital(std::string identifier) {
  identifier.front() = static_cast<char>(std::toupper(identifier.front()));
  return identifier;
}

}  // namespace

JavaIdentifiers::JavaIdentifiers(const Scenario& scenario) {
  for (const ObjectName& object : scenario.objects) objects.push_back(names.claim(object.name));
  for (const Variable& variable : scenario.variables) variables.push_back(names.claim(variable.name));
  for (const ThreadGroup& group : scenario.threads) groups.push_back(names.claim(group.name));
  for (const ClassDeclaration& type : scenario.classes) {
    classes.push_back(type.array_length ? std::string(java_element_type(type.name)) : names.claim(type.name));
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    group_classes.push_back(names.claim(with_capital(groups[i])));
    last_arrivals.push_back(scenario.threads[i].arrivals ? names.claim(groups[i] + "LastArrival") : "");
  }
  while (samples.size() < scenario.samples.size()) samples.push_back(names.claim("times"));
}

std::string_view java_type(LockKind kind) {
  switch (kind) {
    case LockKind::java_object: return "Object";
    case LockKind::reentrant: return "ReentrantLock";
    case LockKind::read_write: return "ReentrantReadWriteLock";
    case LockKind::semaphore: return "Semaphore";
    case LockKind::condition: return "Condition";
    case LockKind::queue: return "ArrayBlockingQueue";
    default: throw std::logic_error("this kind of lock has no Java type");
  }
}

}  // namespace locksim
