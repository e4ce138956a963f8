// Parts that the forms of the Train page share: a section that opens on request, and the equivalent command.
#pragma once

#include "controls/buttons.h"
#include "document/document.h"

#include <QWidget>

class QPlainTextEdit;

namespace verbena {

/// `content` under a button that shows and hides it.
QWidget* tucked_away(const QString& id, const QString& title, QWidget* content);

/// `sections` one below the other, scrolling where they lack room. `filling` comes last, and takes what is left.
QWidget* scrolling_column(std::initializer_list<QWidget*> sections, QWidget* filling = nullptr);

/// Fills `view` with a narrow column of `form_parts`, of which the first takes the room, and `results` at its right.
void lay_out_beside(QWidget& view, std::initializer_list<QWidget*> form_parts, QWidget* results);

class CommandView : public QWidget {
    Q_OBJECT

public:
    /// `copy` becomes one of `page`'s actions, and `id` names the text.
    CommandView(Document& document, QWidget& page, const ActionSpec& copy, const QString& id);

    /// Empty while there is none.
    void show_command(const std::string& command);
    void set_lines(int lines);

private:
    QAction* copy_;
    QPlainTextEdit* text_;
};

} // namespace verbena
