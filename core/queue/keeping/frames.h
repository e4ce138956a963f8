// How this Verbena and a server's talk over ssh. Each message is CBOR after a line that gives its size, so it carries
// any bytes, and whatever a login prints before it is passed over.
#pragma once

#include "base/json.h"

namespace verbena {

/// Both sides must have the same.
inline constexpr int server_protocol = 1;

std::string to_frame(const Json& message);

/// Takes the first message out of `received`, once that holds all of it.
std::optional<Json> take_frame(std::string& received);

} // namespace verbena
