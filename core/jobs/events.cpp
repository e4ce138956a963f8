#include "jobs/events.h"

#include "base/json.h"

#include <array>
#include <limits>

namespace verbena {
namespace {

/// In the order of `Event`'s alternatives.
constexpr std::array<std::string_view, std::variant_size_v<Event>> event_kinds{
    "started", "notice", "trained", "checkpointed", "generated", "finished", "failed", "reopened"};

// Each event's fields are listed once, for both writing and reading.

void visit_fields(Started& event, const auto& visit) {
    visit("device", event.device);
    visit("precision", event.precision);
    visit("parameters", event.parameters);
    visit("trained_parameters", event.trained_parameters);
    visit("resumed_from_step", event.resumed_from_step);
}

void visit_fields(Notice& event, const auto& visit) {
    visit("message", event.message);
}

void visit_fields(Trained& event, const auto& visit) {
    visit("step", event.step);
    visit("total_steps", event.total_steps);
    visit("loss", event.loss);
    visit("learning_rate", event.learning_rate);
    visit("tokens_per_second", event.tokens_per_second);
    visit("seconds", event.seconds);
    visit("seconds_left", event.seconds_left);
    visit("peak_memory", event.peak_memory);
}

void visit_fields(Checkpointed& event, const auto& visit) {
    visit("step", event.step);
    visit("dev_loss", event.dev_loss);
    visit("dev_score", event.dev_score);
    visit("is_saved", event.is_saved);
    visit("sample_outputs", event.sample_outputs);
    visit("is_interim", event.is_interim);
}

void visit_fields(Generated& event, const auto& visit) {
    visit("done", event.done);
    visit("total", event.total);
    visit("seconds_left", event.seconds_left);
}

void visit_fields(Finished& event, const auto& visit) {
    visit("was_stopped", event.was_stopped);
    visit("seconds", event.seconds);
    visit("steps", event.steps);
    visit("samples", event.samples);
    visit("tokens_per_second", event.tokens_per_second);
    visit("last_loss", event.last_loss);
}

void visit_fields(Failed& event, const auto& visit) {
    visit("message", event.message);
}

void visit_fields(Reopened& event, const auto& visit) {
    visit("step", event.step);
}

void read_field(const Json& json, auto& field) {
    json.get_to(field);
}

/// JSON has no infinity and no NaN, so they are written as null.
void read_field(const Json& json, double& field) {
    field = json.is_null() ? std::numeric_limits<double>::quiet_NaN() : json.get<double>();
}

template <std::size_t Index = 0>
std::optional<Event> read_event(std::string_view kind, const Json& json) {
    if constexpr (Index == event_kinds.size()) {
        return std::nullopt;
    } else if (kind != event_kinds[Index]) {
        return read_event<Index + 1>(kind, json);
    } else {
        std::variant_alternative_t<Index, Event> event;
        visit_fields(event, [&json](const char* name, auto& field) {
            if (json.contains(name)) {
                read_field(json.at(name), field);
            }
        });
        return event;
    }
}

} // namespace

std::string to_line(const Event& event) {
    Json json = {{"event", event_kinds.at(event.index())}};
    const auto write_field = [&json](const char* name, const auto& field) { json[name] = field; };
    std::visit([&write_field](auto fields) { visit_fields(fields, write_field); }, event);
    // A message may quote a path that is not UTF-8, and that must not cost the event.
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<Event> parse_event(std::string_view line) {
    try {
        const Json json = Json::parse(line);
        return read_event(json.at("event").get<std::string>(), json);
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace verbena
