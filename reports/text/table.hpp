#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace locksim {

// Columns for a terminal. Every cell is made printable.
class Table {
 public:
  enum class Align { left, right };
  struct Column {
    std::string heading;
    Align align = Align::right;
  };

  explicit Table(const std::vector<Column>& columns);

  // A row may leave out cells at its end.
  void add(std::vector<std::string> row);
  bool empty() const { return rows_.size() == 1; }

  // A column whose cells are all empty is left out.
  std::string text(std::size_t indent = 0) const;

 private:
  std::vector<Align> aligns_;
  std::vector<std::vector<std::string>> rows_;  // the headings first
};

}  // namespace locksim
