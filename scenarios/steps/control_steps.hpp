// Loops, branches and the values that steer them.
#pragma once

#include <string>

#include "scenarios/steps/references.hpp"

namespace locksim::step {

// `for`, and `repeat: N` as 1..N. Each takes the next slot among the thread's locals.
struct CountedLoop {
  std::string variable;  // empty for `repeat`
  Expression first;
  Expression last;  // included
  Steps body;
};

struct Forever {
  Steps body;
};

struct While {
  Expression condition;
  Steps body;
};

// The whole of a thread in a pool: a loop that runs its body once for each request that it takes.
struct Serve {
  std::uint32_t group = 0;
  Steps body;
};

struct If {
  Expression condition;
  std::vector<Steps> branches;  // `do` and `else`
};

struct Choose {
  std::vector<std::uint64_t> weights_so_far;  // of each branch and those before it
  std::vector<Steps> branches;
};

struct Measure {
  std::uint32_t block = 0;
  Steps body;
};

struct Set {
  std::uint32_t variable = 0;
  Expression value;
};

struct Let {
  std::uint32_t own_value = 0;
  Expression value;
};

struct Assert {
  Expression condition;
  std::string text;
  std::vector<std::string> locals;  // their names, by slot
};

}  // namespace locksim::step
