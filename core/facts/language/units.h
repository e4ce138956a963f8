// The units that a text may convert a quantity to. A language's file says how each is written.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace verbena {

enum class Dimension : std::uint8_t { length, mass, time, temperature };

struct MeasureUnit {
    /// In English.
    std::string_view name;
    Dimension dimension = Dimension::length;
    /// An amount in the SI unit is `amount * factor + offset`.
    double factor = 1;
    double offset = 0;
};

inline constexpr auto measure_units = std::to_array<MeasureUnit>({
    {.name = "metre", .dimension = Dimension::length},
    {.name = "millimetre", .dimension = Dimension::length, .factor = 0.001},
    {.name = "centimetre", .dimension = Dimension::length, .factor = 0.01},
    {.name = "kilometre", .dimension = Dimension::length, .factor = 1000},
    {.name = "inch", .dimension = Dimension::length, .factor = 0.0254},
    {.name = "foot", .dimension = Dimension::length, .factor = 0.3048},
    {.name = "mile", .dimension = Dimension::length, .factor = 1609.344},
    {.name = "kilogram", .dimension = Dimension::mass},
    {.name = "gram", .dimension = Dimension::mass, .factor = 0.001},
    {.name = "tonne", .dimension = Dimension::mass, .factor = 1000},
    {.name = "pound", .dimension = Dimension::mass, .factor = 0.45359237},
    {.name = "second", .dimension = Dimension::time},
    {.name = "minute", .dimension = Dimension::time, .factor = 60},
    {.name = "hour", .dimension = Dimension::time, .factor = 3600},
    {.name = "day", .dimension = Dimension::time, .factor = 86'400},
    {.name = "kelvin", .dimension = Dimension::temperature},
    {.name = "Celsius", .dimension = Dimension::temperature, .offset = 273.15},
    {.name = "Fahrenheit", .dimension = Dimension::temperature, .factor = 5.0 / 9, .offset = 459.67 * 5 / 9},
});

} // namespace verbena
