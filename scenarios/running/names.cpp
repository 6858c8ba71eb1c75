#include "scenarios/running/names.hpp"

#include "locks/concurrent/blocking_queue.hpp"
#include "locks/concurrent/read_write_lock.hpp"
#include "locks/concurrent/semaphore.hpp"

namespace locksim {

Names::Names(const Scenario& scenario, Jvm& jvm, std::span<LockStatistics> statistics)
    : jvm_(&jvm), statistics_(statistics) {
  for (const ClassDeclaration& declared : scenario.classes) jvm.heap.load_class(declared.array_length.has_value());
  for (std::uint32_t name = 0; name < scenario.objects.size(); ++name) {
    const ObjectName& declared = scenario.objects[name];
    bindings_.push_back({declared.local});
    if (declared.kind == LockKind::java_object) {
      if (declared.initial_count != 0) allocate({name, declared.class_index, declared.initial_count}, 0, no_core);
    } else if (declared.kind != LockKind::condition) {
      make_locks(scenario, name);
    }
  }
  for (std::uint32_t name = 0; name < scenario.objects.size(); ++name) {
    if (scenario.objects[name].kind == LockKind::condition) make_locks(scenario, name);
  }
}

void Names::make_locks(const Scenario& scenario, std::uint32_t name) {
  const ObjectName& declared = scenario.objects[name];
  for (std::uint32_t i = 0; i < declared.initial_count; ++i) bind(bindings_[name].shared, make_lock(declared, i), name);
}

template <typename Made, typename... Arguments>
Lockable& Names::keep(Arguments&&... arguments) {
  return *other_locks_.emplace_back(std::make_shared<Made>(std::forward<Arguments>(arguments)...));
}

Lockable& Names::make_lock(const ObjectName& declared, std::uint32_t index) {
  const LockSettings& settings = declared.settings;
  switch (declared.kind) {
    case LockKind::ideal: return ideal_locks_.emplace_back();
    case LockKind::read_write: return keep<ReadWriteLock>(settings.at("fair") != 0);
    case LockKind::semaphore: return keep<Semaphore>(settings.at("permits"), settings.at("fair") != 0);
    case LockKind::queue: return keep<BlockingQueue>(settings.at("queue"), settings.at("fair") != 0);
    case LockKind::condition: {
      const Objects& locks = bindings_[declared.lock_of_condition].shared;
      return keep<Condition>(static_cast<ReentrantLock&>(*locks[index % locks.size()]));
    }
    default: return *other_locks_.emplace_back(lock_types()[declared.lock_type].make(settings));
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
