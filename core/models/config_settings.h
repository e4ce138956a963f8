// The keys of a model's or an adapter's JSON file, with errors that name a value that Verbena cannot use.
#pragma once

#include "base/json.h"
#include "models/model_config.h"

namespace verbena {

class ConfigSettings {
public:
    /// A key that is null counts as absent. `model` is the name that messages use.
    ConfigSettings(const fs::path& file, std::string_view model);

    /// Fills in the keys that are absent.
    void assume(const Json& defaults);
    bool contains(const char* key) const { return values_.contains(key); }

    template <typename Value>
    Value get(const char* key) const {
        return values_.at(key).get<Value>();
    }
    template <typename Value>
    Value get(const char* key, const Value& if_absent) const {
        return values_.value(key, if_absent);
    }

    /// A list of one integer is that integer. The upper limit is far above any real model.
    std::int64_t integer(const char* key, std::int64_t lowest = 1, std::int64_t highest = 1 << 20) const;
    /// From 0 to below 1.
    double fraction(const char* key) const;
    /// `name` stands in for the key's value, where that only implies the activation.
    Activation activation(const char* key, const std::optional<std::string>& name = std::nullopt) const;

    /// Refuses a key that is there with any other value.
    void require(const char* key, const Json& value) const;
    Error unsupported(const char* key) const;

private:
    Json values_ = Json::object();
    std::string file_name_;
    std::string model_;
};

} // namespace verbena
