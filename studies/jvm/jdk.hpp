// A JDK that is installed on this machine.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include "studies/jvm/process.hpp"

namespace locksim {

struct InstalledJdk {
  std::string java;
  std::string javac;
  int version = 0;          // one of jdk_versions
  std::string description;  // "OpenJDK 64-Bit Server VM 17.0.15"
};

// Asks the executable what it is. Throws InputError unless it is a 64-bit HotSpot JDK of a version that is modelled.
InstalledJdk inspect_jdk(const std::string& java);

// A source, or data that the program reads.
struct JavaFile {
  std::string name;
  std::string text;
};

// Sources compiled into a scratch folder. Its members throw InputError, with what the tool said, if it fails.
class CompiledJava {
 public:
  CompiledJava(const InstalledJdk& jdk, std::span<const JavaFile> sources);

  // Returns the output.
  std::string run(const std::vector<std::string>& arguments, std::chrono::seconds patience) const;

 private:
  std::string java_;
  ScratchFolder folder_;
};

}  // namespace locksim
