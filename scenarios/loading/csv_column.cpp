#include "scenarios/loading/csv_column.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

constexpr std::size_t max_csv_columns = 100'000;

// The rows of RFC 4180, with any line ends, and with the separator that the first line has. Blank lines are skipped,
// and cells are trimmed.
class CsvRows {
 public:
  explicit CsvRows(const SourceFile& file) : rest_(file.text), place_{file.name} {
    if (rest_.find('\0') != std::string_view::npos) place_.fail("this is not UTF-8 text; save it as CSV in UTF-8");
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
    const std::string_view first_line = trimmed(rest_).substr(0, trimmed(rest_).find_first_of("\r\n"));
    if (const std::size_t at = first_line.find_first_of(",;\t"); at != std::string_view::npos)
      separator_ = first_line[at];
  }

  bool next() {
    while (!rest_.empty()) {
      read_row();
      if (std::ranges::any_of(cells_, [](const std::string& cell) { return !cell.empty(); })) return true;
    }
    return false;
  }

  const std::vector<std::string>& cells() const { return cells_; }
  // Without the empty cells that a separator at the line's end leaves.
  std::size_t filled_width() const {
    std::size_t width = cells_.size();
    while (width > 0 && cells_[width - 1].empty()) --width;
    return width;
  }
  const Place& place() const { return place_; }

 private:
  void read_row() {
    place_.line = next_line_;
    cells_.assign(1, "");
    for (bool quoted = false; !rest_.empty() || quoted;) {
      if (rest_.empty()) place_.fail("a quotation mark opens a cell and nothing closes it");
      const char c = take();
      if (c == '"' && quoted && rest_.starts_with('"')) {
        cells_.back() += take();
      } else if (c == '"' && (quoted || trimmed(cells_.back()).empty())) {
        quoted = !quoted;
      } else if (c == separator_ && !quoted) {
        add_cell();
      } else if (c == '\n' && !quoted) {
        break;
      } else {
        cells_.back() += c;
      }
    }
    for (std::string& cell : cells_) cell = std::string(trimmed(cell));
  }

  void add_cell() {
    if (cells_.size() == max_csv_columns)
      place_.fail(fmt::format("this row is past the limit of {} cells", format_count(max_csv_columns)));
    cells_.emplace_back();
  }

  // Every line end comes back as one line feed.
  char take() {
    const char c = rest_.front();
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    if (c != '\r' && c != '\n') return c;
    ++next_line_;
    return '\n';
  }

  std::string_view rest_;
  Place place_;
  char separator_ = ',';
  Line next_line_ = 1;
  std::vector<std::string> cells_;
};

struct CsvColumn {
  std::size_t position;
  bool has_heading;
};

CsvColumn find_column(const CsvRows& rows, const Node* column) {
  const Words first_row(rows.cells().begin(), rows.cells().end());
  if (column == nullptr && rows.filled_width() > 1) {
    rows.place().fail(fmt::format("there are {} columns; say which to read, with `column`", first_row.size()));
  }
  const std::string_view wanted = column == nullptr ? "1" : trimmed(column->scalar());
  const std::optional<std::uint64_t> number = parse_unsigned(wanted);
  if (number && *number >= 1 && *number <= first_row.size()) {
    const std::string_view cell = first_row[*number - 1];
    return {*number - 1, cell.find_first_of("0123456789.-") != 0};
  }
  const auto is_wanted = [&](std::string_view heading) { return same_word(heading, wanted); };
  const auto named = std::ranges::find_if(first_row, is_wanted);
  if (named == first_row.end()) {
    rows.place().fail(fmt::format("the first row must be the heading, and has no column {}{}", in_quotes(wanted),
                                  suggest(wanted, first_row)));
  }
  if (std::ranges::count_if(first_row, is_wanted) > 1) {
    rows.place().fail(fmt::format("several columns are called {}; give `column` a number, from 1", in_quotes(wanted)));
  }
  return {static_cast<std::size_t>(named - first_row.begin()), true};
}

}  // namespace

std::vector<Time> read_csv_times(const SourceFile& file, const Node* column, std::string_view unit) {
  CsvRows rows(file);
  std::vector<Time> times;
  if (!rows.next()) return times;
  const auto [position, has_heading] = find_column(rows, column);
  const std::size_t width = column == nullptr ? 1 : rows.cells().size();
  for (bool more = !has_heading || rows.next(); more && times.size() <= max_samples; more = rows.next()) {
    const std::vector<std::string>& cells = rows.cells();
    if (cells.size() <= position || rows.filled_width() > width) {
      rows.place().fail(
          fmt::format("this row has {} cells, and the first has {}; a decimal point is \".\"", cells.size(), width));
    }
    if (has_word({"total", "sum"}, cells.front())) rows.place().fail("this row is a total, not a time; remove it");
    if (!cells[position].empty()) times.push_back(parse_time(cells[position], rows.place(), unit));
  }
  return times;
}

}  // namespace locksim::loading
