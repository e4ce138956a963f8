#include "actions/jobs/test_place.h"

#include "jobs/devices.h"
#include "queue/keeping/connection.h"
#include "queue/keeping/slurm.h"
#include "queue/place_json.h"

#include <fmt/format.h>

namespace verbena {
namespace {

Message what_it_computes_with(const Devices& devices) {
    std::vector<std::string> names;
    for (const GpuDevice& gpu : devices.gpus) {
        if (!gpu.obstacle) {
            names.push_back(gpu.name);
        }
    }
    if (names.empty()) {
        return Message(phrase("It would train on its CPU, because %1."), devices.gpu_obstacle.value_or(Message()));
    }
    return Message(phrase("It would train on its GPUs: %1."), fmt::to_string(fmt::join(names, ", ")));
}

std::vector<Message> test_server(const JobPlace& place, const std::function<void()>& check) {
    Connection connection(*place.server, check);
    const Json trial = {{"ticket", "0"}, {"slurm", place.slurm}};
    const Json reply = connection.ask("test", trial);
    std::vector<Message> findings{
        Message(phrase("%1 answers, with Verbena %2."), place.server->host, reply.at("version").get<std::string>())};

    const TemporaryFolder folder;
    write_file(folder / "trial", "trial");
    const fs::path there = connection.ask("make_room", trial).at("path");
    connection.send(folder.path(), there, {});
    connection.ask("forget", trial);
    findings.emplace_back(phrase("Files can be copied to %1."), there.parent_path().parent_path());
    // A cluster's login node is not where its jobs run.
    if (!place.slurm) {
        findings.push_back(what_it_computes_with(parse_devices(reply.at("devices").get<std::string>())));
    }
    return findings;
}

} // namespace

std::vector<Message> test_place(const JobPlace& place, const Monitor& monitor) {
    check_place(place);
    monitor.report({.activity = Message(phrase("Testing %1"), place.name)});
    const auto check = [&monitor] { monitor.throw_if_stopped(); };
    std::vector<Message> findings;
    if (place.server) {
        findings = test_server(place, check);
    } else {
        try_slurm(*place.slurm, check);
    }
    if (place.slurm) {
        findings.emplace_back(phrase("Slurm would take a job with these settings."));
    }
    return findings;
}

} // namespace verbena
