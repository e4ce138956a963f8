#include "models/hub_api.h"

#include "base/json.h"
#include "models/hub_settings.h"

#include <fmt/format.h>

namespace verbena {
namespace {

HttpRequest hub_request(std::string_view path, std::uint64_t offset = 0) {
    return {.url = fmt::format("{}/{}", hub_endpoint(), path),
            .bearer_token = hub_token(),
            .offset = offset,
            .patience = hub_patience()};
}

Error refusal_of(const std::string& model, const HttpOutcome& outcome) {
    if (outcome.error_code == "GatedRepo") {
        return Error(phrase("%1 is gated; accept its terms at %2/%1 and set HF_TOKEN to a token of that account."),
                     model, hub_endpoint());
    }
    if (outcome.error_message.starts_with("Invalid credentials")) {
        return Error(phrase("The hub refused your token for %1; set HF_TOKEN to a valid one, or log in again."), model);
    }
    // Without a token, the hub does not tell a missing model from a private one.
    if (outcome.status == 401 || outcome.status == 403 || outcome.status == 404) {
        return Error(phrase("%2 offers no model named %1; check the name, or set HF_TOKEN if the model is private."),
                     model, hub_endpoint());
    }
    return Error(phrase("%2 answered with HTTP status %3 when asked for %1; try again later."), model, hub_endpoint(),
                 outcome.status);
}

Error strange_answer(const std::string& model) {
    return Error(phrase("%2 did not answer like a model hub when asked for %1; check HF_ENDPOINT and your network."),
                 model, hub_endpoint());
}

Json ask_for_json(const std::string& model, std::string_view question, const Monitor& monitor) {
    constexpr std::size_t longest_answer = std::size_t{64} << 20U;
    std::string body;
    const auto collect = [&](std::string_view bytes, std::uint64_t offset) {
        if (offset > longest_answer) {
            throw strange_answer(model);
        }
        body += bytes;
    };
    const HttpOutcome outcome =
        http_get(hub_request(fmt::format("api/models/{}/{}", model, question)), collect, monitor);
    if (outcome.is_refused()) {
        throw refusal_of(model, outcome);
    }
    if (!outcome.network_failure.empty()) {
        throw Error(phrase("Cannot reach %2 to download %1 (%3); check the network, or name a model folder."), model,
                    hub_endpoint(), outcome.network_failure);
    }
    return Json::parse(body);
}

HubFile file_of(const Json& entry) {
    const bool is_large = entry.value("lfs", Json()).is_object();
    const Json& content = is_large ? entry.at("lfs") : entry;
    return {.name = entry.at("path"),
            .size = content.at("size"),
            .checksum = content.at("oid"),
            .hash = is_large ? HashKind::sha256 : HashKind::sha1};
}

} // namespace

bool is_digest(std::string_view text, HashKind kind) {
    return text.size() == (kind == HashKind::sha1 ? 40 : 64) &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

HubRevision ask_for_revision(const std::string& model, const Monitor& monitor) {
    try {
        HubRevision revision{.model = model, .commit = ask_for_json(model, "revision/main", monitor).at("sha")};
        if (!is_digest(revision.commit, HashKind::sha1)) {
            throw strange_answer(model);
        }
        for (const Json& entry : ask_for_json(model, "tree/" + revision.commit, monitor)) {
            if (entry.at("type") == "file") {
                revision.files.emplace(entry.at("path").get<std::string>(), file_of(entry));
            }
        }
        return revision;
    } catch (const Json::exception&) {
        throw strange_answer(model);
    }
}

std::string ask_for_file(const HubRevision& revision, const HubFile& file, std::uint64_t offset,
                         const HttpReceiver& receive, const Monitor& monitor) {
    const std::string path = fmt::format("{}/resolve/{}/{}", revision.model, revision.commit, file.name);
    const HttpOutcome outcome = http_get(hub_request(path, offset), receive, monitor);
    if (outcome.is_refused()) {
        throw refusal_of(revision.model, outcome);
    }
    return outcome.network_failure;
}

} // namespace verbena
