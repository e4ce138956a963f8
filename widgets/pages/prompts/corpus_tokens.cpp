#include "pages/prompts/corpus_tokens.h"

#include "charts/bar_chart.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/prompts/vocabulary_chooser.h"
#include "text/unicode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace verbena {
namespace {

constexpr std::size_t longest_entries_shown = 100;

TextColumn count_column(const QString& title) {
    return {.title = title, .width = 10, .side = Qt::AlignRight};
}

/// With its code, since some cannot be seen and others look alike.
QString character_text(const std::string& character) {
    const QString code = QString::number(to_code_points(character).front(), 16).toUpper().rightJustified(4, u'0');
    return QStringLiteral("%1   U+%2").arg(to_qt(character).replace(u'\n', u'↵'), code);
}

} // namespace

CorpusTokens::CorpusTokens(Document& document, VocabularyChooser& vocabulary)
    : Survey(document),
      vocabulary_(&vocabulary),
      side_(named(new QComboBox, "token_side", tr("What to measure"))),
      chart_(named(new BarChart, "token_chart", tr("Chart of the lengths in tokens"))),
      longest_table_(named(new TextTable({{.title = tr("No."), .width = 6, .side = Qt::AlignRight},
                                          {.title = tr("Entry")},
                                          count_column(tr("Tokens"))}),
                           "longest_entries", tr("Longest entries"))),
      lost_table_(named(new TextTable({{.title = tr("Character")},
                                       count_column(tr("In prompts")),
                                       count_column(tr("In texts")),
                                       count_column(tr("Entries"))}),
                        "lost_characters", tr("Lost characters"))),
      lost_count_(named(plain_label({}, TextRole::error), "lost_count", tr("Entries with lost characters"))),
      lost_stack_(new QStackedWidget) {
    side_->addItems({tr("Prompts"), tr("Texts")});
    QAction* export_chart = add_action(*this, {.id = "prompts.export_chart",
                                               .text = tr("Export the chart of lengths…"),
                                               .icon = "export",
                                               .menu = MenuId::file});
    lost_count_->setToolTip(plain_tooltip(tr("The model can neither read nor write these characters. Training adds "
                                             "them to its vocabulary, which also changes the lengths.")));
    lost_stack_->addWidget(lost_table_);
    lost_stack_->addWidget(
        in_card(new EmptyState({}, tr("The model has every character of the prompts and the texts."))));

    auto* tools = new QHBoxLayout;
    tools->setSpacing(12);
    tools->addWidget(side_);
    tools->addWidget(summary(), 1);
    tools->addWidget(tool_button(export_chart));
    QWidget* tables =
        split_panes("token_tables", Qt::Horizontal,
                    {{.widget = titled_section(tr("Longest entries"), longest_table_), .share = 45},
                     {.widget = titled_section(tr("Lost characters"), lost_stack_, {lost_count_}), .share = 55}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(
        split_panes("token_survey", Qt::Vertical, {{.widget = chart_, .share = 56}, {.widget = tables, .share = 44}}),
        1);

    connect(&vocabulary, &VocabularyChooser::changed, this, &CorpusTokens::outdate);
    connect(&document, &Document::language_changed, this, &CorpusTokens::outdate);
    connect(&document, &Document::prompt_changed, this, &CorpusTokens::outdate);
    connect(side_, &QComboBox::currentIndexChanged, this, &CorpusTokens::show_lengths);
    connect(export_chart, &QAction::triggered, chart_, &BarChart::export_picture);
    connect(chart_, &BarChart::bar_clicked, this, [this](std::size_t /*row*/, std::size_t bar) { open_bar(bar); });
    connect(longest_table_, &TextTable::row_chosen, this,
            [this, &document](std::size_t row) { document.reveal(longest_.at(row).entry); });
    connect(lost_table_, &TextTable::row_chosen, this, [this, &document](std::size_t row) {
        document.set_filter({.filters = {.ids = survey_.lost.at(row).entries}});
    });
}

void CorpusTokens::compute() {
    if (vocabulary_->tokenizer() == nullptr) {
        return;
    }
    try {
        const TokenSurveyRequest request{.prompt = document().prompt().prompt,
                                         .language = document().language(),
                                         .tokenizer = vocabulary_->tokenizer()};
        if (request.prompt.lacks_dictionary(request.language)) {
            throw Error(phrase("This prompt needs a dictionary; fill it on the Dictionary tab."));
        }
        const auto work = [request](const Snapshot& snapshot, const Monitor& monitor) {
            return survey_tokens(*snapshot.corpus, request, monitor);
        };
        start(work, [this](TokenSurvey survey) { show_survey(std::move(survey)); });
    } catch (const Error& error) {
        show_survey({});
        summary()->setText(to_qt(error.message()));
    }
}

bool CorpusTokens::shows_prompts() const {
    return side_->currentIndex() == 0;
}

void CorpusTokens::show_survey(TokenSurvey survey) {
    survey_ = std::move(survey);
    show_lengths();
    show_lost();
}

void CorpusTokens::show_lengths() {
    const TokenLengths& lengths = shows_prompts() ? survey_.prompts : survey_.texts;
    const QString counted =
        shows_prompts() ? tr("Prompts") : tr("Texts in %1").arg(language_text(document().language()));
    buckets_ = lengths.histogram();
    Bars bars{.group_title = tr("Tokens"), .value_title = counted, .rows = {{.name = counted}}};
    for (const Bucket& bucket : buckets_) {
        bars.groups.append(to_qt(bucket.label));
        bars.rows.front().bars.push_back(
            {.value = static_cast<double>(bucket.count),
             .tooltip =
                 tr("%1 tokens: %2. Click to see the entries.").arg(to_qt(bucket.label), count_text(bucket.count))});
    }
    chart_->set_bars(std::move(bars));
    summary()->setText(lengths.counts.empty()
                           ? tr("There is nothing to measure.")
                           : tr("Half have at most %1 tokens, 95% at most %2, and the longest has %3.")
                                 .arg(count_text(lengths.percentile(50)), count_text(lengths.percentile(95)),
                                      count_text(lengths.percentile(100))));
    show_longest(lengths);
}

void CorpusTokens::show_longest(const TokenLengths& lengths) {
    longest_ = lengths.longest_entries(longest_entries_shown);
    QList<QStringList> rows;
    for (const TokenCount& count : longest_) {
        // The survey may be older than a deletion.
        const std::optional<std::size_t> position = document().project().position_of(count.entry);
        rows.append({QString::number(count.position + 1),
                     position ? entry_title(document().corpus()[*position]) : QString(), count_text(count.tokens)});
    }
    longest_table_->set_rows(std::move(rows));
}

void CorpusTokens::show_lost() {
    QList<QStringList> rows;
    for (const LostCharacter& lost : survey_.lost) {
        rows.append({character_text(lost.character), count_text(lost.in_prompts), count_text(lost.in_texts),
                     count_text(lost.entries.size())});
    }
    lost_table_->set_rows(std::move(rows));
    lost_count_->setText(survey_.lost.empty()
                             ? QString()
                             : tr("In %1; training adds them").arg(entries_text(survey_.entries_with_losses)));
    lost_stack_->setCurrentIndex(survey_.lost.empty() && !survey_.prompts.counts.empty() ? 1 : 0);
}

void CorpusTokens::open_bar(std::size_t bar) const {
    // A click is delivered late, and may be for a bar that has gone.
    if (bar < buckets_.size()) {
        document().set_filter({.filters = buckets_[bar].filters});
    }
}

} // namespace verbena
