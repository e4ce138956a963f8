#include "pages/train/training_data.h"

#include "controls/labels.h"
#include "controls/wording.h"
#include "document/bulk.h"
#include "document/qt_text.h"
#include "pages/train/recipe/steps_view.h"
#include "pages/train/training_choices.h"

#include <QFormLayout>

namespace verbena {
namespace {

QString texts_text(std::size_t count) {
    return TrainingData::tr("%n text(s)", nullptr, static_cast<int>(count));
}

QLabel* add_fact(QFormLayout& form, const QString& id, const QString& title, const QString& explanation) {
    QLabel* value = new ElidedLabel;
    value->setObjectName(id);
    value->setToolTip(plain_tooltip(explanation));
    QLabel* label = plain_label(title, TextRole::muted);
    label->setToolTip(value->toolTip());
    form.addRow(label, value);
    return value;
}

} // namespace

TrainingData::TrainingData(Document& document, StepsView& steps, QWidget* parent)
    : QWidget(parent), document_(&document), steps_(&steps), problem_(plain_paragraph()) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(4);
    language_ = add_fact(*form, "training_language", tr("Language"), tr("Chosen at the top of the window."));
    prompt_ = add_fact(*form, "training_prompt", tr("Prompt"),
                       tr("How triples are put to the model. Chosen by the recipe, or else on the Prompts page."));
    train_ = add_fact(*form, "train_texts", tr("Train"),
                      tr("The model learns from the texts of the train entries, and of those in no set."));
    dev_ = add_fact(*form, "dev_texts", tr("Dev"),
                    tr("The model never learns from these. They show how it does on texts that are new to it."));
    problem_->setObjectName("data_problem");
    problem_->hide();
    form->addRow(problem_);

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(100));
    connect(&pause_, &QTimer::timeout, this, &TrainingData::recount);
    connect(&document_->runs(), &Runs::ended, this, &TrainingData::recount_soon);
    connect(document_, &Document::changed, this, [this](const Difference& difference) {
        if (difference.entry_list || !difference.entries.empty() || !difference.writings.empty()) {
            recount_soon();
        }
    });
}

void TrainingData::show_order(TrainingOrder order) {
    order_ = std::move(order);
    may_download_ = false;
    language_->setText(language_text(order_.language));
    recount_soon();
}

void TrainingData::fetch_and_estimate() {
    may_download_ = true;
    recount_soon();
}

void TrainingData::showEvent(QShowEvent* /*event*/) {
    recount_soon();
}

void TrainingData::recount_soon() {
    if (!task_.isNull()) {
        task_->cancel();
    }
    Q_EMIT outlook_changed({});
    if (isVisible()) {
        pause_.start();
    }
}

void TrainingData::recount() {
    const auto count = [order = order_, load = recipe_data_of(*document_)](const Monitor& monitor) {
        Count counted{.data = load()};
        counted.request = request_for(order, counted.data.recipes);
        counted.preview = preview_recipe(counted.request, counted.data, context_for(order, counted.data, monitor));
        return share_lightly(std::move(counted));
    };
    task_ = document_->tasks().start({}, this, count, [this](const std::shared_ptr<const Count>& counted) {
        show_counts(counted->preview.mixture);
        steps_->show_preview({counted, &counted->preview});
        estimate(counted);
    });
    connect(task_, &Task::failed, this, [this](const QString& reason) {
        for (QLabel* fact : {prompt_, train_, dev_}) {
            fact->clear();
        }
        show_problem(reason, TextRole::error);
        steps_->show_failure(reason);
        Q_EMIT outlook_changed({.failure = reason});
    });
}

void TrainingData::estimate(const std::shared_ptr<const Count>& count) {
    const auto work = [count, order = order_, may_download = may_download_](const Monitor& monitor) -> Outlook {
        StepContext context = context_for(order, count->data, monitor);
        context.is_preview = true;
        if (!may_download && !context.can_read(count->request.recipe.model.value())) {
            return {.lacks_model = true};
        }
        return {.estimate = std::make_shared<const RecipeEstimate>(
                    estimate_recipe(count->request, count->data, count->preview, context))};
    };
    task_ =
        document_->tasks().start({}, this, work, [this](const Outlook& outlook) { Q_EMIT outlook_changed(outlook); });
    connect(task_, &Task::failed, this, [this](const QString& reason) { Q_EMIT outlook_changed({.failure = reason}); });
}

void TrainingData::show_counts(const Mixture& mixture) {
    const bool is_known = mixture.waiting.empty();
    prompt_->setText(to_qt(mixture.pairs.prompt.value().name));
    train_->setText(is_known ? texts_text(mixture.pairs.train.size()) : tr("Yet to be translated"));
    dev_->setText(is_known ? texts_text(mixture.pairs.dev.size()) : QStringLiteral("–"));
    show_problem(is_known && mixture.pairs.dev.empty()
                     ? tr("Without dev texts, the last state of the model is kept, which may not be the best.")
                     : QString(),
                 TextRole::muted);
}

void TrainingData::show_problem(const QString& problem, TextRole role) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    set_text_role(*problem_, role);
}

} // namespace verbena
