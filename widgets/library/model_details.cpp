#include "library/model_details.h"

#include "actions/library/model_facts.h"
#include "controls/labels.h"
#include "document/qt_text.h"

#include <QBoxLayout>

namespace verbena {

ModelDetails::ModelDetails(QWidget* parent)
    : QWidget(parent),
      title_(new ElidedLabel({}, TextRole::section)),
      facts_(plain_paragraph()),
      folder_(new ElidedLabel({}, TextRole::muted)),
      caution_(plain_paragraph({}, TextRole::warning)) {
    facts_->setObjectName("model_facts");
    caution_->setObjectName("model_caution");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QLabel* label : {title_, facts_, caution_, folder_}) {
        column->addWidget(label);
    }
    column->addStretch(1);
    // The table keeps its size from one model to the next.
    setMinimumHeight(fontMetrics().lineSpacing() * 7);
}

void ModelDetails::show_model(const LibraryModel& model) {
    constexpr std::size_t most_languages_named = 12;
    QStringList facts{to_qt(model.description)};
    if (model.base) {
        facts.append(tr("A small addition to %1, which it needs.").arg(to_qt(*model.base)));
    }
    if (!model.card.languages.empty()) {
        facts.append(tr("Languages: %1.").arg(to_qt(spell_languages(model.card, most_languages_named))));
    }
    QStringList cautions{to_qt(model.problem)};
    if (model.card.is_non_commercial()) {
        cautions.append(tr("Its licence, %1, does not allow commercial use.").arg(to_qt(model.card.licence)));
    }

    title_->setText(to_qt(title_of(model)));
    facts_->setText(facts.join(' ').trimmed());
    caution_->setText(cautions.join(' ').trimmed());
    folder_->setText(path_text(model.folder));
    for (QLabel* label : {facts_, caution_}) {
        label->setVisible(!label->text().isEmpty());
    }
}

} // namespace verbena
