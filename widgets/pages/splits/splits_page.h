// The Splits page: what cutting entries into parts does to one of them, and to the corpus.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QLabel;
class QStackedWidget;

namespace verbena {

class EntrySplitView;
class ModelChooser;
class Segmented;
class StudyView;

class SplitsPage : public Page {
    Q_OBJECT

public:
    explicit SplitsPage(Document& document, QWidget* parent = nullptr);

    bool is_ready() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Scope : std::uint8_t { entry, corpus };

    QWidget* make_detail();
    void add_actions();
    void show_scope(Scope scope);
    void follow_model();
    void offer_likeliest_model();
    void show_totals();

    Document* document_;
    ModelChooser* model_;
    Segmented* scope_;
    QLabel* totals_;
    EntrySplitView* entry_;
    StudyView* study_;
    QStackedWidget* views_;
    QWidget* entry_list_ = nullptr;
    /// What the page last chose by itself. It chooses again only while the user has kept that.
    QString offered_;
};

} // namespace verbena
