#pragma once

#include <cstdint>

#include "locks/jvm/java_thread.hpp"
#include "locks/jvm/jdk_profile.hpp"
#include "locks/jvm/object.hpp"
#include "sim/random.hpp"

namespace locksim {

// HotSpot has a generator for each thread. Only whether a word has a hash can be compared with it, so one will do.
class HashSource {
 public:
  HashSource(HashGenerator generator, BitField field, std::uint64_t seed)
      : generator_(generator), field_(field), random_(seed, no_thread) {}

  // The header as it is, if it has a hash.
  MarkWord with_hash(MarkWord header);

 private:
  HashGenerator generator_;
  BitField field_;
  Random random_;
  std::uint64_t sequence_ = 0;
};

// System.identityHashCode: makes sure that the object has a hash, wherever its header is now.
void take_identity_hash(JavaThread& self, Object& object);

}  // namespace locksim
