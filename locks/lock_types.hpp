// The exclusive locks that a scenario can name under `lock:`.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace locksim {

class Lock;

// A key that a scenario may write beside `lock:`.
struct LockOption {
  enum class Kind : std::uint8_t { boolean, integer };

  std::string name;
  Kind kind;
  std::int64_t default_value;
};

// Every option of the type, by name; true is 1.
using LockSettings = std::map<std::string, std::int64_t>;

struct LockType {
  std::string name;
  std::vector<LockOption> options;
  std::function<std::unique_ptr<Lock>(const LockSettings&)> make;
};

std::span<const LockType> lock_types();

// Before any scenario is loaded.
void add_lock_type(LockType type);

// As a global, adds a type before `main` runs. Its constructor takes either the settings or nothing.
template <typename Type>
struct RegisterLock {
  explicit RegisterLock(std::string name, std::vector<LockOption> options = {}) {
    add_lock_type(describe(std::move(name), std::move(options)));
  }

  static LockType describe(std::string name, std::vector<LockOption> options = {}) {
    return {std::move(name), std::move(options), [](const LockSettings& settings) -> std::unique_ptr<Lock> {
              if constexpr (std::is_constructible_v<Type, const LockSettings&>) {
                return std::make_unique<Type>(settings);
              } else {
                return std::make_unique<Type>();
              }
            }};
  }
};

}  // namespace locksim
