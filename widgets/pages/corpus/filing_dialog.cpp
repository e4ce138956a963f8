#include "pages/corpus/filing_dialog.h"

#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "corpus/census.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace verbena {
namespace {

/// What is not set stays as it is.
struct Filing {
    std::vector<EntryId> ids;
    std::string category;
    std::optional<Subset> subset;

    ChangeSet operator()(const Project& project) const {
        const std::string cleaned = clean_text(category);
        const Message title(phrase("Change category or subset"));
        return change_entries(project, ids, title, [&](Entry& entry) {
            entry.category = cleaned.empty() ? entry.category : cleaned;
            entry.subset = subset.value_or(entry.subset);
        });
    }
};

} // namespace

FilingDialog::FilingDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      entries_(named(new QComboBox, "filing_entries", tr("Entries"))),
      category_(named(new QComboBox, "filing_category", tr("Category"))),
      subset_(named(new QComboBox, "filing_subset", tr("Subset"))) {
    entries_->addItems({tr("This entry"), tr("All that are listed (%1)").arg(entries_text(document.visible().size()))});
    for (const std::string& category : document.project().census().categories()) {
        category_->addItem(to_qt(category));
    }
    category_->setEditable(true);
    category_->lineEdit()->setPlaceholderText(tr("Unchanged"));
    subset_->addItem(tr("Unchanged"));
    for (const Subset subset : {Subset::train, Subset::dev, Subset::test, Subset::unassigned}) {
        subset_->addItem(subset_text(subset), static_cast<int>(subset));
    }

    auto* form = new QFormLayout;
    form->addRow(tr("&Entries"), entries_);
    form->addRow(tr("&Category"), category_);
    form->addRow(tr("&Subset"), subset_);
    lay_out_dialog(*this, {.id = "filing_dialog", .title = tr("Category and subset"), .verb = tr("Change")}, form);
    connect(entries_, &QComboBox::currentIndexChanged, this, &FilingDialog::suggest);
    suggest();
}

bool FilingDialog::is_for_all() const {
    return entries_->currentIndex() > 0;
}

void FilingDialog::suggest() {
    const Entry& entry = *document_->selected_entry();
    category_->setCurrentText(is_for_all() ? QString() : to_qt(entry.category));
    subset_->setCurrentIndex(is_for_all() ? 0 : subset_->findData(static_cast<int>(entry.subset)));
}

void FilingDialog::accept() {
    Filing filing{.category = category_->currentText().toStdString()};
    if (subset_->currentData().isValid()) {
        filing.subset = static_cast<Subset>(subset_->currentData().toInt());
    }
    if (is_for_all()) {
        for (const std::size_t position : document_->visible()) {
            filing.ids.push_back(document_->corpus()[position].id);
        }
        edit_in_background(
            *document_, tr("Changing %1").arg(entries_text(filing.ids.size())),
            [filing](Project& project) { return project.apply(filing(project)); },
            tr("Changed the listed entries. Undo takes it back."));
    } else if (const Entry* entry = document_->selected_entry(); entry != nullptr) {
        filing.ids.push_back(entry->id);
        apply_edit(*document_, filing);
    }
    QDialog::accept();
}

} // namespace verbena
