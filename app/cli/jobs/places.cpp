#include "cli/jobs/places.h"

#include "actions/jobs/test_place.h"
#include "cli/flags.h"
#include "queue/place_json.h"

namespace verbena {
namespace {

struct PlaceFlags {
    std::string name;
    Server server;
    bool uses_slurm = false;
    SlurmSettings slurm;
    bool force = false;
    bool as_json = false;
};

void print_places(std::span<const JobPlace> places, bool as_json, Console& console) {
    Table table{.align = Table::Align::left};
    for (const JobPlace& place : places) {
        table.rows.push_back({place.name, describe(place).text()});
    }
    if (as_json) {
        console.print_json({{"places", JsonResult(Json(places))}});
    } else if (places.empty()) {
        console.note("There are no places; see verbena-cli jobs places add --help.");
    } else {
        console.print_table(table);
    }
}

void run_places_list(const PlaceFlags& flags, Console& console) {
    print_places(list_places(), flags.as_json, console);
}

void run_places_add(const PlaceFlags& flags, Console& console) {
    JobPlace place{.name = flags.name, .slurm = flags.uses_slurm ? std::optional(flags.slurm) : std::nullopt};
    if (!flags.server.host.empty()) {
        place.server = flags.server;
        if (!flags.server.ssh_config.empty()) {
            place.server->ssh_config = fs::absolute(flags.server.ssh_config);
        }
    }
    save_place(place, flags.force ? Overwrite::replace : Overwrite::refuse);
    print_places({&place, 1}, flags.as_json, console);
}

void run_places_remove(const PlaceFlags& flags, Console& console) {
    remove_place(flags.name);
    run_places_list(flags, console);
}

void run_places_test(const PlaceFlags& flags, Console& console) {
    console.stop_on_signals();
    JsonResult findings = JsonResult::array();
    for (const Message& finding : test_place(find_place(flags.name), console.monitor())) {
        findings.push_back(finding.text());
        if (!flags.as_json) {
            console.print_line(finding.text());
        }
    }
    if (flags.as_json) {
        console.print_json({{"findings", findings}});
    }
}

void add_server_flags(CLI::App& command, Server& server) {
    CLI::Option* host = command.add_option("--host", server.host, "A server that ssh reaches without a password");
    for (CLI::Option* option :
         {command.add_option("--port", server.port, "Its port"),
          command.add_option("--program", server.program, "Where verbena-cli is on it, if not on its PATH"),
          command.add_option("--folder", server.folder, "Where jobs may be kept on it; by default ~/verbena-jobs"),
          command.add_option("--ssh-config", server.ssh_config, "A file to use in place of ~/.ssh/config")}) {
        option->needs(host);
    }
}

void add_slurm_flags(CLI::App& command, bool& uses_slurm, SlurmSettings& slurm) {
    CLI::Option* flag = command.add_flag("--slurm", uses_slurm, "Submit to Slurm, on the host or else on this machine");
    for (CLI::Option* option :
         {command.add_option("--partition", slurm.partition, "Slurm's partition"),
          command.add_option("--account", slurm.account, "The account to charge"),
          command.add_option("--minutes", slurm.minutes, "The time limit, at which a job saves and queues again"),
          command.add_option("--nodes", slurm.nodes, "The nodes that a job's ranks are spread over"),
          command.add_option("--cpus", slurm.cpus_per_rank, "Processors for each rank"),
          command.add_option("--memory", slurm.memory_gb, "Gigabytes on each node"),
          command.add_flag_callback(
              "--no-gpus", [&slurm] { slurm.has_gpus = false; }, "Ask for no GPUs"),
          command.add_option("--sbatch", slurm.options, "A further option, as in --sbatch=--qos=long")
              ->allow_extra_args(false)}) {
        option->needs(flag);
    }
}

} // namespace

void add_places_command(CLI::App& jobs, Console& console) {
    CLI::App& parent = *jobs.add_subcommand("places", "List, add, test and remove servers and clusters");
    parent.require_subcommand(0, 1);
    const auto flags = std::make_shared<PlaceFlags>();
    const auto add = [&](const char* name, const char* help, void (*run)(const PlaceFlags&, Console&)) -> CLI::App& {
        CLI::App& command = *parent.add_subcommand(name, help);
        add_json_flag(command, flags->as_json);
        if (run != run_places_list) {
            command.add_option("PLACE", flags->name, "The place's name")->required();
        }
        return *command.callback([flags, run, &console] { run(*flags, console); });
    };
    add("list", "List the places; jobs places alone does the same", run_places_list);
    CLI::App& adding = add("add", "Set up a place", run_places_add);
    add_server_flags(adding, flags->server);
    add_slurm_flags(adding, flags->uses_slurm, flags->slurm);
    adding.add_flag("--force", flags->force, "Replace a place of that name");
    add("test", "Find out whether a place works, without submitting a job", run_places_test);
    add("remove", "Forget a place; its jobs go on", run_places_remove);

    add_json_flag(parent, flags->as_json);
    parent.callback([&parent, flags, &console] {
        if (parent.get_subcommands().empty()) {
            run_places_list(*flags, console);
        }
    });
}

} // namespace verbena
