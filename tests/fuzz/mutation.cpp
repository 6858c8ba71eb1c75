#include "tests/fuzz/mutation.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace locksim {
namespace {

constexpr std::string_view digit_characters = "0123456789";
constexpr std::string_view word_characters = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

constexpr auto edge_numbers =
    std::to_array<std::string_view>({"0", "1", "2", "-1", "64", "0.01", "1e-99", "1e99", "2147483647", "4294967296",
                                     "9223372036854775807", "18446744073709551615", "0x8000000000000000"});
constexpr auto edge_times = std::to_array<std::string_view>({"0s", "1ps", "1ms", "100s", "2592000s"});
constexpr auto edge_words =
    std::to_array<std::string_view>({"", "~", "[]", "{}", "[", "'", "\"", "*a", "&a ", "$", "\t", "\xff"});

struct Stretch {
  std::size_t start;
  std::size_t size;
};

Stretch any_run_of(std::string_view characters, std::string_view text, Random& random) {
  const std::size_t inside = text.find_first_of(characters, random.below(text.size() + 1));
  if (inside == std::string_view::npos) return {random.below(text.size() + 1), 0};
  const std::size_t start = text.find_last_not_of(characters, inside) + 1;
  return {start, std::min(text.find_first_not_of(characters, inside), text.size()) - start};
}

Stretch any_line(std::string_view text, Random& random) {
  const std::size_t start = text.substr(0, random.below(text.size() + 1)).rfind('\n') + 1;
  const std::size_t end = text.find('\n', start);
  return {start, (end == std::string_view::npos ? text.size() : end + 1) - start};
}

}  // namespace

std::string mutated(std::string text, std::span<const std::string> samples, Random& random) {
  const auto any_of = [&](const auto& choices) -> std::string_view { return choices[random.below(choices.size())]; };
  const std::string_view other = any_of(samples);
  const auto from_other = [&](Stretch part) { return other.substr(part.start, part.size); };
  const auto replace = [&](Stretch part, std::string_view with) { return text.replace(part.start, part.size, with); };
  const Stretch number = any_run_of(digit_characters, text, random);
  const Stretch number_with_unit{number.start, text.find_first_not_of(word_characters, number.start) - number.start};
  const Stretch word = any_run_of(word_characters, text, random);
  const Stretch line = any_line(text, random);
  switch (random.below(6)) {
    case 0: return replace(number, any_of(edge_numbers));
    case 1: return replace(word, any_of(edge_words));
    case 2: return replace(number_with_unit, any_of(edge_times));
    case 3: return replace(word, from_other(any_run_of(word_characters, other, random)));
    case 4: return replace({line.start, 0}, from_other(any_line(other, random)));
    default: return replace(line, "");
  }
}

}  // namespace locksim
