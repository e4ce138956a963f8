// `runtime`, and the offer that any command makes when it needs one.

#include "actions/installing/fetch_runtime.h"
#include "actions/library/model_facts.h"
#include "cli/flags.h"
#include "cli/installing/installing.h"
#include "jobs/worker.h"
#include "platform/descriptors.h"

namespace verbena {
namespace {

struct RuntimeFlags {
    std::optional<RuntimeKind> kind;
    std::optional<std::string> source;
    bool as_json = false;

    RuntimeRequest request() const {
        return {.kind = kind.value_or(runtime_for_this_machine()), .source = source.value_or(usual_wheel_source())};
    }
};

void show_runtime(const RuntimeFlags& flags, Console& console) {
    const std::optional<fs::path> folder = find_runtime();
    const RuntimeRequest request = flags.request();
    JsonResult wheels = JsonResult::array();
    Table table{.align = Table::Align::left};
    for (const Wheel& wheel : request.wheels) {
        wheels.push_back({{"file", wheel.file}, {"bytes", wheel.bytes}, {"sha256", wheel.sha256}});
        table.rows.push_back({wheel.file, spell_bytes(wheel.bytes).text()});
    }
    if (flags.as_json) {
        console.print_json({{"version", runtime_version()},
                            {"folder", folder ? JsonResult(folder->native()) : JsonResult()},
                            {"wheels", wheels}});
    } else if (folder) {
        console.print_line(fmt::format("LibTorch is in {}.", folder->native()));
    } else {
        console.print_line("There is no runtime for models yet. verbena-cli runtime fetch takes it from:");
        console.print_table(table);
    }
}

void fetch_as_told(const RuntimeFlags& flags, Console& console) {
    console.stop_on_signals();
    const fs::path folder = fetch_runtime(flags.request(), console.monitor());
    if (flags.as_json) {
        console.print_json({{"version", runtime_version()}, {"folder", folder.native()}});
    } else {
        console.print_line(fmt::format("LibTorch {} is in {}.", runtime_version(), folder.native()));
    }
}

/// Ctrl+C may by now only stop the monitor, so the wait looks at that.
bool user_agrees(const Monitor& monitor) {
    while (!wait_until_readable(standard_input, std::chrono::milliseconds(100))) {
        monitor.throw_if_stopped();
    }
    std::string answer;
    receive_some(standard_input, answer);
    return answer.starts_with('y') || answer.starts_with('Y');
}

} // namespace

void offer_runtime_and_retry(Console& console) {
    if (!is_terminal(standard_input) || !is_terminal(standard_error)) {
        return;
    }
    const RuntimeRequest request;
    console.note(fmt::format("Models need LibTorch {}, a download of {} that is made once. Fetch it now? [y/N]",
                             runtime_version(), spell_bytes(download_size(request.wheels)).text()));
    if (user_agrees(console.monitor())) {
        console.note(fmt::format("It is in {}.", fetch_runtime(request, console.monitor()).native()));
        Invocation again{.words = own_arguments()};
        again.words.insert(again.words.begin(), program_folder() / "verbena-cli");
        replace_process(again);
    }
}

void add_runtime_command(CLI::App& program, Console& console) {
    CLI::App& parent = *program.add_subcommand("runtime", "Fetch LibTorch, which models need, or say where it is");
    parent.require_subcommand(1);
    const auto flags = std::make_shared<RuntimeFlags>();
    const auto add = [&](const char* name, const char* help, auto run) -> CLI::App& {
        CLI::App& command = *parent.add_subcommand(name, help);
        add_choice<RuntimeKind>(command, "--for", flags->kind, "By default gpu where there is one of NVIDIA's");
        add_json_flag(command, flags->as_json);
        return *command.callback([flags, run, &console] { run(*flags, console); });
    };
    add("show", "Say where the runtime is, or which files it is taken from", show_runtime);
    add_text(add("fetch", "Download, check and unpack the runtime", fetch_as_told), "--from", flags->source,
             "A mirror of PyPI, or a folder that holds the wheels; by default PIP_INDEX_URL, or PyPI")
        ->type_name("URL|FOLDER");

    CLI::App* worker = parent.add_subcommand("worker", "Run verbena-worker, with the runtime, on what follows");
    worker->allow_extras()->callback([worker] { replace_process(worker_invocation(worker->remaining())); });
}

} // namespace verbena
