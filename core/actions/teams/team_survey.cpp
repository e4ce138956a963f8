#include "actions/teams/team_survey.h"

#include "base/hash.h"
#include "corpus/text_sources.h"
#include "editing/triple_rows.h"
#include "glossary/glossary.h"
#include "ratings/rating_records.h"
#include "teams/packing.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

std::string term_words(const SharedKey& key, const std::string& record) {
    const std::vector<GlossaryTerm> terms = Glossary::read({{key.name, record}}, glossary_language(key.name)).terms();
    const GlossaryTerm& term = terms.at(0);
    return fmt::format("{} → {}{}{}", term.english, term.translation, term.note.empty() ? "" : "\n", term.note);
}

std::string rating_words(const SharedKey& key, const std::string& record) {
    const Rating rating = parse_rating(key.name, record);
    std::string words = rating.item.text;
    for (const Criterion criterion : all_criteria) {
        if (const std::optional<int> score = rating.scores[criterion]) {
            words += fmt::format("\n{}: {}", title_of(criterion).text(), *score);
        }
    }
    if (rating.preference) {
        words += fmt::format("\n{}\n{}", rating.item.rival.value_or(""),
                             Message(phrase("Preferred: %1"), name_of(*rating.preference)).text());
    }
    for (const Mistake& mistake : rating.mistakes) {
        words += fmt::format("\n{} {}", title_of(mistake.kind).text(), mistake.words.of(rating.item.text));
    }
    return rating.comment.empty() ? words : words + '\n' + rating.comment;
}

std::string source_words(const Project& project, const SharedKey& key, const std::string& lid) {
    const Entry& entry = project.corpus()[project.position_of(key.text().entry).value()];
    const std::optional<std::size_t> source = stated_source(entry, {.language = key.language, .source = lid});
    return source ? entry.texts[*source].content : lid;
}

} // namespace

TeamSurvey survey_team(const Project& project, const Monitor& monitor) {
    const std::vector<Lineage> lineages = Ledger(project).worked_on();
    TeamSurvey survey{.progress = team_progress(project, dealt_batches(project), lineages),
                      .questions = open_questions(project, lineages)};
    if (std::optional<BatchCard> card = held_batch(project)) {
        // As the lead would see it if it were sent now.
        const Dispatch dispatch = pack_batch(project, *card, {.stop = monitor.stop});
        card->holder = hand_of(project).author;
        const TeamProgress progress = team_progress(project, std::array{*card}, dispatch.batches.front().lineages);
        survey.held = {.progress = progress.batches.front(), .unsent = dispatch.fresh};
    }
    return survey;
}

Message describe_work(const BatchCard& card) {
    const Message language = language_title(card.language);
    if (card.purpose == BatchPurpose::rating) {
        return Message(phrase("Rate %1"), language);
    }
    return card.layer.empty() ? Message(phrase("Correct %1"), language)
                              : Message(phrase("Correct %1 (%2)"), language, card.layer);
}

Message describe_state(const BatchProgress& progress) {
    if (progress.card.is_closed) {
        return Message(phrase("Closed"));
    }
    if (progress.done == progress.card.size) {
        return Message(phrase("Finished"));
    }
    return Message(progress.done > 0 || progress.card.has_returned ? phrase("Under way") : phrase("Not begun"));
}

Message describe_holder(const BatchCard& card) {
    return card.holder.empty() ? Message(phrase("Batch %1"), card.number)
                               : Message(phrase("%1 (%2)"), card.holder, card.number);
}

Message describe_merge(const MergeTally& tally) {
    const Message source(phrase("Batch %1 from %2"), tally.card.number, tally.sender.author);
    if (tally.conflicts > 0) {
        return Message(phrase("%1: changes taken in: %2; conflicts to settle: %3."), source, tally.taken,
                       tally.conflicts);
    }
    return tally.taken > 0 ? Message(phrase("%1: changes taken in: %2."), source, tally.taken)
                           : Message(phrase("%1 has nothing new."), source);
}

Message describe_shared(const Project& project, const SharedKey& key) {
    if (!key.entry) {
        return Message(phrase("Glossary"));
    }
    const std::size_t number = project.position_of(*key.entry).value() + 1;
    switch (key.kind) {
    case SharedKind::triples:
        return Message(phrase("Entry %1, triples"), number);
    case SharedKind::text:
        return Message(phrase("Entry %1, %2 text"), number, language_title(key.language));
    case SharedKind::source:
        return Message(phrase("Entry %1, English source"), number);
    case SharedKind::comment:
        return Message(phrase("Entry %1, comment"), number);
    default:
        return Message(phrase("Entry %1, rating"), number);
    }
}

SharedContext context_of(const Project& project, const SharedKey& key) {
    const std::optional<std::size_t> position = key.entry ? project.position_of(*key.entry) : std::nullopt;
    if (!position || key.kind == SharedKind::triples) {
        return {};
    }
    const Entry& entry = project.corpus()[*position];
    SharedContext context{.triples = std::string(trim(to_rows(entry.triples)))};
    if (const std::optional<std::size_t> index = index_of(entry, key.text())) {
        if (const std::optional<TextSource> source = sources_of(entry)[*index]) {
            context.english = current_text(entry, source->index).content;
        }
    }
    return context;
}

std::string short_id(const SharedKey& key) {
    const std::string name = fmt::format("{} {} {}", name_of(key.kind), to_text(key.text()), key.detail);
    return fmt::format("{:08x}", static_cast<std::uint32_t>(stable_hash(name)));
}

std::string shared_words(const Project& project, const SharedKey& key, const Version& version) {
    if (version.words.empty()) {
        return {};
    }
    switch (key.kind) {
    case SharedKind::term:
        return term_words(key, version.words);
    case SharedKind::rating:
        return rating_words(key, version.words);
    case SharedKind::source:
        return source_words(project, key, version.words);
    default:
        return version.words;
    }
}

Message describe_verdict(const Version& version) {
    constexpr std::array verdicts{phrase("needs work"), phrase("approved"), phrase("rejected")};
    if (version.words.empty()) {
        return Message(phrase("removed"));
    }
    return version.verdict == ReviewVerdict::none ? Message()
                                                  : Message(verdicts.at(static_cast<std::size_t>(version.verdict) - 1));
}

} // namespace verbena
