#pragma once

#include <cstdint>

#include "locks/jvm/jvm.hpp"

namespace locksim::biased_locking {

enum class Purpose : std::uint8_t { entering, other };
enum class Revoked : std::uint8_t { only, and_rebiased };

// Takes away a bias that is current and names a thread, who may be inside the lock. The class counts each such request,
// and at two thresholds turns it into a bulk operation. The caller reads the word again: others may have come first.
Revoked revoke_counted(JavaThread& self, Object& object, Purpose purpose);

}  // namespace locksim::biased_locking
