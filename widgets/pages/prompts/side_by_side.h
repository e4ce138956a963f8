// Two prompts for the selected entry, with the words that only one of them has marked.
#pragma once

#include "document/document.h"

#include <QWidget>

namespace verbena {

class PromptChooser;
class PromptReading;
class VocabularyChooser;

class PromptsSideBySide : public QWidget {
    Q_OBJECT

public:
    PromptsSideBySide(Document& document, VocabularyChooser& vocabulary, QAction* open_dictionary);

    /// Does nothing while it is hidden.
    void show_prompts();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Document* document_;
    PromptChooser* other_;
    PromptReading* left_;
    PromptReading* right_;
};

} // namespace verbena
