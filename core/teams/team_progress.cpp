#include "teams/team_progress.h"

#include "ratings/rating_records.h"
#include "ratings/statistics.h"
#include "text/language.h"

#include <algorithm>

namespace verbena {
namespace {

enum class Outcome : std::uint8_t { kept, corrected, needs_work, rejected };

/// A holder's last word on a text or an item.
struct Answer {
    EntryId entry{};
    Outcome outcome = Outcome::kept;
    std::string words;
    std::optional<Rating> rating;
};

/// By what they are about.
using HolderAnswers = std::map<std::string, Answer>;

Outcome outcome_of(const Version& answer, const Commit* dealt) {
    if (answer.verdict == ReviewVerdict::rejected || answer.words.empty()) {
        return Outcome::rejected;
    }
    if (answer.verdict == ReviewVerdict::needs_work) {
        return Outcome::needs_work;
    }
    return dealt != nullptr && dealt->version.words == answer.words ? Outcome::kept : Outcome::corrected;
}

void add_text_answer(const Lineage& lineage, const Commit& first, const Commit& last, HolderAnswers& answers) {
    const Commit* dealt = first.parents.empty() ? nullptr : lineage.find(*first.parents.begin());
    const bool is_taken_back = dealt != nullptr && last.version == dealt->version && !last.is_decision;
    if (!is_taken_back) {
        const TextKey text = lineage.key().text();
        answers[to_text(text)] = {
            .entry = text.entry, .outcome = outcome_of(last.version, dealt), .words = last.version.words};
    }
}

void add_rating_answer(const SharedKey& key, const Commit& last, HolderAnswers& answers) {
    if (last.version.words.empty()) {
        return;
    }
    if (const Rating rating = parse_rating(key.name, last.version.words); rating.is_complete()) {
        // A rating's name ends in its rater's.
        answers[key.name.substr(0, key.name.size() - rating.rater.size())] = {.entry = rating.item.entry,
                                                                              .rating = rating};
    }
}

/// For each of the cards.
std::vector<HolderAnswers> answers_in(std::span<const Lineage> lineages, std::span<const BatchCard> cards) {
    std::map<std::string_view, std::size_t> places;
    for (const BatchCard& card : cards) {
        places.emplace(card.id, places.size());
    }
    std::vector<HolderAnswers> answers(cards.size());
    for (const Lineage& lineage : lineages) {
        std::map<std::size_t, std::vector<const Commit*>> by_batch;
        for (const Commit& commit : lineage.commits()) {
            if (const auto place = places.find(commit.hand.batch); place != places.end()) {
                by_batch[place->second].push_back(&commit);
            }
        }
        const SharedKey& key = lineage.key();
        for (const auto& [place, commits] : by_batch) {
            if (key.kind == SharedKind::text && is_in_language(key.language, cards[place].language)) {
                add_text_answer(lineage, *commits.front(), *commits.back(), answers[place]);
            } else if (key.kind == SharedKind::rating) {
                add_rating_answer(key, *commits.back(), answers[place]);
            }
        }
    }
    return answers;
}

BatchProgress progress_of(const Project& project, const BatchCard& card, const HolderAnswers& answers) {
    BatchProgress progress{.card = card};
    std::set<std::pair<EntryId, std::string>> rated;
    for (const auto& [subject, answer] : answers) {
        if (answer.rating) {
            const RatingItem& item = answer.rating->item;
            rated.insert({{item.entry, item.text}, {item.entry, item.rival.value_or(item.text)}});
            continue;
        }
        progress.corrected += answer.outcome == Outcome::corrected ? 1U : 0U;
        progress.needing_work += answer.outcome == Outcome::needs_work ? 1U : 0U;
        progress.rejected += answer.outcome == Outcome::rejected ? 1U : 0U;
        progress.seconds +=
            read_review(project.writings(ItemKind::review), parse_text_key(subject).value()).seconds[card.holder];
    }
    progress.done = std::min(card.size, card.purpose == BatchPurpose::rating ? rated.size() : answers.size());
    return progress;
}

BatchAgreement agreement_of(const HolderAnswers& first, const HolderAnswers& second) {
    BatchAgreement agreement;
    std::vector<std::vector<double>> choices;
    std::vector<std::vector<double>> scores;
    const auto choice_of = [](const Answer& answer) {
        return answer.rating ? static_cast<double>(answer.rating->preference.value_or(Preference::neither))
                             : static_cast<double>(answer.outcome);
    };
    for (const auto& [subject, mine] : first) {
        const auto found = second.find(subject);
        if (found == second.end()) {
            continue;
        }
        const Answer& theirs = found->second;
        ++agreement.shared;
        agreement.entries.insert(mine.entry);
        agreement.same_outcome += mine.outcome == theirs.outcome ? 1U : 0U;
        agreement.same_words += mine.words == theirs.words ? 1U : 0U;
        if (!mine.rating || !theirs.rating || mine.rating->preference) {
            choices.push_back({choice_of(mine), choice_of(theirs)});
            continue;
        }
        for (const Criterion criterion : all_criteria) {
            scores.push_back({static_cast<double>(mine.rating->scores[criterion].value_or(0)),
                              static_cast<double>(theirs.rating->scores[criterion].value_or(0))});
        }
    }
    agreement.alpha = scores.empty() ? krippendorff_alpha(choices, MeasurementLevel::nominal)
                                     : krippendorff_alpha(scores, MeasurementLevel::interval);
    return agreement;
}

} // namespace

TeamProgress team_progress(const Project& project, std::span<const BatchCard> cards,
                           std::span<const Lineage> lineages) {
    const std::vector<HolderAnswers> answers = answers_in(lineages, cards);
    TeamProgress progress;
    for (std::size_t first = 0; first < cards.size(); ++first) {
        progress.batches.push_back(progress_of(project, cards[first], answers[first]));
        for (std::size_t second = first + 1; second < cards.size(); ++second) {
            if (BatchAgreement agreement = agreement_of(answers[first], answers[second]); agreement.shared > 0) {
                agreement.first = first;
                agreement.second = second;
                progress.agreements.push_back(std::move(agreement));
            }
        }
    }
    return progress;
}

} // namespace verbena
