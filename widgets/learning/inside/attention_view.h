// Where the model looked while it wrote each word: at which triples, and for one word, at which tokens of the prompt.
#pragma once

#include "actions/inside/insight.h"
#include "corpus/entry.h"

#include <QWidget>

class QComboBox;

namespace verbena {

class AttentionGrid;
class Plot;
class TokenFlow;

class AttentionView : public QWidget {
    Q_OBJECT

public:
    AttentionView();

    void set_insight(const std::shared_ptr<const Insight>& insight, std::vector<Triple> triples);
    /// The one that has the focus, or else the grid.
    Plot& plot() const;
    /// From 0. Nothing stands for the mean of all.
    std::optional<std::size_t> layer() const;
    /// For whoever lays out the view's tools.
    QComboBox* layer_chooser() const { return layer_; }

private:
    void list_layers();
    void show_layer();
    void select(std::size_t word);

    std::shared_ptr<const Insight> insight_;
    std::vector<Triple> triples_;
    std::optional<std::size_t> selected_;
    QComboBox* layer_;
    AttentionGrid* grid_;
    TokenFlow* source_;
};

} // namespace verbena
