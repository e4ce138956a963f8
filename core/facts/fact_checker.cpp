#include "facts/fact_checker.h"

#include "facts/language/forms.h"
#include "prompts/wording.h"

namespace verbena {

struct FactChecker::Knowledge {
    std::string language;
};

FactChecker::FactChecker(std::string_view language, const Lexicon& /*lexicon*/)
    : knowledge_(std::make_shared<Knowledge>(Knowledge{.language = std::string(language)})) {}

FactCheck FactChecker::check(std::span<const Triple> triples, std::string_view text) const {
    const auto find = [&](std::string_view name) {
        std::vector<TextRange> ranges;
        for (const Form& form : find_forms(text, with_spaces(without_literal_marks(name)), knowledge_->language)) {
            ranges.push_back(form.range);
        }
        return ranges;
    };
    FactCheck result;
    for (const Triple& triple : triples) {
        TripleCheck check{.subject = find(triple.subject), .object = find(triple.object)};
        const bool is_found = !check.object.empty();
        check.verdict = is_found ? Verdict::mentioned : Verdict::missing;
        check.evidence = is_found ? 1 : 0;
        check.reason = is_found ? Message(phrase("The text has “%1”."), check.object.front().of(text))
                                : Message(phrase("Nothing in the text says “%1”."), with_spaces(triple.object));
        result.triples.push_back(std::move(check));
    }
    return result;
}

FactCheck FactChecker::check(const Entry& entry, std::string_view text) const {
    return check(entry.triples, text);
}

} // namespace verbena
