#include "pages/start/start_page.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/two_line_delegate.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "style/icons.h"
#include "style/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QShortcut>

#include <algorithm>

namespace verbena {
namespace {

QLayout* welcome() {
    auto* logo = new QLabel;
    logo->setPixmap(application_icon().pixmap(52));
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(logo);
    row->addWidget(new PageHeading(StartPage::tr("Welcome to Verbena"),
                                   StartPage::tr("Turn facts into text in many languages, and see how well it went.")),
                   1);
    return row;
}

QWidget* way_to_start(const QString& title, const QString& explanation, std::initializer_list<QWidget*> buttons) {
    auto* row = new QHBoxLayout;
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    row->addStretch();

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(18, 16, 18, 18);
    column->setSpacing(8);
    column->addWidget(plain_label(title, TextRole::section));
    column->addWidget(plain_paragraph(explanation, TextRole::muted));
    column->addStretch();
    column->addSpacing(4);
    column->addLayout(row);
    return in_card(content);
}

} // namespace

StartPage::StartPage(const Openers& openers, QWidget* parent)
    : Page(parent),
      recent_(named(new QListWidget, "recent_projects", tr("Recent projects"))),
      recent_section_(titled_section(tr("Recent projects"), recent_)) {
    recent_->setItemDelegate(new TwoLineDelegate(recent_));
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setCursor(Qt::PointingHandCursor);
    const auto open_current = [this] {
        if (const QListWidgetItem* item = recent_->currentItem(); item != nullptr) {
            Q_EMIT project_chosen(to_path(item->data(TwoLineDelegate::detail_role).toString()));
        }
    };
    connect(recent_, &QListWidget::itemClicked, this, open_current);
    new QShortcut(Qt::Key_Return, recent_, this, open_current, Qt::WidgetShortcut);

    auto* ways = new QHBoxLayout;
    ways->setSpacing(14);
    ways->addWidget(way_to_start(tr("Try the sample"),
                                 tr("A small, model-written corpus in six languages. Edit it, train a tiny model and "
                                    "compare the results, all without a network."),
                                 {push_button(openers.sample, Emphasis::primary)}),
                    1);
    ways->addWidget(way_to_start(tr("Open your own data"),
                                 tr("XML, JSON, tables or a ZIP archive, with references and outputs if you have "
                                    "them. You can also drop them on this window. Your files stay as they are."),
                                 {push_button(openers.files), push_button(openers.folder)}),
                    1);

    auto* content = new QWidget;
    const auto limit_width = [content] { content->setMaximumWidth(QFontMetrics(QApplication::font()).height() * 45); };
    limit_width();
    on_theme_change(this, limit_width);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(20);
    column->addStretch(2);
    column->addLayout(welcome());
    column->addLayout(ways);
    column->addWidget(recent_section_);
    column->addStretch(3);

    auto* centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addWidget(content, 1);
    centred->addStretch();
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const std::filesystem::path& folder : recent_projects()) {
        auto* item = new QListWidgetItem(path_text(folder.filename()), recent_);
        item->setData(TwoLineDelegate::detail_role, path_text(folder));
    }
    recent_section_->setHidden(recent_->count() == 0);
    recent_->setFixedHeight(std::min(recent_->count(), 5) * std::max(recent_->sizeHintForRow(0), 0) + 4);
}

} // namespace verbena
