#include "pages/train/recipe/steps_view.h"

#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/direction.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace verbena {
namespace {

QString task_title(TrainingTask task) {
    return QStringList{StepsView::tr("Triples to text"), StepsView::tr("Translation from English"),
                       StepsView::tr("Triples to English")}
        .at(static_cast<qsizetype>(task));
}

/// As tall as its rows, up to a few.
void set_few_rows(TextTable& table, QList<QStringList> rows) {
    const auto shown = static_cast<int>(std::clamp<qsizetype>(rows.size(), 1, 4));
    table.set_rows(std::move(rows));
    table.fix_height_at(shown);
}

} // namespace

QString step_title(RecipeStep step) {
    return QStringList{StepsView::tr("Translate"), StepsView::tr("Filter"), StepsView::tr("Dictionary"),
                       StepsView::tr("Mix"),       StepsView::tr("Train"),  StepsView::tr("Generate"),
                       StepsView::tr("Score")}
        .at(static_cast<qsizetype>(step));
}

StepsView::StepsView(QWidget* parent)
    : QStackedWidget(parent),
      failure_(new EmptyState("warning", {})),
      steps_(named(
          new TextTable(
              {{.title = tr("Step"), .width = 14}, {.title = tr("On starting"), .width = 14}, {.title = tr("What")}}),
          "recipe_steps", tr("Steps of the recipe"))),
      parts_(named(new TextTable({{.title = tr("Task")},
                                  {.title = tr("Language")},
                                  {.title = tr("Texts"), .width = 12, .side = Qt::AlignRight},
                                  {.title = tr("Weight"), .width = 12, .side = Qt::AlignRight},
                                  {.title = tr("In an epoch"), .width = 14, .side = Qt::AlignRight}}),
                   "mixture", tr("Mixture of tasks and languages"))),
      samples_(named(new TextTable({{.title = tr("The model reads")}, {.title = tr("And learns to write")}}), "samples",
                     tr("Samples of the chosen task and language"))),
      sample_(named(new QPlainTextEdit, "sample", tr("The chosen sample in full"))),
      warnings_(plain_paragraph({}, TextRole::warning)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(steps_);
    column->addWidget(warnings_);
    column->addWidget(titled_section(tr("Mixture"), parts_));
    column->addWidget(samples_, 1);
    column->addWidget(sample_);
    sample_->setReadOnly(true);
    sample_->setFixedHeight(fontMetrics().lineSpacing() * 5);
    addWidget(content);
    addWidget(failure_);
    connect(parts_, &TextTable::row_chosen, this, &StepsView::show_samples);
    connect(samples_, &TextTable::row_chosen, this, &StepsView::show_sample);
}

void StepsView::show_preview(std::shared_ptr<const RecipePreview> preview) {
    samples_->set_rows({});
    preview_ = std::move(preview);
    QList<QStringList> steps;
    for (const StepReport& step : preview_->steps) {
        steps.append({step_title(step.step), step.state == StepState::reused ? tr("Is reused") : tr("Runs"),
                      to_qt(step.detail)});
    }
    set_few_rows(*steps_, steps);

    QList<QStringList> parts;
    for (const MixturePart& part : preview_->mixture.parts) {
        parts.append({task_title(part.task), language_text(part.language), count_text(part.samples.size()),
                      QLocale().toString(part.weight), count_text(part.weighted_size())});
    }
    for (const std::string& language : preview_->mixture.waiting) {
        parts.append({tr("After the translation"), language_text(language), {}, {}, {}});
    }
    set_few_rows(*parts_, parts);
    parts_->selectRow(0);
    show_samples(0);

    QStringList warnings;
    for (const Message& warning : preview_->warnings) {
        warnings.append(to_qt(warning));
    }
    warnings.removeDuplicates();
    warnings_->setText(warnings.join(u'\n'));
    warnings_->setVisible(!warnings.isEmpty());
    setCurrentIndex(0);
}

void StepsView::show_failure(const QString& reason) {
    failure_->set_sentence(reason);
    setCurrentWidget(failure_);
}

void StepsView::show_samples(std::size_t part) {
    part_ = part;
    sample_->clear();
    const std::vector<MixturePart>& parts = preview_->mixture.parts;
    samples_->set_rows(part < parts.size() ? parts[part].samples.size() : 0,
                       [preview = preview_, part](std::size_t row) {
                           const Sample& sample = preview->mixture.parts[part].samples[row];
                           return QStringList{to_qt(sample.source).simplified(), to_qt(sample.target)};
                       });
    samples_->selectRow(0);
}

void StepsView::show_sample(std::size_t row) {
    const Sample& sample = preview_->mixture.parts.at(part_).samples.at(row);
    sample_->setPlainText(to_qt(sample.source) + "\n→ " + isolated(to_qt(sample.target)));
}

} // namespace verbena
