// The cases that one CAS settles, after HotSpot's biased_locking_enter and the head of revoke_and_rebias.
#include "locks/synchronized/biased_locking.hpp"

#include "locks/jvm/header_changes.hpp"
#include "locks/synchronized/bias_revocation.hpp"

namespace locksim::biased_locking {
namespace {

bool is_stale(const MarkLayout& layout, MarkWord mark, MarkWord prototype) {
  return mark.get(layout.epoch) != prototype.get(layout.epoch);
}

}  // namespace

bool enter_slowly(JavaThread& self, Object& object) {
  const MarkLayout& layout = self.jvm().layout;
  for (MarkWord mark = object.mark.load(self); mark.has_bias_pattern(); mark = object.mark.load(self)) {
    const MarkWord prototype = object.klass->prototype.load(self);
    const MarkWord mine = layout.biased_to(prototype, self.address());
    if (mark.with_age(0) == mine) return true;

    if (!prototype.has_bias_pattern()) {
      // The class was bulk revoked while nobody held this object.
      cas_mark(self, object, mark, prototype, HeaderCause::unbiasable_class_bias_dropped);
    } else if (is_stale(layout, mark, prototype)) {
      // Had its thread been inside, the bulk rebias would have renewed the epoch.
      if (cas_mark(self, object, mark, mine, HeaderCause::stale_bias_taken)) return true;
    } else if (layout.bias_owner(mark) == 0) {
      if (cas_mark(self, object, mark, mine.with_age(mark.age()), HeaderCause::bias_taken)) return true;
      self.report(Race::anonymous_bias_lost, object);
    } else if (revoke_counted(self, object, Purpose::entering) == Revoked::and_rebiased) {
      return true;
    }
  }
  return false;
}

void revoke(JavaThread& self, Object& object) {
  const MarkLayout& layout = self.jvm().layout;
  for (MarkWord mark = object.mark.load(self); mark.has_bias_pattern(); mark = object.mark.load(self)) {
    const MarkWord prototype = object.klass->prototype.load(self);
    const MarkWord unbiased = MarkWord::unlocked().with_age(mark.age());
    if (layout.bias_owner(mark) == 0) {
      cas_mark(self, object, mark, unbiased, HeaderCause::anonymous_bias_dropped);
    } else if (!prototype.has_bias_pattern()) {
      cas_mark(self, object, mark, self.jvm().profile.bias.unbiasable_class_keeps_age ? unbiased : prototype,
               HeaderCause::unbiasable_class_bias_dropped);
    } else if (is_stale(layout, mark, prototype)) {
      cas_mark(self, object, mark, unbiased, HeaderCause::stale_bias_dropped);
    } else {
      revoke_counted(self, object, Purpose::other);
    }
  }
}

}  // namespace locksim::biased_locking
