// The text's words, and below each how its attention is shared among the triples. It wraps, as a musical score does.
#pragma once

#include "actions/inside/insight.h"
#include "corpus/entry.h"
#include "learning/inside/tiled_plot.h"

namespace verbena {

/// Each word, with the column below it, is a mark.
class AttentionGrid : public TiledPlot {
    Q_OBJECT

public:
    const std::vector<AttendingWord>& words() const { return words_; }
    void set_attention(std::vector<Triple> triples, std::vector<AttendingWord> words);
    void select(std::optional<std::size_t> word);

protected:
    std::vector<QRectF> lay_out() override;
    void draw(QPainter& painter, std::optional<std::size_t> lit) const override;
    QString tooltip_of(std::size_t mark) const override;

private:
    double row_height() const { return line_height() + 3; }
    QRectF row_of(const QRectF& tile, std::size_t row) const;
    void draw_names(QPainter& painter, const QRectF& first_tile) const;
    void draw_word(QPainter& painter, std::size_t mark) const;

    std::vector<Triple> triples_;
    std::vector<AttendingWord> words_;
    /// Of the rows: the triples, and then the rest of the prompt.
    QStringList names_;
    double greatest_share_ = 0;
    std::optional<std::size_t> selected_;
};

} // namespace verbena
