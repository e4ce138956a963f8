#include "teamwork/deal_dialog.h"

#include "actions/teams/deal_command.h"
#include "actions/teams/team_survey.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "corpus/layers.h"
#include "document/qt_text.h"
#include "document/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

#include <chrono>

namespace verbena {
namespace {

QString shares_text(std::span<const BatchCard> cards) {
    constexpr std::size_t most = 12;
    QStringList shares;
    for (const BatchCard& card : cards.first(std::min(cards.size(), most))) {
        shares.append(DealDialog::tr("%1: %n text(s)", nullptr, static_cast<int>(card.size)).arg(to_qt(card.holder)));
    }
    return shares.join(" · ") + (cards.size() > most ? " …" : "");
}

} // namespace

DealDialog::DealDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      form_(new QFormLayout),
      purpose_(named(new QComboBox, "deal_purpose", tr("Work"))),
      language_(named(new QComboBox, "deal_language", tr("Language"))),
      layer_(named(new QComboBox, "deal_layer", tr("Layer"))),
      systems_(named(new QListWidget, "deal_systems", tr("Systems"))),
      entries_(named(new QComboBox, "deal_entries", tr("Entries"))),
      again_(
          named(new QCheckBox(tr("Also those that are done, or in somebody's batch")), "deal_again", tr("Deal again"))),
      people_(named(new QLineEdit, "deal_people", tr("People"))),
      size_(named(new QSpinBox, "deal_size", tr("Texts for each"))),
      overlap_(named(new QSpinBox, "deal_overlap", tr("Overlap"))),
      copies_(named(new QSpinBox, "deal_copies", tr("People who get a shared text"))),
      format_(named(new QComboBox, "deal_format", tr("Files"))),
      instructions_(named(new QPlainTextEdit, "deal_instructions", tr("Instructions"))),
      shares_(named(plain_paragraph(), "deal_shares", tr("Shares"))),
      command_(command_label()) {
    fill_choices();
    lay_out_form();
    list_texts();
    follow_form();

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(250));
    connect(&pause_, &QTimer::timeout, this, &DealDialog::preview);
    connect(language_, &QComboBox::currentIndexChanged, this, &DealDialog::list_texts);
    for (const QComboBox* box : {purpose_, language_, layer_, entries_, format_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &DealDialog::follow_form);
    }
    for (const QSpinBox* box : {size_, overlap_, copies_}) {
        connect(box, &QSpinBox::valueChanged, this, &DealDialog::follow_form);
    }
    connect(systems_, &QListWidget::itemChanged, this, &DealDialog::follow_form);
    connect(again_, &QCheckBox::toggled, this, &DealDialog::follow_form);
    connect(people_, &QLineEdit::textChanged, this, &DealDialog::follow_form);
    connect(instructions_, &QPlainTextEdit::textChanged, this, &DealDialog::follow_form);
    people_->setFocus();
}

DealDialog::~DealDialog() {
    if (!preview_.isNull()) {
        preview_->cancel();
    }
}

void DealDialog::fill_choices() {
    purpose_->addItems({tr("Correct texts"), tr("Rate outputs, blind")});
    for (const std::string& language : document_->languages()) {
        language_->addItem(language_text(language), to_qt(language));
    }
    language_->setCurrentIndex(std::max(language_->findData(to_qt(document_->language())), 0));
    entries_->addItems({tr("All (%1)").arg(entries_text(document_->corpus().size())),
                        tr("Those that are listed (%1)").arg(entries_text(document_->visible().size()))});
    people_->setPlaceholderText(tr("Names, with commas between them"));
    size_->setRange(0, 1'000'000);
    size_->setSingleStep(50);
    size_->setSpecialValueText(tr("An equal share of all"));
    size_->setToolTip(tr("With the overlap. Entries about one entity go to one person where they can."));
    overlap_->setRange(0, 100);
    overlap_->setSingleStep(5);
    overlap_->setSuffix(tr("% of the texts"));
    overlap_->setValue(10);
    overlap_->setToolTip(tr("These go to several people, which shows how well they agree."));
    copies_->setMinimum(2);
    copies_->setPrefix(tr("go to "));
    copies_->setSuffix(tr(" people"));
    format_->addItems({tr("For Verbena"), tr("For a spreadsheet (XLSX)"), tr("For a translation tool (XLIFF 1.2)"),
                       tr("For a translation tool (XLIFF 2.0)")});
    instructions_->setPlaceholderText(tr("What each person reads first"));
    instructions_->setTabChangesFocus(true);
    instructions_->setFixedHeight(fontMetrics().lineSpacing() * 7 / 2);
    systems_->setFixedHeight(fontMetrics().lineSpacing() * 5);
    shares_->setAlignment(Qt::AlignTop);
    command_->setAlignment(Qt::AlignTop);
}

void DealDialog::lay_out_form() {
    auto* sharing = new QHBoxLayout;
    sharing->addWidget(overlap_, 1);
    sharing->addWidget(copies_, 1);
    form_->addRow(tr("&People"), people_);
    form_->addRow(tr("&Work"), purpose_);
    form_->addRow(tr("&Language"), language_);
    form_->addRow(tr("La&yer"), layer_);
    form_->addRow(tr("&Systems"), systems_);
    form_->addRow(tr("&Entries"), entries_);
    form_->addRow(QString(), again_);
    form_->addRow(tr("&Texts for each"), size_);
    form_->addRow(tr("Overlap"), sharing);
    form_->addRow(tr("&Files"), format_);
    form_->addRow(tr("&Instructions"), instructions_);
    form_->addRow(tr("Shares"), shares_);
    form_->addRow(tr("Command"), command_);
    deal_ = lay_out_dialog(*this, {.id = "deal_dialog", .title = tr("Deal batches"), .verb = tr("Deal into a folder…")},
                           form_);
    resize(640, 560);
}

void DealDialog::list_texts() {
    const std::string language = language_->currentData().toString().toStdString();
    layer_->clear();
    for (const std::string& layer : layers_in(document_->corpus(), language)) {
        if (layer != corrected_layer) {
            layer_->addItem(to_qt(layer));
        }
    }
    // A machine's layer is likelier to need correcting than the original one.
    layer_->setCurrentIndex(layer_->count() - 1);
    systems_->clear();
    for (const std::shared_ptr<const System>& system : document_->project().systems()) {
        if (system->language == language) {
            (new QListWidgetItem(to_qt(system->name), systems_))->setCheckState(Qt::Checked);
        }
    }
}

DealRequest DealDialog::request() const {
    DealRequest asked{.purpose = static_cast<BatchPurpose>(purpose_->currentIndex()),
                      .language = language_->currentData().toString().toStdString(),
                      .deals_again = again_->isChecked(),
                      .size = size_->value() > 0 ? std::optional<std::size_t>(size_->value()) : std::nullopt,
                      .instructions = instructions_->toPlainText().toStdString()};
    for (const QString& name : people_->text().split(QRegularExpression("[,;]"))) {
        if (!name.trimmed().isEmpty()) {
            asked.holders.push_back(name.trimmed().toStdString());
        }
    }
    if (asked.holders.size() > 1) {
        asked.overlap = overlap_->value() / 100.0;
        asked.copies = std::min(static_cast<std::size_t>(copies_->value()), asked.holders.size());
    }
    if (asked.purpose == BatchPurpose::correcting && layer_->count() > 1) {
        asked.layer = layer_->currentText().toStdString();
    }
    for (int row = 0; asked.purpose == BatchPurpose::rating && row < systems_->count(); ++row) {
        if (systems_->item(row)->checkState() == Qt::Checked) {
            asked.systems.push_back(systems_->item(row)->text().toStdString());
        }
    }
    if (entries_->currentIndex() == 1) {
        std::ranges::transform(document_->visible(), std::back_inserter(asked.entries.emplace()),
                               [this](std::size_t position) { return document_->corpus()[position].id; });
    }
    return asked;
}

BatchFormat DealDialog::format() const {
    return format_->isEnabled() ? static_cast<BatchFormat>(format_->currentIndex()) : BatchFormat::verbena;
}

void DealDialog::follow_form() {
    const DealRequest asked = request();
    const bool rates = asked.purpose == BatchPurpose::rating;
    form_->setRowVisible(layer_, !rates && layer_->count() > 1);
    form_->setRowVisible(systems_, rates);
    form_->setRowVisible(format_, !rates);
    format_->setEnabled(!rates);
    overlap_->setEnabled(asked.holders.size() > 1);
    copies_->setEnabled(asked.holders.size() > 2);
    command_->setText(to_qt(deal_command_line(document_->project(), asked, format())));

    const bool lacks_systems = rates && asked.systems.empty() && systems_->count() > 0;
    deal_->setEnabled(!asked.holders.empty() && !lacks_systems);
    if (!preview_.isNull()) {
        preview_->cancel();
    }
    pause_.stop();
    if (deal_->isEnabled()) {
        pause_.start();
    } else {
        set_text_role(*shares_, TextRole::muted);
        shares_->setText(lacks_systems ? tr("Tick the systems to rate.") : tr("Name the people who get a batch."));
    }
}

void DealDialog::preview() {
    const auto plan = [folder = document_->project().folder(), asked = request()](const Monitor& /*monitor*/) {
        return shares_text(plan_deal(Project::open(folder), asked));
    };
    preview_ = document_->tasks().start({}, this, plan, [this](const QString& shares) {
        set_text_role(*shares_, TextRole::body);
        shares_->setText(shares);
    });
    connect(preview_, &Task::failed, this, [this, task = preview_.data()](const QString& reason) {
        if (!task->is_cancelled()) {
            set_text_role(*shares_, TextRole::warning);
            shares_->setText(reason);
            deal_->setEnabled(false);
        }
    });
}

void DealDialog::accept() {
    const QPointer<DealDialog> self(this);
    const std::vector<fs::path> folders =
        remembered({QFileDialog::getExistingDirectory(this, tr("A folder for the batches"), last_folder())});
    if (!self.isNull() && !folders.empty()) {
        Q_EMIT dealing_requested(request(), folders.front(), format());
        QDialog::accept();
    }
}

} // namespace verbena
