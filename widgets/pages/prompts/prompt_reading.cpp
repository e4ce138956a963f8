#include "pages/prompts/prompt_reading.h"

#include "actions/prompting/token_survey.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_cursors.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/prompts/token_chips.h"
#include "pages/prompts/vocabulary_chooser.h"
#include "style/contrast.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {
namespace {

QString token_count_text(std::span<const Piece> pieces) {
    if (pieces.empty()) {
        return {};
    }
    const auto unknown = std::ranges::count_if(pieces, &Piece::is_unknown);
    const QString count = PromptReading::tr("%n token(s)", nullptr, static_cast<int>(pieces.size()));
    return unknown > 0 ? PromptReading::tr("%1, %2 unreadable").arg(count).arg(unknown) : count;
}

} // namespace

PromptReading::PromptReading(Document& document, VocabularyChooser& vocabulary, const ReadingSpec& spec)
    : document_(&document),
      vocabulary_(&vocabulary),
      preview_(named(new QPlainTextEdit, spec.id + "prompt_preview", spec.title)),
      untranslated_(named(new ElidedLabel({}, TextRole::warning), spec.id + "untranslated", tr("Untranslated terms"))),
      no_dictionary_(named(new EmptyState({}, {}, spec.open_dictionary), spec.id + "no_dictionary", {})),
      stack_(new QStackedWidget),
      count_(plain_label({}, TextRole::muted)),
      chips_(named(new TokenChips, spec.id + "tokens", tr("Tokens"))) {
    preview_->setReadOnly(true);
    preview_->document()->setDocumentMargin(6);
    count_->setObjectName(spec.id + "token_count");
    count_->setToolTip(tr("A model reads text in pieces from a fixed vocabulary. These pieces are its tokens."));
    stack_->addWidget(preview_);
    stack_->addWidget(in_card(no_dictionary_));

    QWidget* text =
        spec.tool != nullptr ? titled_section(spec.title, stack_, {spec.tool}) : titled_section(spec.title, stack_);
    text->layout()->addWidget(untranslated_);
    QWidget* tokens = titled_section(tr("Tokens"), vocabulary.once_loaded(chips_), {count_});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(split_panes(spec.id + "reading_panes", spec.orientation,
                                  {{.widget = text, .share = 1}, {.widget = tokens, .share = 1}}));

    connect(&vocabulary, &VocabularyChooser::changed, this, [this] {
        marked_ = vocabulary_->tokenizer();
        show_tokens();
    });
}

void PromptReading::show_prompt(const std::function<NamedPrompt()>& find) {
    text_.clear();
    untranslated_->hide();
    stack_->setCurrentWidget(preview_);
    preview_->setPlaceholderText({});
    try {
        render_entry(find().prompt);
    } catch (const Error&) {
        // The editor explains it in place.
        preview_->setPlaceholderText(tr("The prompt will show when the mistake in the template is mended."));
    }
    if (const QString text = to_qt(text_); text != preview_->toPlainText()) {
        preview_->setPlainText(text);
    }
    show_tokens();
}

void PromptReading::render_entry(const PromptTemplate& prompt) {
    const std::string& language = document_->language();
    const Entry* entry = document_->selected_entry();
    if (prompt.lacks_dictionary(language)) {
        no_dictionary_->set_sentence(
            tr("This prompt needs a dictionary of predicates and categories in %1.").arg(language_text(language)));
        stack_->setCurrentWidget(no_dictionary_->parentWidget());
    } else if (entry == nullptr || entry->triples.empty()) {
        preview_->setPlaceholderText(tr("Select an entry with triples to see its prompt."));
    } else {
        text_ = prompt.render(*entry, language).front();
        markers_ = prompt.markers();
        QStringList terms;
        for (const CorpusTerm& term : prompt.untranslated_terms({entry, 1}, language)) {
            terms.append(to_qt(term.term));
        }
        untranslated_->setText(tr("Not in the dictionary: %1").arg(terms.join(", ")));
        untranslated_->setVisible(!terms.isEmpty());
    }
}

void PromptReading::highlight(std::span<const TextRange> ranges, const QColor& color) {
    QList<QTextEdit::ExtraSelection> selections;
    for (const TextRange& range : ranges) {
        selections.append({.cursor = cursor_over(*preview_->document(), text_, range), .format = highlighted(color)});
    }
    preview_->setExtraSelections(selections);
}

void PromptReading::show_tokens() {
    if (!tokenizing_.isNull()) {
        tokenizing_->cancel();
    }
    if (marked_ == nullptr || text_.empty()) {
        count_->clear();
        chips_->clear();
        return;
    }
    // Adding a marker copies the vocabulary, which for mT5 is too slow for a keystroke.
    const auto work = [tokenizer = marked_, markers = markers_, text = text_](const Monitor& /*monitor*/) {
        return with_markers(tokenizer, markers, text).tokenizer;
    };
    const auto done = [this](std::shared_ptr<const Tokenizer> marked) {
        marked_ = std::move(marked);
        const std::vector<Piece> pieces = marked_->pieces(text_);
        count_->setText(token_count_text(pieces));
        set_text_role(*count_, std::ranges::any_of(pieces, &Piece::is_unknown) ? TextRole::error : TextRole::muted);
        chips_->show_pieces(pieces, static_cast<TokenId>(vocabulary_->tokenizer()->size()));
    };
    tokenizing_ = document_->tasks().start({}, this, work, done);
    connect(tokenizing_, &Task::failed, document_, &Document::announce_error);
}

} // namespace verbena
