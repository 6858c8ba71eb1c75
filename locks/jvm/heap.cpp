#include "locks/jvm/heap.hpp"

namespace locksim {

Heap::Heap(const JdkProfile& profile, MonitorPool& monitors)
    : class_id_field_(profile.mark_layout().class_id),
      biasing_(profile.bias.enabled && profile.bias.startup_delay == 0),
      monitors_(&monitors) {}

Klass& Heap::load_class(bool is_array) {
  constexpr std::uint32_t first_class_id = 0x4104;  // arbitrary: the JDK's own classes come first
  const auto index = static_cast<std::uint32_t>(classes_.size());
  const MarkWord header = biasing_ && !is_array ? MarkWord::biasable() : MarkWord::unlocked();
  return classes_.emplace_back(index, is_array, header.with(class_id_field_, first_class_id + index));
}

void Heap::enable_biasing() {
  biasing_ = true;
  for (Klass& klass : classes_) {
    if (!klass.is_array) klass.prototype.poke(MarkWord::biasable());
  }
}

Object& Heap::allocate(Klass& klass, CoreId core) {
  Object& object = objects_.take();
  object.is_object = true;
  object.references = 1;
  object.klass = &klass;
  object.tenured = false;
  object.mark.poke(klass.prototype.peek(), core);
  return object;
}

void Heap::reclaim(Object& object) {
  if (ObjectMonitor* const monitor = std::exchange(object.monitor, nullptr)) monitors_->free(*monitor);
  objects_.free(object);
}

}  // namespace locksim
