#include "actions/corpora/outputs.h"

#include "base/error.h"
#include "base/message_parts.h"
#include "corpus/selection.h"
#include "corpus/statistics.h"
#include "text/language_title.h"
#include "text/lines.h"
#include "text/slips.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

/// Entries that a file of outputs may have been made for.
struct OutputTarget {
    Message description;
    std::vector<const Entry*> entries;
};

OutputTarget with_texts_in(const OutputTarget& scope, std::string_view language) {
    OutputTarget target{.description =
                            Message(phrase("%1 with texts in %2"), scope.description, language_title(language))};
    std::ranges::copy_if(scope.entries, std::back_inserter(target.entries),
                         [language](const Entry* entry) { return has_references(*entry, language); });
    sort_into_file_order(target.entries, language);
    return target;
}

std::vector<OutputTarget> corpus_and_subsets(std::span<const Entry> corpus) {
    OutputTarget whole{.description = Message(phrase("the corpus"))};
    std::map<Subset, std::vector<const Entry*>> subsets;
    for (const Entry& entry : corpus) {
        whole.entries.push_back(&entry);
        subsets[entry.subset].push_back(&entry);
    }
    std::vector<OutputTarget> scopes{std::move(whole)};
    for (auto& [subset, entries] : subsets) {
        scopes.push_back(
            {.description = Message(phrase("the %1 set"), name_of(subset)), .entries = std::move(entries)});
    }
    return scopes;
}

/// No two hold the same entries in the same order.
std::vector<OutputTarget> output_targets(std::span<const Entry> corpus, std::string_view language) {
    std::vector<OutputTarget> targets;
    const auto offer = [&targets](const OutputTarget& target) {
        if (!target.entries.empty() && std::ranges::count(targets, target.entries, &OutputTarget::entries) == 0) {
            targets.push_back(target);
        }
    };
    const CorpusStatistics statistics = count_corpus(corpus);
    const std::vector<OutputTarget> scopes = corpus_and_subsets(corpus);
    std::ranges::for_each(scopes, offer);
    for (const OutputTarget& scope : scopes) {
        const OutputTarget referenced = with_texts_in(scope, language);
        offer(referenced);
        // The Welsh test set is the English one, which may share the subset with the Russian.
        if (referenced.entries.empty()) {
            for (const auto& [other_language, count] : statistics.texts) {
                offer(with_texts_in(scope, other_language));
            }
        }
    }
    return targets;
}

Message list_targets(std::span<const OutputTarget> targets) {
    std::vector<Message> counts;
    for (const OutputTarget& target : targets) {
        counts.emplace_back(phrase("%1 has %2"), target.description, target.entries.size());
    }
    return spell_list(counts);
}

std::size_t count_references_of(const OutputTarget& target, std::string_view language) {
    std::size_t count = 0;
    for (const Entry* entry : target.entries) {
        count += references_of(*entry, language).size();
    }
    return count;
}

/// Empty if the lines follow the entries, or nothing tells.
Message slips_against(const OutputTarget& target, const LineFile& file, std::string_view language) {
    std::vector<std::string> clues;
    clues.reserve(target.entries.size());
    for (const Entry* entry : target.entries) {
        // Names and numbers are much the same in every language, and tell even where there are no references.
        std::string& words = clues.emplace_back(fmt::to_string(fmt::join(references_of(*entry, language), " ")));
        for (const Triple& triple : entry->triples) {
            words.append(" ").append(triple.subject).append(" ").append(triple.object);
        }
    }
    return describe_slips(find_slips(file.lines, clues), file.length());
}

Error no_target_fits(const LineFile& file, std::span<const OutputTarget> targets, std::string_view language) {
    const std::size_t lines = file.length();
    for (const OutputTarget& target : targets) {
        if (lines > 0 && count_references_of(target, language) == lines) {
            return Error(plural("%1 has %2 lines, but %3 has %4 entries; does it have a line per reference? It needs "
                                "one line for each entry.")
                             .or_one("%1 has %2 line, but %3 has %4 entries; does it have a line per reference? It "
                                     "needs one line for each entry."),
                         file.path, lines, target.description, target.entries.size());
        }
    }
    const OutputTarget& nearest = *std::ranges::min_element(targets, {}, [lines](const OutputTarget& target) {
        return std::max(lines, target.entries.size()) - std::min(lines, target.entries.size());
    });
    if (const Message slips = slips_against(nearest, file, language); !slips.empty()) {
        return Error(plural("%1 has %2 lines, but %3 has %4 entries; it needs one line for each. %5")
                         .or_one("%1 has %2 line, but %3 has %4 entries; it needs one line for each. %5"),
                     file.path, lines, nearest.description, nearest.entries.size(), slips);
    }
    return Error(
        plural("%1 has %2 lines, but no set of entries has as many (%3); it needs one line for each entry.")
            .or_one("%1 has %2 line, but no set of entries has as many (%3); it needs one line for each entry."),
        file.path, lines, list_targets(targets));
}

bool has_size(std::size_t size, std::span<const OutputTarget> targets) {
    return std::ranges::any_of(targets, [size](const OutputTarget& target) { return target.entries.size() == size; });
}

std::vector<OutputTarget> of_size(std::size_t size, std::vector<OutputTarget> targets) {
    std::erase_if(targets, [size](const OutputTarget& target) { return target.entries.size() != size; });
    return targets;
}

OutputTarget target_for(const LineFile& file, std::size_t lines, const std::vector<OutputTarget>& targets,
                        std::string_view language) {
    std::vector<OutputTarget> fitting = of_size(lines, targets);
    if (targets.empty()) {
        throw Error(phrase("%1 has one text a line and no triples; add the corpus that it belongs to."), file.path);
    }
    if (fitting.empty()) {
        throw no_target_fits(file, targets, language);
    }
    if (fitting.size() > 1) {
        throw Error(
            plural("%1 has %2 lines, which fits several sets of entries (%3); open only the set that it was made for.")
                .or_one(
                    "%1 has %2 line, which fits several sets of entries (%3); open only the set that it was made for."),
            file.path, lines, list_targets(fitting));
    }
    return std::move(fitting.front());
}

/// No entry has a text in a language without a tag, so every language's entries are offered in its place.
std::vector<OutputTarget> targets_in_any_language(std::span<const Entry> corpus) {
    return output_targets(corpus, "");
}

std::vector<std::size_t> positions_of(const OutputTarget& target, std::span<const Entry> corpus) {
    std::vector<std::size_t> positions;
    std::ranges::transform(target.entries, std::back_inserter(positions),
                           [corpus](const Entry* entry) { return static_cast<std::size_t>(entry - corpus.data()); });
    return positions;
}

} // namespace

System import_outputs(const fs::path& file, std::span<const Entry> corpus, std::string_view language) {
    return to_system(read_line_file(file), corpus, language);
}

System to_system(const LineFile& file, std::span<const Entry> corpus, std::string_view language) {
    const std::vector<OutputTarget> targets = output_targets(corpus, language);
    LineFile fitted = file;
    if (const std::size_t texts = length_without_blank_end(file.lines);
        !has_size(file.length(), targets) && has_size(texts, targets)) {
        fitted.lines.resize(texts);
    }
    const OutputTarget target = target_for(fitted, fitted.length(), targets, language);
    refuse_slips(file.path, slips_against(target, fitted, language));

    System system{.name = file.path.stem(), .language = std::string(language), .origin = fs::absolute(file.path)};
    for (std::size_t line = 0; line < fitted.length(); ++line) {
        system.outputs[target.entries[line]->id].text = std::move(fitted.lines[line]);
    }
    return system;
}

void refuse_slips(const fs::path& file, const Message& slips) {
    if (!slips.empty()) {
        throw Error(phrase("%1 has a line for each entry, but they are out of step; move them to their entries. %2"),
                    file, slips);
    }
}

std::vector<std::size_t> entries_for_references(std::span<const LineFile> files, std::span<const Entry> corpus,
                                                std::string_view language) {
    const LineFile& first = files.front();
    std::vector<std::size_t> lengths{first.length()};
    if (std::ranges::all_of(files,
                            [&](const LineFile& file) { return ends_in_blank_line(file, first.length() + 1); })) {
        lengths.push_back(first.length() + 1);
    }
    const std::array choices{output_targets(corpus, language), targets_in_any_language(corpus)};
    for (const std::size_t length : lengths) {
        for (const std::vector<OutputTarget>& targets : choices) {
            if (has_size(length, targets)) {
                return positions_of(target_for(first, length, targets, language), corpus);
            }
        }
    }
    return positions_of(target_for(first, first.length(), choices.back(), language), corpus);
}

std::vector<std::vector<std::size_t>> entry_sets_of_size(std::size_t size, std::span<const Entry> corpus) {
    std::vector<std::vector<std::size_t>> sets;
    for (const OutputTarget& target : of_size(size, targets_in_any_language(corpus))) {
        sets.push_back(positions_of(target, corpus));
    }
    return sets;
}

std::vector<const Entry*> test_set_for(const System& system, std::span<const Entry> corpus) {
    const bool has_test_set = std::ranges::count(corpus, Subset::test, &Entry::subset) > 0;
    // The subsets follow the corpus, and the test set is the last of them.
    const std::vector<OutputTarget> scopes = corpus_and_subsets(corpus);
    const OutputTarget& scope = has_test_set ? scopes.back() : scopes.front();
    std::vector<OutputTarget> targets{with_texts_in(scope, system.language)};
    for (const auto& [language, count] : count_corpus(corpus).texts) {
        targets.push_back(with_texts_in(scope, language));
    }
    std::ranges::sort(std::span(targets).subspan(1), {},
                      [](const OutputTarget& target) { return target.entries.size(); });
    const auto outputs_in = [&system](const OutputTarget& target) {
        return std::ranges::count_if(target.entries,
                                     [&system](const Entry* entry) { return system.outputs.contains(entry->id); });
    };
    const auto fitting = std::ranges::find_if(targets, [&](const OutputTarget& target) {
        return !target.entries.empty() && outputs_in(target) == outputs_in(scope);
    });
    return fitting != targets.end() ? fitting->entries : scope.entries;
}

std::vector<const Entry*> entries_by_line(const System& system, std::span<const Entry> corpus) {
    std::vector<const Entry*> entries;
    for (const Entry& entry : corpus) {
        if (system.outputs.contains(entry.id)) {
            entries.push_back(&entry);
        }
    }
    sort_into_file_order(entries, system.language);
    return entries;
}

void export_outputs(const System& system, std::span<const Entry> corpus, const fs::path& file, Overwrite overwrite) {
    check_writable(file, overwrite);
    std::vector<std::string> texts;
    std::ranges::transform(entries_by_line(system, corpus), std::back_inserter(texts),
                           [&system](const Entry* entry) { return system.outputs.at(entry->id).text; });
    write_lines(file, texts);
}

} // namespace verbena
