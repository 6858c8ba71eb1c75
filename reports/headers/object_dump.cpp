#include "reports/headers/object_dump.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reports/headers/object_layout.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/table.hpp"

namespace locksim {
namespace {

// Made up, as all addresses are. Arrays of one type share it, whatever their lengths.
Address class_pointer_of(const Scenario& scenario, const ClassDeclaration& type, bool narrow) {
  constexpr Address class_size = 0x200;
  const auto number =
      std::ranges::find(scenario.classes, type.name, &ClassDeclaration::name) - scenario.classes.begin();
  return (narrow ? 0x2000'0000 : 0x7f00'2000'0000) + class_size * (number + 1);
}

void add_header_rows(Table& table, const ObjectPart& part, std::uint64_t value, const std::string& meaning) {
  for (std::uint64_t row = 0; row < part.size; row += 4) {
    const auto byte = [&](int i) { return value >> 8 * (row + i) & 0xff; };
    table.add({std::to_string(part.offset + row), "4", "(object header)",
               fmt::format("{0:02x} {1:02x} {2:02x} {3:02x} ({0:08b} {1:08b} {2:08b} {3:08b})", byte(0), byte(1),
                           byte(2), byte(3)),
               row == 0 ? meaning : ""});
  }
}

void add_body_row(Table& table, const ObjectPart& part, const std::string& description) {
  table.add({std::to_string(part.offset), std::to_string(part.size), description});
}

}  // namespace

std::string dump_object(const Scenario& scenario, std::uint32_t class_index, MarkWord mark) {
  const ClassDeclaration& type = scenario.classes[class_index];
  const HeaderRules& rules = scenario.jvm.header;
  const std::uint32_t length = type.array_length.value_or(0);
  const auto left = Table::Align::left;
  Table table({{"OFFSET"}, {"SIZE"}, {"DESCRIPTION", left}, {"VALUE", left}, {"", left}});

  const std::vector<ObjectPart> parts = object_layout(type, rules);
  for (const ObjectPart& part : parts) {
    switch (part.kind) {
      case ObjectPart::Kind::mark:
        add_header_rows(table, part, mark.bits(), rules.compact ? "mark word, with the class" : "mark word");
        break;
      case ObjectPart::Kind::class_pointer:
        add_header_rows(table, part, class_pointer_of(scenario, type, part.size == 4),
                        part.size < parts.front().size ? "class pointer, compressed" : "class pointer");
        break;
      case ObjectPart::Kind::array_length: add_header_rows(table, part, length, "array length"); break;
      case ObjectPart::Kind::gap: add_body_row(table, part, "(alignment gap)"); break;
      case ObjectPart::Kind::elements: add_body_row(table, part, counted(length, "element")); break;
      case ObjectPart::Kind::padding: add_body_row(table, part, "(padding)"); break;
    }
  }
  return table.text(2) + fmt::format("  Instance size: {} bytes\n", parts.back().end());
}

}  // namespace locksim
