#include "controls/model_chooser.h"

#include "actions/modelling/models.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

constexpr int description_role = Qt::UserRole + 1;

ModelOffer offer_of(const RunFolder& run, const TrainingJob& job) {
    const QString base = to_qt(RunFolder(job.model_name).name());
    return {.model = path_text(run.path()),
            .title = ModelChooser::tr("Run %1").arg(to_qt(run.name())),
            .description = job.language.empty() ? ModelChooser::tr("%1, trained on ready-made pairs.").arg(base)
                                                : ModelChooser::tr("%1, trained to write %2 from the prompt %3.")
                                                      .arg(base, language_text(job.language), to_qt(job.prompt_name))};
}

} // namespace

QList<ModelOffer> translator_offers() {
    QList<ModelOffer> offers;
    for (const SuggestedModel& model : suggested_translation_models()) {
        offers.append(
            {.model = to_qt(model.name), .title = to_qt(model.name), .description = to_qt(Message(model.description))});
    }
    return offers;
}

ModelChooser::ModelChooser(const Runs& runs, QList<ModelOffer> offers, QWidget* parent)
    : QWidget(parent),
      runs_(&runs),
      offers_(std::move(offers)),
      list_(named(new QComboBox, "model", tr("Model"))),
      other_(new QWidget),
      name_(named(new QLineEdit, "model_name", tr("The model's name or folder"))),
      description_(plain_paragraph({}, TextRole::muted)) {
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    name_->setPlaceholderText(tr("Name or folder"));
    auto* folder = named(new QToolButton, "model_folder", tr("Choose a model's folder"));
    folder->setIcon(themed_icon("folder"));
    folder->setToolTip(folder->accessibleName());
    auto* library = named(new QToolButton, "model_library", tr("Models: sizes, licences and downloads"));
    library->setIcon(themed_icon("info"));
    library->setToolTip(library->accessibleName());
    setFocusProxy(list_);

    auto* top_row = new QHBoxLayout;
    top_row->addWidget(list_, 1);
    top_row->addWidget(library);
    auto* row = new QHBoxLayout(other_);
    row->setContentsMargins({});
    row->addWidget(name_, 1);
    row->addWidget(folder);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top_row);
    column->addWidget(other_);
    column->addWidget(description_);

    connect(list_, &QComboBox::currentIndexChanged, this, &ModelChooser::show_choice);
    connect(name_, &QLineEdit::textChanged, this, &ModelChooser::changed);
    connect(name_, &QLineEdit::editingFinished, this, &ModelChooser::settled);
    connect(folder, &QToolButton::clicked, this, &ModelChooser::browse);
    connect(library, &QToolButton::clicked, this, [this] { trigger_outer_action(*this, "run.models"); });
    connect(runs_, &Runs::list_changed, this, &ModelChooser::list_models);
    connect(runs_, &Runs::ended, this, &ModelChooser::list_models);
    list_models();
    list_->setCurrentIndex(0);
}

std::string ModelChooser::model() const {
    const QString listed = list_->currentData().toString();
    return (listed.isEmpty() ? name_->text().trimmed() : listed).toStdString();
}

void ModelChooser::choose(const QString& model) {
    const int listed = list_->findData(model);
    if (listed < 0) {
        name_->setText(model);
    }
    list_->setCurrentIndex(listed < 0 ? list_->count() - 1 : listed);
    Q_EMIT settled();
}

void ModelChooser::hide_description() {
    description_->hide();
}

void ModelChooser::list_models() {
    QList<ModelOffer> offers = offers_;
    for (const RunFollower& follower : runs_->all() | std::views::reverse) {
        const std::optional<TrainingJob> job = training_job_of(follower.run());
        if (job && has_usable_model(follower)) {
            offers.append(offer_of(follower.run(), *job));
        }
    }
    offers.append({.title = tr("Another model…"),
                   .description = tr("A model or an adapter: its name on Hugging Face, or the folder that holds it.")});

    const QString chosen = list_->currentData().toString();
    QSignalBlocker blocker(list_);
    list_->clear();
    for (const ModelOffer& offer : std::as_const(offers)) {
        list_->addItem(offer.title, offer.model);
        list_->setItemData(list_->count() - 1, offer.description, description_role);
        list_->setItemData(list_->count() - 1, plain_tooltip(offer.description), Qt::ToolTipRole);
    }
    list_->setCurrentIndex(std::max(0, list_->findData(chosen)));
    blocker.unblock();
    show_choice();
}

void ModelChooser::show_choice() {
    other_->setVisible(list_->currentData().toString().isEmpty());
    description_->setText(list_->currentData(description_role).toString());
    Q_EMIT changed();
    Q_EMIT settled();
}

void ModelChooser::browse() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a model's folder"));
    if (!folder.isEmpty()) {
        choose(folder);
    }
}

} // namespace verbena
