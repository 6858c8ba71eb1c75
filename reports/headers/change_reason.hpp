#pragma once

#include <string>

#include "locks/events.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// Why a header changed, for people: "20th revocation in class User: bulk rebias, epoch 0 to 1".
std::string reason_for(const HeaderChanged& change, const Scenario& scenario);

}  // namespace locksim
