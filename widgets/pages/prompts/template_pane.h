// The chosen prompt's template in its editor, beside the fields that it may use.
#pragma once

#include "document/pending_edit.h"

#include <QWidget>

namespace verbena {

class TemplateEditor;

/// Saves as one types. Editing a built-in prompt makes the project's own copy. Its `actions()` manage the copies.
class TemplatePane : public QWidget {
    Q_OBJECT

public:
    explicit TemplatePane(Document& document, QWidget* parent = nullptr);

    /// What the editor holds, which may be newer than the project's. Throws if it has a mistake.
    NamedPrompt prompt() const;

Q_SIGNALS:
    void text_changed();

private:
    std::string text() const;
    QWidget* make_field_list();
    void show_prompt();
    bool is_built_in() const;
    bool store();
    bool store_as_copy(Phrase title);
    void rename();
    void remove();

    Document* document_;
    TemplateEditor* editor_;
    QAction* rename_;
    QAction* remove_;
    PendingEdit pending_;
};

} // namespace verbena
