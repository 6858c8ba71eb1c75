// libFuzzer's entry points. Usage: locksim-fuzz --TARGET CORPUS_FOLDER [-OPTION=VALUE]..., or --TARGET FAILING_INPUT.
// Without a target it lists them. libFuzzer ignores what begins with two dashes.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "tests/fuzz/mutation.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

const locksim::FuzzTarget* chosen_target = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span arguments(*argv, *argc);
  for (const locksim::FuzzTarget& target : locksim::fuzz_targets()) {
    if (arguments.size() > 2 && arguments[1] == fmt::format("--{}", target.name)) chosen_target = &target;
  }
  if (chosen_target == nullptr) {
    for (const locksim::FuzzTarget& target : locksim::fuzz_targets()) fmt::print("{}\n", target.name);
    std::exit(arguments.size() == 1 ? 0 : 2);
  }
  if (const std::filesystem::path corpus = arguments[2]; is_directory(corpus)) {
    for (std::size_t i = 0; i < chosen_target->samples.size(); ++i)
      std::ofstream(corpus / fmt::format("sample-{}", i)) << chosen_target->samples[i];
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size, unsigned seed) {
  locksim::Random random(seed, 0);
  if (random.below(2) == 0) return LLVMFuzzerMutate(data, size, max_size);
  return locksim::mutated({data, size}, chosen_target->samples, random).copy(data, max_size);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen_target->accepts({data, size});
  return 0;
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
