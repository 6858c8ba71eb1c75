#pragma once

#include <cstddef>
#include <vector>

#include "reports/text/csv_writer.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// The names of threads and objects as CSV fields. It keeps recent ones, since making one takes longer than a row.
class CsvNames {
 public:
  explicit CsvNames(const Scenario& scenario) : scenario_(scenario) {}

  // Each is good until the next call of the same function.
  const CsvText& thread(ThreadId id) {
    return threads_.find(id, id, [&] { return scenario_.thread_name(id); });
  }
  const CsvText& object(ObjectId id) {
    return objects_.find(id, id.index + id.name * 1021, [&] { return scenario_.object_name(id); });
  }

 private:
  template <typename Id>
  class Cache {
   public:
    const CsvText& find(Id id, std::size_t hash, auto make_name) {
      Entry& entry = entries_[hash % size];
      if (!entry.filled || entry.id != id) entry = {true, id, CsvText(make_name())};
      return entry.text;
    }

   private:
    struct Entry {
      bool filled = false;
      Id id{};
      CsvText text;
    };
    static constexpr std::size_t size = 1 << 14;

    std::vector<Entry> entries_ = std::vector<Entry>(size);
  };

  const Scenario& scenario_;
  Cache<ThreadId> threads_;
  Cache<ObjectId> objects_;
};

}  // namespace locksim
