// What a template makes of the selected entry: the prompt's text, and its tokens.
#pragma once

#include "document/document.h"
#include "text/text_range.h"
#include "tokenizers/tokenizer.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace verbena {

class EmptyState;
class TokenChips;
class VocabularyChooser;

struct ReadingSpec {
    /// Goes in front of its widgets' object names.
    QString id;
    QString title;
    /// How the text and the tokens are laid out.
    Qt::Orientation orientation = Qt::Horizontal;
    /// At the title's right.
    QWidget* tool = nullptr;
    /// The next step when the prompt needs a dictionary.
    QAction* open_dictionary = nullptr;
};

class PromptReading : public QWidget {
    Q_OBJECT

public:
    PromptReading(Document& document, VocabularyChooser& vocabulary, const ReadingSpec& spec);

    /// `find` throws for a template with a mistake.
    void show_prompt(const std::function<NamedPrompt()>& find);
    /// Empty if none is showing.
    const std::string& text() const { return text_; }
    void highlight(std::span<const TextRange> ranges, const QColor& color);

private:
    void render_entry(const PromptTemplate& prompt);
    void show_tokens();

    Document* document_;
    VocabularyChooser* vocabulary_;
    QPlainTextEdit* preview_;
    QLabel* untranslated_;
    EmptyState* no_dictionary_;
    QStackedWidget* stack_;
    QLabel* count_;
    TokenChips* chips_;
    QPointer<Task> tokenizing_;
    std::string text_;
    std::vector<std::string> markers_;
    /// The chosen vocabulary, with the markers that have been added to it so far.
    std::shared_ptr<const Tokenizer> marked_;
};

} // namespace verbena
