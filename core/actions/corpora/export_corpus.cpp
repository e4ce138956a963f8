#include "actions/corpora/export_corpus.h"

#include "actions/corpora/references.h"
#include "corpus/statistics.h"
#include "editing/stale_texts.h"
#include "text/language_title.h"
#include "text/unicode.h"
#include "writers/fitness.h"
#include "writers/json_writer.h"
#include "writers/reference_writer.h"
#include "writers/table_writer.h"
#include "writers/xml_writer.h"

#include <algorithm>
#include <functional>
#include <set>

namespace verbena {
namespace {

/// A language that lacks all of the layers, such as the English beside a translation, keeps its references.
Corpus with_layers_in_each_language(Corpus corpus, const LayerChoice& choice, const Monitor& monitor) {
    std::vector<std::string> missing = choice.layers;
    for (const auto& [language, count] : count_corpus(corpus).texts) {
        LayerChoice own = choice;
        const std::vector<std::string> present = layers_in(corpus, language);
        std::erase_if(own.layers, [&present](const std::string& layer) {
            return std::ranges::count(present, to_lower(trim(layer)), to_lower) == 0;
        });
        std::erase_if(missing, [&own](const std::string& layer) { return std::ranges::count(own.layers, layer) > 0; });
        if (own.layers.empty() && !choice.layers.empty()) {
            own.layers.push_back(present.front());
        }
        corpus = with_layers(std::move(corpus), language, own, monitor);
    }
    if (!missing.empty()) {
        throw Error(phrase("No text is in a layer called “%1”; the command stats lists the layers."), missing.front());
    }
    return corpus;
}

Corpus narrowed_for_export(std::span<const Entry> entries, const ExportOptions& options, const Monitor& monitor) {
    Corpus corpus(entries.begin(), entries.end());
    if (options.layers) {
        corpus = options.language ? with_layers(std::move(corpus), *options.language, *options.layers, monitor)
                                  : with_layers_in_each_language(std::move(corpus), *options.layers, monitor);
    }
    for (Entry& entry : corpus) {
        if (options.is_standard) {
            entry.provenance = {};
        }
        if (options.language) {
            std::erase_if(entry.texts, [&](const Text& text) { return !is_text_in(text, *options.language); });
            std::erase_if(entry.file_order, [&](const auto& place) { return !has_references(entry, place.first); });
        }
    }
    if (options.language && std::ranges::all_of(corpus, [](const Entry& entry) { return entry.texts.empty(); })) {
        throw Error(phrase("The entries have no texts in %1; choose another language."),
                    language_title(*options.language));
    }
    return corpus;
}

/// Scores against the files must be the scores against the corpus, which leave stale texts out.
std::vector<OutputFile> make_references(Corpus corpus, const fs::path& destination, const Monitor& monitor) {
    std::size_t stale = 0;
    std::size_t others = 0;
    for (Entry& entry : corpus) {
        std::vector<Text> references;
        std::ranges::copy_if(entry.texts, std::back_inserter(references),
                             [&entry](const Text& text) { return is_reference_in(entry, text, text.language); });
        others += static_cast<std::size_t>(std::ranges::count_if(
            entry.texts, [](const Text& text) { return !text.layer.empty() || text.rejection != Rejection::none; }));
        entry.texts = std::move(references);
        stale += std::erase_if(entry.texts, std::mem_fn(&Text::is_stale));
    }
    if (others > 0) {
        monitor.warn(Message(
            phrase("Texts that are rejected or in another layer are no references, and are left out: %1."), others));
    }
    if (stale > 0) {
        monitor.warn(stale_texts_notice(stale));
    }
    check_fit_for_references(corpus, monitor);
    return to_reference_files(corpus, destination);
}

std::vector<OutputFile> make_export(ExportFormat format, std::span<const Entry> entries, const fs::path& destination,
                                    const Monitor& monitor) {
    const auto one_file = [&](const auto& check, const auto& write) {
        check(entries, monitor);
        std::vector<OutputFile> files;
        files.push_back({.path = destination, .bytes = write(entries)});
        return files;
    };
    switch (format) {
    case ExportFormat::xml:
        return one_file(check_fit_for_xml, [&](auto all) { return to_webnlg_xml(all, destination, monitor); });
    case ExportFormat::json:
        return one_file(check_fit_for_json, to_webnlg_json);
    case ExportFormat::jsonl:
        return one_file(check_fit_for_json, to_json_lines);
    case ExportFormat::csv:
        return one_file(check_fit_for_table, to_csv);
    case ExportFormat::tsv:
        return one_file(check_fit_for_table, to_tsv);
    case ExportFormat::xlsx:
        return one_file(check_fit_for_table, to_xlsx);
    case ExportFormat::references:
        return make_references(Corpus(entries.begin(), entries.end()), destination, monitor);
    case ExportFormat::folder:
        break;
    }
    check_fit_for_xml(entries, monitor);
    return to_xml_folder(entries, destination, monitor);
}

/// An earlier export may have had more files, which would be read together with this one's.
void warn_of_older_files(ExportFormat format, const fs::path& destination, std::span<const fs::path> written,
                         const Monitor& monitor) {
    const std::set<fs::path> known(written.begin(), written.end());
    const auto is_older = [&](const fs::path& file) {
        const auto is_namesake = [&](const fs::path& other) {
            return name_without_digits(other) == name_without_digits(file);
        };
        return format == ExportFormat::folder ? file.extension() == ".xml" && !known.contains(file)
                                              : std::ranges::any_of(known, is_namesake) &&
                                                    !known.contains(destination.parent_path() / file.filename());
    };
    const auto warn_of_first = [&](const auto& files) {
        if (const auto older = std::ranges::find_if(fs::begin(files), fs::end(files), is_older);
            older != fs::end(files)) {
            monitor.warn(
                Message(phrase("%1 is not part of this export; remove it if an earlier one left it."), older->path()));
        }
    };
    std::error_code ignored;
    if (format == ExportFormat::folder) {
        warn_of_first(
            fs::recursive_directory_iterator(destination, fs::directory_options::skip_permission_denied, ignored));
    } else if (format == ExportFormat::references) {
        warn_of_first(fs::directory_iterator(fs::absolute(destination).parent_path(), ignored));
    }
}

} // namespace

std::span<const ExportChoice> export_choices() {
    using enum ExportFormat;
    static constexpr auto choices =
        std::to_array<ExportChoice>({{.format = xml, .title = phrase("WebNLG XML"), .extension = ".xml"},
                                     {.format = json, .title = phrase("WebNLG JSON"), .extension = ".json"},
                                     {.format = jsonl, .title = phrase("JSON Lines"), .extension = ".jsonl"},
                                     {.format = xlsx, .title = phrase("Excel workbook"), .extension = ".xlsx"},
                                     {.format = csv, .title = phrase("Comma-separated table"), .extension = ".csv"},
                                     {.format = tsv, .title = phrase("Tab-separated table"), .extension = ".tsv"},
                                     {.format = references, .title = phrase("Reference files"), .extension = ".txt"},
                                     {.format = folder, .title = phrase("Folder of XML files, as they were read")}});
    return choices;
}

ExportFormat export_format_of(const fs::path& destination) {
    const std::string extension = to_lower(destination.extension().string());
    const std::span<const ExportChoice> choices = export_choices();
    if (const auto choice = std::ranges::find(choices, extension, &ExportChoice::extension); choice != choices.end()) {
        return choice->format;
    }
    if (std::error_code ignored; fs::is_directory(destination, ignored)) {
        return ExportFormat::folder;
    }
    throw Error(phrase("The name %1 tells no format; end it in .xml, .json, .jsonl, .csv, .tsv, .xlsx, .txt for "
                       "references, or a slash for a folder."),
                destination);
}

std::vector<fs::path> export_corpus(std::span<const Entry> entries, const fs::path& destination,
                                    const ExportOptions& options, const Monitor& monitor) {
    if (destination.empty()) {
        throw Error(phrase("Name the file or folder to write."));
    }
    const ExportFormat format = options.format ? *options.format : export_format_of(destination);
    if (entries.empty()) {
        throw Error(phrase("There are no entries to write to %1."), destination);
    }
    monitor.report({.activity = Message(phrase("Writing the corpus"))});
    Corpus narrowed;
    if (options.language || options.layers || options.is_standard) {
        narrowed = narrowed_for_export(entries, options, monitor);
        entries = narrowed;
    }
    // Warnings are about files that exist, so they wait until those do.
    std::vector<Message> warnings;
    const auto keep_warning = [&warnings](const Message& warning) {
        if (std::ranges::find(warnings, warning) == warnings.end()) {
            warnings.push_back(warning);
        }
    };
    const std::vector<OutputFile> files =
        make_export(format, entries, destination, {.on_warning = keep_warning, .stop = monitor.stop});

    for (const OutputFile& file : files) {
        check_writable(file.path, options.overwrite);
    }
    monitor.throw_if_stopped();
    std::vector<fs::path> written;
    for (const OutputFile& file : files) {
        write_file(file.path, file.bytes);
        written.push_back(file.path);
    }
    std::ranges::for_each(warnings, [&monitor](const Message& warning) { monitor.warn(warning); });
    warn_of_older_files(format, destination, written, monitor);
    return written;
}

} // namespace verbena
