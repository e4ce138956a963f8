#include "queue/places.h"

#include "base/usage_error.h"
#include "base/user_folders.h"
#include "queue/place_json.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

fs::path places_file() {
    return config_folder() / "places.json";
}

void check_one_line(std::string_view text) {
    const auto is_control = [](unsigned char byte) { return byte < ' '; };
    if (std::ranges::any_of(text, is_control) || find_invalid_utf8(text) != std::string_view::npos) {
        throw UsageError(phrase("Each setting of a place must be one line of UTF-8 text."));
    }
}

/// ssh and rsync would take a dash for an option and a colon for a path, and ssh may hand a host to a proxy command.
bool is_plain_host(std::string_view host) {
    const auto is_plain = [](unsigned char byte) {
        return byte < 0x80 && (std::isalnum(byte) != 0 ||
                               std::string_view("._-@+").find(static_cast<char>(byte)) != std::string_view::npos);
    };
    return !host.empty() && !host.starts_with('-') && !host.ends_with('@') &&
           host.find("@-") == std::string_view::npos && std::ranges::all_of(host, is_plain);
}

void check_server(const Server& server) {
    for (const std::string* text : {&server.host, &server.program, &server.folder, &server.ssh_config}) {
        check_one_line(*text);
    }
    if (!is_plain_host(server.host)) {
        throw UsageError(phrase("\"%1\" is not a host such as ana@gpu.example.org; give a port by itself, and any "
                                "other address a name in ~/.ssh/config."),
                         server.host);
    }
    if (server.port < 0 || server.port > 65535) {
        throw UsageError(phrase("There is no port %1; ports go up to 65535."), server.port);
    }
    if (server.program.empty() || server.folder.empty()) {
        throw UsageError(phrase("Say where verbena-cli is on the server, and which folder it may use there."));
    }
}

void check_slurm(const SlurmSettings& slurm) {
    check_one_line(slurm.partition);
    check_one_line(slurm.account);
    if (slurm.nodes < 1 || std::min({slurm.minutes, slurm.cpus_per_rank, slurm.memory_gb}) < 0) {
        throw UsageError(phrase("A Slurm job needs at least one node, and its time, processors and memory cannot be "
                                "negative."));
    }
    for (const std::string& option : slurm.options) {
        check_one_line(option);
        // sbatch would take any other word for the script to run.
        if (!option.starts_with("--") || option == "--") {
            throw UsageError(phrase("Write each option for sbatch in its long form, as in --qos=long, not \"%1\"."),
                             option);
        }
    }
}

} // namespace

std::vector<JobPlace> list_places() {
    std::error_code missing;
    if (!fs::exists(places_file(), missing)) {
        return {};
    }
    try {
        return read_json(places_file()).at("places");
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 does not list places: %2."), places_file(), reason_of(exception));
    }
}

JobPlace find_place(const std::string& name) {
    const std::vector<JobPlace> places = list_places();
    if (const auto found = std::ranges::find(places, name, &JobPlace::name); found != places.end()) {
        return *found;
    }
    if (places.empty()) {
        throw Error(phrase("There is no place \"%1\"; set one up with verbena-cli jobs places add."), name);
    }
    std::vector<std::string> names(places.size());
    std::ranges::transform(places, names.begin(), &JobPlace::name);
    throw Error(phrase("There is no place \"%1\"; choose from %2."), name, fmt::to_string(fmt::join(names, ", ")));
}

void check_place(const JobPlace& place) {
    check_one_line(place.name);
    if (is_blank(place.name) || place.name == this_place) {
        throw UsageError(phrase("A place needs a name, and \"%1\" stands for this machine."), this_place);
    }
    if (!place.server && !place.slurm) {
        throw UsageError(phrase("A place is a server, a Slurm cluster, or both; name a host or choose Slurm."));
    }
    if (place.server) {
        check_server(*place.server);
    }
    if (place.slurm) {
        check_slurm(*place.slurm);
    }
}

void save_place(const JobPlace& place, Overwrite overwrite) {
    check_place(place);
    std::vector<JobPlace> places = list_places();
    const auto has_its_name = [&place](const JobPlace& other) { return other.name == place.name; };
    if (std::erase_if(places, has_its_name) > 0 && overwrite == Overwrite::refuse) {
        throw Error(phrase("There is already a place \"%1\"; choose another name, or replace it with --force."),
                    place.name);
    }
    places.push_back(place);
    std::ranges::sort(places, {}, &JobPlace::name);
    write_json(places_file(), {{"places", places}});
}

void remove_place(const std::string& name) {
    std::vector<JobPlace> places = list_places();
    std::erase(places, find_place(name));
    write_json(places_file(), {{"places", places}});
}

Message describe(const JobPlace& place) {
    if (!place.server) {
        return Message(phrase("Slurm, from this machine"));
    }
    return Message(place.slurm ? phrase("Slurm, through %1") : phrase("The server %1"), place.server->host);
}

} // namespace verbena
