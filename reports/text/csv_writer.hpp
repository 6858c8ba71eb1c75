#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace locksim {

// Text as a CSV field: quoted as in RFC 4180, and behind an apostrophe if a spreadsheet would take it for a formula.
class CsvText {
 public:
  CsvText() = default;
  explicit CsvText(std::string_view text);

  std::string_view encoded() const { return encoded_; }

 private:
  std::string encoded_;
};

// Keep a CsvText for text that comes again and again.
class CsvWriter {
 public:
  explicit CsvWriter(std::ostream& out) : out_(out) {}

  template <typename... Fields>
  void row(const Fields&... fields) {
    (field(fields), ...);
    end_row();
  }

  void field(std::string_view text) { field(CsvText(text)); }
  void field(const CsvText& text) {
    const std::string_view encoded = text.encoded();
    end_field(std::ranges::copy(encoded, room_for(encoded.size())).out);
  }
  void field(std::integral auto number) {
    constexpr std::size_t longest = 20;
    char* const start = room_for(longest);
    end_field(std::to_chars(start, start + longest, number).ptr);
  }
  void end_row() { buffer_[used_ - 1] = '\n'; }  // in place of the last comma

  // Call this after the last row.
  void flush();

 private:
  char* room_for(std::size_t size) {
    if (used_ + size >= buffer_.size()) [[unlikely]] {
      make_room_for(size);
    }
    return &buffer_[used_];
  }
  void end_field(char* end) {
    *end = ',';
    used_ = end + 1 - buffer_.data();
  }
  void make_room_for(std::size_t size);

  std::ostream& out_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

}  // namespace locksim
