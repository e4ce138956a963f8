// The exceptions that users get to see.
#pragma once

#include "base/message.h"

#include <exception>
#include <stdexcept>
#include <utility>

namespace verbena {

/// One clear sentence that names the cause: `throw Error(phrase("%1 has no texts in %2."), file, language)`.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

    template <typename... Arguments>
    explicit Error(Phrase pattern, const Arguments&... arguments) : Error(Message(pattern, arguments...)) {}

    const Message& message() const { return message_; }

private:
    Message message_;
};

/// The user asked for the work to stop. It is no failure, and needs no message.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

/// What to tell the user about any exception.
inline Message message_of(const std::exception& exception) {
    const auto* error = dynamic_cast<const Error*>(&exception);
    return error != nullptr ? error->message() : Message(phrase("Unexpected failure: %1"), exception.what());
}

} // namespace verbena
