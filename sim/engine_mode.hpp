#pragma once

namespace locksim {

// Both modes give the same events. `plain` takes no shortcut, and exists to hold `tuned` to that.
enum class EngineMode { tuned, plain };

}  // namespace locksim
