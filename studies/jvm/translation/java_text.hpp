// Pieces of Java source.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "scenarios/distributions/fixed_point.hpp"
#include "support/units.hpp"

namespace locksim {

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
  std::map<std::string, int> last_numbers_;  // by stem
};

// In nanoseconds, with the units of Harness.java: "2 * US".
std::string java_time(Time time);

std::string java_double(Fixed number);

// Source text, indented as its blocks open and close.
class JavaLines {
 public:
  template <typename... Values>
  void line(fmt::format_string<Values...> form, Values&&... values) {
    text_ += std::string(4 * depth_, ' ') + fmt::format(form, std::forward<Values>(values)...) + '\n';
  }

  template <typename... Values>
  void open(fmt::format_string<Values...> form, Values&&... values) {
    line("{} {{", fmt::format(form, std::forward<Values>(values)...));
    ++depth_;
  }

  // Closes a block and opens its sequel, such as an `else`.
  void reopen(std::string_view head) {
    --depth_;
    open("}} {}", head);
  }

  void close() {
    --depth_;
    line("}}");
  }

  void blank_line() { text_ += '\n'; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace locksim
