#include "pages/prompts/template_pane.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/two_line_delegate.h"
#include "document/qt_text.h"
#include "editing/prompt_edits.h"
#include "editors/template_editor.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QListWidget>

#include <algorithm>

namespace verbena {
namespace {

bool has_prompt(const Document& document, const std::string& name) {
    return std::ranges::count(document.prompt_names(), name) > 0;
}

std::string name_for_copy(const Document& document) {
    const std::string stem = document.prompt_name() + "-copy";
    std::string name = stem;
    for (int number = 2; has_prompt(document, name); ++number) {
        name = stem + '-' + std::to_string(number);
    }
    return name;
}

} // namespace

TemplatePane::TemplatePane(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      editor_(named(new TemplateEditor, "template", tr("Prompt template"))),
      rename_(add_action(
          *this, {.id = "prompts.rename", .text = tr("Rename the prompt…"), .icon = "pencil", .menu = MenuId::edit})),
      remove_(add_action(
          *this, {.id = "prompts.remove", .text = tr("Delete the prompt"), .icon = "trash", .menu = MenuId::edit})),
      pending_(document, [this] { return store(); }) {
    QAction* duplicate = add_action(
        *this, {.id = "prompts.duplicate", .text = tr("Duplicate the prompt"), .icon = "copy", .menu = MenuId::edit});

    QWidget* editing =
        titled_section(tr("Template"), editor_, {tool_button(duplicate), tool_button(rename_), tool_button(remove_)});
    QWidget* fields = titled_section(tr("Fields"), make_field_list());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(split_panes("template_panes", Qt::Horizontal,
                                  {{.widget = editing, .share = 2}, {.widget = fields, .share = 1}}));

    connect(editor_, &TemplateEditor::edited, &pending_, &PendingEdit::touch);
    connect(editor_, &TemplateEditor::textChanged, this, &TemplatePane::text_changed, Qt::QueuedConnection);
    connect(duplicate, &QAction::triggered, this, [this] {
        pending_.finish();
        store_as_copy(phrase("Duplicate prompt"));
    });
    connect(rename_, &QAction::triggered, this, &TemplatePane::rename);
    connect(remove_, &QAction::triggered, this, &TemplatePane::remove);
    connect(&document, &Document::prompt_changed, this, [this] {
        pending_.abandon();
        show_prompt();
    });
    show_prompt();
}

NamedPrompt TemplatePane::prompt() const {
    const std::string& name = document_->prompt_name();
    return document_->with_own_dictionary({.name = name, .prompt = PromptTemplate(text(), name)});
}

std::string TemplatePane::text() const {
    return editor_->content();
}

QWidget* TemplatePane::make_field_list() {
    auto* list = named(new QListWidget, "fields", tr("Fields that a template may use"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setItemDelegate(new TwoLineDelegate(list));
    for (const TemplateField& field : template_fields()) {
        auto* item = new QListWidgetItem(QString(field.is_section ? "{{#%1}}" : "{{%1}}").arg(to_qt(field.name)), list);
        const QString description = to_qt(Message(field.description));
        item->setData(TwoLineDelegate::detail_role, description);
        item->setToolTip(plain_tooltip(description + u'\n' + tr("Double-click to insert it.")));
    }
    connect(list, &QListWidget::activated, this, [this](const QModelIndex& index) {
        editor_->insert_field(template_fields()[static_cast<std::size_t>(index.row())]);
    });
    return list;
}

bool TemplatePane::is_built_in() const {
    return !document_->project().prompts().contains(document_->prompt_name());
}

void TemplatePane::show_prompt() {
    const std::string& name = document_->prompt_name();
    editor_->set_content(is_built_in() ? built_in_prompt(name)->text() : document_->project().prompts().at(name));
    rename_->setEnabled(!is_built_in());
    remove_->setEnabled(!is_built_in());
}

bool TemplatePane::store() {
    const std::string name = document_->prompt_name();
    if (!is_built_in()) {
        return document_->apply(put_prompt(name, text()));
    }
    return text() == built_in_prompt(name)->text() || store_as_copy(phrase("Edit prompt"));
}

bool TemplatePane::store_as_copy(Phrase title) {
    const std::string name = name_for_copy(*document_);
    if (!document_->apply(put_prompt(name, text(), title))) {
        return false;
    }
    document_->set_prompt_name(name);
    return true;
}

void TemplatePane::rename() {
    pending_.finish();
    const std::string old_name = document_->prompt_name();
    const QString answer =
        QInputDialog::getText(this, tr("Rename the prompt"), tr("New name:"), QLineEdit::Normal, to_qt(old_name));
    const std::string name = answer.trimmed().toStdString();
    if (name.empty() || name == old_name) {
        return;
    }
    if (has_prompt(*document_, name)) {
        Q_EMIT document_->announced(tr("There is a prompt named %1 already.").arg(to_qt(name)), Severity::warning);
        return;
    }
    document_->apply(rename_prompt(old_name, name, text()));
    document_->set_prompt_name(name);
}

void TemplatePane::remove() {
    pending_.finish();
    document_->apply(remove_prompt(document_->prompt_name()));
}

} // namespace verbena
