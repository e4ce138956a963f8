#include "translating/filter_view.h"

#include "actions/translating/store_layers.h"
#include "actions/translating/translating_commands.h"
#include "checking/checker.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "text/language.h"
#include "translating/threshold_pane.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {
namespace {

/// Where the threshold starts: a text of two triples must have both, and one of four may lack one.
constexpr double usual_min_coverage = 0.6;

QString measure_text(const MeasuredText& text, const FilterSettings& settings) {
    const std::optional<DropReason> reason = reason_to_drop(text, settings);
    if (reason == DropReason::too_few_words) {
        return FilterView::tr("Words: %1").arg(text.words);
    }
    return reason == DropReason::lacks_facts
               ? FilterView::tr("Facts: %1").arg(QLocale().toString(text.coverage, 'f', 2))
               : QLocale().toString(text.share, 'f', 3);
}

QStringList dropped_cells(const Entry& entry, const MeasuredText& text, const FilterSettings& settings) {
    QString source = text.source ? to_qt(entry.texts[text.source->index].content) : QString();
    if (text.source && text.source->is_guess) {
        source = FilterView::tr("Best match: %1").arg(source);
    }
    return {QString::number(text.position + 1), measure_text(text, settings), to_qt(entry.texts[text.index].content),
            source};
}

QString filter_caveats(const LengthSurvey& survey, const FilterCounts& counts) {
    QStringList caveats;
    if (counts.guessed_sources > 0) {
        caveats.append(FilterView::tr("For %1 of the texts nothing says which English text was translated; the best "
                                      "match is used.")
                           .arg(count_text(counts.guessed_sources)));
    }
    if (counts.not_compared > 0 && survey.has_sources()) {
        caveats.append(
            FilterView::tr("Texts with nothing to be compared with: %1.").arg(count_text(counts.not_compared)));
    }
    if (const std::optional<Message> notice = held_out_notice(survey)) {
        caveats.append(to_qt(*notice));
    }
    return caveats.join(u' ');
}

} // namespace

FilterView::FilterView(Document& document, QAction* translate, QAction* apply)
    : Survey(document),
      apply_(apply),
      layer_(named(new QComboBox, "filter_layer", tr("Layer"))),
      unit_(named(new QComboBox, "filter_unit", tr("What a length counts"))),
      min_words_(named(new QSpinBox, "filter_min_words", tr("Fewest words"))),
      facts_(named(new QCheckBox(tr("Also by facts")), "filter_facts", tr("Also filter by facts"))),
      entry_pane_(new ThresholdPane(Gauge::entry, FilterSettings().threshold)),
      lone_pane_(new ThresholdPane(Gauge::lone, FilterSettings().lone_threshold)),
      coverage_pane_(new ThresholdPane(Gauge::coverage, usual_min_coverage)),
      table_(named(new TextTable({{.title = tr("No."), .width = 7, .side = Qt::AlignRight},
                                  {.title = tr("Share"), .width = 11, .side = Qt::AlignHCenter},
                                  {.title = tr("Dropped text")},
                                  {.title = tr("English source")}}),
                   "dropped_texts", tr("Dropped texts"))),
      caveats_(named(plain_paragraph({}, TextRole::muted), "filter_caveats", tr("Notes"))),
      command_(named(new QLineEdit, "filter_command", tr("The same as a command"))),
      empty_(new EmptyState("language", {}, translate)),
      stack_(new QStackedWidget) {
    stack_->addWidget(make_results());
    stack_->addWidget(empty_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(make_choices());
    column->addWidget(stack_, 1);

    connect(&document, &Document::language_changed, this, &FilterView::outdate);
    connect(layer_, &QComboBox::activated, this, &FilterView::outdate);
    connect(unit_, &QComboBox::activated, this, &FilterView::outdate);
    connect(facts_, &QCheckBox::toggled, this, &FilterView::outdate);
    connect(min_words_, &QSpinBox::valueChanged, this, &FilterView::show_drops);
    connect(apply_, &QAction::triggered, this, &FilterView::apply_filter);
    connect(table_, &TextTable::row_opened, this,
            [this](std::size_t row) { open_entry(measurement_.corpus->at(dropped_.at(row).position).id); });
}

QLayout* FilterView::make_choices() {
    layer_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layer_->setToolTip(tr("The layer of texts to filter"));
    unit_->addItems({tr("Count characters"), tr("Count words")});
    facts_->setToolTip(tr("Drops the texts that say too few of their triples, in any language"));
    min_words_->setRange(0, 99);
    min_words_->setSpecialValueText(tr("Any number of words"));
    min_words_->setPrefix(tr("Fewest words: "));

    auto* row = new QHBoxLayout;
    row->addWidget(summary(), 1);
    row->addWidget(layer_);
    row->addWidget(unit_);
    row->addWidget(min_words_);
    row->addWidget(facts_);
    row->addWidget(push_button(apply_, Emphasis::primary));
    return row;
}

QWidget* FilterView::make_results() {
    auto* panes = new QWidget;
    auto* row = new QHBoxLayout(panes);
    row->setContentsMargins({});
    row->setSpacing(12);
    for (ThresholdPane* pane : {entry_pane_, lone_pane_, coverage_pane_}) {
        row->addWidget(pane);
        connect(pane, &ThresholdPane::threshold_changed, this, &FilterView::show_drops);
        connect(pane, &ThresholdPane::opened, this, [this](const std::vector<std::size_t>& positions) {
            std::set<EntryId> ids;
            for (const std::size_t position : positions) {
                ids.insert(measurement_.corpus->at(position).id);
            }
            open_entries({.ids = std::move(ids)});
        });
    }
    table_->setWordWrap(true);
    table_->verticalHeader()->setDefaultSectionSize((3 * fontMetrics().height()) + 14);

    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addWidget(
        split_panes("filter_panes", Qt::Vertical, {{.widget = panes, .share = 42}, {.widget = table_, .share = 58}}),
        1);
    column->addWidget(caveats_);
    command_->setReadOnly(true);
    command_->setToolTip(command_->accessibleName());
    column->addWidget(command_);
    return results;
}

FilterRequest FilterView::request() const {
    return {.language = document().language(),
            .layers = {.layers = {layer_->currentData().toString().toStdString()}},
            .settings = {.unit = static_cast<LengthUnit>(unit_->currentIndex()),
                         .threshold = entry_pane_->threshold(),
                         .lone_threshold = lone_pane_->threshold(),
                         .min_words = static_cast<std::size_t>(min_words_->value()),
                         .min_coverage = facts_->isChecked() ? coverage_pane_->threshold() : 0}};
}

void FilterView::compute() {
    apply_->setEnabled(false);
    const auto measure = [asked = request(), checks_facts = facts_->isChecked()](const Snapshot& snapshot,
                                                                                 const Monitor& monitor) {
        Measurement measurement{.corpus = snapshot.corpus, .layers = layers_in(*snapshot.corpus, asked.language)};
        std::erase(measurement.layers, corrected_layer);
        if (!measurement.layers.empty() && (checks_facts || !is_in_language(asked.language, source_language))) {
            const auto chosen = std::ranges::find(measurement.layers, asked.layers.layers.front());
            measurement.layer = chosen != measurement.layers.end() ? *chosen : measurement.layers.front();
            measurement.survey = measure_lengths(*snapshot.corpus, asked.language, {.layers = {measurement.layer}},
                                                 asked.settings.unit, monitor);
        }
        if (checks_facts && !measurement.survey.texts.empty()) {
            measure_coverage(measurement.survey, *snapshot.corpus, checker_for(snapshot.facts, asked.language, monitor),
                             monitor);
            measurement.has_coverage = true;
        }
        return measurement;
    };
    start(measure, std::bind_front(&FilterView::show_measurement, this));
}

void FilterView::showEvent(QShowEvent* event) {
    Survey::showEvent(event);
    if (!is_working()) {
        show_drops();
    }
}

void FilterView::hideEvent(QHideEvent* event) {
    Survey::hideEvent(event);
    // Nothing is rejected unseen.
    apply_->setEnabled(false);
}

void FilterView::show_measurement(Measurement measurement) {
    measurement_ = std::move(measurement);
    layer_->clear();
    for (const std::string& layer : measurement_.layers) {
        layer_->addItem(tr("Layer %1").arg(to_qt(layer)), to_qt(layer));
    }
    layer_->setCurrentIndex(layer_->findData(to_qt(measurement_.layer)));
    layer_->setVisible(layer_->count() > 1);
    entry_pane_->show_texts(measurement_.survey.texts);
    lone_pane_->show_texts(measurement_.survey.texts);
    coverage_pane_->show_texts(measurement_.has_coverage ? measurement_.survey.texts : std::span<const MeasuredText>());
    empty_->set_sentence(
        is_in_language(document().language(), source_language)
            ? tr("The filter finds translations that are too short for their English source. Choose their language at "
                 "the top, make some, or tick “Also by facts”.")
            : tr("There are no texts in %1 with an English source to compare them with.")
                  .arg(language_text(document().language())));
    show_drops();
}

void FilterView::show_drops() {
    const LengthSurvey& survey = measurement_.survey;
    const bool has_texts = survey.has_sources() || measurement_.has_coverage;
    stack_->setCurrentIndex(has_texts ? 0 : 1);
    const FilterSettings settings = request().settings;
    dropped_.clear();
    bool would_change = false;
    for (const MeasuredText& text : survey.texts) {
        const bool is_dropped = reason_to_drop(text, settings).has_value();
        if (is_dropped) {
            dropped_.push_back(text);
        }
        would_change |=
            is_dropped != ((*measurement_.corpus)[text.position].texts[text.index].rejection != Rejection::none);
    }
    // Those nearest the threshold come first, since they tell whether it is right.
    std::ranges::stable_sort(dropped_, std::greater(),
                             [](const MeasuredText& text) { return std::min(text.share, text.coverage); });
    table_->set_rows(dropped_.size(), [corpus = measurement_.corpus, dropped = dropped_, settings](std::size_t row) {
        return dropped_cells(corpus->at(dropped.at(row).position), dropped.at(row), settings);
    });

    const FilterCounts counts = count_drops(survey, settings);
    const QString tally =
        would_change || counts.dropped == 0 ? tr("%1: %2 of %3 texts.") : tr("%1, and rejected: %2 of %3 texts.");
    const QString fault = measurement_.has_coverage ? tr("Too short or lacking facts") : tr("Too short");
    summary()->setText(has_texts ? tally.arg(fault, count_text(counts.dropped), count_text(counts.texts)) : QString());
    caveats_->setText(filter_caveats(survey, counts));
    command_->setText(to_qt(filter_command_line(request(), document().project().folder())));
    caveats_->setVisible(!caveats_->text().isEmpty());
    apply_->setEnabled(has_texts && would_change && !is_working());
}

void FilterView::apply_filter() {
    apply_->setEnabled(false);
    FilterRequest asked = request();
    asked.facts = document().snapshot().facts;
    const auto reject = [asked](Project& project) {
        return project.apply(store_rejections(project, filter_corpus(project.corpus(), asked, {})));
    };
    edit_in_background(document(), tr("Filtering texts"), reject,
                       tr("Rejected: %1. Undo brings them back.").arg(count_text(dropped_.size())));
}

} // namespace verbena
