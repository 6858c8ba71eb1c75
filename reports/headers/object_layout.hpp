#pragma once

#include <cstdint>
#include <vector>

#include "locks/jvm/jdk_profile.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

struct ObjectPart {
  enum class Kind : std::uint8_t { mark, class_pointer, array_length, gap, elements, padding };

  Kind kind;
  std::uint64_t offset;
  std::uint64_t size;

  std::uint64_t end() const { return offset + size; }
  bool operator==(const ObjectPart&) const = default;
};

// An object's parts, from its first byte to its last; none is empty. A scenario's classes have no fields.
std::vector<ObjectPart> object_layout(const ClassDeclaration& type, const HeaderRules& rules);

}  // namespace locksim
