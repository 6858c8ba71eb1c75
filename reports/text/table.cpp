#include "reports/text/table.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "reports/text/printable.hpp"

namespace locksim {
namespace {

// fmt pads by the room that text takes on a screen, where a Chinese character is two wide.
std::size_t screen_width(std::string_view text) {
  const std::size_t room = text.size() + 1;
  return room - (fmt::formatted_size("{:{}}", text, room) - text.size());
}

}  // namespace

Table::Table(const std::vector<Column>& columns) : rows_(1) {
  for (const Column& column : columns) {
    aligns_.push_back(column.align);
    rows_.front().push_back(column.heading);
  }
}

void Table::add(std::vector<std::string> row) {
  row.resize(aligns_.size());
  for (std::string& cell : row) cell = printable(cell);
  rows_.push_back(std::move(row));
}

std::string Table::text(std::size_t indent) const {
  std::vector<std::string> lines(rows_.size(), std::string(indent, ' '));
  for (std::size_t column = 0; column < aligns_.size(); ++column) {
    if (std::all_of(rows_.begin() + 1, rows_.end(), [column](const auto& row) { return row[column].empty(); }))
      continue;
    std::size_t width = 0;
    for (const auto& row : rows_) width = std::max(width, screen_width(row[column]));
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::string& cell = rows_[row][column];
      lines[row] +=
          aligns_[column] == Align::left ? fmt::format("{:<{}}  ", cell, width) : fmt::format("{:>{}}  ", cell, width);
    }
  }
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

}  // namespace locksim
