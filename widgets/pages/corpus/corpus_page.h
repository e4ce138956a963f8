// The Corpus page: the entries, and the selected one's triples, graph, links and texts.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QStackedWidget;
class QTabBar;

namespace verbena {

class LinkTable;
class PageHeading;
class TripleTable;

class CorpusPage : public Page {
    Q_OBJECT

public:
    explicit CorpusPage(Document& document, QWidget* parent = nullptr);

private:
    QWidget* make_tables();
    void show_entry();

    Document* document_;
    PageHeading* heading_;
    QTabBar* tabs_;
    QStackedWidget* tables_;
    TripleTable* triples_;
    LinkTable* links_;
};

} // namespace verbena
