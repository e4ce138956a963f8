#include "pages/train/training_data.h"

#include "actions/modelling/train.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "editing/stale_texts.h"

#include <QFormLayout>

namespace verbena {
namespace {

std::size_t count_references(const Corpus& entries, std::string_view language) {
    std::size_t count = 0;
    for (const Entry& entry : entries) {
        count += fresh_references_of(entry, language).size();
    }
    return count;
}

QString texts_text(std::size_t count) {
    return count == 1 ? TrainingData::tr("1 text") : TrainingData::tr("%1 texts").arg(count_text(count));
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

TrainingData::TrainingData(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), problem_(plain_paragraph()) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(4);
    language_ = add_fact(*form, "training_language", tr("Language"), tr("Chosen at the top of the window."));
    prompt_ = add_fact(*form, "training_prompt", tr("Prompt"),
                       tr("How triples are put to the model. Chosen on the Prompts page."));
    train_ = add_fact(*form, "train_texts", tr("Train"),
                      tr("The model learns from the texts of the train entries, and of those in no set."));
    dev_ = add_fact(*form, "dev_texts", tr("Dev"),
                    tr("The model never learns from these. They show how it does on texts that are new to it."));
    problem_->setObjectName("data_problem");
    problem_->hide();
    form->addRow(problem_);

    connect(document_, &Document::language_changed, this, &TrainingData::recount);
    connect(document_, &Document::prompt_changed, this, &TrainingData::recount);
    connect(document_, &Document::changed, this, [this](const Difference& difference) {
        if (difference.entry_list || !difference.entries.empty()) {
            recount();
        }
    });
}

void TrainingData::showEvent(QShowEvent* /*event*/) {
    recount();
}

void TrainingData::recount() {
    if (!isVisible()) {
        return;
    }
    language_->setText(language_text(document_->language()));
    prompt_->setText(to_qt(document_->prompt_name()));
    if (is_counting()) {
        task_->cancel();
    }
    const auto count = [divide = training_corpus_of(*document_)](const Monitor& /*monitor*/) {
        const TrainingCorpus divided = divide();
        return Counts{.train = count_references(divided.train, divided.language),
                      .dev = count_references(divided.dev, divided.language)};
    };
    task_ = document_->tasks().start({}, this, count, [this](const Counts& counts) { show_counts(counts); });
    connect(task_, &Task::failed, this, [this](const QString& reason) {
        train_->clear();
        dev_->clear();
        show_problem(reason, TextRole::error);
    });
}

void TrainingData::show_counts(const Counts& counts) {
    train_->setText(texts_text(counts.train));
    dev_->setText(texts_text(counts.dev));
    if (counts.train == 0) {
        show_problem(tr("There are no %1 texts to learn from. Dev and test entries are never trained on.")
                         .arg(language_->text()),
                     TextRole::error);
    } else if (counts.dev == 0) {
        show_problem(tr("Without dev texts, the last state of the model is kept, which may not be the best."),
                     TextRole::muted);
    } else {
        show_problem({}, TextRole::muted);
    }
}

void TrainingData::show_problem(const QString& problem, TextRole role) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    set_text_role(*problem_, role);
}

std::function<TrainingCorpus()> training_corpus_of(const Document& document) {
    return [corpus = document.project().snapshot(), language = document.language(), prompt = document.prompt_name(),
            prompts = document.project().prompts(), dictionaries = document.project().writings(ItemKind::dictionary)] {
        return divide_for_training(
            *corpus, language, with_dictionary(find_prompt(prompt, prompts), language, {.stored = dictionaries}, {}));
    };
}

} // namespace verbena
