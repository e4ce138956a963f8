#include "serving/protocol.h"

#include "base/json.h"

namespace verbena {

// NOLINTBEGIN(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Candidate, token, log_probability)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Continuation, parent, token, log_probability, score, fate)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InspectedToken, written, likeliest, attention)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LoadOrder, model_folder, adapter_folder, device, precision)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(WriteOrder, source, decoding.beams, decoding.repetition_penalty,
                                                decoding.max_new_tokens, opening, looks_inside)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ready, notices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WordsSoFar, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Written, text, reached_limit, runners_up, seconds, steps, tokens)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Refused, reason)
// NOLINTEND(misc-const-correctness)

namespace {

/// The keys that hold each kind, in the order of the variants' alternatives.
constexpr std::array order_keys{"load", "write", "stop"};
constexpr std::array answer_keys{"ready", "words", "written", "refused"};

std::string line_of(Json line, const auto& variant, std::span<const char* const> keys) {
    Json& content = line[keys[variant.index()]];
    std::visit(
        [&content]<typename Kind>(const Kind& value) {
            if constexpr (!std::is_empty_v<Kind>) {
                content = value;
            }
        },
        variant);
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <typename Variant, std::size_t Index = 0>
Variant alternative_in(const Json& line, std::span<const char* const> keys) {
    using Kind = std::variant_alternative_t<Index, Variant>;
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (!line.contains(keys[Index])) {
            return alternative_in<Variant, Index + 1>(line, keys);
        }
    }
    if constexpr (std::is_empty_v<Kind>) {
        return Kind();
    } else {
        return line.at(keys[Index]).get<Kind>();
    }
}

} // namespace

std::string to_line(const ServerOrder& order) {
    return line_of(Json::object(), order, order_keys);
}

std::string to_line(const ServerAnswer& answer) {
    return line_of({{"order", answer.order}}, answer.content, answer_keys);
}

ServerOrder read_order(std::string_view line) {
    return alternative_in<ServerOrder>(Json::parse(line), order_keys);
}

ServerAnswer read_answer(std::string_view line) {
    const Json json = Json::parse(line);
    return {.order = json.at("order").get<std::size_t>(),
            .content = alternative_in<decltype(ServerAnswer::content)>(json, answer_keys)};
}

} // namespace verbena
