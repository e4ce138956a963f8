// The beam tree, with the controls that step through it.
#pragma once

#include "actions/inside/insight.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QSlider;

namespace verbena {

class BeamTree;
class Plot;

class SearchView : public QWidget {
    Q_OBJECT

public:
    SearchView();

    void set_insight(const std::shared_ptr<const Insight>& insight);
    Plot& plot() const;

Q_SIGNALS:
    void opening_chosen(const verbena::Tokens& opening);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void show_step();
    void scroll_to_step();
    void advance();
    void set_playing(bool is_playing);

    std::shared_ptr<const Insight> insight_;
    BeamTree* tree_;
    QScrollArea* scroller_ = nullptr;
    QSlider* step_;
    QLabel* caption_;
    QAction* back_;
    QAction* forward_;
    QAction* play_;
    QTimer player_;
};

} // namespace verbena
