// The list of pages at the side, and the page that is showing.
#pragma once

#include "controls/page.h"
#include "document/document.h"

#include <map>

class QListWidget;
class QStackedWidget;

namespace verbena {

class PageStack : public QWidget {
    Q_OBJECT

public:
    /// `banner` goes below the page.
    PageStack(Page* start_page, QWidget* banner, QWidget* parent = nullptr);

    /// Makes the pages of a project, or with null deletes them.
    void set_document(Document* document);
    const std::map<PageId, Page*>& pages() const { return pages_; }

    PageId current() const;
    /// Does nothing for a page that needs a project while none is open.
    void show_page(PageId page);

Q_SIGNALS:
    /// Comes before the next page shows.
    void leaving_page();

private:
    QListWidget* list_;
    QStackedWidget* stack_;
    std::map<PageId, Page*> pages_;
};

} // namespace verbena
