#include "teams/exchange/handout.h"

#include "corpus/text_sources.h"
#include "editing/triple_rows.h"
#include "teams/exchange/row_id.h"
#include "teams/working_copy.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

Glossary glossary_in(const TeamBatch& batch) {
    Writings terms;
    for (const Lineage& lineage : batch.lineages) {
        const Commit* current = lineage.key().kind == SharedKind::term ? lineage.current() : nullptr;
        if (current != nullptr && !current->version.words.empty()) {
            terms[lineage.key().name] = current->version.words;
        }
    }
    return Glossary::read(terms, batch.card.language);
}

std::string term_lines(const Glossary& glossary, std::string_view english) {
    std::string lines;
    for (const GlossaryTerm& term : glossary.terms_in(english)) {
        lines += fmt::format("{} → {}\n", term.english, term.translation);
    }
    return std::string(trim(lines));
}

std::string comment_lines(const Review& review) {
    std::string lines;
    for (const auto& [author, comment] : review.comments) {
        lines += fmt::format("{}: {}\n", author, comment);
    }
    return std::string(trim(lines));
}

} // namespace

Handout handout_of(const TeamBatch& batch) {
    if (batch.card.purpose == BatchPurpose::rating) {
        throw Error(phrase("A batch for rating is done in Verbena; give it the extension %1."), batch_extension);
    }
    const Glossary glossary = glossary_in(batch);
    Handout handout{.card = batch.card, .glossary = glossary.terms()};
    for (const Entry& entry : batch.entries) {
        const std::vector<std::optional<TextSource>> sources = sources_of(entry);
        const std::string triples(trim(to_rows(entry.triples)));
        for (const std::size_t index : texts_to_review(entry, batch.card.language, batch.card.layer)) {
            const SharedKey key = shared_text_key(entry, index);
            const Lineage& lineage = *std::ranges::lower_bound(batch.lineages, key, {}, &Lineage::key);
            const std::optional<TextSource>& source = sources[index];
            const std::string english = source ? current_text(entry, source->index).content : "";
            const RowId id{
                .batch = batch.card.id, .entry = entry.id, .english = english_check(english), .shown = lineage.shown()};
            handout.rows.push_back({.id = spell_row_id(id),
                                    .triples = triples,
                                    .english = english,
                                    .words = lineage.current()->version.words,
                                    .verdict = lineage.current()->version.verdict,
                                    .terms = term_lines(glossary, english),
                                    .comments = comment_lines(read_review(batch.reviews, key.text()))});
        }
    }
    return handout;
}

bool is_row_id(std::string_view text) {
    return parse_row_id(text).has_value();
}

} // namespace verbena
