#include "replace/replace_form.h"

#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace verbena {
namespace {

QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    row->addStretch();
    return row;
}

} // namespace

ReplaceForm::ReplaceForm(const Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      find_(named(new QLineEdit, "replace_find", tr("Find"))),
      replacement_(named(new QLineEdit, "replace_with", tr("Replace with"))),
      exact_(make_switch("replace_exact", tr("Exact"),
                         tr("Without this, case, accents and the kind of apostrophe are ignored."))),
      whole_words_(make_switch("replace_whole_words", tr("Whole words"))),
      regex_(make_switch("replace_regex", tr("Regular expression"),
                         tr("In the replacement, $1 is the first group, and $$ a dollar sign."))),
      texts_(make_switch("replace_texts", tr("Texts"))),
      triples_(make_switch("replace_triples", tr("Triples"),
                           tr("An entry's texts become stale, unless they change with its triples."))),
      links_(make_switch("replace_links", tr("Links"))),
      listed_(
          make_switch("replace_listed", tr("Only the listed entries (%1)").arg(count_text(document.visible().size())))),
      language_(named(new QComboBox, "replace_language", tr("Language of the texts"))) {
    exact_->setChecked(true);
    texts_->setChecked(true);
    listed_->setEnabled(document.visible().size() < document.corpus().size());
    language_->addItem(tr("All languages"));
    for (const std::string& language : document.languages()) {
        language_->addItem(language_text(language), to_qt(language));
    }
    setFocusProxy(find_);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(10);
    form->addRow(tr("&Find"), find_);
    form->addRow(tr("Replace &with"), replacement_);
    form->addRow(tr("Match"), row_of({exact_, whole_words_, regex_}));
    form->addRow(tr("In"), row_of({texts_, language_, triples_, links_, listed_}));

    connect(find_, &QLineEdit::textChanged, this, &ReplaceForm::changed);
    connect(replacement_, &QLineEdit::textChanged, this, &ReplaceForm::changed);
    connect(language_, &QComboBox::currentIndexChanged, this, &ReplaceForm::changed);
    connect(texts_, &QCheckBox::toggled, language_, &QWidget::setEnabled);
}

QCheckBox* ReplaceForm::make_switch(const QString& id, const QString& text, const QString& explanation) const {
    auto* box = named(new QCheckBox(text), id, text);
    box->setToolTip(explanation);
    connect(box, &QCheckBox::toggled, this, &ReplaceForm::changed);
    return box;
}

ReplaceRequest ReplaceForm::request() const {
    ReplaceRequest asked{
        .find = find_->text().toStdString(),
        .replacement = replacement_->text().toStdString(),
        .exact = exact_->isChecked(),
        .whole_words = whole_words_->isChecked(),
        .regex = regex_->isChecked(),
        .scope = {.triples = triples_->isChecked(), .texts = texts_->isChecked(), .links = links_->isChecked()}};
    if (language_->currentData().isValid()) {
        asked.scope.language = language_->currentData().toString().toStdString();
    }
    if (listed_->isChecked()) {
        auto& ids = asked.filters.ids.emplace();
        for (const std::size_t position : document_->visible()) {
            ids.insert(document_->corpus()[position].id);
        }
    }
    return asked;
}

} // namespace verbena
