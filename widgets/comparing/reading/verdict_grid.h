// The triple-by-system grid. Pointing at a row tells which triple to light, and a key overrides a verdict.
#pragma once

#include "comparing/reading/verdict_model.h"
#include "controls/table_view.h"

namespace verbena {

class VerdictGrid : public TableView {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    VerdictGrid(Document& document, QWidget& page);

    void show_entry(const Entry& entry, const ShownTexts& texts);

    /// The triple under the pointer, or else the current one.
    std::optional<std::size_t> pointed_triple() const;
    /// Null while no row is current.
    const Triple* current_triple() const;

Q_SIGNALS:
    void pointed();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void add_actions(QWidget& page);
    void hover(std::optional<std::size_t> triple);
    void fit_columns();
    /// Null, with advice, unless a verdict is current.
    const ShownText* text_or_advice() const;
    void give(std::optional<Verdict> verdict);
    void flip();

    Document* document_;
    VerdictModel* model_;
    std::optional<std::size_t> hovered_;
};

} // namespace verbena
