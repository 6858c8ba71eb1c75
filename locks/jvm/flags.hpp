#pragma once

#include <span>
#include <string>
#include <vector>

#include "locks/jvm/jdk_profile.hpp"

namespace locksim {

// One option of the java command, such as -XX:-UseBiasedLocking or -Xmx4g.
struct JvmFlag {
  std::string text;
  std::string origin;  // begins any message about it: "file.yaml:4", or "command line"
};

struct FlagNotes {
  std::vector<std::string> warnings;        // those that java would print
  std::vector<std::string> without_effect;  // flags that do not bear on locking, each once
  std::vector<std::string> with_effect;     // the others, in order: all that a real JVM needs to behave alike
};

// Applies the flags in order, as that JDK's java would. Throws InputError for one that java refuses, a near miss of a
// locking flag, or one that bears on locking and is not modelled.
FlagNotes apply_flags(JdkProfile& jvm, std::span<const JvmFlag> flags);

}  // namespace locksim
