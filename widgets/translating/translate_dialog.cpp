#include "translating/translate_dialog.h"

#include "actions/translating/translating_commands.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/model_chooser.h"
#include "controls/wording.h"
#include "corpus/layers.h"
#include "corpus/text_sources.h"
#include "document/qt_text.h"
#include "importing/hint_choosers.h"
#include "text/language.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace verbena {
namespace {

/// Empty if `order` can be carried out.
QString obstacle_to(const TranslationOrder& order) {
    if (order.translator.language.empty() || is_in_language(order.translator.language, source_language)) {
        return TranslateDialog::tr("Choose the language to translate into.");
    }
    if (order.translator.model.empty()) {
        return TranslateDialog::tr("Name the model.");
    }
    try {
        if (std::holds_alternative<std::optional<Subset>>(order.english)) {
            choose_layer(order.translator, order.layer);
        }
        return {};
    } catch (const Error& error) {
        return to_qt(error.message());
    }
}

QString command_for(const TranslationOrder& order, const fs::path& project) {
    if (const auto* system = std::get_if<std::shared_ptr<const System>>(&order.english)) {
        return to_qt(translate_command_line(order.translator, project, **system));
    }
    return to_qt(
        translate_command_line(order.translator, project, std::get<std::optional<Subset>>(order.english), order.layer));
}

} // namespace

TranslateDialog::TranslateDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      form_(new QFormLayout),
      english_(named(new QComboBox, "english_texts", tr("What to translate"))),
      model_(new ModelChooser(document.runs(), translator_offers())),
      layer_(named(new QLineEdit, "layer", tr("Layer"))),
      command_(command_label()),
      note_(named(plain_paragraph({}, TextRole::muted), "translate_note", tr("Note"))) {
    if (!is_in_language(document.language(), source_language)) {
        language_ = document.language();
    }
    QComboBox* language = language_box(language_, tr("Language"), [this](std::optional<std::string> chosen) {
        language_ = std::move(chosen);
        show_order();
    });
    list_english_texts();
    english_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    model_->setMinimumWidth(fontMetrics().averageCharWidth() * 56);
    layer_->setToolTip(plain_tooltip(tr("A layer keeps texts apart from the original ones. Training can choose it; "
                                        "scores never take it for references.")));

    form_->addRow(tr("&Translate"), english_);
    form_->addRow(tr("&Into"), named(language, "target_language", tr("Language to translate into")));
    form_->addRow(tr("&Model"), model_);
    form_->addRow(tr("&Layer"), layer_);
    form_->addRow(tr("Command"), command_);
    form_->addRow(note_);
    start_ =
        lay_out_dialog(*this, {.id = "translate_dialog", .title = tr("Translate"), .verb = tr("Translate")}, form_);

    connect(english_, &QComboBox::currentIndexChanged, this, &TranslateDialog::show_order);
    connect(model_, &ModelChooser::changed, this, &TranslateDialog::show_order);
    connect(layer_, &QLineEdit::textChanged, this, &TranslateDialog::show_order);
    show_order();
}

void TranslateDialog::list_english_texts() {
    const auto offer = [this](const QString& title, EnglishTexts texts) {
        english_->addItem(title);
        choices_.push_back(std::move(texts));
    };
    std::map<Subset, std::size_t> entries;
    std::size_t all = 0;
    for (const Entry& entry : document_->corpus()) {
        if (has_references(entry, source_language)) {
            ++entries[entry.subset];
            ++all;
        }
    }
    if (entries.size() > 1) {
        for (const auto& [subset, count] : entries) {
            offer(tr("English texts: %1 (%2)").arg(subset_text(subset), entries_text(count)), std::optional(subset));
            if (subset == Subset::train) {
                english_->setCurrentIndex(english_->count() - 1);
            }
        }
    }
    if (all > 0) {
        offer(tr("All English texts (%1)").arg(entries_text(all)), std::optional<Subset>());
    }
    for (const std::shared_ptr<const System>& system : document_->project().systems()) {
        if (is_in_language(system->language, source_language)) {
            offer(tr("The outputs of %1").arg(to_qt(system->name)), system);
        }
    }
}

TranslationOrder TranslateDialog::order() const {
    return {.translator = {.model = model_->model(), .language = language_.value_or("")},
            .english = choices_.at(static_cast<std::size_t>(english_->currentIndex())),
            .layer = layer_->text().toStdString()};
}

void TranslateDialog::show_order() {
    QString obstacle = tr("The project has no English texts or outputs to translate.");
    QString promise;
    if (!choices_.empty()) {
        const TranslationOrder asked = order();
        const bool makes_layer = std::holds_alternative<std::optional<Subset>>(asked.english);
        form_->setRowVisible(layer_, makes_layer);
        layer_->setPlaceholderText(asked.translator.model.empty() ? QString() : to_qt(layer_for(asked.translator)));
        obstacle = obstacle_to(asked);
        command_->setText(command_for(asked, document_->project().folder()));
        promise = makes_layer ? tr("Each sentence is translated on its own. No text is replaced.")
                              : tr("Each sentence is translated on its own. The result is a new system.");
    }
    note_->setText(obstacle.isEmpty() ? promise : obstacle);
    set_text_role(*note_, obstacle.isEmpty() ? TextRole::muted : TextRole::warning);
    form_->setRowVisible(command_, obstacle.isEmpty());
    start_->setEnabled(obstacle.isEmpty());
}

void TranslateDialog::accept() {
    translate_in_background(*document_, order());
    QDialog::accept();
}

} // namespace verbena
