#include "manual/manual_view.h"

#include "manual/manual_text.h"
#include "manual/typesetting.h"
#include "style/colors.h"
#include "style/contrast.h"
#include "style/theme.h"

#include <QDesktopServices>
#include <QKeyEvent>
#include <QPointer>
#include <QScrollBar>

#include <algorithm>

namespace verbena {

ManualView::ManualView() {
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::go_to);
    on_theme_change(this, [this] { show_again(here()); });
}

void ManualView::go_to(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    if (!page_.isEmpty()) {
        way_back_.push_back(here());
    }
    show_page(link.path().isEmpty() ? page_ : link.path());
    scrollToAnchor(link.fragment());
    Q_EMIT moved();
}

void ManualView::go_back() {
    if (can_go_back()) {
        show_again(way_back_.back());
        way_back_.pop_back();
        Q_EMIT moved();
    }
}

void ManualView::highlight(const QStringList& words) {
    highlighted_ = words;
    const QTextCharFormat marked = verbena::highlighted(tint(warning_color()));
    QList<ExtraSelection> selections;
    for (const QString& word : words) {
        // Single letters are everywhere.
        for (QTextCursor found = document()->find(word); word.size() > 1 && !found.isNull();
             found = document()->find(word, found)) {
            selections.append({.cursor = found, .format = marked});
        }
    }
    setExtraSelections(selections);
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name) {
    QImage image = QImage::fromData(manual_file(name.path()));
    if (image.isNull()) {
        return {};
    }
    const double shown_width = std::min(image.width(), image_width());
    image = image.scaledToWidth(qRound(shown_width * devicePixelRatioF()), Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    document()->addResource(QTextDocument::ImageResource, name, image);
    return image;
}

bool ManualView::focusNextPrevChild(bool next) {
    return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call): the parents stop at each link
}

void ManualView::keyPressEvent(QKeyEvent* event) {
    const bool is_forward = event->matches(QKeySequence::MoveToNextChar);
    if (is_forward || event->matches(QKeySequence::MoveToPreviousChar)) {
        QTextBrowser::focusNextPrevChild(is_forward);
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (image_width() != fitted_width_) {
        show_again(here());
    }
}

void ManualView::show_page(const QString& page) {
    page_ = page;
    fitted_width_ = image_width();
    setExtraSelections({});
    // A document that is in view would be laid out again for each cell that is added.
    auto* fresh = new QTextDocument(this);
    fresh->setDefaultFont(font());
    fresh->setUndoRedoEnabled(false);
    typeset_markdown(*fresh, QString::fromUtf8(manual_file(page_)));
    const QPointer<QTextDocument> stale = document();
    setDocument(fresh);
    delete stale;
    moveCursor(QTextCursor::Start);
    highlight(highlighted_);
}

void ManualView::show_again(const Stop& stop) {
    show_page(stop.page);
    // The scroll bar has its range only once the whole page is laid out.
    static_cast<void>(document()->size());
    verticalScrollBar()->setValue(stop.scrolled);
}

ManualView::Stop ManualView::here() const {
    return {.page = page_, .scrolled = verticalScrollBar()->value()};
}

/// In steps, so that dragging the window's edge seldom sets the page again.
int ManualView::image_width() const {
    constexpr int step = 40;
    return std::max(step, (viewport()->width() - 56) / step * step);
}

} // namespace verbena
