#include "editors/code_editor.h"

#include "controls/context_menu.h"
#include "controls/page_parts.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/contrast.h"
#include "style/theme.h"

#include <QContextMenuEvent>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <Qsci/qscicommandset.h>

#include <algorithm>
#include <map>

namespace verbena {
namespace {

/// The first of those that Scintilla leaves to applications.
constexpr int problem_indicator = 8;

/// Scintilla wraps text, but not annotations.
QString wrapped(QString text, int columns) {
    const QRegularExpression line(QStringLiteral(R"((.{1,%1})(?: +|\n|\z))").arg(columns));
    return text.replace(line, "\\1\n").trimmed();
}

} // namespace

CodeEditor::CodeEditor(QWidget* parent) : QsciScintilla(parent) {
    setUtf8(true);
    setEolMode(EolUnix);
    setWrapMode(WrapWord);
    setMargins(0);
    setAcceptDrops(false);
    setExtraAscent(3);
    setExtraDescent(1);
    setAnnotationDisplay(AnnotationStandard);
    send(SCI_SETMARGINLEFT, 0, 8);
    send(SCI_SETMARGINRIGHT, 0, 8);
    // The project keeps the history.
    send(SCI_SETUNDOCOLLECTION, 0);
    // Ctrl+L is the window's.
    standardCommands()->find(QsciCommand::LineCut)->setKey(0);
    indicatorDefine(SquiggleIndicator, problem_indicator);

    apply_colors();
    on_theme_change(this, [this] { apply_colors(); });
    connect(this, &QsciScintillaBase::SCN_STYLENEEDED, this, &CodeEditor::highlight);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (!is_loading_) {
            Q_EMIT edited();
        }
    });
}

void CodeEditor::set_content(const std::string& content) {
    if (content != this->content()) {
        const QScopedValueRollback loading(is_loading_, true);
        setText(to_qt(content));
    }
}

void CodeEditor::show_problems(const std::vector<Problem>& problems) {
    send(SCI_SETINDICATORCURRENT, problem_indicator);
    send(SCI_INDICATORCLEARRANGE, 0, static_cast<std::size_t>(length()));
    clearAnnotations();
    std::map<int, QStringList> by_line;
    for (const Problem& problem : problems) {
        send(SCI_INDICATORFILLRANGE, problem.range.offset, problem.range.length);
        by_line[static_cast<int>(send(SCI_LINEFROMPOSITION, problem.range.offset))].append(problem.message);
    }
    for (const auto& [line, messages] : by_line) {
        annotate(line, wrapped(messages.join(u'\n'), columns()), static_cast<int>(Ink::problem));
    }
}

std::size_t CodeEditor::caret() const {
    return static_cast<std::size_t>(send(SCI_GETCURRENTPOS));
}

QRect CodeEditor::caret_rectangle() const {
    const auto x = static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, caret()));
    const auto y = static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, caret()));
    return {x, y, 1, textHeight(0)};
}

void CodeEditor::replace_around_caret(Range range, const std::string& before, const std::string& after) {
    send(SCI_SETSEL, range.offset, range.offset + range.length);
    replaceSelectedText(to_qt(before + after));
    send(SCI_GOTOPOS, range.offset + before.size());
}

bool CodeEditor::event(QEvent* event) {
    // Tab moves on, as it does from every other field.
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    const bool is_tab =
        event->type() == QEvent::KeyPress && (key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab);
    if (is_tab) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Scintilla's own would keep the focus
        return QWidget::focusNextPrevChild(key->key() == Qt::Key_Tab);
    }
    // Scintilla throws at a key that brings several letters, and drops one that needs two UTF-16 units.
    if (event->type() == QEvent::KeyPress && key->text().size() > 1) {
        SendScintilla(SCI_REPLACESEL, key->text().toUtf8().constData());
        return true;
    }
    return !offers_history_keys(*event) && QsciScintilla::event(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = context_menu(*this);
    menu->addAction(tr("Cut"), this, &CodeEditor::cut)->setEnabled(hasSelectedText());
    menu->addAction(tr("Copy"), this, &CodeEditor::copy)->setEnabled(hasSelectedText());
    menu->addAction(tr("Paste"), this, &CodeEditor::paste);
    menu->popup(event->globalPos());
}

long CodeEditor::send(unsigned message, std::size_t first, std::size_t second) const {
    return SendScintilla(message, first, static_cast<long>(second));
}

int CodeEditor::columns() const {
    const long ten_digits = SendScintilla(SCI_TEXTWIDTH, static_cast<std::uintptr_t>(STYLE_DEFAULT), "0123456789");
    return std::max(20, 10 * viewport()->width() / std::max(1, static_cast<int>(ten_digits)) - 6);
}

void CodeEditor::apply_colors() {
    const QPalette colors = QGuiApplication::palette();
    const QByteArray family = QFontInfo(QFontDatabase::systemFont(QFontDatabase::FixedFont)).family().toUtf8();
    SendScintilla(SCI_STYLESETFONT, static_cast<std::uintptr_t>(STYLE_DEFAULT), family.constData());
    send(SCI_STYLESETSIZE, STYLE_DEFAULT, static_cast<std::size_t>(QGuiApplication::font().pointSize()) + 1);
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, colors.color(QPalette::Text));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colors.color(QPalette::Base));
    send(SCI_STYLECLEARALL);

    const auto set_ink = [this](unsigned message, Ink ink, const QColor& color) {
        SendScintilla(message, static_cast<unsigned long>(ink), color);
    };
    set_ink(SCI_STYLESETFORE, Ink::name, legible(series_color(0)));
    set_ink(SCI_STYLESETFORE, Ink::keyword, accent_color());
    set_ink(SCI_STYLESETFORE, Ink::comment, muted_color());
    set_ink(SCI_STYLESETFORE, Ink::problem, error_color());
    set_ink(SCI_STYLESETBACK, Ink::problem, tint(error_color()));
    send(SCI_STYLESETBOLD, static_cast<std::size_t>(Ink::keyword), 1);

    setCaretForegroundColor(colors.color(QPalette::Text));
    setSelectionBackgroundColor(colors.color(QPalette::Highlight));
    resetSelectionForegroundColor();
    setIndicatorForegroundColor(error_color(), problem_indicator);
}

void CodeEditor::highlight() {
    const std::string all = content();
    std::string inks(all.size(), static_cast<char>(Ink::text));
    for (const auto& [range, ink] : highlights(all)) {
        inks.replace(range.offset, range.length, range.length, static_cast<char>(ink));
    }
    send(SCI_STARTSTYLING, 0);
    SendScintilla(SCI_SETSTYLINGEX, inks.size(), inks.c_str());
}

} // namespace verbena
