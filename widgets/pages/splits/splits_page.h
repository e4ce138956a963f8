// The Splits page: how the selected entry is cut into parts, what a model reads for each, and what systems wrote.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QLabel;
class QStackedWidget;

namespace verbena {

class EmptyState;
class PartsView;

class SplitsPage : public Page {
    Q_OBJECT

public:
    explicit SplitsPage(Document& document, QWidget* parent = nullptr);

    bool is_ready() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void show_totals();
    void show_entry();
    void show_prompts(const Entry& entry);
    void show_outputs(const Entry& entry);

    Document* document_;
    QLabel* totals_;
    QLabel* prompt_name_;
    PartsView* prompts_;
    PartsView* outputs_;
    EmptyState* no_outputs_;
    QStackedWidget* outputs_or_none_;
};

} // namespace verbena
