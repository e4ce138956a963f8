// Parts that the forms of the Train page share: a section that opens on request, and the equivalent command.
#pragma once

#include "controls/buttons.h"
#include "document/document.h"

#include <QWidget>

class QPlainTextEdit;

namespace verbena {

/// `content` under a button that shows and hides it.
QWidget* tucked_away(const QString& id, const QString& title, QWidget* content);

/// `sections` one below the other, scrolling where they lack room.
QWidget* scrolling_column(std::initializer_list<QWidget*> sections);

class CommandView : public QWidget {
    Q_OBJECT

public:
    /// `copy` becomes one of `page`'s actions, and `id` names the text.
    CommandView(Document& document, QWidget& page, const ActionSpec& copy, const QString& id);

    /// Empty while there is none.
    void show_command(const std::string& command);

private:
    QAction* copy_;
    QPlainTextEdit* text_;
};

} // namespace verbena
