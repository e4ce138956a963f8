#include "controls/page_parts.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/entry_list.h"

#include <QKeyEvent>
#include <QStackedWidget>

namespace verbena {

QSplitter* split_panes(const QString& id, Qt::Orientation orientation, std::initializer_list<Pane> panes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(id);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Pane& pane : panes) {
        splitter->addWidget(pane.widget);
        // Larger than any screen, so that only the proportions count.
        sizes.append(pane.share * 1000);
    }
    splitter->setSizes(sizes);
    return splitter;
}

QSplitter* beside_entry_list(const QString& id, Document& document, QWidget* detail) {
    return split_panes(id, Qt::Horizontal,
                       {{.widget = new EntryList(document), .share = 31}, {.widget = detail, .share = 69}});
}

QWidget* while_entry_is_selected(Document& document, QWidget* detail) {
    auto* stack = new QStackedWidget;
    QAction* show_all = add_action(*stack, {.id = "show_all_entries", .text = QObject::tr("Show all entries")});
    QObject::connect(show_all, &QAction::triggered, &document, [&document] { document.set_filter({}); });
    auto* no_match = new EmptyState("search", QObject::tr("No entry matches the search and the filters."), show_all);
    auto* no_entries = new EmptyState("corpus", QObject::tr("This project has no entries. Drop WebNLG files here."));
    stack->addWidget(detail);
    stack->addWidget(no_match);
    stack->addWidget(no_entries);

    const auto choose = [=, &document] {
        if (document.selected_entry() != nullptr) {
            stack->setCurrentWidget(detail);
        } else {
            stack->setCurrentWidget(document.corpus().empty() ? no_entries : no_match);
        }
    };
    choose();
    QObject::connect(&document, &Document::selection_changed, stack, choose);
    return stack;
}

bool offers_history_keys(const QEvent& event) {
    const auto* key = event.type() == QEvent::ShortcutOverride ? dynamic_cast<const QKeyEvent*>(&event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

} // namespace verbena
