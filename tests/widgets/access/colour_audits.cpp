#include "audits.h"
#include "painted_text.h"
#include "style/contrast.h"

#include <QAbstractItemView>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>

#include <algorithm>
#include <map>

namespace verbena {
namespace {

/// The commonest colour in `region`, other than the letters' own.
std::optional<QColor> paper_in(const QImage& picture, const QRegion& region, const QColor& ink) {
    std::map<QRgb, int> counts;
    for (const QRect& part : region& picture.rect()) {
        // Some rows tell as much as all.
        for (int y = part.top(); y <= part.bottom(); y += 4) {
            for (int x = part.left(); x <= part.right(); x += 1 + (part.width() / 40)) {
                ++counts[picture.pixel(x, y)];
            }
        }
    }
    counts.erase(ink.rgb());
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return commonest != counts.end() && commonest->second > 4 ? std::optional<QColor>(commonest->first) : std::nullopt;
}

QColor laid_over(const QColor& ink, const QColor& paper) {
    const auto mix = [share = ink.alphaF()](float top, float bottom) { return (top * share) + (bottom * (1 - share)); };
    return QColor::fromRgbF(mix(ink.redF(), paper.redF()), mix(ink.greenF(), paper.greenF()),
                            mix(ink.blueF(), paper.blueF()));
}

QStringList faint_texts(QWidget& widget, const QImage& picture, QPoint corner) {
    const QColor disabled = QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    QStringList faults;
    for (const PaintedRun& run : text_painted_by(widget)) {
        const std::optional<QColor> paper = paper_in(picture, run.shown.translated(corner), run.ink);
        if (paper && run.ink.rgba() != disabled.rgba()) {
            const QColor ink = laid_over(run.ink, *paper);
            if (contrast_between(ink, *paper) < least_text_contrast) {
                faults.append(describe_widget(widget) + " writes " + ink.name() + " on " + paper->name());
            }
        }
    }
    return faults;
}

bool has_faint_edge(const QWidget& widget, const QImage& picture, QPoint corner) {
    const auto* field = qobject_cast<const QLineEdit*>(&widget);
    if (field == nullptr || !field->hasFrame() || field->visibleRegion().boundingRect() != field->rect()) {
        return false;
    }
    const QPoint edge = corner + QPoint(widget.width() / 2, widget.height() - 1);
    return contrast_between(picture.pixel(edge), picture.pixel(edge - QPoint(0, 2))) < least_shape_contrast;
}

bool is_only_tinted(const QTextCharFormat& format) {
    return format.background().style() != Qt::NoBrush && format.underlineStyle() == QTextCharFormat::NoUnderline &&
           !format.fontStrikeOut() && !format.fontItalic() && format.fontWeight() <= QFont::Normal;
}

/// A tint behind a whole paragraph is decoration, and one behind some of its words says something of them.
template <typename Editor>
bool has_only_tinted_words(const QWidget& widget) {
    const auto* editor = qobject_cast<const Editor*>(&widget);
    if (editor == nullptr) {
        return false;
    }
    for (QTextBlock block = editor->document()->begin(); block.isValid(); block = block.next()) {
        const QList<QTextLayout::FormatRange> runs = block.textFormats();
        if (runs.size() > 1 && std::ranges::any_of(runs, is_only_tinted, &QTextLayout::FormatRange::format)) {
            return true;
        }
    }
    return std::ranges::any_of(editor->extraSelections(), is_only_tinted, &QTextEdit::ExtraSelection::format);
}

/// Two rows that read the same, and have different colours.
bool has_only_coloured_rows(const QWidget& widget) {
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    const QAbstractItemModel* model = view != nullptr && is_control(widget) ? view->model() : nullptr;
    std::map<QStringList, QStringList> colours_of;
    for (int row = 0; model != nullptr && row < std::min(model->rowCount(), 200); ++row) {
        QStringList words;
        QStringList colours;
        for (int column = 0; model->hasIndex(row, column); ++column) {
            const QModelIndex cell = model->index(row, column);
            words << cell.data().toString() << cell.data(Qt::FontRole).toString();
            colours << cell.data(Qt::ForegroundRole).value<QBrush>().color().name()
                    << cell.data(Qt::BackgroundRole).value<QBrush>().color().name();
        }
        if (colours_of.emplace(words, colours).first->second != colours) {
            return true;
        }
    }
    return false;
}

} // namespace

QStringList contrast_faults(QWidget& window) {
    const QImage picture = window.grab().toImage();
    QStringList faults;
    for (QWidget* widget : shown_widgets(window) + QWidgetList{&window}) {
        const QPoint corner = widget->mapTo(&window, QPoint());
        if (widget->isEnabled()) {
            faults.append(faint_texts(*widget, picture, corner));
        }
        if (widget->isEnabled() && has_faint_edge(*widget, picture, corner)) {
            faults.append(describe_widget(*widget) + " has a faint edge");
        }
    }
    return faults;
}

QStringList colour_faults(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : shown_widgets(window)) {
        if (has_only_tinted_words<QTextEdit>(*widget) || has_only_tinted_words<QPlainTextEdit>(*widget) ||
            has_only_coloured_rows(*widget)) {
            faults.append(describe_widget(*widget) + " says something by colour alone");
        }
    }
    return faults;
}

} // namespace verbena
