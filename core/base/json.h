// JSON files, with errors that name them, and conversions for optional values and named enumerations.
#pragma once

#include "base/enum_names.h"
#include "base/error.h"
#include "base/files.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <type_traits>

namespace verbena {

using Json = nlohmann::json;

template <typename Enum>
concept NamedEnum = std::is_enum_v<Enum> && !std::is_null_pointer_v<decltype(enum_names<Enum>)>;

Json read_json(const fs::path& file);
void write_json(const fs::path& file, const Json& json);

/// The library's explanation without its error code.
std::string reason_of(const Json::exception& exception);

} // namespace verbena

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(verbena::Json& json, const std::optional<Value>& value) {
        json = value ? verbena::Json(*value) : verbena::Json();
    }
    static void from_json(const verbena::Json& json, std::optional<Value>& value) {
        value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
    }
};

template <verbena::NamedEnum Enum>
struct nlohmann::adl_serializer<Enum> {
    static void to_json(verbena::Json& json, Enum value) { json = verbena::name_of(value); }
    static void from_json(const verbena::Json& json, Enum& value) {
        const auto named = verbena::enum_named<Enum>(json.get<std::string>());
        if (!named) {
            throw verbena::Error(verbena::phrase("This version of Verbena does not know the value %1."), json.dump());
        }
        value = *named;
    }
};
