#include "actions/corpora/export_corpus.h"
#include "cli/commands.h"
#include "cli/flags.h"

namespace verbena {
namespace {

struct ConvertFlags {
    CorpusSource corpus;
    std::string out;
    ExportOptions options;
    LayerChoice layers;
    bool as_json = false;
};

void run_convert(ConvertFlags flags, Console& console) {
    // A wrong name is known before a large corpus is read.
    if (!flags.options.format) {
        flags.options.format = export_format_of(flags.out);
    }
    if (flags.layers != LayerChoice()) {
        flags.options.layers = flags.layers;
    }
    const Corpus corpus = load_entries(flags.corpus, console.monitor());
    const std::vector<fs::path> files = export_corpus(corpus, flags.out, flags.options, console.monitor());
    if (flags.as_json) {
        console.print_json({{"entries", corpus.size()},
                            {"format", name_of(*flags.options.format)},
                            {"files", std::vector<std::string>(files.begin(), files.end())}});
    } else {
        // Not a result, because standard output may be the destination.
        const fs::path folder =
            flags.options.format == ExportFormat::folder ? fs::path(flags.out) : fs::absolute(flags.out).parent_path();
        const std::string place =
            files.size() == 1 ? files.front().string() : fmt::format("{} files in {}", files.size(), folder.string());
        console.note(fmt::format("Wrote {} {} to {}.", corpus.size(), corpus.size() == 1 ? "entry" : "entries", place));
    }
}

} // namespace

void add_convert_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ConvertFlags>();
    CLI::App& command = *program.add_subcommand("convert", "Write a corpus in another format");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders or a project")->required();
    command
        .add_option("--out", flags->out,
                    "An .xml, .json, .jsonl, .csv, .tsv or .xlsx file, .txt for references, or a folder")
        ->option_text("FILE")
        ->required();
    add_choice<ExportFormat>(command, "--format", flags->options.format, "The format, whatever the name says");
    add_language_flag(command, flags->options.language)->description("Write only the texts in this language");
    add_layer_flags(command, flags->layers, "Write only these layers, as plain references");
    command.add_flag("--standard", flags->options.is_standard, "Spell XML anew, without the originals' other markup");
    add_force_flag(command, flags->options.overwrite);
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_convert(*flags, console); });
}

} // namespace verbena
