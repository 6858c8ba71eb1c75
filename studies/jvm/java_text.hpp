// Pieces of Java source.
#pragma once

#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "scenarios/distributions/time_distribution.hpp"
#include "scenarios/expression.hpp"

namespace locksim {

// Names a part of a scenario that has no translation.
struct NotInJava : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A string literal, which is safe in a line comment too. Long text is cut short.
std::string java_string(std::string_view text);

// Hands out identifiers as close to the user's names as Java allows, each once. They are ASCII, since a class's name
// becomes a file's.
class JavaNames {
 public:
  JavaNames();
  std::string claim(std::string_view wanted);

 private:
  std::set<std::string, std::less<>> taken_;
};

// Of type long. `locals` has the identifier for each slot.
std::string java_expression(const Expression& expression, std::span<const std::string> locals);

// In nanoseconds, with the units and distributions of Harness.java: "exp(2 * US)".
std::string java_time(Time time);
std::string java_time(const TimeDistribution& time);

}  // namespace locksim
