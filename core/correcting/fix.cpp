#include "correcting/fix.h"

#include "correcting/phrase_forms.h"
#include "editing/entry_edits.h"
#include "review/review_edits.h"
#include "text/folding.h"

#include <algorithm>
#include <set>

namespace verbena {
namespace {

std::string topic_key(std::string_view term) {
    std::string key = fold(term);
    std::erase(key, '"');
    return key;
}

} // namespace

bool FixTopic::is_in(const Entry& entry) const {
    const auto is_it = [this](const std::string& other) {
        // Most terms differ at once, and folding them all would take longer than the whole search.
        constexpr std::size_t most_marks = 4;
        const std::size_t gap = std::max(other.size(), term.size()) - std::min(other.size(), term.size());
        return other == term || (gap <= most_marks && topic_key(other) == topic_key(term));
    };
    return std::ranges::any_of(entry.triples, [&](const Triple& triple) {
        return kind == SayingKind::predicate ? is_it(triple.predicate) : is_it(triple.subject) || is_it(triple.object);
    });
}

std::vector<FixTopic> topics_of(const Entry& entry) {
    std::vector<FixTopic> topics;
    const auto add = [&topics](const FixTopic& topic) {
        if (std::ranges::find(topics, topic) == topics.end()) {
            topics.push_back(topic);
        }
    };
    for (const Triple& triple : entry.triples) {
        add({.term = triple.subject});
        add({.term = triple.object});
    }
    for (const Triple& triple : entry.triples) {
        add({.kind = SayingKind::predicate, .term = triple.predicate});
    }
    return topics;
}

std::vector<FixRow> preview_fix(std::span<const Entry> entries, const DeskScope& scope, const Fix& fix,
                                const Monitor& monitor) {
    PhraseFinder finder(clean_text(fix.from), clean_text(fix.to), scope.language);
    std::vector<FixRow> rows;
    for (std::size_t position = 0; position < entries.size(); ++position) {
        monitor.throw_if_stopped();
        const Entry& entry = entries[position];
        for (const std::size_t index : fix.topic.is_in(entry) ? scope.texts_in(entry) : std::vector<std::size_t>()) {
            const Text& text = current_text(entry, index);
            auto found = text.rejection == Rejection::none ? finder.find(text.content) : std::vector<Occurrence>();
            std::ranges::sort(found, {}, [](const Occurrence& occurrence) { return occurrence.range.begin; });
            for (const auto& [range, replacement, is_other_form] : found) {
                rows.push_back({.text = text_key(entry, index),
                                .subset = entry.subset,
                                .is_other_form = is_other_form,
                                .is_repeated = found.size() > 1 && fix.topic.kind == SayingKind::predicate,
                                .change = {.entry = entry.id,
                                           .position = position,
                                           .place = {.index = index},
                                           .language = text.language,
                                           .before = text.content,
                                           .after = reword(text.content, {{range, replacement}})}});
            }
        }
    }
    std::ranges::stable_sort(rows, {}, &FixRow::is_other_form);
    return rows;
}

std::size_t count_texts_in(std::span<const FixRow> rows) {
    std::set<TextKey> texts;
    std::ranges::transform(rows, std::inserter(texts, texts.end()), &FixRow::text);
    return texts.size();
}

Caution caution_for(const FixRow& row, const Project& project) {
    if (const std::optional<std::size_t> position = project.position_of(row.text.entry)) {
        const Entry& entry = project.corpus()[*position];
        const std::optional<std::size_t> index = index_of(entry, row.text);
        const Review review = read_review(project.writings(ItemKind::review), row.text);
        if (index && state_of(entry, *index, review) == ReviewState::approved) {
            return Caution::approved;
        }
    }
    if (is_held_out(row.subset)) {
        return row.subset == Subset::dev ? Caution::dev : Caution::test;
    }
    if (row.is_other_form) {
        return Caution::other_form;
    }
    return row.is_repeated ? Caution::repeated : Caution::none;
}

ChangeSet fix_changes(const Project& project, std::span<const FixRow> kept) {
    std::map<TextKey, std::pair<const FixRow*, Rewording>> by_text;
    for (const FixRow& row : kept) {
        auto& [first, rewording] = by_text.try_emplace(row.text, &row, Rewording()).first->second;
        const ReplacedText& after = row.change.after;
        rewording.emplace(after.removed.at(0), after.inserted.at(0).of(after.text));
    }
    std::vector<TextEdit> edits;
    for (const auto& [key, change] : by_text) {
        const auto& [row, rewording] = change;
        const std::optional<DeskText> text = desk_text(project, key);
        if (!text || text->words() != row->change.before) {
            throw Error(phrase("Entry %1 has changed since the preview, so nothing was fixed; try again."),
                        row->change.position + 1);
        }
        edits.push_back({.text = key, .words = reword(text->words(), rewording).text});
        if (text->state() == ReviewState::approved) {
            edits.back().verdict = ReviewVerdict::approved;
        }
    }
    ChangeSet change_set = review_texts(project, edits);
    change_set.title = Message(phrase("Fix once"));
    return change_set;
}

} // namespace verbena
