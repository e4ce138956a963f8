#include "window/page_stack.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "pages/compare/compare_page.h"
#include "pages/corpus/corpus_page.h"
#include "pages/prompts/prompts_page.h"
#include "pages/splits/splits_page.h"
#include "pages/train/train_page.h"
#include "style/icons.h"
#include "window/page_names.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace verbena {

PageStack::PageStack(Page* start_page, QWidget* banner, QWidget* parent)
    : QWidget(parent),
      list_(named(new QListWidget, "page_list", tr("Pages"))),
      stack_(new QStackedWidget),
      pages_{{PageId::start, start_page}} {
    list_->setIconSize({18, 18});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    int widest = 0;
    for (const PageId page : all_pages) {
        auto* item = new QListWidgetItem(themed_icon(to_qt(name_of(page))), page_title(page), list_);
        item->setSizeHint({0, fontMetrics().height() + 21});
        widest = std::max(widest, fontMetrics().horizontalAdvance(page_title(page)));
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
        stack_->setCurrentWidget(pages_.at(current()));
    });
    set_document(nullptr);
}

void PageStack::set_document(Document* document) {
    if (document != nullptr) {
        pages_.insert({{PageId::corpus, new CorpusPage(*document)},
                       {PageId::prompts, new PromptsPage(*document)},
                       {PageId::splits, new SplitsPage(*document)},
                       {PageId::train, new TrainPage(*document)},
                       {PageId::compare, new ComparePage(*document)}});
    }
    for (const auto& [id, page] : pages_) {
        named(page, "page." + to_qt(name_of(id)), page_title(id));
        if (stack_->indexOf(page) < 0) {
            stack_->addWidget(page);
        }
    }
    if (document == nullptr) {
        show_page(PageId::start);
        while (pages_.size() > 1) {
            delete pages_.extract(std::prev(pages_.end())).mapped();
        }
    }
    for (const PageId page : all_pages) {
        QListWidgetItem* item = list_->item(static_cast<int>(page));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, pages_.contains(page)));
    }
}

PageId PageStack::current() const {
    return static_cast<PageId>(std::max(list_->currentRow(), 0));
}

void PageStack::show_page(PageId page) {
    if (pages_.contains(page)) {
        list_->setCurrentRow(static_cast<int>(page));
    }
}

} // namespace verbena
