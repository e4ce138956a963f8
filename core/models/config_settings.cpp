#include "models/config_settings.h"

namespace verbena {

ConfigSettings::ConfigSettings(const fs::path& file, std::string_view model)
    : file_name_(file.filename()), model_(model) {
    for (auto& [key, value] : read_json(file).get<Json::object_t>()) {
        if (!value.is_null()) {
            values_[key] = std::move(value);
        }
    }
}

void ConfigSettings::assume(const Json& defaults) {
    for (const auto& item : defaults.items()) {
        values_.emplace(item.key(), item.value());
    }
}

std::int64_t ConfigSettings::integer(const char* key, std::int64_t lowest, std::int64_t highest) const {
    const Json& stored = values_.at(key);
    const Json& value = stored.is_array() && stored.size() == 1 ? stored.front() : stored;
    if (!value.is_number_integer() || value < lowest || value > highest) {
        throw unsupported(key);
    }
    return value;
}

double ConfigSettings::fraction(const char* key) const {
    const Json& value = values_.at(key);
    if (!value.is_number() || value < 0 || value >= 1) {
        throw unsupported(key);
    }
    return value;
}

Activation ConfigSettings::activation(const char* key, const std::optional<std::string>& name) const {
    const std::string function = name ? *name : get<std::string>(key);
    if (function == "gelu_new" || function == "gelu_pytorch_tanh") {
        return Activation::gelu_tanh;
    }
    if (function != "relu" && function != "gelu") {
        throw unsupported(key);
    }
    return function == "relu" ? Activation::relu : Activation::gelu;
}

void ConfigSettings::require(const char* key, const Json& value) const {
    if (values_.value(key, value) != value) {
        throw unsupported(key);
    }
}

Error ConfigSettings::unsupported(const char* key) const {
    return Error(phrase("The %1 of %2 sets %3 to %4, which Verbena cannot use; choose another model."), file_name_,
                 model_, key, values_.at(key).dump());
}

} // namespace verbena
