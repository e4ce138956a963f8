#include "window/language_chooser.h"

#include "controls/labels.h"
#include "controls/wording.h"
#include "document/differences.h"
#include "document/qt_text.h"
#include "prompts/verbaliser.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>
#include <ranges>

namespace verbena {

LanguageChooser::LanguageChooser(QWidget* parent)
    : QWidget(parent), languages_(named(new QComboBox, "language", tr("Language of the texts"))) {
    languages_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    languages_->setMinimumContentsLength(10);
    languages_->setMaxVisibleItems(20);
    languages_->setToolTip(tr("The language that every page shows, trains and scores texts in."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 12, 2);
    row->addWidget(plain_label(tr("Language"), TextRole::muted));
    row->addWidget(languages_);
    connect(languages_, &QComboBox::activated, this,
            [this] { document_->set_language(languages_->currentData().toString().toStdString()); });
}

void LanguageChooser::set_document(Document* document) {
    document_ = document;
    setVisible(document != nullptr);
    if (document != nullptr) {
        connect(document, &Document::language_changed, this, &LanguageChooser::list_languages);
        connect(document, &Document::changed, this, [this](const Difference& difference) {
            if (!is_one_review(difference)) {
                list_languages();
            }
        });
        list_languages();
    }
}

void LanguageChooser::open() {
    languages_->setFocus();
    languages_->showPopup();
}

void LanguageChooser::list_languages() {
    const auto offer = [this](const std::string& tag) {
        if (languages_->findData(to_qt(tag)) < 0) {
            languages_->addItem(language_text(tag), to_qt(tag));
        }
    };
    languages_->clear();
    std::ranges::for_each(document_->languages(), offer);
    languages_->model()->sort(0);

    // Below a line, languages in which the project has no text yet, so that the first can be written.
    const int own = languages_->count();
    std::ranges::for_each(verbaliser_languages(), offer);
    std::ranges::for_each(document_->project().writings(ItemKind::dictionary) | std::views::keys, offer);
    offer(document_->language());
    if (own > 0 && own < languages_->count()) {
        languages_->insertSeparator(own);
    }
    languages_->setCurrentIndex(languages_->findData(to_qt(document_->language())));
}

} // namespace verbena
