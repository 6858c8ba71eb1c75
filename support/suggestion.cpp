#include "support/suggestion.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace locksim {
namespace {

bool same_letter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string_view> nearest_word(std::string_view typed, std::span<const std::string_view> candidates) {
  std::optional<std::string_view> nearest;
  std::size_t tolerance = std::clamp<std::size_t>(typed.size() / 3, 1, 3);
  for (const std::string_view candidate : candidates) {
    if (std::max(typed.size(), candidate.size()) - std::min(typed.size(), candidate.size()) > tolerance) continue;
    const std::size_t distance = edit_distance(typed, candidate);
    if (distance < tolerance || (distance == tolerance && !nearest)) {
      nearest = candidate;
      tolerance = distance;
    }
  }
  return nearest;
}

}  // namespace locksim
