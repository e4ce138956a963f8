#include "window/language_chooser.h"

#include "controls/labels.h"
#include "controls/wording.h"
#include "document/bulk.h"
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
            if (may_have_changed(difference)) {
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

bool LanguageChooser::may_have_changed(const Difference& difference) const {
    if (difference.systems || is_bulk(difference) || !difference.names_of(ItemKind::dictionary).empty()) {
        return true;
    }
    const Project& project = document_->project();
    const auto is_new = [this](const Text& text) { return std::ranges::count(written_, text.language) == 0; };
    const auto brings_one = [&](EntryId id) {
        const std::optional<std::size_t> position = project.position_of(id);
        return position && std::ranges::any_of(project.corpus()[*position].texts, is_new);
    };
    const auto is_gone = [&project](const std::string& language) {
        const auto has_it = [&](const Entry& entry) {
            return std::ranges::count(entry.texts, language, &Text::language) > 0;
        };
        return std::ranges::count(project.systems(), language, &System::language) == 0 &&
               std::ranges::none_of(project.corpus(), has_it);
    };
    return !difference.entries.empty() &&
           (std::ranges::any_of(difference.entries, brings_one) || std::ranges::any_of(written_, is_gone));
}

void LanguageChooser::list_languages() {
    const auto offer = [this](const std::string& tag) {
        if (languages_->findData(to_qt(tag)) < 0) {
            languages_->addItem(language_text(tag), to_qt(tag));
        }
    };
    languages_->clear();
    written_ = document_->languages();
    std::ranges::for_each(written_, offer);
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
