#include "reports/headers/pasted_marks.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <sstream>
#include <string>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "support/input_error.hpp"

namespace locksim {
namespace {

using PastedWords = std::span<const std::string>;

// Pasting loses line ends, and a web page's spaces may be no-break ones. So only the order of the words counts.
std::vector<std::string> split_pasted(std::string text) {
  if (text.find('\0') != std::string::npos) throw InputError("this is not UTF-8 text; save it as UTF-8, or paste it");
  constexpr auto gaps = std::to_array<std::string_view>({"\u00a0", loading::byte_order_mark, ", "});
  for (const std::string_view gap : gaps) {
    for (auto at = text.find(gap); at != std::string::npos; at = text.find(gap, at))
      std::fill_n(&text[at], gap.size(), ' ');
  }
  std::istringstream in(text);
  return {std::istream_iterator<std::string>(in), {}};
}

std::uint64_t read_hex(std::string_view word) {
  std::string_view digits = word.substr(loading::same_word(word.substr(0, 2), "0x") ? 2 : 0);
  if (digits.ends_with('L')) digits.remove_suffix(1);
  if (const auto value = loading::parse_unsigned(fmt::format("0x{}", digits))) return *value;
  throw InputError(
      fmt::format("'{:.40}' is not a mark word; give up to 16 hex digits, such as 0x1a95d805, or JOL's output", word));
}

bool is_pasted_byte(const std::string& word) { return word.size() == 2; }

std::uint64_t read_bytes(PastedWords bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) value |= read_hex(bytes[i]) << 8 * i;
  return value;
}

std::uint64_t read_old_jol_row(PastedWords rest) {
  if (rest.size() < 4 || !std::ranges::all_of(rest.first(4), is_pasted_byte)) {
    throw InputError("a row of JOL's output is cut short: '(object header)' should be followed by four bytes");
  }
  return read_bytes(rest.first(4));
}

//   0  4  (object header)  05 d8 95 1a (00000101 ...
//   4  4  (object header)  00 00 00 00 (00000000 ...
std::uint64_t read_old_jol_mark(PastedWords rest, int word_bits) {
  const std::uint64_t low = read_old_jol_row(rest);
  if (word_bits == 32) return low;
  const auto next_row = std::ranges::find(rest, "(object") - rest.begin();
  if (next_row + 2 > std::ssize(rest) || rest[next_row - 2] != "4") {
    throw InputError("a 64-bit mark word takes JOL's rows at offsets 0 and 4; paste both, or give --bits 32");
  }
  return read_old_jol_row(rest.subspan(next_row + 2)) << 32 | low;
}

//   0  8  (object header: mark)  0x0000000000000005 (biasable; age: 0)
std::uint64_t read_new_jol_mark(std::string_view size, PastedWords rest, int word_bits) {
  if (size != std::to_string(word_bits / 8)) {
    throw InputError(
        fmt::format("JOL shows a mark word of {:.8} bytes; give --bits {}", size, word_bits == 64 ? 32 : 64));
  }
  return read_hex(rest.front());
}

std::vector<MarkWord> read_jol_marks(PastedWords words, int word_bits) {
  std::vector<MarkWord> marks;
  for (std::size_t i = 2; i + 1 < words.size(); ++i) {
    if (words[i - 2] != "0" || words[i] != "(object") continue;
    if (words[i + 1] == "header)") {
      marks.emplace_back(read_old_jol_mark(words.subspan(i + 2), word_bits));
    } else if (words[i + 1] == "header:" && i + 3 < words.size()) {
      marks.emplace_back(read_new_jol_mark(words[i - 1], words.subspan(i + 3), word_bits));
    }
  }
  return marks;
}

std::vector<MarkWord> read_marks_in_any_form(PastedWords words, int word_bits) {
  if (std::ranges::count(words, "(object") != 0) return read_jol_marks(words, word_bits);
  if ((words.size() == 4 || words.size() == 8) && std::ranges::all_of(words, is_pasted_byte)) {
    return {MarkWord(read_bytes(words))};
  }
  std::vector<MarkWord> marks;
  for (const std::string& word : words) marks.emplace_back(read_hex(word));
  return marks;
}

}  // namespace

std::vector<MarkWord> read_pasted_marks(std::string_view text, int word_bits) {
  std::vector<MarkWord> marks = read_marks_in_any_form(split_pasted(std::string(text)), word_bits);
  if (marks.empty()) throw InputError("there is no mark word here; give one in hex, or JOL's rows from offset 0");
  for (const MarkWord mark : marks) {
    if (word_bits == 32 && mark.bits() >> 32 != 0) {
      throw InputError(fmt::format("{:#x} does not fit a 32-bit mark word; leave out --bits 32", mark.bits()));
    }
  }
  return marks;
}

}  // namespace locksim
