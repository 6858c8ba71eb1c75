// The first word of every object. With 64 bits, up to JDK 21:
//
//             63       39 38       10 9   8  7  6   3   2    1 0
//   unlocked  |  zero    |    hash         | - | age |  0  | 01 |
//   biased    |  JavaThread address  |epoch| - | age |  1  | 01 |   no thread yet: biasable
//   thin      |  lock record address                       | 00 |   all zero: INFLATING
//   inflated  |  ObjectMonitor address                     | 10 |
//   GC-marked |  forwarding address                        | 11 |
//
// Under the lock stack a thin lock is the unlocked word with tag 00, and with the monitor table an inflated one is the
// unlocked word with tag 10. MarkLayout places the fields that move between JVMs.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>

namespace locksim {

// A simulated address.
using Address = std::uint64_t;

struct BitField {
  int shift = 0;
  int width = 0;

  constexpr std::uint64_t mask() const { return ((std::uint64_t{1} << width) - 1) << shift; }
};

class MarkWord {
 public:
  enum class Tag : std::uint8_t { thin = 0, unlocked = 1, inflated = 2, gc_marked = 3 };

  static constexpr BitField tag_field{0, 2};
  static constexpr BitField bias_field{2, 1};
  static constexpr BitField age_field{3, 4};
  static constexpr std::uint64_t max_age = 15;

  constexpr MarkWord() = default;
  constexpr explicit MarkWord(std::uint64_t bits) : bits_(bits) {}

  static constexpr MarkWord unlocked() { return MarkWord(0b001); }
  static constexpr MarkWord biasable() { return MarkWord(0b101); }
  static constexpr MarkWord inflating() { return MarkWord(0); }
  static constexpr MarkWord pointing_to(Address address, Tag tag) { return MarkWord(address).with_tag(tag); }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr std::uint64_t get(BitField field) const { return (bits_ & field.mask()) >> field.shift; }
  constexpr MarkWord with(BitField field, std::uint64_t value) const {
    return MarkWord((bits_ & ~field.mask()) | (value << field.shift & field.mask()));
  }

  constexpr Tag tag() const { return static_cast<Tag>(get(tag_field)); }
  constexpr MarkWord with_tag(Tag tag) const { return with(tag_field, static_cast<std::uint64_t>(tag)); }
  constexpr std::uint64_t age() const { return get(age_field); }
  constexpr MarkWord with_age(std::uint64_t age) const { return with(age_field, age); }

  constexpr bool is_unlocked() const { return (bits_ & 0b111) == unlocked().bits_; }
  constexpr bool has_bias_pattern() const { return (bits_ & 0b111) == biasable().bits_; }
  constexpr bool is_thin() const { return tag() == Tag::thin; }
  constexpr bool is_inflated() const { return tag() == Tag::inflated; }
  constexpr Address pointer() const {
    assert(tag() != Tag::unlocked);
    return bits_ & ~tag_field.mask();
  }

  constexpr bool operator==(const MarkWord&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

// A field that a JVM lacks has width 0.
struct MarkLayout {
  int word_bits = 64;
  BitField hash;
  BitField epoch;
  BitField thread;
  BitField class_id;
  bool thin_word_keeps_fields = false;      // the lock stack
  bool inflated_word_keeps_fields = false;  // the monitor table

  constexpr Address bias_owner(MarkWord mark) const { return mark.bits() & thread.mask(); }
  constexpr MarkWord biased_to(MarkWord mark, Address owner) const { return mark.with(thread, owner >> thread.shift); }
};

enum class LockState : std::uint8_t { unlocked, biasable, biased, lightweight, heavyweight, inflating, gc_marked };
inline constexpr auto lock_state_names = std::to_array<std::string_view>(
    {"unlocked", "biasable", "biased", "lightweight", "heavyweight", "inflating", "gc_marked"});
constexpr std::string_view name_of(LockState state) { return lock_state_names.at(static_cast<std::size_t>(state)); }

// What a word itself says. A field that it does not hold is empty.
struct DecodedMark {
  LockState state = LockState::unlocked;
  std::optional<Address> address{};  // the bias owner, lock record, monitor or new place, by state
  std::optional<std::uint64_t> epoch{};
  std::optional<std::uint64_t> age{};
  std::optional<std::uint64_t> hash{};  // 0: none yet
  std::optional<std::uint64_t> class_id{};
};
DecodedMark decode(MarkWord mark, const MarkLayout& layout);

}  // namespace locksim
