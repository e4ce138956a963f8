#include "queue/keeping/serve.h"

#include "base/version.h"
#include "jobs/devices.h"
#include "jobs/posting.h"
#include "jobs/run_follower.h"
#include "platform/descriptors.h"
#include "queue/enlisting.h"
#include "queue/keeping/frames.h"
#include "queue/keeping/slurm.h"
#include "queue/place_json.h"
#include "queue/wishes.h"

#include <fstream>
#include <iostream>

namespace verbena {
namespace {

constexpr std::size_t most_bytes_in_reply = std::size_t{4} << 20;

/// Names are made by Verbena, so any other is a mistake, and must not lead out of the place's folder.
fs::path folder_named(const Json& request, const char* kind, const char* key) {
    const std::string name = request.at(key);
    if (name.empty() || name.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw Error(phrase("\"%1\" is not the name of a job or a model."), name);
    }
    return fs::absolute(request.at("folder").get<fs::path>() / kind / name).lexically_normal();
}

RunFolder run_named(const Json& request) {
    return RunFolder(folder_named(request, "runs", "ticket"));
}

std::optional<SlurmSettings> slurm_in(const Json& request) {
    return request.at("slurm").get<std::optional<SlurmSettings>>();
}

BoardEntry entry_from(const Json& request) {
    return {.title = request.at("title"), .place = JobPlace{.slurm = slurm_in(request)}};
}

std::string bytes_from(const fs::path& file, std::uintmax_t offset) {
    const std::uintmax_t size = size_or_zero(file);
    std::string bytes(std::min<std::uintmax_t>(size - std::min(size, offset), most_bytes_in_reply), '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

Json make_room(const Json& request) {
    const fs::path folder =
        request.contains("model") ? folder_named(request, "models", "model") : run_named(request).path();
    make_folder(folder);
    return {{"path", folder}};
}

void start_sent_job(const Json& request) {
    const RunFolder run = run_named(request);
    auto job = std::get<TrainingJob>(run.job());
    request.at("model").get_to(job.model_folder);
    request.at("adapter").get_to(job.adapter_folder);
    if (job.embedder) {
        request.at("embedder").get_to(job.embedder->model_folder);
    }
    run.store_job(job);
    enlist_again(run, entry_from(request));
}

/// A login node may have killed the keeper, and this session may be on another login node than the last.
void see_that_it_is_kept(const RunFolder& run, const Json& request) {
    if (slurm_in(request) && read_board().find(run) == nullptr) {
        BoardEntry entry = entry_from(request);
        entry.folder = fs::canonical(run.path());
        change_board([&entry](Board& board) { board.add(entry); });
    }
    revive(run);
}

Json look_at_job(const Json& request, std::optional<RunFollower>& follower) {
    const RunFolder run = run_named(request);
    if (!read_posting(run)) {
        return Json::object();
    }
    if (const Wish wish = request.at("wish"); wish != Wish::none && wish != wish_for(run)) {
        make_wish(run, wish);
    }
    see_that_it_is_kept(run, request);
    if (!follower || follower->run().path() != run.path()) {
        follower.emplace(run);
    }
    // The state comes first: all that a job which has ended wrote is then among the bytes read below.
    follower->update();
    const RunStatus& status = follower->status();
    const std::string events = bytes_from(run.events(), request.at("events"));
    const std::string log = bytes_from(run.log(), request.at("log"));
    return {{"state", status.state == RunState::paused ? RunState::queued : status.state},
            {"note", status.note},
            {"failure", status.failure},
            {"events", events},
            {"log", log},
            {"has_more", std::max(events.size(), log.size()) == most_bytes_in_reply}};
}

Json test_this_machine(const Json& request) {
    if (const std::optional<SlurmSettings> slurm = slurm_in(request)) {
        try_slurm(*slurm, {});
    }
    return {{"version", version()}, {"devices", to_json_text(find_devices())}};
}

Json answer(const Json& request, std::optional<RunFollower>& follower) {
    if (request.at("protocol") != server_protocol) {
        throw Error(phrase("Verbena %1 is installed there, which does not work with yours; use the same on both."),
                    version());
    }
    const std::string verb = request.at("verb");
    if (verb == "look") {
        return look_at_job(request, follower);
    }
    if (verb == "make_room") {
        return make_room(request);
    }
    if (verb == "test") {
        return test_this_machine(request);
    }
    if (verb == "start") {
        start_sent_job(request);
    } else if (verb == "forget") {
        fs::remove_all(run_named(request).path());
    }
    return Json::object();
}

} // namespace

void serve_jobs() {
    std::string received;
    std::optional<RunFollower> follower;
    while (receive_some(standard_input, received)) {
        while (const std::optional<Json> request = take_frame(received)) {
            Json reply;
            try {
                reply = answer(*request, follower);
            } catch (const std::exception& exception) {
                reply = {{"error", message_of(exception)}};
            }
            std::cout << to_frame(reply) << std::flush;
        }
    }
}

} // namespace verbena
