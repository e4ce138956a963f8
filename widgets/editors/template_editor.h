// Edits a prompt template, with highlighting, completion of its fields, and its mistakes in place.
#pragma once

#include "editors/code_editor.h"
#include "prompts/prompt_template.h"

class QCompleter;

namespace verbena {

class TemplateEditor : public CodeEditor {
    Q_OBJECT

public:
    explicit TemplateEditor(QWidget* parent = nullptr);

    /// Writes the field at the caret. A section gets its end too, with the caret inside.
    void insert_field(const TemplateField& field);

protected:
    std::vector<Highlight> highlights(const std::string& content) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void check();
    void offer_completions();
    void complete(const QString& name);

    QCompleter* completer_;
};

} // namespace verbena
