#include "actions/scoring/score_files.h"

#include "actions/checking/teachers.h"
#include "actions/corpora/inputs.h"
#include "actions/corpora/line_files.h"
#include "actions/corpora/outputs.h"
#include "actions/scoring/coverage.h"
#include "actions/scoring/score_remarks.h"
#include "corpus/selection.h"
#include "inputs/line_file.h"
#include "text/slips.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

namespace verbena {
namespace {

void fit_blank_lines(LineFile& output, std::size_t expected, const Monitor& monitor) {
    if (ends_in_blank_line(output, expected)) {
        monitor.warn(Message(plural("%1 has %2 lines for %3 entries; its last text is taken to be empty.")
                                 .or_one("%1 has %2 line for %3 entries; its last text is taken to be empty."),
                             output.path, output.length(), expected));
        output.lines.emplace_back();
    }
    if (length_without_blank_end(output.lines) == expected) {
        output.lines.resize(expected);
    }
}

/// `references` are each segment's, and `first` is the first of their files.
void check_output(const LineFile& output, const References& references, const fs::path& first) {
    std::vector<std::string> clues;
    clues.reserve(references.size());
    for (const std::vector<std::string>& texts : references) {
        clues.push_back(fmt::to_string(fmt::join(texts, " ")));
    }
    const Message slips = describe_slips(find_slips(output.lines, clues), output.length());
    if (output.length() == references.size()) {
        refuse_slips(output.path, slips);
        return;
    }
    const auto texts = std::ranges::count_if(references | std::views::join, std::not_fn(is_blank));
    if (!slips.empty() && std::cmp_not_equal(output.length(), texts)) {
        throw Error(plural("%1 has %2 lines but %3 has %4; it needs one line for each entry. %5")
                        .or_one("%1 has %2 line but %3 has %4; it needs one line for each entry. %5"),
                    output.path, output.length(), first, references.size(), slips);
    }
    throw Error(
        output.length() > references.size()
            ? plural("%1 has %2 lines but %3 has %4; does it have a line per reference, not one for each entry?")
                  .or_one("%1 has %2 line but %3 has %4; does it have a line per reference, not one for each entry?")
            : plural("%1 has %2 lines but %3 has %4; each entry needs a line, and an empty text needs a line break of "
                     "its own.")
                  .or_one("%1 has %2 line but %3 has %4; each entry needs a line, and an empty text needs a line break "
                          "of its own."),
        output.path, output.length(), first, references.size());
}

/// The file's name without its extension, or its whole path where another file has the same name.
std::string name_among(const fs::path& file, std::span<const fs::path> files) {
    const bool is_shared = std::ranges::any_of(
        files, [&file](const fs::path& other) { return other != file && other.stem() == file.stem(); });
    return is_shared ? file : file.stem();
}

void warn_of_other_languages(const ScoreRequest& request, const Monitor& monitor) {
    for (const NamedOutputs& system : request.systems) {
        if (const std::optional<Message> remark = remark_on_language(system, request.language)) {
            monitor.warn(Message(phrase("%1: %2."), system.name, *remark));
        }
    }
}

} // namespace

ScoreRequest line_up_with_references(std::span<const fs::path> named_outputs, std::span<const fs::path> references,
                                     std::string_view language, const Monitor& monitor) {
    const std::vector<fs::path> outputs = list_output_files(named_outputs);
    std::vector<LineFile> output_files = read_line_files(outputs);
    std::vector<LineFile> reference_files = read_line_files(list_reference_files(references));
    even_out_references(reference_files);

    const std::size_t claimed = output_files.at(0).length();
    if (std::ranges::all_of(reference_files,
                            [claimed](const LineFile& file) { return ends_in_blank_line(file, claimed); })) {
        for (LineFile& file : reference_files) {
            file.lines.emplace_back();
        }
    }

    ScoreRequest request{.language = std::string(language)};
    request.references.resize(reference_files.front().length());
    for (LineFile& file : reference_files) {
        for (std::size_t segment = 0; segment < file.length(); ++segment) {
            request.references[segment].push_back(std::move(file.lines[segment]));
        }
    }
    for (LineFile& output : output_files) {
        fit_blank_lines(output, request.references.size(), monitor);
        check_output(output, request.references, reference_files.front().path);
        request.systems.push_back({.name = name_among(output.path, outputs), .texts = std::move(output.lines)});
    }
    warn_of_other_languages(request, monitor);
    return request;
}

ScoreRequest with_settings(ScoreRequest texts, ScoreRequest settings) {
    settings.systems = std::move(texts.systems);
    settings.references = std::move(texts.references);
    settings.stale_references = texts.stale_references;
    settings.language = std::move(texts.language);
    return settings;
}

std::vector<std::shared_ptr<const System>> read_systems(std::span<const fs::path> named_outputs,
                                                        std::span<const Entry> corpus, std::string_view language,
                                                        const Monitor& monitor) {
    const std::vector<fs::path> outputs = list_output_files(named_outputs);
    std::vector<std::shared_ptr<const System>> systems;
    for (const fs::path& file : outputs) {
        System system = import_outputs(file, corpus, language);
        system.name = name_among(file, outputs);
        systems.push_back(std::make_shared<const System>(std::move(system)));
    }

    // A file may have lines for entries without references, but every file's scored entries must be the same.
    for (std::size_t index = 1; index < systems.size(); ++index) {
        const bool is_for_other_entries = std::ranges::any_of(corpus, [&](const Entry& entry) {
            return systems[index]->outputs.contains(entry.id) != systems.front()->outputs.contains(entry.id) &&
                   has_references(entry, language);
        });
        if (is_for_other_entries) {
            throw Error(
                plural("%1 has %2 lines and %3 has %4, so they are for different entries; score them apart.")
                    .or_one("%1 has %2 line and %3 has %4, so they are for different entries; score them apart."),
                outputs.front(), systems.front()->outputs.size(), outputs[index], systems[index]->outputs.size());
        }
    }
    warn_of_other_languages(line_up(corpus, systems, language).request, monitor);
    return systems;
}

ScoreRequest line_up_with_corpus(std::span<const fs::path> named_outputs, const ScoringCorpus& source,
                                 std::string_view language, ScoreRequest settings, const Monitor& monitor) {
    Snapshot whole = load_with_teachers(source.corpus, monitor);
    const std::optional<Subset> subset = source.corpus.subset;
    const auto corpus = subset ? std::make_shared<const Corpus>(entries_in(*whole.corpus, *subset)) : whole.corpus;
    check_can_be_scored(*corpus, language, settings);
    const SystemList systems = read_systems(named_outputs, *corpus, language, monitor);
    Comparison comparison = line_up(*corpus, systems, language);
    comparison.request = with_settings(std::move(comparison.request), std::move(settings));
    add_checked_systems(whole.facts, systems, source.learn_from, monitor);
    prepare_coverage(comparison, *corpus, whole.facts, monitor);
    return std::move(comparison.request);
}

void check_can_be_scored(std::span<const Entry> corpus, std::string_view language, const ScoreRequest& settings) {
    if (!asks_for_coverage(settings)) {
        check_has_texts(corpus, language, Message(phrase("The corpus")));
    }
}

} // namespace verbena
