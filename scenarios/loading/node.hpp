// A YAML document with its aliases and merge keys resolved, in which every value knows where it came from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/input_error.hpp"

namespace locksim::loading {

inline constexpr std::string_view command_line = "command line";

struct Place {
  std::string_view file = command_line;
  Line line = 0;
  std::string note{};  // ends a message: the setting or the params that gave the value

  [[noreturn]] void fail(std::string_view cause) const;
  std::string to_string() const;
};

using Words = std::vector<std::string_view>;

struct Node {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  Place place{};
  std::string key{};  // in its parent, if that is a map
  std::string text{};
  std::vector<Node> children{};

  [[noreturn]] void fail(std::string_view cause) const { place.fail(cause); }

  // Each fails on a node of another kind. `key:` with nothing after it is an empty list or map.
  const std::string& scalar() const;
  const std::vector<Node>& items() const;
  const std::vector<Node>& entries() const;

  // A keyword's entry, in any letter case.
  const Node* find(std::string_view keyword) const;
  Words keys() const;

  // Fails unless this is a map over `known`. `what` names it in the message.
  void check_keys(std::string_view what, const Words& known) const;
};

bool has_word(const Words& words, std::string_view word);

// What aliases and params may expand a file to. Without a bound, a few lines could ask for gigabytes.
class ExpansionBudget {
 public:
  static constexpr std::size_t bytes_per_value = 16;
  static constexpr std::size_t limit = std::size_t{16} << 20;

  void spend(std::size_t bytes, const Place& place);

 private:
  std::size_t spent_ = 0;
};

}  // namespace locksim::loading
