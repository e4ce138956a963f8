#include "pages/correct/source_pane.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "correcting/word_changes.h"
#include "pages/correct/marked_text.h"
#include "pages/correct/problem_pane.h"
#include "style/colors.h"
#include "style/contrast.h"

#include <QBoxLayout>

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

QTextCharFormat colored_format(const QColor& color) {
    QTextCharFormat format;
    format.setForeground(color);
    return format;
}

/// A sign as well as a colour, for those who cannot tell the colours.
std::pair<std::string_view, QColor> sign_of(std::optional<Verdict> verdict) {
    if (verdict == Verdict::mentioned) {
        return {"✓", legible(series_color(0))};
    }
    if (verdict && is_lacking(*verdict)) {
        return {"✗", error_color()};
    }
    return {verdict ? "?" : "·", muted_color()};
}

/// So that the rest of a long triple does not read as another subject.
void indent_wrapped_lines(QTextEdit& view) {
    const int indent = view.fontMetrics().height();
    QTextBlockFormat hanging;
    hanging.setLeftMargin(indent);
    hanging.setTextIndent(-indent);
    QTextCursor whole(view.document());
    whole.select(QTextCursor::Document);
    whole.mergeBlockFormat(hanging);
}

} // namespace

SourcePane::SourcePane(Sitting& sitting, const ProblemPane& problems)
    : sitting_(&sitting),
      problems_(&problems),
      triples_(new MarkedText("triple_list", tr("The entry's triples"), MarkedText::Use::reading)),
      english_(new MarkedText("english", tr("English source"), MarkedText::Use::reading)),
      machine_(new MarkedText("machine", tr("Machine translation, with your changes"), MarkedText::Use::reading)),
      entry_note_(plain_label({}, TextRole::muted)),
      source_note_(plain_label({}, TextRole::warning)),
      switch_(add_action(*this, {.id = "correct.switch_source",
                                 .text = tr("Switch the English source"),
                                 .icon = "swap",
                                 .shortcut = tr("Ctrl+E"),
                                 .menu = MenuId::edit})),
      switch_button_(tool_button(switch_, Qt::ToolButtonTextOnly)) {
    source_note_->setObjectName("source_note");
    switch_->setIconText(tr("Switch (Ctrl+E)"));
    switch_->setEnabled(false);
    english_->setPlaceholderText(tr("This entry has no English text. Go by its triples."));
    triples_->setToolTip(tr("✓ the text mentions the triple; ✗ it is missing or wrong; ? the check cannot tell."));

    QWidget* texts = split_panes(
        "correct_texts", Qt::Vertical,
        {{.widget = titled_section(tr("English source"), english_, {source_note_, switch_button_}), .share = 54},
         {.widget = titled_section(tr("Machine translation, with your changes"), machine_), .share = 46}});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(split_panes("correct_sources", Qt::Horizontal,
                               {{.widget = texts, .share = 64},
                                {.widget = titled_section(tr("Triples"), triples_, {entry_note_}), .share = 36}}));

    connect(&problems, &ProblemPane::changed, this, &SourcePane::show_text);
    connect(&sitting, &Sitting::typed, this, &SourcePane::show_changes);
    connect(switch_, &QAction::triggered, this, &SourcePane::switch_source);
}

void SourcePane::show_text() {
    const std::optional<DeskText>& text = sitting_->text();
    switch_->setEnabled(text && text->next_source());
    if (text) {
        show_triples(*text);
        show_english(*text);
        show_changes();
    }
}

void SourcePane::show_triples(const DeskText& text) {
    const std::vector<Triple>& triples = text.entry.triples;
    const std::vector<TripleCheck>& checks = problems_->inspection().facts.triples;
    std::string lines;
    std::vector<TextMark> marks;
    const auto append = [&](std::string_view words, const QTextCharFormat& format) {
        marks.push_back({.range = {.begin = lines.size(), .end = lines.size() + words.size()}, .format = format});
        lines += words;
    };
    std::vector<std::size_t> order(triples.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) {
        return std::ranges::find(triples, triples[place].subject, &Triple::subject) - triples.begin();
    });
    std::string_view subject;
    for (const std::size_t place : order) {
        const Triple& triple = triples[place];
        if (std::exchange(subject, triple.subject) != triple.subject) {
            lines += (lines.empty() ? "" : "\n") + with_spaces(subject);
        }
        lines += '\n';
        const std::size_t start = lines.size();
        const auto [sign, color] = sign_of(place < checks.size() ? std::optional(checks[place].verdict) : std::nullopt);
        append(sign, colored_format(color));
        append("  " + triple.predicate + "  ", colored_format(muted_color()));
        lines += with_spaces(triple.object);
        if (problems_->current() != nullptr && problems_->current()->triple == place) {
            marks.insert(marks.begin(),
                         {.range = {.begin = start, .end = lines.size()}, .format = tinted_format(warning_color())});
        }
    }
    triples_->set_content(lines);
    indent_wrapped_lines(*triples_);
    triples_->set_marks(marks);
    const bool has_subset = text.entry.subset != Subset::unassigned;
    entry_note_->setText(tr("Entry %1").arg(text.position + 1) +
                         (has_subset ? " · " + subset_text(text.entry.subset) : ""));
}

void SourcePane::show_english(const DeskText& text) {
    english_->set_content(std::string(text.english()));
    QTextCharFormat underlined;
    underlined.setUnderlineStyle(QTextCharFormat::SingleUnderline);
    underlined.setUnderlineColor(warning_color());
    std::vector<TextMark> marks;
    for (const auto& [problem, id] : problems_->inspection().problems) {
        add_marks(marks, problem.source_words,
                  &problem == problems_->current() ? tinted_format(warning_color()) : underlined);
    }
    english_->set_marks(marks);

    const bool is_guess = text.source && text.source->is_guess;
    source_note_->setText(is_guess ? tr("A guess among %1 English texts").arg(text.possible_sources().size())
                                   : QString());
    source_note_->setToolTip(is_guess ? tr("The file does not say which English text was translated. This one is the "
                                           "most like the translation.")
                                      : QString());
    switch_button_->setVisible(switch_->isEnabled());
}

void SourcePane::show_changes() {
    const InlineDiff diff = inline_diff(sitting_->text()->machine_words(), sitting_->words());
    QTextCharFormat struck = tinted_format(error_color());
    struck.setFontUnderline(false);
    struck.setFontStrikeOut(true);
    std::vector<TextMark> marks;
    add_marks(marks, diff.removed, struck);
    add_marks(marks, diff.added, tinted_format(series_color(0)));
    machine_->set_content(diff.text);
    machine_->set_marks(marks);
}

void SourcePane::switch_source() {
    sitting_->finish_typing();
    if (const std::optional<DeskText>& text = sitting_->text(); text && text->next_source()) {
        sitting_->store({.source = text->next_source()});
    }
}

} // namespace verbena
