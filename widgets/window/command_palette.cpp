#include "window/command_palette.h"

#include "controls/labels.h"
#include "style/colors.h"
#include "style/icons.h"
#include "window/page_names.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

#include <algorithm>

namespace verbena {

CommandPalette::CommandPalette(ActionRegistry& registry, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      registry_(&registry),
      search_(named(new QLineEdit, "palette_search", tr("Search for a command"))),
      list_(named(new QTreeWidget, "palette_commands", tr("Commands"))),
      nothing_(named(plain_paragraph(), "palette_nothing", {})) {
    named(this, "palette", tr("Command palette"));
    search_->setPlaceholderText(tr("Type what you want to do"));
    search_->addAction(themed_icon("search"), QLineEdit::LeadingPosition);
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFocusProxy(search_);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(list_, 1);
    column->addWidget(nothing_, 1);
    nothing_->setText(tr("No command that can be used now has these words."));
    nothing_->setAlignment(Qt::AlignCenter);
    set_text_role(*nothing_, TextRole::muted);

    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::show_matches);
    connect(search_, &QLineEdit::returnPressed, this, &CommandPalette::run_current);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run_current);
}

void CommandPalette::open() {
    list_->clear();
    commands_.clear();
    for (const Command& command : registry_->commands()) {
        add_command(command, command.page ? page_title(*command.page) : QString());
    }
    search_->clear();
    show_matches();

    resize(560, 400);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 60)));
    show();
    search_->setFocus();
}

void CommandPalette::add_command(const Command& command, const QString& group) {
    const QAction& action = *command.action;
    if (action.isSeparator() || !action.isEnabled()) {
        return;
    }
    if (const QMenu* menu = action.menu(); menu != nullptr) {
        for (QAction* choice : menu->actions()) {
            add_command({.action = choice, .page = command.page}, action.iconText());
        }
        return;
    }
    const QString name = group.isEmpty() ? action.iconText() : tr("%1: %2").arg(group, action.iconText());
    auto* item = new QTreeWidgetItem(list_, {name, action.shortcut().toString(QKeySequence::NativeText)});
    item->setForeground(1, muted_color());
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    commands_.push_back(command);
}

void CommandPalette::show_matches() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const auto occurs = [item](const QString& word) { return item->text(0).contains(word, Qt::CaseInsensitive); };
        item->setHidden(!std::ranges::all_of(words, occurs));
        if (!item->isHidden() && best == nullptr) {
            best = item;
        }
    }
    list_->setCurrentItem(best);
    list_->setVisible(best != nullptr);
    nothing_->setVisible(best == nullptr);
}

void CommandPalette::run_current() {
    if (const int row = list_->currentIndex().row(); row >= 0) {
        const Command command = commands_.at(static_cast<std::size_t>(row));
        hide();
        registry_->run(command);
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        // Not sent, for a key that the list has no use for would come back here.
        static_cast<QObject*>(list_)->event(event);
        event->accept();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace verbena
