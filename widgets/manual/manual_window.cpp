#include "manual/manual_window.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "manual/manual_text.h"
#include "manual/manual_view.h"
#include "style/tab_order.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>

namespace verbena {
namespace {

constexpr int link_role = Qt::UserRole;

QListWidgetItem* item_for(const ManualPlace& place) {
    auto* item = new QListWidgetItem(place.title);
    item->setData(link_role, place.link);
    return item;
}

QListWidgetItem* inert_item(const QString& text) {
    auto* item = new QListWidgetItem(text);
    item->setFlags(Qt::ItemIsEnabled);
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    item->setFont(bold);
    return item;
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window),
      view_(named(new ManualView, "manual.page", tr("Page of the manual"))),
      search_(named(new QLineEdit, "manual.search", tr("Search the manual"))),
      places_(named(new QListWidget, "manual.places", tr("Contents and search results"))) {
    setObjectName("manual");
    setWindowTitle(tr("Manual – Verbena"));
    resize(1160, 680);
    page_layout(*this)->addWidget(split_panes("manual.panes", Qt::Horizontal,
                                              {{.widget = make_side(), .share = 26}, {.widget = view_, .share = 74}}));

    const auto open = [this](const QListWidgetItem* item) {
        if (item != nullptr && item->data(link_role).isValid()) {
            view_->go_to(item->data(link_role).toUrl());
        }
    };
    connect(places_, &QListWidget::currentItemChanged, this, open);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        places_->setCurrentItem(places_->item(0));
        places_->setFocus();
    });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::list_results);
    connect(view_, &ManualView::moved, this, &ManualWindow::mark_current_page);
    list_contents();
}

QWidget* ManualWindow::make_side() {
    QAction* back =
        add_action(*this, {.id = "manual.back", .text = tr("Back"), .icon = "back", .shortcut = QKeySequence::Back});
    QAction* home = add_action(
        *this, {.id = "manual.index", .text = tr("First page"), .icon = "start", .shortcut = tr("Alt+Home")});
    const QAction* find =
        add_action(*this, {.id = "manual.find", .text = search_->accessibleName(), .shortcut = QKeySequence::Find});
    const QAction* leave = add_action(*this, {.id = "manual.close", .text = tr("Close"), .shortcut = Qt::Key_Escape});
    connect(back, &QAction::triggered, view_, &ManualView::go_back);
    connect(view_, &ManualView::moved, back, [this, back] { back->setEnabled(view_->can_go_back()); });
    connect(home, &QAction::triggered, this, [this] { open_at(manual_index); });
    connect(find, &QAction::triggered, search_, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    connect(leave, &QAction::triggered, this, &QWidget::close);

    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    places_->setWordWrap(true);
    places_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    places_->setStyleSheet("QListView::item { padding: 3px 6px; border: none; }"
                           "QListView::item:selected { background: palette(highlight); color: palette(text); }");

    auto* row = new QHBoxLayout;
    row->addWidget(tool_button(back));
    row->addWidget(tool_button(home));
    row->addWidget(search_, 1);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(places_, 1);
    return side;
}

void ManualWindow::open_at(const QString& link) {
    show();
    raise();
    activateWindow();
    search_->clear();
    view_->go_to(QUrl(link));
    view_->setFocus();
}

bool ManualWindow::focusNextPrevChild(bool is_forward) {
    return focus_next_in_layout(*this, is_forward);
}

void ManualWindow::list_contents() {
    for (const ManualChapter& chapter : manual_contents()) {
        places_->addItem(inert_item(chapter.title));
        for (const ManualPlace& page : chapter.pages) {
            places_->addItem(item_for(page));
        }
    }
    mark_current_page();
}

void ManualWindow::list_results() {
    const QSignalBlocker silence(places_);
    const QStringList words = search_->text().simplified().split(u' ', Qt::SkipEmptyParts);
    places_->clear();
    places_->scrollToTop();
    view_->highlight(words);
    if (words.isEmpty()) {
        list_contents();
        return;
    }
    for (const ManualPlace& place : search_manual(words)) {
        places_->addItem(item_for(place));
    }
    if (places_->count() == 0) {
        places_->addItem(inert_item(tr("No section has all of these words")));
    }
}

/// The index links whole pages and the search links sections, so this finds nothing among results.
void ManualWindow::mark_current_page() {
    const QSignalBlocker silence(places_);
    for (int row = 0; row < places_->count(); ++row) {
        if (places_->item(row)->data(link_role) == QVariant(QUrl(view_->page()))) {
            places_->setCurrentItem(places_->item(row));
        }
    }
}

} // namespace verbena
