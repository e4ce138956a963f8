#include "pages/corpus/entry_actions.h"

#include "controls/buttons.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "pages/corpus/filing_dialog.h"

#include <QBoxLayout>

#include <algorithm>
#include <array>

namespace verbena {

EntryActions::EntryActions(Document& document, QWidget* parent) : QWidget(parent), document_(&document) {
    QAction* add_entry = add("add_entry", tr("Add entry"), "plus", tr("Ctrl+Shift+N"), &EntryActions::add_new);
    for_entry_ = {
        add("duplicate_entry", tr("Duplicate entry"), "copy", tr("Ctrl+D"), &EntryActions::duplicate),
        add("file_entries", tr("Change category or subset…"), "pencil", {}, &EntryActions::ask_for_filing),
        add("delete_entry", tr("Delete entry"), "trash", tr("Ctrl+Shift+Del"), &EntryActions::remove),
    };
    confirm_ = add("confirm_texts", tr("Confirm the entry's stale texts"), "check", {}, &EntryActions::confirm);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(tool_button(add_entry, Qt::ToolButtonTextBesideIcon));
    for (QAction* action : std::as_const(for_entry_)) {
        row->addWidget(tool_button(action));
    }
    connect(&document, &Document::selection_changed, this, &EntryActions::enable_actions);
    connect(&document, &Document::changed, this, &EntryActions::enable_actions);
    enable_actions();
}

QAction* EntryActions::add(const QString& name, const QString& text, const QString& icon, const QKeySequence& keys,
                           void (EntryActions::*run)()) {
    QAction* action =
        add_action(*this, {.id = "corpus." + name, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::edit});
    connect(action, &QAction::triggered, document_, &Document::finish_edits);
    connect(action, &QAction::triggered, this, run);
    return action;
}

bool EntryActions::put(const std::function<ChangeSet(const Project&)>& make) {
    EntryId id{};
    const bool is_stored = apply_edit(*document_, [&](const Project& project) {
        ChangeSet change_set = make(project);
        id = entries_put_by(change_set).at(0);
        return change_set;
    });
    if (is_stored) {
        document_->reveal(id);
    }
    return is_stored;
}

void EntryActions::add_new() {
    Entry entry;
    edit_triples(entry, {{.subject = "subject", .predicate = "predicate", .object = "object"}});
    std::optional<EntryId> after;
    if (const Entry* selected = document_->selected_entry(); selected != nullptr) {
        entry.category = selected->category;
        entry.subset = selected->subset;
        after = selected->id;
    }
    if (put([&](const Project& project) { return add_entry(project, entry, after); })) {
        Q_EMIT entry_added();
    }
}

void EntryActions::duplicate() {
    const std::array ids{document_->selected_entry()->id};
    put([&ids](const Project& project) { return duplicate_entries(project, ids); });
}

void EntryActions::remove() {
    const std::array ids{document_->selected_entry()->id};
    const QString news = tr("Deleted “%1”. Undo brings it back.").arg(entry_title(*document_->selected_entry()));
    const auto& listed = document_->visible();
    const auto row =
        static_cast<std::size_t>(std::ranges::lower_bound(listed, *document_->selected_position()) - listed.begin());
    if (!document_->apply(delete_entries(ids))) {
        return;
    }
    if (const auto& left = document_->visible(); !left.empty()) {
        document_->select(document_->corpus()[left[std::min(row, left.size() - 1)]].id);
    }
    Q_EMIT document_->announced(news, Severity::news);
}

void EntryActions::ask_for_filing() {
    (new FilingDialog(*document_, this))->open();
}

void EntryActions::confirm() {
    const std::array ids{document_->selected_entry()->id};
    apply_edit(*document_, [&ids](const Project& project) { return confirm_texts(project, ids); });
}

void EntryActions::enable_actions() {
    const Entry* entry = document_->selected_entry();
    for (QAction* action : std::as_const(for_entry_)) {
        action->setEnabled(entry != nullptr);
    }
    confirm_->setEnabled(entry != nullptr && std::ranges::any_of(entry->texts, &Text::is_stale));
}

} // namespace verbena
