// The Compare page: one system against a baseline and among all others, in views whose numbers open their entries.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QStackedWidget;
class QTabWidget;

namespace verbena {

class CompareTab;
class EmptyState;
class ExportActions;
class PageHeading;
class ReadingTab;
class Standings;
class SystemActions;

struct Visit;

class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Document& document, QWidget* parent = nullptr);

    bool is_ready() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_tabs();
    QAction* add_tab(CompareTab* tab, const QString& id, const QString& title, const QString& purpose);
    void add_heading_controls();
    CompareTab& current_tab() const;
    void show_state();
    void follow_tab();
    void open_entries(const Visit& visit);

    Standings* standings_;
    PageHeading* heading_;
    QTabWidget* tabs_;
    QStackedWidget* stack_;
    ReadingTab* reading_ = nullptr;
    SystemActions* system_actions_ = nullptr;
    ExportActions* export_actions_ = nullptr;
    EmptyState* empty_state_ = nullptr;
    /// The tab that the opened entries came from.
    QWidget* origin_ = nullptr;
};

} // namespace verbena
