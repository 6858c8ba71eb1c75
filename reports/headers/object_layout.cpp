#include "reports/headers/object_layout.hpp"

#include <algorithm>
#include <string_view>

namespace locksim {
namespace {

std::uint64_t element_size(std::string_view array_type, const HeaderRules& rules) {
  if (array_type == "byte[]" || array_type == "boolean[]") return 1;
  if (array_type == "short[]" || array_type == "char[]") return 2;
  if (array_type == "int[]" || array_type == "float[]") return 4;
  if (array_type == "long[]" || array_type == "double[]") return 8;
  return rules.compressed_oops ? 4 : rules.word_bits / 8;
}

}  // namespace

std::vector<ObjectPart> object_layout(const ClassDeclaration& type, const HeaderRules& rules) {
  using enum ObjectPart::Kind;
  const std::uint64_t word = rules.word_bits / 8;
  std::vector<ObjectPart> parts{{mark, 0, word}};
  const auto add = [&parts](ObjectPart::Kind kind, std::uint64_t size) {
    if (size != 0) parts.push_back({kind, parts.back().end(), size});
  };
  const auto up_to_multiple_of = [&parts](std::uint64_t unit) { return (unit - parts.back().end() % unit) % unit; };

  if (!rules.compact) add(class_pointer, rules.compressed_class_pointers ? 4 : word);
  if (type.array_length) {
    const std::uint64_t element = element_size(type.name, rules);
    add(array_length, 4);
    add(gap, up_to_multiple_of(rules.array_elements_word_aligned ? std::max(word, element) : element));
    add(elements, element * *type.array_length);
  }
  add(padding, up_to_multiple_of(rules.object_alignment));
  return parts;
}

}  // namespace locksim
