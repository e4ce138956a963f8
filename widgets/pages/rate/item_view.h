// What the rater looks at: the triples, the text or the two texts, and the mistakes marked so far.
#pragma once

#include "ratings/rating.h"

#include <QWidget>

namespace verbena {

class RatedText;
class TextTable;

class ItemView : public QWidget {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    explicit ItemView(QWidget& page);

    /// With another item, no triple and no words are picked.
    void show_rating(const Rating& rating);
    void set_can_mark(bool can_mark);

Q_SIGNALS:
    /// To be added to the rating, or taken away if it has it.
    void mistake_toggled(const verbena::Mistake& mistake);
    /// The user is done with the text, and wants to get back to the scores.
    void left();

protected:
    /// Digits pick a triple, and Escape leaves.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* make_marking_tools(QWidget& page);
    std::optional<std::size_t> picked_triple() const;
    void mark(MistakeKind kind);
    void unmark();
    void start_marking();

    Rating rating_;
    QList<QAction*> marking_actions_;
    TextTable* triples_;
    RatedText* text_;
    RatedText* rival_;
    TextTable* mistakes_;
    QWidget* rival_section_;
    QWidget* text_letter_;
    QWidget* marking_section_;
};

} // namespace verbena
