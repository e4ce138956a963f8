#include "window/page_stack.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "pages/compare/compare_page.h"
#include "pages/corpus/corpus_page.h"
#include "pages/correct/correct_page.h"
#include "pages/learn/learn_page.h"
#include "pages/prompts/prompts_page.h"
#include "pages/rate/rate_page.h"
#include "pages/splits/splits_page.h"
#include "pages/train/train_page.h"
#include "style/icons.h"
#include "style/theme.h"
#include "window/page_names.h"
#include "window/page_room.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>

namespace verbena {
namespace {

constexpr auto scratch_property = "scratch";

Page* new_project_page(PageId id, Document& document) {
    switch (id) {
    case PageId::prompts:
        return new PromptsPage(document);
    case PageId::splits:
        return new SplitsPage(document);
    case PageId::train:
        return new TrainPage(document);
    case PageId::compare:
        return new ComparePage(document);
    case PageId::correct:
        return new CorrectPage(document);
    case PageId::rate:
        return new RatePage(document);
    case PageId::learn:
        return new LearnPage(document);
    default:
        return new CorpusPage(document);
    }
}

/// The page's rows of tabs by name.
std::vector<std::pair<QString, QTabBar*>> tab_bars_of(const QWidget& page) {
    std::vector<std::pair<QString, QTabBar*>> bars;
    for (QTabBar* bar : page.findChildren<QTabBar*>()) {
        const bool is_in_tab_widget = qobject_cast<QTabWidget*>(bar->parentWidget()) != nullptr;
        bars.emplace_back(is_in_tab_widget ? bar->parentWidget()->objectName() : bar->objectName(), bar);
    }
    return bars;
}

} // namespace

PageStack::PageStack(Page* start_page, QWidget* banner, QWidget* parent)
    : QWidget(parent),
      list_(named(new QListWidget, "page_list", tr("Pages"))),
      column_(new QVBoxLayout),
      stack_(new PageRoom) {
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const PageId id : all_pages) {
        (new QListWidgetItem(themed_icon(to_qt(name_of(id))), {}, list_))
            ->setData(Qt::AccessibleTextRole, page_title(id));
    }
    lay_out_list();
    on_theme_change(this, [this] { lay_out_list(); });

    // Below the page, a banner that comes or goes moves nothing that the user is about to click.
    column_->addWidget(stack_->in_scroll_area(), 1);
    column_->addWidget(banner);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(list_);
    row->addLayout(column_, 1);

    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        Q_EMIT leaving_page();
        stack_->setCurrentWidget(&page(current()));
    });
    adopt(PageId::start, start_page);
    set_document(nullptr);
}

void PageStack::set_document(Document* document) {
    document_ = document;
    if (document == nullptr) {
        show_page(PageId::start);
        while (pages_.size() > 1) {
            delete pages_.extract(std::prev(pages_.end())).mapped();
        }
    }
    for (const PageId page : all_pages) {
        QListWidgetItem* item = list_->item(static_cast<int>(page));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, offers(page)));
    }
}

Page& PageStack::page(PageId id) {
    if (!pages_.contains(id)) {
        adopt(id, new_project_page(id, *document_));
        Q_EMIT page_made(id, *pages_.at(id));
    }
    return *pages_.at(id);
}

bool PageStack::make_another_page() {
    const auto* missing =
        std::ranges::find_if(all_pages, [this](PageId id) { return offers(id) && !pages_.contains(id); });
    if (missing != all_pages.end()) {
        page(*missing);
    }
    return missing != all_pages.end();
}

void PageStack::make_all_pages() {
    while (make_another_page()) {
    }
}

void PageStack::remake_pages(const std::function<void()>& change) {
    const PageId shown = current();
    std::map<QString, int> tabs;
    for (const auto& [name, bar] : tab_bars_of(page(shown))) {
        tabs[name] = bar->currentIndex();
    }
    Document* document = document_;
    Q_EMIT leaving_page();
    set_document(nullptr);
    change();
    set_document(document);
    show_page(shown);
    for (const auto& [name, bar] : tab_bars_of(page(shown))) {
        bar->setCurrentIndex(tabs[name]);
    }
}

PageStack::Scratch PageStack::scratch() const {
    Scratch kept;
    for (const auto& [id, made] : pages_) {
        for (const QWidget* part : made->findChildren<QWidget*>()) {
            if (const QVariant value = part->property(scratch_property); value.isValid()) {
                kept[id][part->objectName()] = value;
            }
        }
    }
    return kept;
}

void PageStack::restore(const Scratch& kept) {
    for (const auto& [id, values] : kept) {
        for (const auto& [name, value] : values.asKeyValueRange()) {
            page(id).findChild<QWidget*>(name)->setProperty(scratch_property, value);
        }
    }
}

void PageStack::set_list_narrow(bool is_narrow) {
    is_list_narrow_ = is_narrow;
    lay_out_list();
}

void PageStack::put_above(QWidget* strip) {
    column_->insertWidget(0, strip);
}

void PageStack::lay_out_list() {
    const QFontMetrics metrics(QApplication::font());
    const int icon = std::max(18, metrics.height());
    int widest = 0;
    for (const PageId id : all_pages) {
        QListWidgetItem* item = list_->item(static_cast<int>(id));
        item->setText(is_list_narrow_ ? QString() : page_title(id));
        item->setToolTip(is_list_narrow_ ? page_title(id) : QString());
        item->setSizeHint({0, metrics.height() + 21});
        widest = std::max(widest, metrics.horizontalAdvance(page_title(id)));
    }
    list_->setIconSize({icon, icon});
    list_->setFixedWidth(icon + (is_list_narrow_ ? 35 : widest + 58));
}

void PageStack::adopt(PageId id, Page* page) {
    pages_.emplace(id, named(page, "page." + to_qt(name_of(id)), page_title(id)));
    stack_->addWidget(page);
}

PageId PageStack::current() const {
    return static_cast<PageId>(std::max(list_->currentRow(), 0));
}

void PageStack::show_page(PageId page) {
    if (offers(page)) {
        list_->setCurrentRow(static_cast<int>(page));
    }
}

} // namespace verbena
