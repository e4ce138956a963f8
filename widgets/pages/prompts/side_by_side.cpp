#include "pages/prompts/side_by_side.h"

#include "controls/labels.h"
#include "controls/page_parts.h"
#include "pages/prompts/prompt_chooser.h"
#include "pages/prompts/prompt_reading.h"
#include "style/colors.h"
#include "style/theme.h"
#include "text/word_diff.h"

#include <QBoxLayout>

namespace verbena {
namespace {

/// With the shorter first, its triples are matched where the longer first has them, and not among the links.
WordDiff diff_prompts(std::string_view left, std::string_view right) {
    if (left.size() <= right.size()) {
        return diff_words(left, right);
    }
    WordDiff diff = diff_words(right, left);
    std::swap(diff.removed, diff.added);
    return diff;
}

} // namespace

PromptsSideBySide::PromptsSideBySide(Document& document, VocabularyChooser& vocabulary, QAction* open_dictionary)
    : document_(&document),
      other_(named(new PromptChooser(document), "other_prompt_name", tr("Prompt to compare with"))),
      left_(new PromptReading(document, vocabulary,
                              {.id = "left_",
                               .title = tr("The chosen prompt"),
                               .orientation = Qt::Vertical,
                               .open_dictionary = open_dictionary})),
      right_(new PromptReading(document, vocabulary,
                               {.id = "right_",
                                .title = tr("Compared with"),
                                .orientation = Qt::Vertical,
                                .tool = other_,
                                .open_dictionary = open_dictionary})) {
    other_->choose(std::string(document.prompt_name() == default_prompt_name ? "interno-simple" : default_prompt_name));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(
        split_panes("side_by_side", Qt::Horizontal, {{.widget = left_, .share = 1}, {.widget = right_, .share = 1}}));

    connect(other_, &QComboBox::activated, this, &PromptsSideBySide::show_prompts);
    on_theme_change(this, [this] { show_prompts(); });
}

void PromptsSideBySide::show_prompts() {
    if (!isVisible()) {
        return;
    }
    left_->show_prompt([this] { return document_->prompt(); });
    right_->show_prompt(
        [this] { return document_->with_own_dictionary(find_prompt(other_->name(), document_->project().prompts())); });
    const bool has_both = !left_->text().empty() && !right_->text().empty();
    const WordDiff diff = has_both ? diff_prompts(left_->text(), right_->text()) : WordDiff();
    left_->highlight(diff.removed, tint(series_color(0)));
    right_->highlight(diff.added, tint(series_color(1)));
}

void PromptsSideBySide::showEvent(QShowEvent* /*event*/) {
    show_prompts();
}

} // namespace verbena
