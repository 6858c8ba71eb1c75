#include "reports/headers/mark_fields.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "reports/headers/mark_text.hpp"
#include "reports/text/table.hpp"

namespace locksim {
namespace {

constexpr std::string_view unused_field = "unused";

std::string_view pointer_name(LockState state) {
  if (state == LockState::lightweight) return "lock record";
  return state == LockState::heavyweight ? "monitor" : "forwarding address";
}

std::vector<MarkField> fields_in_use(const DecodedMark& decoded, const MarkLayout& layout) {
  const auto hex = [](std::uint64_t value) { return value == 0 ? "none" : fmt::format("{:#x}", value); };
  std::vector<MarkField> fields{{MarkWord::tag_field, "tag", std::string(name_of(decoded.state))}};
  if (decoded.epoch) {
    fields.push_back({layout.epoch, "epoch", std::to_string(*decoded.epoch)});
    fields.push_back({layout.thread, "thread", hex(decoded.address.value_or(0))});
  } else if (decoded.address) {
    const int tag_bits = MarkWord::tag_field.width;
    fields.push_back({{tag_bits, layout.word_bits - tag_bits}, pointer_name(decoded.state), hex(*decoded.address)});
  }
  if (decoded.age) {
    fields.push_back({MarkWord::age_field, "age", std::to_string(*decoded.age)});
    if (layout.thread.width != 0) fields.push_back({MarkWord::bias_field, "biasable", decoded.epoch ? "yes" : "no"});
  }
  if (decoded.hash) fields.push_back({layout.hash, "hash", hex(*decoded.hash)});
  if (decoded.class_id) fields.push_back({layout.class_id, "class", hex(*decoded.class_id)});
  return fields;
}

std::string_view meaning_of(const DecodedMark& decoded) {
  switch (decoded.state) {
    case LockState::unlocked: return "Nobody holds the lock, and the object takes no bias.";
    case LockState::biasable: return "Nobody holds the lock. The first thread to enter gets the bias.";
    case LockState::biased:
      return "That thread enters without an atomic instruction. The word does not say whether it is inside.";
    case LockState::lightweight:
      return decoded.address ? "Held as a thin lock. The lock record, on the owner's stack, keeps the hash and the age."
                             : "Held as a thin lock. The owner has the object on its lock stack.";
    case LockState::heavyweight:
      return decoded.address ? "Inflated, and not necessarily held. The monitor keeps the owner, the hash and the age."
                             : "Inflated, and not necessarily held. The monitor is found through a table, by the hash.";
    case LockState::inflating: return "A thread is turning a stack lock into a monitor; all others wait for it.";
    case LockState::gc_marked: return "The collector has marked the object as alive, or is moving it.";
  }
  return {};
}

}  // namespace

std::vector<MarkField> all_fields(const DecodedMark& decoded, const MarkLayout& layout) {
  std::vector<MarkField> in_use = fields_in_use(decoded, layout);
  std::ranges::sort(in_use, std::greater(), [](const MarkField& field) { return field.bits.shift; });
  std::vector<MarkField> fields;
  int covered_from = layout.word_bits;
  for (const MarkField& field : in_use) {
    const int end = field.bits.shift + field.bits.width;
    if (end < covered_from) fields.push_back({{end, covered_from - end}, unused_field});
    fields.push_back(field);
    covered_from = field.bits.shift;
  }
  return fields;
}

std::string explain_mark_fields(MarkWord mark, const MarkLayout& layout) {
  const DecodedMark decoded = decode(mark, layout);
  const auto left = Table::Align::left;
  Table table({{"bits"}, {"field", left}, {"value", left}, {"binary", left}});
  bool unused_bits_set = false;
  for (const auto& [bits, name, value] : all_fields(decoded, layout)) {
    table.add(
        {bits.width == 1 ? std::to_string(bits.shift) : fmt::format("{}-{}", bits.shift + bits.width - 1, bits.shift),
         std::string(name), value, fmt::format("{:0{}b}", mark.get(bits), bits.width)});
    unused_bits_set = unused_bits_set || (name == unused_field && mark.get(bits) != 0);
  }
  return fmt::format("{}\n{}  {}\n{}", describe_mark(mark, layout), table.text(2), meaning_of(decoded),
                     unused_bits_set ? "  This JVM leaves the unused bits zero: check the JDK and its flags.\n" : "");
}

}  // namespace locksim
