// The corpus's problems, by kind. Each opens its entries.
#pragma once

#include "browse/problems.h"
#include "surveys/survey.h"

class QStackedWidget;

namespace verbena {

class TextTable;

class ProblemsView : public Survey {
    Q_OBJECT

public:
    /// Its action becomes `page`'s.
    ProblemsView(Document& document, QWidget& page);
    ~ProblemsView() override;
    Q_DISABLE_COPY_MOVE(ProblemsView)

private:
    void compute() override;
    void check_facts(std::vector<CorpusProblem> others);
    void show_problems(std::vector<CorpusProblem> problems);
    void show_kind(std::size_t row);
    void open_problems(std::span<const CorpusProblem> problems) const;
    void overrule();

    QStackedWidget* stack_;
    TextTable* kinds_;
    TextTable* table_;
    /// A list for each kind that was found.
    std::vector<std::vector<CorpusProblem>> groups_;
    std::size_t shown_group_ = 0;
    /// The row to come back to once a verdict that was overridden has left the list.
    std::optional<int> resumed_row_;
};

} // namespace verbena
