#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "support/input_error.hpp"

namespace locksim {

inline testing::AssertionResult says(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos)
    return testing::AssertionSuccess() << "'" << part << "' is in:\n" << text;
  return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text;
}

inline std::ptrdiff_t lines_in(std::string_view text) { return std::ranges::count(text, '\n'); }

// The message of the InputError that `action` throws; empty if it throws none.
std::string refusal_of(auto action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

}  // namespace locksim
