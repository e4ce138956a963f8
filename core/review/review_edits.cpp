#include "review/review_edits.h"

#include "base/hash.h"
#include "base/platform.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

constexpr const char* annotator_writing = "annotator";

Message title_of(const TextEdit& edit) {
    constexpr std::array verdict_titles{phrase("Clear verdict"), phrase("Mark as needing work"), phrase("Approve text"),
                                        phrase("Reject text")};
    if (edit.verdict) {
        return Message(verdict_titles.at(static_cast<std::size_t>(*edit.verdict)));
    }
    if (edit.comment) {
        return Message(phrase("Comment on text"));
    }
    if (edit.source) {
        return Message(phrase("Set source"));
    }
    if (!edit.dismissed.empty() || !edit.restored.empty()) {
        return Message(edit.dismissed.empty() ? phrase("Restore check") : phrase("Dismiss check"));
    }
    return Message(phrase("Correct text"));
}

/// Drops what was said of other words.
void follow_words(Review& review, std::string_view words) {
    if (const std::uint64_t hash = stable_hash(words); hash != review.words) {
        review.words = hash;
        review.dismissed.clear();
        if (review.verdict == ReviewVerdict::approved) {
            review.verdict = ReviewVerdict::none;
        }
    }
}

void give_verdict(Entry& entry, std::size_t index, Review& review, ReviewVerdict verdict) {
    const Rejection rejection = verdict == ReviewVerdict::rejected ? Rejection::manual : Rejection::none;
    const std::optional<std::size_t> correction = correction_of(entry, index);
    const bool is_correction_current = &current_text(entry, index) != &entry.texts[index];
    if (entry.texts[index].rejection != rejection || current_text(entry, index).rejection != rejection) {
        set_rejection(entry, index, rejection);
        // One that was rejected alone would come back with its text.
        if (correction && !is_correction_current) {
            remove_text(entry, *correction);
        }
    }
    if (verdict == ReviewVerdict::approved) {
        confirm_text(entry, correction && is_correction_current ? *correction : index);
    }
    review.verdict = verdict == ReviewVerdict::rejected ? ReviewVerdict::none : verdict;
}

void switch_source(Entry& entry, std::size_t index, std::size_t source) {
    set_source(entry, index, source);
    if (const std::optional<std::size_t> correction = correction_of(entry, index)) {
        set_source(entry, *correction, source);
    }
}

void add_remarks(Review& review, const TextEdit& edit, const std::string& author) {
    review.dismissed.insert(edit.dismissed.begin(), edit.dismissed.end());
    for (const std::string& check : edit.restored) {
        review.dismissed.erase(check);
    }
    if (edit.comment) {
        review.comments[author] = clean_text(*edit.comment);
        std::erase_if(review.comments, [](const auto& comment) { return comment.second.empty(); });
    }
    if (edit.seconds > 0) {
        review.seconds[author] = std::round((review.seconds[author] + edit.seconds) * 10) / 10;
    }
}

} // namespace

bool apply_text_edit(Entry& entry, Review& review, const TextEdit& edit, const std::string& author) {
    if (!index_of(entry, edit.text)) {
        return false;
    }
    // A correction that goes moves the texts behind it.
    const auto index = [&] { return index_of(entry, edit.text).value(); };
    pin_key(entry, index());
    if (edit.source) {
        switch_source(entry, index(), *edit.source);
    }
    const std::string words_before = current_text(entry, index()).content;
    if (edit.words) {
        correct_text(entry, index(), *edit.words);
    }
    const std::string words = current_text(entry, index()).content;
    follow_words(review, words);
    if (edit.verdict) {
        give_verdict(entry, index(), review, *edit.verdict);
    }
    if (edit.verdict || words != words_before) {
        review.author = author;
    }
    add_remarks(review, edit, author);
    return true;
}

ChangeSet review_texts(const Project& project, std::span<const TextEdit> edits) {
    std::map<EntryId, std::vector<const TextEdit*>> by_entry;
    std::vector<EntryId> ids;
    ids.reserve(edits.size());
    for (const TextEdit& edit : edits) {
        by_entry[edit.text.entry].push_back(&edit);
        ids.push_back(edit.text.entry);
    }
    const std::string author = annotator_of(project);
    std::map<TextKey, Review> reviews;
    const Message title = edits.size() == 1 ? title_of(edits.front())
                                            : Message(plural("Review %1 texts").or_one("Review %1 text"), edits.size());
    ChangeSet change_set = change_entries(project, ids, title, [&](Entry& entry) {
        for (const TextEdit* edit : by_entry.at(entry.id)) {
            const Review stored = read_review(project.writings(ItemKind::review), edit->text);
            apply_text_edit(entry, reviews.try_emplace(edit->text, stored).first->second, *edit, author);
        }
    });
    for (const auto& [key, review] : reviews) {
        change_set.changes.emplace_back(put_review(key, review));
    }
    return change_set;
}

ChangeSet review_text(const Project& project, const TextEdit& edit) {
    return review_texts(project, std::span(&edit, 1));
}

std::string annotator_of(const Project& project) {
    const Writings& writings = project.writings(ItemKind::review);
    const auto found = writings.find(annotator_writing);
    return found != writings.end() ? found->second : user_name();
}

std::string clean_annotator(std::string_view name) {
    std::string cleaned = clean_text(name);
    if (cleaned.empty() || cleaned.find_first_of("\t\r\n") != std::string::npos) {
        throw Error(phrase("A person's name needs one line of text."));
    }
    return cleaned;
}

PutWriting put_annotator(std::string_view name) {
    return {.kind = ItemKind::review, .name = annotator_writing, .text = clean_annotator(name)};
}

} // namespace verbena
