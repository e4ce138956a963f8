// The templates of messages in another language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace verbena {

class Catalogue {
public:
    Catalogue() = default;
    Catalogue(const Catalogue&) = delete;
    Catalogue(Catalogue&&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    Catalogue& operator=(Catalogue&&) = delete;
    virtual ~Catalogue() = default;

    /// `count` chooses among the forms of a plural. Nothing if the template has no translation.
    virtual std::optional<std::string> find(const std::string& pattern, std::optional<std::int64_t> count) const = 0;
};

} // namespace verbena
