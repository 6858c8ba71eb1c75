#pragma once

#include <cstdint>

#include "locks/mark_word.hpp"

namespace locksim {

// Equal slots in the simulated address space.
struct AddressRange {
  Address base;
  int slot_bits;

  constexpr Address address_of(std::uint64_t slot) const { return base + (slot << slot_bits); }
  constexpr std::uint64_t slot_of(Address address) const { return (address - base) >> slot_bits; }
};

// Where things live. Mark words hold these addresses, so they are aligned as in HotSpot, and never the host's.
struct AddressSpace {
  static constexpr Address lock_record_bytes = 16;

  AddressRange threads;
  AddressRange stacks;
  AddressRange monitors;
  AddressRange heap;

  static constexpr AddressSpace for_word(int bits) {
    if (bits == 32) return {{0x0800'0400, 10}, {0x4800'0000, 10}, {0x8800'0008, 7}, {0xd800'0000, 4}};
    return {{0x7e00'0000'9800, 11}, {0x7e80'0000'0000, 20}, {0x7d00'0000'3008, 8}, {0x0007'6ab0'0000, 6}};
  }
};

}  // namespace locksim
