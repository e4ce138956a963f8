#include "window/edit_actions.h"

#include "controls/buttons.h"
#include "controls/filter_bar.h"
#include "document/qt_text.h"
#include "replace/replace_dialog.h"
#include "window/project_dialogs.h"

#include <algorithm>

namespace verbena {
namespace {

QAction* add_edit_action(QWidget& window, const QString& name, const QString& icon, const QKeySequence& keys) {
    return add_action(window, {.id = "edit." + name, .icon = icon, .shortcut = keys, .menu = MenuId::edit});
}

QString menu_text(const Message& title) {
    return to_qt(title).replace("&", "&&");
}

FilterBar* visible_filter_bar(const QWidget& window) {
    const QList<FilterBar*> bars = window.findChildren<FilterBar*>();
    const auto found = std::ranges::find_if(bars, &QWidget::isVisible);
    return found != bars.end() ? *found : nullptr;
}

} // namespace

EditActions::EditActions(Workspace& workspace, QWidget& window)
    : QObject(&window),
      workspace_(&workspace),
      window_(&window),
      undo_(add_edit_action(window, "undo", "undo", QKeySequence::Undo)),
      redo_(add_edit_action(window, "redo", "redo", {})),
      find_(add_edit_action(window, "find", "search", QKeySequence::Find)),
      replace_(add_edit_action(window, "replace", {}, tr("Ctrl+H"))) {
    redo_->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    find_->setText(tr("Find entries"));
    replace_->setText(tr("Find and replace…"));
    connect(undo_, &QAction::triggered, this, [this] { workspace_->document()->undo(); });
    connect(redo_, &QAction::triggered, this, [this] { workspace_->document()->redo(); });
    connect(find_, &QAction::triggered, this, &EditActions::find);
    connect(replace_, &QAction::triggered, this,
            [this] { open_about(*workspace_, new ReplaceDialog(*workspace_->document(), window_)); });

    connect(&workspace, &Workspace::closing, this, [this] { show_titles(nullptr); });
    connect(&workspace, &Workspace::opened, this, [this](const Document& document) {
        const auto follow = [this, &document] { show_titles(&document); };
        connect(&document, &Document::changed, this, follow);
        connect(&document, &Document::save_state_changed, this, follow);
        follow();
    });
    show_titles(nullptr);
}

void EditActions::show_titles(const Document* document) {
    std::optional<Message> undo;
    std::optional<Message> redo;
    if (document != nullptr && document->save_state() == SaveState::typing) {
        undo = Message(phrase("Typing"));
    } else if (document != nullptr) {
        undo = document->project().undo_title();
        redo = document->project().redo_title();
    }
    undo_->setEnabled(undo.has_value());
    undo_->setText(undo ? tr("Undo “%1”").arg(menu_text(*undo)) : tr("Undo"));
    redo_->setEnabled(redo.has_value());
    redo_->setText(redo ? tr("Redo “%1”").arg(menu_text(*redo)) : tr("Redo"));
    find_->setEnabled(document != nullptr);
    replace_->setEnabled(document != nullptr);
}

void EditActions::find() {
    if (visible_filter_bar(*window_) == nullptr) {
        Q_EMIT workspace_->document()->page_requested(PageId::corpus);
    }
    if (const FilterBar* bar = visible_filter_bar(*window_); bar != nullptr) {
        bar->start_search();
    }
}

} // namespace verbena
