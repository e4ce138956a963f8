#include "editors/text_editor.h"

#include "controls/page_parts.h"
#include "document/qt_text.h"
#include "style/direction.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QMimeData>
#include <QtMath>

namespace verbena {
namespace {

QString with_newlines(QString text) {
    return text.replace(QChar::ParagraphSeparator, u'\n');
}

} // namespace

TextEditor::TextEditor(Height height, QWidget* parent) : QTextEdit(parent) {
    setAcceptRichText(false);
    setAcceptDrops(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(6);
    follow_text_direction(*document());

    connect(this, &QTextEdit::textChanged, this, &TextEditor::edited);
    if (height == Height::fitted) {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](const QSizeF& size) { setFixedHeight(qCeil(size.height()) + 2 * frameWidth()); });
    }
}

std::string TextEditor::content() const {
    return with_newlines(document()->toRawText()).toStdString();
}

void TextEditor::set_content(const std::string& content) {
    if (content != this->content()) {
        const QSignalBlocker silence(this);
        setPlainText(to_qt(content));
    }
}

bool TextEditor::event(QEvent* event) {
    return !offers_history_keys(*event) && QTextEdit::event(event);
}

void TextEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT finished();
    } else {
        QTextEdit::keyPressEvent(event);
    }
}

void TextEditor::focusOutEvent(QFocusEvent* event) {
    QTextEdit::focusOutEvent(event);
    Q_EMIT finished();
}

QMimeData* TextEditor::createMimeDataFromSelection() const {
    // Qt's own copy would turn no-break spaces into spaces.
    auto* copied = new QMimeData;
    copied->setText(with_newlines(textCursor().selectedText()));
    return copied;
}

} // namespace verbena
