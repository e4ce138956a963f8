#include "project/rank.h"

#include <algorithm>

namespace verbena {

Rank rank_between(Rank low, const Rank& high) {
    const auto [in_low, in_high] = std::ranges::mismatch(low, high);
    if (in_low == low.end()) {
        low.push_back(in_high != high.end() ? *in_high - 1 : 0);
        return low;
    }
    Rank next = low;
    ++next.back();
    if (high.empty() || next < high) {
        return next;
    }
    low.push_back(0);
    return low;
}

} // namespace verbena
