#include "actions/checking/lexicon_rows.h"

#include "prompts/wording.h"
#include "text/folding.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>
#include <set>

namespace verbena {

std::vector<LexiconRow> lexicon_rows(const Lexicon& lexicon, const LexiconEdits& edits, std::string_view search) {
    const std::string wanted = fold(with_spaces(trim(search)));
    const auto holds_it = [&wanted](std::string_view text) {
        return wanted.empty() || fold(with_spaces(text)).find(wanted) != std::string::npos;
    };
    std::vector<LexiconRow> rows;
    for (const Lexicon* sayings : {&edits.removed, &lexicon}) {
        for (const Saying& saying : *sayings) {
            if (holds_it(saying.term) || holds_it(saying.words)) {
                rows.push_back({.saying = saying, .is_removed = sayings == &edits.removed});
            }
        }
    }
    std::ranges::stable_partition(rows, [](const LexiconRow& row) { return row.saying.source == SayingSource::user; });
    return rows;
}

Message origin_of(const LexiconRow& row) {
    if (row.saying.source == SayingSource::user) {
        return Message(row.is_removed ? phrase("removed by you") : phrase("added by you"));
    }
    if (row.saying.source == SayingSource::links) {
        return Message(phrase("links"));
    }
    const std::size_t entries = row.saying.witnesses.size();
    return Message(plural("references of %1 entries").or_one("references of %1 entry"), entries);
}

std::optional<Message> unknown_term_notice(std::span<const Entry> corpus, const Saying& saying) {
    const bool is_predicate = saying.kind == SayingKind::predicate;
    std::set<std::string_view> terms;
    for (const Entry& entry : corpus) {
        for (const Triple& triple : entry.triples) {
            terms.insert(is_predicate ? triple.predicate : triple.subject);
            terms.insert(is_predicate ? triple.predicate : triple.object);
        }
    }
    const auto letters_of_term = [](std::string_view term) { return letters_of(without_literal_marks(term)); };
    if (std::ranges::count(terms, letters_of_term(saying.term), letters_of_term) > 0) {
        return std::nullopt;
    }
    return Message(is_predicate ? phrase("No triple has the predicate \"%1\"; check its spelling.")
                                : phrase("No triple has the entity \"%1\"; check its spelling."),
                   saying.term);
}

LexiconEdits read_lexicon_file(const fs::path& file) {
    LexiconEdits edits = parse_lexicon_edits(join_lines(read_lines(file)), file.string());
    if (edits == LexiconEdits()) {
        throw Error(phrase("%1 holds no edit of a lexicon; write lines such as “+ entity | Wales | Cymru”."), file);
    }
    return edits;
}

void write_lexicon_file(const LexiconEdits& edits, const fs::path& file, Overwrite overwrite) {
    if (edits == LexiconEdits()) {
        throw Error(phrase("The lexicon of this language has not been edited, so there is nothing to write."));
    }
    check_writable(file, overwrite);
    write_file(file, to_text(edits));
}

} // namespace verbena
