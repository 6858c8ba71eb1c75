#pragma once

#include <string>
#include <vector>

#include "scenarios/expression.hpp"

namespace locksim {

// Writes expressions with the identifiers that are in scope, each numbered as Expression::value is.
struct JavaExpressions {
  std::vector<std::string> variables;
  std::vector<std::string> own_values;
  std::vector<std::string> locals{"id"};

  // A scenario's conditions are numbers, and Java's are not.
  std::string number(const Expression& expression) const;
  std::string condition(const Expression& expression) const;
  std::string index(const Expression& expression) const;

 private:
  std::string long_operand(const Expression& expression) const;
  std::string int_or_long_operand(const Expression& expression) const;
  std::string boolean_operand(const Expression& expression) const;
  std::string in_own_type(const Expression& expression) const;
  std::string arithmetic(const Expression& expression) const;
};

}  // namespace locksim
