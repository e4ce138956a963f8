#include "desk/sitting.h"

#include "correcting/worklist.h"
#include "document/qt_text.h"
#include "text/unicode.h"

#include <QGuiApplication>
#include <QInputMethod>

#include <algorithm>

namespace verbena {
namespace {

/// Whoever touches no key for longer is away.
constexpr double longest_thought_seconds = 120;
/// With any time at all, an edit changes the text's review, by which Undo finds its way back here.
constexpr double least_seconds = 0.1;

/// What was stored may lack a space at the end, which the next word needs.
bool is_stored_as(const std::string& typed, const std::string& stored) {
    return typed == stored || to_nfc(trim(typed)) == stored;
}

} // namespace

Sitting::Sitting(Document& document, QObject* parent)
    : QObject(parent), document_(&document), pending_(document, [this] { return store_typing(); }) {
    since_activity_.start();
    connect(&document, &Document::changed, this, &Sitting::follow_project);
}

void Sitting::open(const std::optional<TextKey>& key) {
    const std::optional<TextKey> left = text_ ? std::optional(text_->key) : std::nullopt;
    if (key == left || !settle()) {
        return;
    }
    if (left) {
        visited_.push_back(*left);
    }
    show(key);
}

void Sitting::go_back() {
    if (settle() && can_go_back()) {
        const TextKey last = visited_.back();
        visited_.pop_back();
        show(last);
    }
}

bool Sitting::settle() {
    QGuiApplication::inputMethod()->commit();
    pending_.finish();
    return !pending_.is_pending();
}

void Sitting::show(const std::optional<TextKey>& key) {
    text_ = key ? desk_text(document_->project(), *key) : std::nullopt;
    words_ = text_ ? text_->words() : "";
    words_at_opening_ = words_;
    comment_ = stored_comment();
    unstored_seconds_ = 0;
    resume();
    if (text_) {
        document_->select(text_->key.entry);
    }
    Q_EMIT opened();
}

void Sitting::follow_project(const Difference& difference) {
    if (!text_ ||
        (!difference.entry_list && !std::ranges::binary_search(entries_touched_by(difference), text_->key.entry))) {
        return;
    }
    text_ = desk_text(document_->project(), text_->key);
    if (!text_) {
        pending_.abandon();
        show(std::nullopt);
        return;
    }
    if (!pending_.is_pending() && !is_stored_as(words_, text_->words())) {
        words_ = text_->words();
    }
    if (!pending_.is_pending() && !is_stored_as(comment_, stored_comment())) {
        comment_ = stored_comment();
    }
    if (!is_leaving_) {
        Q_EMIT changed();
    }
}

std::string Sitting::stored_comment() const {
    if (!text_) {
        return {};
    }
    const auto found = text_->review.comments.find(annotator_of(document_->project()));
    return found != text_->review.comments.end() ? found->second : "";
}

void Sitting::type_words(std::string words) {
    if (text_ && words != words_) {
        words_ = std::move(words);
        count_time();
        pending_.touch();
        Q_EMIT typed();
    }
}

void Sitting::type_comment(std::string comment) {
    comment_ = std::move(comment);
    count_time();
    pending_.touch();
}

bool Sitting::store_typing() {
    TextEdit edit;
    // An editor that has been cleared is about to be filled.
    if (text_ && !is_blank(words_) && !is_stored_as(words_, text_->words())) {
        edit.words = words_;
    }
    if (text_ && !is_stored_as(comment_, stored_comment())) {
        edit.comment = comment_;
    }
    if ((edit.words || edit.comment) && !apply(edit)) {
        return false;
    }
    if (edit.words) {
        Q_EMIT words_stored();
    }
    return true;
}

bool Sitting::store(TextEdit edit) {
    if (!settle() || !text_) {
        return false;
    }
    if (edit.verdict == ReviewVerdict::approved && is_blank(words_)) {
        Q_EMIT document_->announced(tr("An empty text cannot be approved; write it, or reject it."), Severity::warning);
        return false;
    }
    return apply(std::move(edit));
}

bool Sitting::store_and_open(TextEdit edit, const std::optional<TextKey>& next) {
    is_leaving_ = true;
    const bool is_stored = store(std::move(edit));
    is_leaving_ = false;
    if (is_stored) {
        open(next);
    } else {
        Q_EMIT changed();
    }
    return is_stored;
}

bool Sitting::apply(TextEdit edit) {
    count_time();
    edit.text = text_->key;
    edit.seconds = std::max(unstored_seconds_, least_seconds);
    try {
        if (!document_->apply(review_text(document_->project(), edit))) {
            return false;
        }
    } catch (const Error& objection) {
        Q_EMIT document_->announced(to_qt(objection.message()), Severity::warning);
        return false;
    }
    unstored_seconds_ = 0;
    return true;
}

void Sitting::count_time() {
    unstored_seconds_ += std::min(static_cast<double>(since_activity_.restart()) / 1000, longest_thought_seconds);
}

} // namespace verbena
