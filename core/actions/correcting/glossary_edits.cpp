#include "actions/correcting/glossary_edits.h"

#include "actions/prompting/dictionary_files.h"
#include "correcting/fix.h"
#include "prompts/wording.h"
#include "text/folding.h"
#include "text/language_title.h"

#include <algorithm>

namespace verbena {
namespace {

/// As a share of both texts' length.
double shared_letter_pairs(std::string_view first, std::string_view second) {
    double shared = 0;
    for (std::size_t start = 0; start + 1 < first.size(); ++start) {
        shared += second.find(first.substr(start, 2)) != std::string_view::npos ? 1 : 0;
    }
    return shared / static_cast<double>(first.size() + second.size());
}

} // namespace

Glossary glossary_of(const Project& project, std::string_view language) {
    return Glossary::read(project.writings(ItemKind::glossary), language);
}

ChangeSet add_to_glossary(std::string_view language, const GlossaryTerm& term) {
    return {.title = Message(phrase("Add to glossary")), .changes = {put_glossary_term(language, term)}};
}

ChangeSet remove_from_glossary(const Project& project, std::string_view language, std::string_view english) {
    if (glossary_of(project, language).find(english) == nullptr) {
        throw Error(phrase("The glossary for %1 has no term “%2”."), language_title(language), english);
    }
    return {.title = Message(phrase("Remove from glossary")), .changes = {remove_glossary_term(language, english)}};
}

std::vector<std::string> names_for_glossary(const Entry& entry, const Glossary& glossary,
                                            std::string_view translation) {
    std::vector<std::string> names;
    for (const FixTopic& topic : topics_of(entry)) {
        if (topic.kind == SayingKind::entity && starts_with_capital(without_literal_marks(topic.term))) {
            names.push_back(with_spaces(without_literal_marks(topic.term)));
        }
    }
    std::ranges::stable_sort(names, std::greater(), [&, folded = fold(translation)](const std::string& name) {
        return std::pair(shared_letter_pairs(fold(name), folded), glossary.find(name) == nullptr);
    });
    return names;
}

ChangeSet import_glossary(const Project& project, std::string_view language, std::span<const fs::path> files,
                          const Monitor& monitor) {
    const Glossary glossary = glossary_of(project, language);
    const Dictionary imported = read_dictionaries(files, language, monitor);
    // Two spellings that a dictionary keeps apart may be one term here.
    std::map<std::string, PutWriting> terms;
    for (const auto& [key, row] : imported.translations()) {
        const GlossaryTerm* known = glossary.find(row.term);
        const PutWriting put = put_glossary_term(
            language, {.english = row.term, .translation = row.text, .note = known != nullptr ? known->note : ""});
        terms.insert_or_assign(put.name, put);
    }
    ChangeSet change_set{.title = Message(phrase("Import glossary"))};
    for (auto& [name, put] : terms) {
        change_set.changes.emplace_back(std::move(put));
    }
    return change_set;
}

ReportTable glossary_table(const Glossary& glossary) {
    ReportTable table{.title = "Glossary", .columns = {{.title = "term"}, {.title = "translation"}, {.title = "note"}}};
    for (const GlossaryTerm& term : glossary.terms()) {
        table.rows.push_back({text_cell(term.english), text_cell(term.translation), text_cell(term.note)});
    }
    return table;
}

} // namespace verbena
