// A job on a server. Its folder is copied there and joins that machine's queue or Slurm's. Its events and its log are
// mirrored as they grow, and at the end all that it made comes back.
#include "base/cache.h"
#include "base/hash.h"
#include "models/hub.h"
#include "queue/keeping/connection.h"
#include "queue/keeping/watch.h"
#include "queue/place_json.h"

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <set>

namespace verbena {
namespace {

/// Models stay on the server under this name, so a second job on the same one sends nothing.
std::string name_on_server(const fs::path& model) {
    std::string stamps;
    for (const fs::path& file : std::set<fs::path>{fs::directory_iterator(model), {}}) {
        stamps += fs::is_regular_file(file) ? file_stamp(file) : "";
    }
    return fmt::format("{:016x}", stable_hash(stamps));
}

/// An adapter names its base model as the worker found it, which was the copy on the server.
void point_adapter_home(const RunFolder& run) {
    const fs::path file = run.model() / "adapter_config.json";
    const std::optional<fs::path> base = std::get<TrainingJob>(run.job()).model_folder;
    if (base && fs::exists(file)) {
        Json config = read_json(file);
        config["base_model_name_or_path"] = hub_name_of_snapshot(*base).value_or(*base);
        write_json(file, config);
    }
}

void append_to(const fs::path& file, const std::string& bytes) {
    if (!bytes.empty() && !(std::ofstream(file, std::ios::binary | std::ios::app) << bytes << std::flush)) {
        throw Error(phrase("Cannot write %1: %2."), file, last_system_error());
    }
}

/// One connection's worth of following a job. All that it needs to know is in the two folders, so the next visit
/// carries on wherever this one breaks off.
class Visit {
public:
    Visit(Watch& watch, const JobPlace& place)
        : watch_(&watch), place_(&place), connection_(*place.server, [this] { check_wish(); }) {}

    Ending see_to_end() {
        ask("hello");
        if (watch_->posting().ticket.empty()) {
            watch_->set_ticket(fmt::format("{:08x}{:08x}", std::random_device()(), std::random_device()()));
        }
        for (;;) {
            const Wish wish = watch_->wish();
            const Json sight = look(wish);
            if (sight.contains("state")) {
                if (sight.at("has_more")) {
                    continue;
                }
                if (const RunState state = sight.at("state"); !is_active(state)) {
                    return bring_home({.state = state, .reason = sight.at("failure")});
                }
                watch_->post(sight.at("state") == "queued" ? RunState::queued : RunState::running, sight.at("note"));
                watch_->rest(std::chrono::milliseconds(500), wish);
            } else if (wish != Wish::none) {
                return leave(ending_by(wish));
            } else {
                try {
                    send_job();
                } catch (const ConnectionLost&) {
                    throw;
                } catch (const Error& error) {
                    is_sending_ = false;
                    return leave({.state = RunState::failed, .reason = error.message()});
                }
            }
        }
    }

private:
    /// A wish cuts sending short, but not what has to be done to fulfil it.
    void check_wish() const {
        if (watch_->wish() != Wish::none && is_sending_) {
            throw Cancelled();
        }
    }

    Json ask(std::string_view verb, Json request = Json::object()) {
        request["ticket"] = watch_->posting().ticket;
        request["title"] = watch_->entry().title;
        request["slurm"] = place_->slurm;
        return connection_.ask(verb, std::move(request));
    }

    /// Without a `state` if the job has not been started there. A pause is a stop there, and is sat out here.
    Json look(Wish wish) {
        const RunFolder& run = watch_->run();
        Json sight = ask("look", {{"wish", wish == Wish::pause ? Wish::stop : wish},
                                  {"events", size_or_zero(run.events())},
                                  {"log", size_or_zero(run.log())}});
        append_to(run.events(), sight.value("events", ""));
        append_to(run.log(), sight.value("log", ""));
        return sight;
    }

    Json send_model(const std::optional<fs::path>& model) {
        if (!model) {
            return {};
        }
        const fs::path there = ask("make_room", {{"model", name_on_server(*model)}}).at("path");
        // The hub's cache holds links, and a model has no use for its folder's subfolders.
        connection_.send(*model, there, {"--copy-links", "--exclude=/*/"});
        return there.string();
    }

    void send_job() {
        watch_->post(RunState::queued, Message(phrase("Sending it to %1"), place_->server->host));
        const TrainingJob job = std::get<TrainingJob>(watch_->run().job());
        is_sending_ = true;
        const Json models = {
            {"model", send_model(job.model_folder)},
            {"adapter", send_model(job.adapter_folder)},
            {"embedder", send_model(job.embedder ? std::optional(job.embedder->model_folder) : std::nullopt)}};
        connection_.send(
            watch_->run().path(), ask("make_room").at("path"),
            {"--copy-links", fmt::format("--exclude=/{}", posting_file), "--exclude=/stop", "--exclude=/paused"});
        is_sending_ = false;
        ask("start", models);
    }

    Ending bring_home(Ending ending) {
        watch_->post(RunState::running, Message(phrase("Fetching the model from %1"), place_->server->host));
        const RunFolder& run = watch_->run();
        std::vector<std::string> options{"--delay-updates", "--delete-delay"};
        for (const fs::path& folder : {run.model(), run.state()}) {
            options.push_back(fmt::format("--include=/{}/***", folder.filename().string()));
        }
        options.emplace_back("--exclude=*");
        connection_.fetch(ask("make_room").at("path"), run.path(), std::move(options));
        point_adapter_home(run);
        return leave(std::move(ending));
    }

    /// The ticket is given up first: a job that the server has forgotten would be sent to it again.
    Ending leave(Ending ending) {
        const std::string ticket = watch_->posting().ticket;
        watch_->set_ticket("");
        watch_->post(RunState::running);
        try {
            connection_.ask("forget", {{"ticket", ticket}});
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the job is home, and only its copy is left behind.
        }
        return ending;
    }

    Watch* watch_;
    const JobPlace* place_;
    bool is_sending_ = false;
    Connection connection_;
};

} // namespace

Ending work_on_server(Watch& watch, const JobPlace& place) {
    using namespace std::chrono_literals;
    if (watch.posting().ticket.empty()) {
        watch.post(RunState::queued, Message(phrase("Connecting to %1"), place.server->host));
    }
    for (std::chrono::milliseconds pause = 1s;; pause = std::min<std::chrono::milliseconds>(pause * 2, 60s)) {
        const Wish wish = watch.wish();
        try {
            return Visit(watch, place).see_to_end();
        } catch (const Cancelled&) {
            pause = 500ms;
        } catch (const ConnectionLost& lost) {
            // A server that was never reached is more likely misspelt than away.
            if (watch.posting().ticket.empty()) {
                throw;
            }
            if (wish == Wish::cancel) {
                const Message reason(phrase("The server was not told, and may go on with it in %1. %2"),
                                     fs::path(place.server->folder) / "runs" / watch.posting().ticket, lost.message());
                watch.set_ticket("");
                return {.state = RunState::cancelled, .reason = reason};
            }
            pause = watch.posting().state == RunState::unreachable ? pause : 1s;
            watch.post(RunState::unreachable, lost.message());
            watch.rest(pause, wish);
        }
    }
}

} // namespace verbena
