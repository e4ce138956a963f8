// The text that an annotator has open: what is being typed, the time that it takes, and the way back.
#pragma once

#include "correcting/desk_text.h"
#include "document/pending_edit.h"
#include "review/review_edits.h"

#include <QElapsedTimer>

namespace verbena {

class Sitting : public QObject {
    Q_OBJECT

public:
    Sitting(Document& document, QObject* parent);

    /// As it is stored. Nothing while no text is open.
    const std::optional<DeskText>& text() const { return text_; }
    /// As they are typed.
    const std::string& words() const { return words_; }
    const std::string& comment() const { return comment_; }
    const std::string& words_at_opening() const { return words_at_opening_; }

    /// Stays where it is if what was typed cannot be stored.
    void open(const std::optional<TextKey>& key);
    bool can_go_back() const { return !visited_.empty(); }
    void go_back();

    /// Stored at the next pause.
    void type_words(std::string words);
    void type_comment(std::string comment);
    void finish_typing() { pending_.finish(); }

    /// Stores what was typed, and then `edit` as an undo step of its own, for the open text and with the time spent.
    bool store(TextEdit edit);
    /// Spares the checks and the drawing of the text that is being left.
    bool store_and_open(TextEdit edit, const std::optional<TextKey>& next);

    /// The time since the last key does not count.
    void resume() { since_activity_.restart(); }

Q_SIGNALS:
    void opened();
    /// What is stored of the open text is different.
    void changed();
    void typed();
    void words_stored();

private:
    /// Stores what was typed. False if it cannot be.
    bool settle();
    void show(const std::optional<TextKey>& key);
    void follow_project(const Difference& difference);
    std::string stored_comment() const;
    bool store_typing();
    bool apply(TextEdit edit);
    void count_time();

    Document* document_;
    std::optional<DeskText> text_;
    std::string words_;
    std::string comment_;
    std::string words_at_opening_;
    std::vector<TextKey> visited_;
    QElapsedTimer since_activity_;
    double unstored_seconds_ = 0;
    bool is_leaving_ = false;
    PendingEdit pending_;
};

} // namespace verbena
