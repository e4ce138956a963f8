// The list of pages at the side, and the page that is showing.
#pragma once

#include "controls/page.h"
#include "document/document.h"

#include <functional>
#include <map>

class QBoxLayout;
class QListWidget;

namespace verbena {

class PageRoom;

class PageStack : public QWidget {
    Q_OBJECT

public:
    /// `banner` goes below the page.
    PageStack(Page* start_page, QWidget* banner, QWidget* parent = nullptr);

    /// Offers the pages of a project, or with null deletes them.
    void set_document(Document* document);

    /// A page is made when it is first needed, so that a project opens at the cost of one page.
    Page& page(PageId id);
    /// False if all are there.
    bool make_another_page();
    void make_all_pages();
    /// Deletes the project's pages, calls `change`, and shows the same page and tabs again. Pages measure their type
    /// once, when they are made.
    void remake_pages(const std::function<void()>& change);

    /// What the user has typed and chosen on each page and the project does not store: the property `scratch` of each
    /// widget that has one, by the widget's name.
    using Scratch = std::map<PageId, QVariantMap>;
    Scratch scratch() const;
    void restore(const Scratch& kept);

    /// A narrow list has only the pages' icons.
    void set_list_narrow(bool is_narrow);
    void put_above(QWidget* strip);

    PageId current() const;
    /// Does nothing for a page that needs a project while none is open.
    void show_page(PageId page);

Q_SIGNALS:
    /// Comes before the next page shows.
    void leaving_page();
    void page_made(verbena::PageId id, verbena::Page& page);

private:
    bool offers(PageId page) const { return page == PageId::start || document_ != nullptr; }
    void adopt(PageId id, Page* page);
    void lay_out_list();

    Document* document_ = nullptr;
    QListWidget* list_;
    bool is_list_narrow_ = false;
    QBoxLayout* column_;
    PageRoom* stack_;
    std::map<PageId, Page*> pages_;
};

} // namespace verbena
