// An entry's parts and their triples, which are moved by dragging or by the keys.
#pragma once

#include "controls/buttons.h"
#include "pages/splits/part_rows.h"

#include <QListWidget>

namespace verbena {

/// It only asks for new parts, and shows what it is given. Its `actions()` are the moves.
class PartList : public QListWidget {
    Q_OBJECT

public:
    explicit PartList(QWidget* parent = nullptr);

    /// `check` is that of the parts' text, or null. Within one entry, the current triple or part stays current.
    void show_parts(const Entry& entry, const TripleParts& parts, const FactCheck* check);

Q_SIGNALS:
    void parts_wanted(const verbena::TripleParts& parts);

protected:
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void add_row(const QString& text, const QString& spoken, const PartPlace& place);
    void add_move(PartMove move, const ActionSpec& spec);
    void enable_moves();
    std::optional<PartPlace> current_place() const;
    PartPlace place_in_row(int row) const;
    int row_of(const PartPlace& place) const;
    PartPlace place_for_drop(const QPoint& point, bool is_part) const;
    void aim_at(std::optional<PartPlace> place);

    EntryId entry_{};
    TripleParts parts_;
    std::map<PartMove, QAction*> moves_;
    /// Where what is being dragged would go.
    std::optional<PartPlace> aim_;
};

} // namespace verbena
