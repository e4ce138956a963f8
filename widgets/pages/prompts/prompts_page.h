// The Prompts page: a template and what it makes of the selected entry, its dictionary, and the corpus's tokens.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QTabWidget;

namespace verbena {

class PromptReading;
class PromptsSideBySide;
class TemplatePane;

class PromptsPage : public Page {
    Q_OBJECT

public:
    explicit PromptsPage(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QAction* add_visit(const QString& id, const QString& title);
    /// `visit` and `tools` bring the tab to the front.
    void add_tab(QAction* visit, QWidget* content, const QList<QAction*>& tools);
    void show_prompts();

    Document* document_;
    QTabWidget* tabs_;
    TemplatePane* template_;
    PromptReading* reading_ = nullptr;
    PromptsSideBySide* side_by_side_ = nullptr;
};

} // namespace verbena
