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
#include "window/page_names.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace verbena {
namespace {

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

} // namespace

PageStack::PageStack(Page* start_page, QWidget* banner, QWidget* parent)
    : QWidget(parent), list_(named(new QListWidget, "page_list", tr("Pages"))), stack_(new QStackedWidget) {
    list_->setIconSize({18, 18});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    int widest = 0;
    for (const PageId id : all_pages) {
        auto* item = new QListWidgetItem(themed_icon(to_qt(name_of(id))), page_title(id), list_);
        item->setSizeHint({0, fontMetrics().height() + 21});
        widest = std::max(widest, fontMetrics().horizontalAdvance(page_title(id)));
    }
    list_->setFixedWidth(widest + 76);

    // Below the page, a banner that comes or goes moves nothing that the user is about to click.
    auto* column = new QVBoxLayout;
    column->addWidget(stack_, 1);
    column->addWidget(banner);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(list_);
    row->addLayout(column, 1);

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

void PageStack::make_all_pages() {
    for (const PageId id : all_pages) {
        if (offers(id)) {
            page(id);
        }
    }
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
