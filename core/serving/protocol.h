// What `verbena-worker --serve` reads and writes, as one JSON object a line.
#pragma once

#include "base/message.h"
#include "jobs/job.h"
#include "search/inspected_token.h"

namespace verbena {

inline constexpr const char* serve_flag = "--serve";

/// The first order. The worker answers `Ready`, or `Refused` and ends.
struct LoadOrder {
    std::string model_folder;
    std::optional<std::string> adapter_folder;
    Device device = Device::automatic;
    Precision precision = Precision::automatic;
};

/// Any order ends the search for the one before it, which then gets no answer.
struct WriteOrder {
    std::string source;
    DecodingSettings decoding;
    Tokens opening;
    bool looks_inside = false;
};

struct StopOrder {};

using ServerOrder = std::variant<LoadOrder, WriteOrder, StopOrder>;

struct Ready {
    std::vector<Message> notices;
};

/// The leading text of a search that is still running.
struct WordsSoFar {
    std::string text;
};

struct Written {
    std::string text;
    bool reached_limit = false;
    std::vector<std::string> runners_up;
    double seconds = 0;
    /// If the order looks inside: each step's best candidates, and the winner with its end token.
    std::vector<std::vector<Continuation>> steps;
    std::vector<InspectedToken> tokens;
};

struct Refused {
    Message reason;
};

struct ServerAnswer {
    /// The line of the order that it answers, from 0.
    std::size_t order = 0;
    std::variant<Ready, WordsSoFar, Written, Refused> content;
};

/// With the line break.
std::string to_line(const ServerOrder& order);
std::string to_line(const ServerAnswer& answer);

ServerOrder read_order(std::string_view line);
ServerAnswer read_answer(std::string_view line);

} // namespace verbena
