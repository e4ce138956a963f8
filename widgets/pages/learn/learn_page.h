// The Learn page: tabs that show how a model writes and how its texts are scored.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QTabWidget;

namespace verbena {

class PageHeading;

class LearnPage : public Page {
    Q_OBJECT

public:
    explicit LearnPage(Document& document, QWidget* parent = nullptr);

private:
    void add_tabs();
    /// The playground, the views inside the model and the probes, which share their triples and models.
    void add_model_tabs();
    /// The action `learn.show_ID` shows the tab. So does each of the tab's own actions, which join the page's.
    void add_tab(QWidget* tab, const QString& id, const QString& title, const QString& purpose);

    Document* document_;
    PageHeading* heading_;
    QTabWidget* tabs_;
};

} // namespace verbena
