// What a collection does to headers. Nothing else about it is modelled, but for its pause.
#include "locks/jvm/collector.hpp"

#include "locks/jvm/header_changes.hpp"

namespace locksim::collector {
namespace {

class Collection {
 public:
  Collection(Jvm& jvm, const Task& requester) : jvm_(&jvm), context_{requester.here(), During::safepoint} {}

  // Copies each young object to a survivor space, one older; or promotes it, as it is.
  void scavenge() const {
    if (leaves_headers_alone()) return;
    jvm_->heap.for_each_object([this](Object& object) {
      if (object.tenured) return;
      MarkWord mark = object.mark.peek();
      MarkWord& header = header_of(object, mark);
      object.tenured = header.age() >= std::min(jvm_->profile.gc.max_tenuring_threshold, MarkWord::max_age);
      if (!object.tenured) header = header.with_age(header.age() + 1);
      move(object, mark, object.tenured ? HeaderCause::gc_restored : HeaderCause::gc_aged);
    });
  }

  // Moves the young objects into the old generation. Those that are there already stay where they are.
  void compact() const {
    if (leaves_headers_alone()) return;
    const GcRules& rules = jvm_->profile.gc;
    const bool forwards_in_header = rules.collector != Collector::parallel || !rules.parallel_compaction_keeps_words;
    jvm_->heap.for_each_object([&](Object& object) {
      if (std::exchange(object.tenured, true) || !forwards_in_header) return;
      if (must_be_preserved(object)) {
        move(object, object.mark.peek(), HeaderCause::gc_restored);
      } else {
        move(object, object.klass->prototype.peek(), HeaderCause::gc_reset);
      }
    });
  }

 private:
  // These two copy an object with its word as it is, while the program runs.
  bool leaves_headers_alone() const {
    const Collector collector = jvm_->profile.gc.collector;
    return collector == Collector::zgc || collector == Collector::shenandoah;
  }

  // Where the age is: in the word itself, or displaced.
  MarkWord& header_of(Object& object, MarkWord& mark) const {
    if (mark.is_inflated() && !jvm_->layout.inflated_word_keeps_fields) return object.monitor->header();
    if (mark.is_thin() && !jvm_->layout.thin_word_keeps_fields) {
      return jvm_->threads.with_record_at(mark.pointer()).record_at(mark.pointer()).displaced;
    }
    return mark;
  }

  bool must_be_preserved(Object& object) const {
    const MarkWord mark = object.mark.peek();
    if (mark.has_bias_pattern()) {
      JavaThread* const owner = jvm_->threads.at(jvm_->layout.bias_owner(mark));
      return owner != nullptr && owner->outermost_record_of(object) != nullptr;
    }
    // The prototype would give an object that has lost its bias a new one.
    return !mark.is_unlocked() || mark.get(jvm_->layout.hash) != 0 || object.klass->prototype.peek().has_bias_pattern();
  }

  void move(Object& object, MarkWord new_mark, HeaderCause cause) const {
    const Address destination = jvm_->addresses.heap.address_of(object.slot);
    set_mark(*jvm_, context_, object, MarkWord::pointing_to(destination, MarkWord::Tag::gc_marked),
             HeaderCause::gc_marked);
    set_mark(*jvm_, context_, object, new_mark, cause);
  }

  Jvm* jvm_;
  ChangeContext context_;
};

}  // namespace

void collect_fully(JavaThread& self) {
  const GcRules& rules = self.jvm().profile.gc;
  if (rules.explicit_gc_disabled) return;
  if (rules.explicit_gc_is_concurrent) {
    collect_young(self);  // the cycle's first pause
    return;
  }
  auto collect = [&] {
    const Collection collection(self.jvm(), self);
    if (rules.scavenge_before_full_gc) collection.scavenge();
    collection.compact();
  };
  self.jvm().safepoints.execute(self, {PauseCause::full_gc, self.costs().gc_full, std::ref(collect)});
}

void collect_young(JavaThread& self) {
  auto collect = [&] { Collection(self.jvm(), self).scavenge(); };
  self.jvm().safepoints.execute(self, {PauseCause::young_gc, self.costs().gc_young, std::ref(collect)});
}

void collect_periodically(Task& self, Jvm& jvm) {
  const GcRules& rules = jvm.profile.gc;
  auto collect = [&] { Collection(jvm, self).scavenge(); };
  for (;;) {
    jvm.safepoints.execute_for_jvm(self, {PauseCause::young_gc, rules.young_gc_pause, std::ref(collect)});
    const Time next = (self.now() / rules.young_gc_interval + 1) * rules.young_gc_interval;
    jvm.scheduler.block(self, ThreadState::sleeping, no_object, Timeout::at(next));
  }
}

}  // namespace locksim::collector
