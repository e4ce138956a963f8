#include "learning/inside/beam_tree.h"

#include "document/qt_text.h"
#include "learning/sandbox/inside_wording.h"
#include "style/colors.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

QString search_score_text(double score) {
    return QLocale().toString(score, 'f', 2).replace(u'-', u'−');
}

QString fate_explanation(const SearchNode& node) {
    if (node.fate == Fate::finished) {
        return BeamTree::tr("The text ends here. Of the finished texts, the best score per token wins.");
    }
    return node.fate == Fate::kept ? BeamTree::tr("It is among the best of its step, so it goes on.")
                                   : BeamTree::tr("It was dropped, because others scored better.");
}

} // namespace

void BeamTree::set_insight(std::shared_ptr<const Insight> insight) {
    insight_ = std::move(insight);
    rows_ = tree_rows(insight_->steps);
    show_steps(insight_->steps.size());
}

void BeamTree::show_steps(std::size_t count) {
    shown_ = std::min(count, insight_->steps.size());
    marks_.clear();
    for (std::size_t step = shown_; step-- > 0;) {
        const SearchStep& nodes = insight_->steps[step];
        const std::size_t first_of_step_before = marks_.size() + nodes.size();
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            const std::optional<std::size_t> parent = nodes[node].parent;
            marks_.push_back({.place = {.step = step, .node = node},
                              .parent = parent ? std::optional(first_of_step_before + *parent) : std::nullopt,
                              .leads = shows_all() && nodes[node].leads_to_winner});
        }
    }
    if (!shows_all() && !marks_.empty()) {
        for (std::optional<std::size_t> mark = 0; mark; mark = marks_[*mark].parent) {
            marks_[*mark].leads = true;
        }
    }
    retile();
}

std::vector<QRectF> BeamTree::lay_out() {
    const double tile_height = 2 * line_height() + 2;
    const double rows = static_cast<double>(std::max<std::size_t>(rows_.count, 1));
    const double tightest = tile_height + 4;
    const double row_height = std::clamp((height() - top_of_rows() - padding / 2) / rows, tightest, 1.7 * tile_height);
    const double gap = 1.8 * line_height();

    std::vector<QRectF> columns;
    columns.reserve(shown_);
    double left = padding + gap;
    for (std::size_t step = 0; step < shown_; ++step) {
        double widest = width_of(chance_text(0.999));
        for (const SearchNode& node : insight_->steps[step]) {
            widest = std::max(widest, bold_width_of(piece_label(node.piece)));
        }
        left = columns.emplace_back(left, top_of_rows(), widest + 10, tile_height).right() + gap;
    }
    std::vector<QRectF> placed;
    placed.reserve(marks_.size());
    for (const Mark& mark : marks_) {
        const auto row = static_cast<double>(rows_.of_nodes[mark.place.step][mark.place.node]);
        placed.push_back(columns[mark.place.step].translated(0, row * row_height));
    }
    setMinimumSize(qRound(left + width_for_texts()), qRound(top_of_rows() + rows * tightest + padding / 2));
    return placed;
}

void BeamTree::draw(QPainter& painter, std::optional<std::size_t> lit) const {
    for (std::size_t mark = 0; mark < mark_count(); ++mark) {
        draw_branch(painter, mark);
    }
    for (std::size_t mark = 0; mark < mark_count(); ++mark) {
        draw_node(painter, mark);
        if (marks_[mark].place.step + 1 == shown_) {
            draw_text_so_far(painter, mark);
        }
    }
    draw_headings(painter);
    draw_legend(painter);
    draw_halo(painter, lit);
}

void BeamTree::draw_branch(QPainter& painter, std::size_t mark) const {
    const auto right_of = [](const QRectF& tile) { return QPointF(tile.right(), tile.center().y()); };
    const Mark& child = marks_[mark];
    const QPointF root(padding + 3, top_of_rows() + tiles()[mark].height() / 2);
    const QPointF from = child.parent ? right_of(tiles()[*child.parent]) : root;
    const QPointF to(tiles()[mark].left(), tiles()[mark].center().y());
    const double middle = (from.x() + to.x()) / 2;
    QPainterPath branch(from);
    branch.cubicTo({middle, from.y()}, {middle, to.y()}, to);

    const bool is_dropped = node_of(child).fate == Fate::dropped;
    QColor ink = muted_color();
    ink.setAlphaF(is_dropped ? 0.55F : 0.9F);
    painter.strokePath(branch, child.leads
                                   ? QPen(accent_color(), 3)
                                   : QPen(ink, is_dropped ? 1 : 1.25, is_dropped ? Qt::DotLine : Qt::SolidLine));
    if (!child.parent) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent_color());
        painter.drawEllipse(root, 4, 4);
    }
}

void BeamTree::draw_frame(QPainter& painter, const QRectF& tile, Fate fate, bool leads) const {
    if (fate == Fate::dropped) {
        painter.setPen(QPen(muted_color(), 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
    } else {
        painter.setPen(leads ? QPen(accent_color(), 2) : QPen(muted_color(), 1));
        painter.setBrush(leads ? tint(accent_color()) : palette().color(QPalette::Window));
    }
    painter.drawRoundedRect(tile, corner_radius, corner_radius);
    if (fate == Fate::finished) {
        painter.fillRect(QRectF(tile.right() + 2.5, tile.top(), 3.5, tile.height()), text_color());
    }
}

void BeamTree::draw_node(QPainter& painter, std::size_t mark) const {
    const SearchNode& node = node_of(marks_[mark]);
    const QRectF tile = tiles()[mark];
    const QRectF line(tile.left(), tile.top() + 2, tile.width(), line_height());
    draw_frame(painter, tile, node.fate, marks_[mark].leads);
    if (marks_[mark].leads) {
        draw_bold_label(painter, line, piece_label(node.piece), text_color());
    } else {
        draw_label(painter, line, Qt::AlignHCenter, piece_label(node.piece),
                   node.fate == Fate::dropped ? muted_color() : text_color());
    }
    draw_label(painter, line.translated(0, line_height() - 2), Qt::AlignHCenter,
               chance_text(std::exp(node.log_probability)), muted_color());
}

void BeamTree::draw_text_so_far(QPainter& painter, std::size_t mark) const {
    const auto [step, place] = marks_[mark].place;
    const SearchNode& node = node_of(marks_[mark]);
    const QColor ink = node.fate == Fate::dropped ? muted_color() : text_color();
    const QRectF tile = tiles()[mark];
    const QRectF score(tile.right() + 8, tile.top(), width_of("−88.88"), tile.height());
    const QRectF words(score.right() + 12, tile.top(), width_for_texts() - score.width() - padding, tile.height());
    const QString text = to_qt(text_up_to(*insight_, step, place));
    draw_label(painter, score, Qt::AlignRight, search_score_text(node.score), ink);
    draw_label(painter, words, Qt::AlignLeft, fontMetrics().elidedText(text, Qt::ElideLeft, qRound(words.width()) - 2),
               ink);
}

void BeamTree::draw_headings(QPainter& painter) const {
    const double top = top_of_rows() - 1.25 * line_height();
    for (std::size_t mark = 0; mark < mark_count(); ++mark) {
        if (const Place place = marks_[mark].place; place.node == 0) {
            draw_label(painter, {tiles()[mark].left() - 12, top, tiles()[mark].width() + 24, line_height()},
                       Qt::AlignHCenter, tr("Step %1").arg(place.step + 1), muted_color());
        }
    }
    if (mark_count() > 0) {
        const QRectF score(tiles().front().right() + 8, top, width_of("−88.88"), line_height());
        draw_label(painter, score, Qt::AlignRight, tr("Score"), muted_color());
        draw_label(painter, {score.right() + 12, top, width_for_texts() / 2, line_height()}, Qt::AlignLeft,
                   tr("Text so far"), muted_color());
    }
}

void BeamTree::draw_legend(QPainter& painter) const {
    // On the screen it stays in view while the tree is scrolled.
    double left = padding - (painter.device() == this ? x() : 0);
    const auto add = [&](Fate fate, bool leads, const QString& meaning) {
        const QRectF sample(left, padding / 2 + 2, 1.3 * line_height(), line_height() - 4);
        draw_frame(painter, sample, fate, leads);
        left = sample.right() + (fate == Fate::finished ? 11 : 6);
        draw_label(painter, {left, padding / 2, width_of(meaning), line_height()}, Qt::AlignLeft, meaning,
                   text_color());
        left += width_of(meaning) + line_height();
    };
    add(Fate::kept, true, shows_all() ? tr("Winner") : tr("Best so far"));
    add(Fate::kept, false, tr("Kept"));
    add(Fate::dropped, false, tr("Dropped"));
    add(Fate::finished, false, tr("Finished"));
}

QString BeamTree::tooltip_of(std::size_t mark) const {
    const auto [step, place] = marks_.at(mark).place;
    const SearchNode& node = node_of(marks_[mark]);
    return QStringList{to_qt(text_up_to(*insight_, step, place)),
                       tr("The chance of this token is %1, after any repetition penalty. The score, %2, is the sum of "
                          "the logarithms of the chances so far.")
                           .arg(chance_text(std::exp(node.log_probability)), search_score_text(node.score)),
                       fate_explanation(node), tr("Click it, or press Enter, to make the model go on from here.")}
        .join(u'\n');
}

void BeamTree::keyPressEvent(QKeyEvent* event) {
    const int count = static_cast<int>(shown_);
    switch (event->key()) {
    case Qt::Key_Left:
        Q_EMIT step_count_requested(count - 1);
        break;
    case Qt::Key_Right:
        Q_EMIT step_count_requested(count + 1);
        break;
    case Qt::Key_Home:
        Q_EMIT step_count_requested(1);
        break;
    case Qt::Key_End:
        Q_EMIT step_count_requested(static_cast<int>(insight_->steps.size()));
        break;
    default:
        TiledPlot::keyPressEvent(event);
    }
}

void BeamTree::moveEvent(QMoveEvent* /*event*/) {
    update();
}

} // namespace verbena
