// The templates of messages in another language.
#pragma once

#include "base/message.h"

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

    std::string say(const Message& message) const { return message.text_in(*this); }
    std::string say(Phrase pattern, const auto&... arguments) const { return say(Message(pattern, arguments...)); }
};

/// It translates nothing. Files and the command line are written with it.
const Catalogue& english_catalogue();

} // namespace verbena
