#include "scenarios/running/names.hpp"

namespace locksim {

Names::Names(const Scenario& scenario, Jvm& jvm, std::span<LockStatistics> statistics)
    : jvm_(&jvm), statistics_(statistics) {
  for (const ClassDeclaration& declared : scenario.classes) jvm.heap.load_class(declared.array_length.has_value());
  for (std::uint32_t name = 0; name < scenario.objects.size(); ++name) {
    const ObjectName& declared = scenario.objects[name];
    bindings_.push_back({declared.local});
    if (declared.kind == LockKind::ideal) {
      for (std::uint32_t i = 0; i < declared.initial_count; ++i)
        bind(bindings_[name].shared, ideal_locks_.emplace_back(), name);
    } else if (declared.initial_count != 0) {
      allocate({name, declared.class_index, declared.initial_count}, 0, no_core);
    }
  }
}

void Names::allocate(const step::New& step, std::uint32_t copy, CoreId core) {
  Binding& binding = bindings_[step.name];
  if (binding.is_local && copy >= binding.by_copy.size()) binding.by_copy.resize(copy + 1);
  Objects& objects = binding.is_local ? binding.by_copy[copy] : binding.shared;
  Heap& heap = jvm_->heap;
  for (Lockable* const old : objects) heap.release(static_cast<Object&>(*old));
  objects.clear();
  for (std::uint32_t i = 0; i < step.count; ++i)
    bind(objects, heap.allocate(heap.classes()[step.class_index], core), step.name);
}

void Names::bind(Objects& objects, Lockable& lock, std::uint32_t name) {
  lock.id = {name, static_cast<std::uint32_t>(objects.size())};
  lock.statistics = &statistics_[name];
  objects.push_back(&lock);
}

}  // namespace locksim
