#include "scenarios/scenario.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace locksim {

std::uint32_t Scenario::thread_count() const {
  return threads.empty() ? 0 : threads.back().first_thread + threads.back().count;
}

bool Scenario::has_virtual_threads() const { return std::ranges::any_of(threads, &ThreadGroup::is_virtual); }

const ThreadGroup& Scenario::group_of(ThreadId thread) const {
  return *std::prev(std::ranges::upper_bound(threads, thread, {}, &ThreadGroup::first_thread));
}

std::string Scenario::thread_name(ThreadId thread) const {
  if (thread == no_thread) return "JVM";
  const ThreadGroup& group = group_of(thread);
  return group.indexed ? fmt::format("{}[{}]", group.name, thread - group.first_thread) : group.name;
}

std::string Scenario::object_name(ObjectId object) const {
  if (object == no_object) return {};
  const ObjectName& declared = objects[object.name];
  return declared.indexed ? fmt::format("{}[{}]", declared.name, object.index) : declared.name;
}

}  // namespace locksim
