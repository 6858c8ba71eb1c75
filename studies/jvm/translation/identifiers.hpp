#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/scenario.hpp"
#include "studies/jvm/translation/java_text.hpp"

namespace locksim {

// What a scenario's declarations are called in Java, numbered as in the Scenario.
struct JavaIdentifiers {
  explicit JavaIdentifiers(const Scenario& scenario);

  JavaNames names;
  std::vector<std::string> objects;
  std::vector<std::string> variables;
  std::vector<std::string> groups;
  std::vector<std::string> classes;        // an array class has its element's
  std::vector<std::string> group_classes;  // which hold the steps
  std::vector<std::string> last_arrivals;  // empty for a group that is no pool
  std::vector<std::string> samples;
};

// Of one object. Throws std::logic_error for a kind that Java lacks.
std::string_view java_type(LockKind kind);

// The program numbers its latencies: first the `measure` blocks, and then one for each group.
inline std::size_t latency_of_pool(const Scenario& scenario, std::uint32_t group) {
  return scenario.blocks.size() + group;
}

}  // namespace locksim
