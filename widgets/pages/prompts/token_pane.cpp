#include "pages/prompts/token_pane.h"

#include "actions/modelling/models.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/prompts/token_chips.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {

TokenPane::TokenPane(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      download_(add_action(*this, {.id = "prompts.download", .text = tr("Download the vocabulary"), .icon = "import"})),
      models_(named(new QComboBox, "token_model", tr("Model whose tokens are shown"))),
      count_(plain_label({}, TextRole::muted)),
      chips_(new TokenChips),
      obstacle_(new EmptyState({}, {}, download_)),
      stack_(new QStackedWidget) {
    QAction* browse = add_action(
        *this, {.id = "prompts.model_folder", .text = tr("Show tokens for a model's folder…"), .icon = "folder"});
    count_->setObjectName("token_count");
    count_->setToolTip(tr("A model reads text in pieces from a fixed vocabulary. These pieces are its tokens."));
    count_->setContentsMargins(0, 0, 8, 0);
    models_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    models_->setMinimumContentsLength(18);
    download_->setEnabled(false);
    stack_->addWidget(chips_);
    stack_->addWidget(in_card(obstacle_));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(titled_section(tr("Tokens"), stack_, {count_, models_, tool_button(browse)}));

    connect(models_, &QComboBox::activated, this, [this] { load(Download::never); });
    connect(download_, &QAction::triggered, this, [this] { load(Download::if_needed); });
    connect(browse, &QAction::triggered, this, &TokenPane::choose_folder);
    connect(&document.runs(), &Runs::ended, this, &TokenPane::offer_models);
}

void TokenPane::show_tokens_of(std::string prompt) {
    prompt_ = std::move(prompt);
    show_tokens();
}

void TokenPane::showEvent(QShowEvent* /*event*/) {
    offer_models();
}

void TokenPane::offer_models() {
    if (!isVisible()) {
        return;
    }
    list_models();
    if (tokenizer_ == nullptr && !is_loading()) {
        load(Download::never);
    }
}

void TokenPane::list_models() {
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
            if (tokenizer_ == nullptr && !is_loading()) {
                models_->setCurrentIndex(0);
            }
        }
    }
}

void TokenPane::choose_folder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a model's folder"));
    if (!folder.isEmpty()) {
        models_->insertItem(0, QDir(folder).dirName(), folder);
        models_->setCurrentIndex(0);
        load(Download::never);
    }
}

void TokenPane::load(Download download) {
    if (is_loading()) {
        loading_->cancel();
    }
    tokenizer_.reset();
    const QString name = models_->currentText();
    const bool may_download = download == Download::if_needed;
    show_obstacle(tr("Loading the vocabulary of %1…").arg(name), false);

    const auto work = [may_download, model = models_->currentData().toString().toStdString()](const Monitor& monitor) {
        constexpr auto files = ModelFiles::tokenizer_and_config;
        const auto found = may_download ? find_model(model, files, monitor) : find_local_model(model, files);
        return std::shared_ptr<const Tokenizer>(found ? load_tokenizer(found->tokenizer_folder) : nullptr);
    };
    const auto done = [this](std::shared_ptr<const Tokenizer> tokenizer) {
        tokenizer_ = std::move(tokenizer);
        show_tokens();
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
        const QString offer = tr("To show how %1 reads this prompt, Verbena needs its vocabulary, a small download.");
        show_obstacle(can_download ? offer.arg(name) : *failure, can_download);
    });
}

void TokenPane::show_tokens() {
    if (tokenizer_ == nullptr) {
        return;
    }
    const std::vector<Piece> pieces = prompt_.empty() ? std::vector<Piece>() : tokenizer_->pieces(prompt_);
    const auto unknown = std::ranges::count_if(pieces, &Piece::is_unknown);
    const QString count = pieces.empty() ? QString() : tr("%1 tokens").arg(count_text(pieces.size()));
    count_->setText(unknown > 0 ? tr("%1, %2 unreadable").arg(count).arg(unknown) : count);
    set_text_role(*count_, unknown > 0 ? TextRole::error : TextRole::muted);
    chips_->show_pieces(pieces);
    stack_->setCurrentWidget(chips_);
}

void TokenPane::show_obstacle(const QString& sentence, bool can_download) {
    count_->clear();
    obstacle_->set_sentence(sentence);
    download_->setEnabled(can_download);
    stack_->setCurrentWidget(obstacle_->parentWidget());
}

} // namespace verbena
