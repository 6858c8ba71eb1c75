#include "scenarios/distributions/fixed_point.hpp"

#include <algorithm>

namespace locksim {

// e^x = 2^k e^r, with r below ln 2, where Taylor's series ends within a dozen terms.
std::int64_t scale_by_exp(std::int64_t value, Fixed exponent, std::int64_t most) {
  const Fixed rest = (exponent % fixed_ln_2 + fixed_ln_2) % fixed_ln_2;
  const std::int64_t doublings = std::clamp<std::int64_t>((exponent - rest) / fixed_ln_2, -64, 63);
  Fixed sum = 0;
  for (Fixed term = fixed_one, n = 1; term != 0; term = fixed_product(term, rest) / n++) sum += term;
  const Uint128 product = static_cast<Uint128>(value) * sum;
  const Uint128 scaled = doublings < 32 ? product >> (32 - doublings) : product << (doublings - 32);
  return static_cast<std::int64_t>(std::min<Uint128>(scaled, most));
}

// ln(x) = 2 (z + z^3/3 + ...), z = (x - 1) / (x + 1).
Fixed ln_of_ratio(std::uint64_t larger, std::uint64_t smaller) {
  const auto z = static_cast<Fixed>((Uint128{larger - smaller} << 32) / (larger + smaller));
  const Fixed z_squared = fixed_product(z, z);
  Fixed sum = 0;
  for (Fixed power = z, n = 1; power != 0; power = fixed_product(power, z_squared), n += 2) sum += power / n;
  return 2 * sum;
}

}  // namespace locksim
