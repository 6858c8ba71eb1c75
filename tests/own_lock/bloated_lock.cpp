// A lock whose one frame is larger than a stack, and would step over its guard page.
#include <array>

#include <locks/concurrent/lock.hpp>

namespace {

using namespace locksim;

class BloatedLock final : public Lock {
 public:
  explicit BloatedLock(const LockSettings& /*settings*/) {}

  void lock(JavaThread& self) override {
    std::array<volatile char, 100'000> notes;
    notes[0] = 1;
    self.work(notes[0]);
  }

  void unlock(JavaThread& /*self*/) override {}
};

const RegisterLock<BloatedLock> bloated("BloatedLock", {});

}  // namespace
