#include "pages/prompts/vocabulary_chooser.h"

#include "actions/modelling/models.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QStackedWidget>

namespace verbena {

VocabularyChooser::VocabularyChooser(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      download_(add_action(*this, {.id = "prompts.download", .text = tr("Download the vocabulary"), .icon = "import"})),
      models_(named(new QComboBox, "token_model", tr("Model whose tokens are shown"))) {
    QAction* browse = add_action(
        *this, {.id = "prompts.model_folder", .text = tr("Show tokens for a model's folder…"), .icon = "folder"});
    models_->setToolTip(models_->accessibleName());
    models_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    models_->setMinimumContentsLength(15);
    download_->setEnabled(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(models_);
    row->addWidget(tool_button(browse));

    connect(models_, &QComboBox::activated, this, [this] { load(Download::never); });
    connect(download_, &QAction::triggered, this, [this] { load(Download::if_needed); });
    connect(browse, &QAction::triggered, this, &VocabularyChooser::choose_folder);
    connect(&document.runs(), &Runs::ended, this, &VocabularyChooser::offer_models);
}

QWidget* VocabularyChooser::once_loaded(QWidget* content) {
    auto* stack = new QStackedWidget;
    auto* obstacle = new EmptyState({}, obstacle_, download_);
    stack->addWidget(in_card(obstacle));
    stack->addWidget(content);
    connect(this, &VocabularyChooser::changed, stack, [this, stack, obstacle] {
        obstacle->set_sentence(obstacle_);
        stack->setCurrentIndex(tokenizer_ != nullptr ? 1 : 0);
    });
    return stack;
}

void VocabularyChooser::showEvent(QShowEvent* /*event*/) {
    offer_models();
}

void VocabularyChooser::offer_models() {
    if (!isVisible()) {
        return;
    }
    list_models();
    if (is_idle()) {
        load(Download::never);
    }
}

void VocabularyChooser::list_models() {
    for (const SuggestedModel& model : suggested_models()) {
        if (is_hub_name(model.name) && model.name != scratch_model && models_->findData(to_qt(model.name)) < 0) {
            models_->addItem(to_qt(model.name), to_qt(model.name));
        }
    }
    for (const RunFollower& follower : document_->runs().all()) {
        const RunFolder& run = follower.run();
        if (has_usable_model(follower) && models_->findData(path_text(run.path())) < 0) {
            models_->insertItem(0, tr("Run %1").arg(to_qt(run.name())), path_text(run.path()));
            // A model of the user's own is better than one that is yet to be downloaded.
            if (is_idle()) {
                models_->setCurrentIndex(0);
            }
        }
    }
}

void VocabularyChooser::choose_folder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a model's folder"));
    if (!folder.isEmpty()) {
        models_->insertItem(0, QDir(folder).dirName(), folder);
        models_->setCurrentIndex(0);
        load(Download::never);
    }
}

void VocabularyChooser::load(Download download) {
    if (!loading_.isNull()) {
        loading_->cancel();
    }
    tokenizer_.reset();
    const QString name = models_->currentText();
    const bool may_download = download == Download::if_needed;
    set_obstacle(tr("Loading the vocabulary of %1…").arg(name), false);

    const auto work = [may_download, model = models_->currentData().toString().toStdString()](const Monitor& monitor) {
        constexpr auto files = ModelFiles::tokenizer_and_config;
        const auto found = may_download ? find_model(model, files, monitor) : find_local_model(model, files);
        return std::shared_ptr<const Tokenizer>(found ? load_tokenizer(found->tokenizer_folder) : nullptr);
    };
    const auto done = [this](std::shared_ptr<const Tokenizer> tokenizer) {
        tokenizer_ = std::move(tokenizer);
        Q_EMIT changed();
    };
    const QString title = may_download ? tr("Downloading the vocabulary of %1").arg(name) : QString();
    Task* task = document_->tasks().start(title, this, work, done);
    loading_ = task;

    // The window announces the failure of a download, and it can be tried again.
    const auto failure = std::make_shared<QString>();
    connect(task, &Task::failed, this, [failure](const QString& reason) { *failure = reason; });
    connect(task, &Task::ended, this, [=, this] {
        if (loading_ != task || tokenizer_ != nullptr) {
            return;
        }
        const bool can_download = may_download || failure->isEmpty();
        const QString offer = tr("To show how %1 reads prompts, Verbena needs its vocabulary, a small download.");
        set_obstacle(can_download ? offer.arg(name) : *failure, can_download);
    });
}

void VocabularyChooser::set_obstacle(const QString& sentence, bool can_download) {
    obstacle_ = sentence;
    download_->setEnabled(can_download);
    Q_EMIT changed();
}

} // namespace verbena
