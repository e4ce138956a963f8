// The colours of series, the same in the window and in reports.
#pragma once

#include <array>
#include <cstdint>

namespace verbena {

/// As `0xRRGGBB`, for a light and a dark background.
struct Shades {
    std::uint32_t light = 0;
    std::uint32_t dark = 0;
};

/// Okabe and Ito's hues, each made darker or lighter until it stands out from the background.
inline constexpr std::array<Shades, 8> series_shades{{
    {.light = 0x0072b2, .dark = 0x4ea6e6},
    {.light = 0xc27d00, .dark = 0xf0b040},
    {.light = 0x009068, .dark = 0x3cc49c},
    {.light = 0xc0649a, .dark = 0xe096c0},
    {.light = 0xc85000, .dark = 0xf5854a},
    {.light = 0x3295cc, .dark = 0xa0d8f8},
    {.light = 0x8f8400, .dark = 0xe6dc5a},
    {.light = 0x555b66, .dark = 0xb4bac4},
}};

} // namespace verbena
