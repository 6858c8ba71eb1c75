#include <gtest/gtest.h>

#include "tests/fuzz/mutation.hpp"
#include "tests/fuzz/targets.hpp"

namespace locksim {
namespace {

TEST(Fuzz, EverySampleIsAccepted) {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const std::string& sample : target.samples) EXPECT_NO_THROW(target.read(sample)) << sample;
  }
}

TEST(Fuzz, AChangedSampleIsAcceptedOrRefusedAsWrongInput) {
  constexpr int tries = 200;
  for (const FuzzTarget& target : fuzz_targets()) {
    Random random(1, 0);
    int accepted = 0;
    for (int i = 0; i < tries; ++i) {
      const std::string text = mutated(target.samples[i % target.samples.size()], target.samples, random);
      ASSERT_NO_THROW(accepted += target.accepts(text) ? 1 : 0) << target.name << ": " << text;
    }
    EXPECT_GT(accepted, 0) << target.name;
    EXPECT_LT(accepted, tries) << target.name;
  }
}

}  // namespace
}  // namespace locksim
