// After HotSpot's update_heuristics, revoke_bias and bulk_revoke_or_rebias_at_safepoint.
#include "locks/synchronized/bias_revocation.hpp"

#include "locks/jvm/header_changes.hpp"

namespace locksim::biased_locking {
namespace {

// Returns this request's number. There is no timer: decay is noticed here.
std::int64_t count_revocation(JavaThread& self, Klass& klass) {
  const BiasRules& rules = self.jvm().profile.bias;
  std::int64_t count = klass.revocations.load(self);
  if (count >= rules.bulk_rebias_threshold && count < rules.bulk_revoke_threshold) {
    const Time last_bulk = klass.last_bulk_operation.load(self);
    if (last_bulk != never && self.now() - last_bulk >= rules.decay_time) klass.revocations.store(self, count = 0);
  }
  return count <= rules.bulk_revoke_threshold ? klass.revocations.add(self, 1) : count;
}

// What is done in one instant, while the bias owner is stopped.
class Revocation {
 public:
  Revocation(JavaThread& requester, Object& object, std::int64_t count)
      : requester_(&requester),
        jvm_(&requester.jvm()),
        object_(&object),
        context_{requester.here(), During::nothing, static_cast<std::uint32_t>(count)} {}

  void single(During during) {
    context_.during = during;
    if (!object_->mark.peek().has_bias_pattern()) return;
    const JavaThread* const owner = bias_owner(*object_);
    HeaderCause cause = is_held(*object_) ? HeaderCause::held_bias_revoked : HeaderCause::idle_bias_revoked;
    if (owner == requester_) cause = HeaderCause::own_bias_revoked;
    if (owner != nullptr && !owner->is_alive()) cause = HeaderCause::dead_bias_revoked;
    remove_bias(*object_, cause);
  }

  // Unheld objects are not touched: their epoch is stale now, and they go to whoever locks them next.
  Revoked bulk_rebias(Purpose purpose) {
    begin_bulk_operation();
    const MarkLayout& layout = jvm_->layout;
    MarkWord prototype = object_->klass->prototype.peek();
    if (prototype.has_bias_pattern()) {
      prototype = prototype.with(layout.epoch, prototype.get(layout.epoch) + 1);
      object_->klass->prototype.poke(prototype);
      for_each_held_bias([&](Object& held) {
        const MarkWord renewed = held.mark.peek().with(layout.epoch, prototype.get(layout.epoch));
        if (renewed != held.mark.peek()) set_mark(*jvm_, context_, held, renewed, HeaderCause::bulk_rebias_held);
      });
    }

    const MarkWord mark = object_->mark.peek();
    if (!mark.has_bias_pattern()) return Revoked::only;
    if (purpose != Purpose::entering || !jvm_->profile.bias.runtime_rebiases || !prototype.has_bias_pattern() ||
        is_held(*object_)) {
      remove_bias(*object_, HeaderCause::bulk_rebias);
      return Revoked::only;
    }
    const MarkWord rebiased = layout.biased_to(prototype, requester_->address()).with_age(mark.age());
    set_mark(*jvm_, context_, *object_, rebiased, HeaderCause::bulk_rebias);
    // From this moment, though the requester may not run again before the next revocation.
    requester_->top_record().held = true;
    return Revoked::and_rebiased;
  }

  // Unheld objects keep their biased word until someone next uses it.
  void bulk_revoke() {
    begin_bulk_operation();
    object_->klass->prototype.poke(MarkWord::unlocked());
    if (object_->mark.peek().has_bias_pattern()) remove_bias(*object_, HeaderCause::bulk_revoke);
    for_each_held_bias([&](Object& held) { remove_bias(held, HeaderCause::bulk_revoke_held); });
  }

  JavaThread* bias_owner(const Object& object) const {
    const MarkWord mark = object.mark.peek();
    return mark.has_bias_pattern() ? jvm_->threads.at(jvm_->layout.bias_owner(mark)) : nullptr;
  }

 private:
  void begin_bulk_operation() {
    context_.during = During::safepoint;
    object_->klass->last_bulk_operation.poke(requester_->now());
  }

  // Only the owner's lock records can tell.
  bool is_held(const Object& object) const {
    JavaThread* const owner = bias_owner(object);
    return owner != nullptr && owner->outermost_record_of(object) != nullptr;
  }

  // From the threads' stacks. The heap is never scanned.
  template <typename Visit>
  void for_each_held_bias(Visit visit) const {
    for (JavaThread* const thread : jvm_->threads.all()) {
      for (const LockRecord& record : thread->records()) {
        if (!record.held || !record.lock->is_object) continue;
        auto& held = static_cast<Object&>(*record.lock);
        if (held.klass == object_->klass && held.mark.peek().has_bias_pattern()) visit(held);
      }
    }
  }

  // An owner that is inside is left as if it had taken a stack lock from the start.
  void remove_bias(Object& object, HeaderCause cause) const {
    MarkWord mark = MarkWord::unlocked().with_age(object.mark.peek().age());
    if (is_held(object)) {
      JavaThread& owner = *bias_owner(object);
      for (LockRecord& record : owner.records()) {
        if (record.lock == &object) record.displaced = LockRecord::recursive;
      }
      LockRecord& outermost = *owner.outermost_record_of(object);
      outermost.displaced = std::exchange(mark, MarkWord(owner.address_of(outermost)));
    }
    set_mark(*jvm_, context_, object, mark, cause);
  }

  JavaThread* requester_;
  Jvm* jvm_;
  Object* object_;
  ChangeContext context_;
};

void revoke_one(JavaThread& self, Object& object, Revocation& revocation) {
  Jvm& jvm = self.jvm();
  if (!object.mark.load(self).has_bias_pattern()) return;
  self.note(Task::everything);
  JavaThread* const owner = revocation.bias_owner(object);
  if (owner == nullptr) return;

  if (owner == &self || (jvm.profile.bias.revokes_by_handshake && !owner->is_alive())) {
    // Nobody need stop: a thread can walk its own stack, and a dead one has none.
    revocation.single(During::nothing);
    self.work(self.costs().bias_stack_walk);
  } else if (jvm.profile.bias.revokes_by_handshake) {
    auto revoke = [&] {
      // Someone else's request may have been served first.
      if (revocation.bias_owner(object) == owner) revocation.single(During::handshake);
    };
    jvm.safepoints.handshake(self, *owner, {PauseCause::revoke_bias, self.costs().handshake, std::ref(revoke)});
  } else {
    auto revoke = [&] { revocation.single(During::safepoint); };
    jvm.safepoints.execute(self, {PauseCause::revoke_bias, 0, std::ref(revoke)});
  }
}

}  // namespace

Revoked revoke_counted(JavaThread& self, Object& object, Purpose purpose) {
  Jvm& jvm = self.jvm();
  self.work(self.costs().runtime_call);
  const std::int64_t count = count_revocation(self, *object.klass);
  ++object.statistics->revocations;

  Revocation revocation(self, object, count);
  Revoked result = Revoked::only;
  if (count == jvm.profile.bias.bulk_revoke_threshold) {
    auto revoke = [&] { revocation.bulk_revoke(); };
    jvm.safepoints.execute(self, {PauseCause::bulk_revoke, self.costs().bulk_operation, std::ref(revoke)});
  } else if (count == jvm.profile.bias.bulk_rebias_threshold) {
    auto rebias = [&] { result = revocation.bulk_rebias(purpose); };
    jvm.safepoints.execute(self, {PauseCause::bulk_rebias, self.costs().bulk_operation, std::ref(rebias)});
  } else {
    revoke_one(self, object, revocation);
  }
  return result;
}

}  // namespace locksim::biased_locking
