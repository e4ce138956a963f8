#include "lessons/quotes.h"

#include "lessons/lesson_words.h"

namespace verbena {
namespace {

constexpr std::string_view rules_author = "rules";

LessonAuthor author_named(const std::string& typed) {
    const std::string name = to_lower(typed);
    if (name.empty()) {
        return TypedOutput();
    }
    if (name == rules_author) {
        return RuleBasedSystem();
    }
    if (const auto strategy = enum_named<SplitStrategy>(name)) {
        return *strategy;
    }
    if (const auto damage = enum_named<TextDamage>(name)) {
        return *damage;
    }
    std::vector<std::string_view> names{rules_author};
    names.insert(names.end(), enum_names<SplitStrategy>.begin(), enum_names<SplitStrategy>.end());
    names.insert(names.end(), enum_names<TextDamage>.begin(), enum_names<TextDamage>.end());
    refuse_lesson_word(typed, names);
}

/// The instruction that the scene lacks for this author to have texts. Empty if it lacks none.
std::string lacking_instruction(const LessonAuthor& author, const LessonScene& scene) {
    if (const auto* strategy = std::get_if<SplitStrategy>(&author)) {
        const bool is_there = std::ranges::count(scene.generated, *strategy, &SplitSettings::strategy) > 0;
        return is_there ? "" : fmt::format("@generate {}", name_of(*strategy));
    }
    if (const auto* damage = std::get_if<TextDamage>(&author)) {
        return scene.fakes.contains(*damage) ? "" : fmt::format("@fake {}", name_of(*damage));
    }
    return std::holds_alternative<TypedOutput>(author) && scene.output.empty() ? "@output" : "";
}

} // namespace

QuoteBasis basis_of(QuoteKind kind) {
    constexpr std::array firsts{QuoteKind::vocabulary, QuoteKind::weights, QuoteKind::texts, QuoteKind::output};
    return static_cast<QuoteBasis>(std::ranges::upper_bound(firsts, kind) - firsts.begin());
}

LiveQuote parse_quote(std::string_view text) {
    const auto [word, rest] = cut_first_word(text);
    LiveQuote quote{.kind = lesson_word<QuoteKind>(word)};
    if (basis_of(quote.kind) == QuoteBasis::system) {
        quote.author = author_named(rest);
    } else if (basis_of(quote.kind) == QuoteBasis::vocabulary && quote.kind != QuoteKind::vocabulary) {
        quote.text = rest;
    } else if (!rest.empty()) {
        throw Error(phrase("{{%1}} stands alone; remove \"%2\"."), word, rest);
    }
    return quote;
}

void check_quote(const LiveQuote& quote, const LessonScene& scene, const Corpus& sample) {
    if (basis_of(quote.kind) != QuoteBasis::system) {
        return;
    }
    if (const std::string lacking = lacking_instruction(quote.author, scene); !lacking.empty()) {
        throw Error(phrase("this value needs \"%1\", in this step or an earlier one."), lacking);
    }
    if (std::holds_alternative<SplitStrategy>(quote.author) && scene.model->language != scene.language) {
        throw Error(phrase("the model writes another language than this step's; add \"@language %1\"."),
                    scene.model->language);
    }
    const bool is_of_entry = quote.kind == QuoteKind::output || quote.kind == QuoteKind::missing;
    if (is_of_entry && !std::holds_alternative<TypedOutput>(quote.author) &&
        sample.at(scene.position).subset != Subset::test) {
        const auto first = std::ranges::find(sample, Subset::test, &Entry::subset) - sample.begin();
        throw Error(phrase("systems write only the test entries; choose one from %1 to %2 with @entry."), first + 1,
                    sample.size());
    }
    if (!is_of_entry && std::holds_alternative<TypedOutput>(quote.author) && !scene.triples.empty()) {
        throw Error(phrase("the references do not fit triples of your own; choose an entry with @entry."));
    }
}

bool needs_model(const LiveQuote& quote) {
    return basis_of(quote.kind) == QuoteBasis::vocabulary || basis_of(quote.kind) == QuoteBasis::training;
}

} // namespace verbena
