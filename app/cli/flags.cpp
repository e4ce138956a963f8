#include "cli/flags.h"

#include "base/number_parsing.h"
#include "base/usage_error.h"
#include "jobs/given_rank.h"
#include "queue/places.h"
#include "text/language.h"
#include "text/unicode.h"

#include <limits>

namespace verbena {
namespace {

template <typename Number>
CLI::Option* add_parsed_number(CLI::App& command, const std::string& flag, std::optional<Number>& target,
                               const std::string& help, Phrase complaint) {
    const auto store = [flag, complaint, &target](const std::string& text) {
        target = parse_number<Number>(text);
        if (!target) {
            throw UsageError(complaint, flag, text);
        }
    };
    return command.add_option_function<std::string>(flag, store, help)
        ->type_name(std::is_integral_v<Number> ? "N" : "X");
}

/// An empty value is most often a shell variable that was never set.
void check_not_blank(const std::string& flag, const std::string& value) {
    if (is_blank(value)) {
        throw UsageError(phrase("The value for %1 is empty."), flag);
    }
}

} // namespace

CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<double>& target,
                        const std::string& help) {
    return add_parsed_number(command, flag, target, help, phrase("%1 takes a number such as 0.5, not \"%2\"."));
}

CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<std::int64_t>& target,
                        const std::string& help) {
    return add_parsed_number(command, flag, target, help, phrase("%1 takes a whole number, not \"%2\"."));
}

CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<std::uint64_t>& target,
                        const std::string& help) {
    return add_parsed_number(command, flag, target, help,
                             phrase("%1 takes a whole number without a sign, not \"%2\"."));
}

CLI::Option* add_text(CLI::App& command, const std::string& flag, std::optional<std::string>& target,
                      const std::string& help) {
    const auto store = [flag, &target](const std::string& text) {
        check_not_blank(flag, text);
        target = text;
    };
    return command.add_option_function<std::string>(flag, store, help);
}

CLI::Option* add_clearable_text(CLI::App& command, const std::string& flag, std::optional<std::string>& target,
                                const std::string& help) {
    return command.add_option_function<std::string>(flag, [&target](const std::string& text) { target = text; }, help);
}

CLI::Option* add_language(CLI::App& command, const std::string& flag, std::optional<std::string>& language,
                          const std::string& help) {
    const auto store = [flag, &language](const std::string& text) {
        check_not_blank(flag, text);
        language = canonical_language(text);
    };
    return command.add_option_function<std::string>(flag, store, help)->type_name("L");
}

CLI::Option* add_paths(CLI::App& command, const std::string& flag, std::vector<fs::path>& target,
                       const std::string& help) {
    // CLI11's own conversion to a vector would read a name in square brackets as a list.
    const auto store = [flag, &target](const CLI::results_t& paths) {
        for (const std::string& path : paths) {
            check_not_blank(flag, path);
            target.emplace_back(path);
        }
        return true;
    };
    return command.add_option(flag, store, help)->expected(1, -1)->allow_extra_args()->type_name("PATH");
}

void add_hint_flags(CLI::App& command, ReadHints& hints) {
    add_language(command, "--text-lang", hints.language, "The language of texts whose file names none");
    const auto store = [&hints](const std::string& list) {
        try {
            hints.columns = parse_columns(list);
        } catch (const Error& error) {
            throw UsageError(error.message());
        }
    };
    command.add_option_function<std::string>("--columns", store, "What a table's columns hold: eid,-,triples,text:cy")
        ->type_name("LIST");
    add_number(command, "--first-line", hints.first_line, "The line or row of a table's first entry");
    add_text(command, "--sheet", hints.sheet, "The one sheet of a workbook to read")->type_name("NAME");
}

CLI::Option* add_corpus_flags(CLI::App& command, const std::string& flag, CorpusSource& source,
                              const std::string& help) {
    CLI::Option* paths = add_paths(command, flag, source.paths, help);
    add_choice<Subset>(command, "--subset", source.subset, "Use only this subset of the corpus");
    command.add_flag_callback(
        "--skip-bad-files", [&source] { source.bad_files = BadFiles::skip_with_warning; },
        "Warn of the corpus's unreadable files and go on");
    add_hint_flags(command, source.hints);
    if (command.get_option_no_throw("--refs") == nullptr) {
        add_paths(command, "--refs", source.references, "Files with one reference a line, to attach to the corpus");
        add_language(command, "--refs-lang", source.references_language, "Their language, if their names do not say");
    }
    return paths;
}

CLI::Option* add_language_flag(CLI::App& command, std::optional<std::string>& language) {
    return add_language(command, "--lang", language, "The language of the texts, such as en or Welsh");
}

void add_prompt_flag(CLI::App& command, std::optional<std::string>& prompt) {
    add_text(command, "--prompt", prompt, "A built-in prompt, one of the project's, or a template file")
        ->type_name("NAME|FILE");
}

void add_learn_from_flag(CLI::App& command, std::vector<fs::path>& paths) {
    add_paths(command, "--learn-from", paths, "Corpora whose links and references teach the fact check")
        ->type_name("CORPUS");
}

void add_dictionary_flag(CLI::App& command, std::vector<fs::path>& files) {
    add_paths(command, "--dictionary", files, "Translations of predicates and categories; may be given again")
        ->type_name("FILE")
        ->allow_extra_args(false);
}

CLI::Option* add_layer_flags(CLI::App& command, LayerChoice& choice, const std::string& help) {
    const auto store = [&choice](const CLI::results_t& layers) {
        for (const std::string& layer : layers) {
            check_not_blank("--layer", layer);
        }
        choice.layers = layers;
        return true;
    };
    CLI::Option* layer = command.add_option("--layer", store, help)->take_all()->delimiter(',')->type_name("NAME,...");
    command.add_flag_callback("--keep-rejected", [&choice] { choice.keeps_rejected = true; }, "Use rejected texts too");
    command.add_flag_callback(
        "--no-corrections", [&choice] { choice.applies_corrections = false; },
        "Use texts as they were before correction");
    return layer;
}

void add_hardware_flags(CLI::App& command, Hardware& hardware) {
    add_choice<Precision>(command, "--precision", hardware.precision, "The kind of numbers to compute with");
    add_choice<Device>(command, "--device", hardware.device, "Where to compute");
}

void add_ranks_flag(CLI::App& command, Hardware& hardware) {
    command.add_option("--ranks", hardware.ranks, "Workers that share the job, each on a GPU or a part of the CPU")
        ->check(CLI::Range(1, most_ranks))
        ->option_text("N");
}

void add_manner_flags(CLI::App& command, Hardware& hardware) {
    add_ranks_flag(command, hardware);
    add_number(command, "--save-every", hardware.save_every, "The steps between two states to resume from")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()))
        ->option_text("N");
    command.add_flag("--cuda-graphs", hardware.cuda_graphs, "Replay small steps as CUDA graphs (not yet run on a GPU)");
}

void add_placement_flags(CLI::App& command, Placement& placement) {
    CLI::Option* place = command.add_option("--on", placement.place, "Train on a server or cluster; see jobs places")
                             ->transform([](const std::string& name) { return name == this_place ? "" : name; })
                             ->type_name("PLACE");
    command.add_flag("--now", placement.skips_queue, "Do not wait in the queue for a device")->excludes(place);
    add_number(command, "--memory", placement.memory_gb, "The memory to fit, in place of the device's")
        ->check(CLI::Range(0.001, 1e6))
        ->option_text("GB");
}

void add_force_flag(CLI::App& command, Overwrite& overwrite) {
    command.add_flag_callback("--force", [&overwrite] { overwrite = Overwrite::replace; }, "Replace what --out names");
}

void add_json_flag(CLI::App& command, bool& as_json) {
    command.add_flag_callback("--json", [&as_json] { as_json = true; }, "Print the result as JSON");
}

} // namespace verbena
