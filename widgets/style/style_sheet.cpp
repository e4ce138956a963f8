#include "style/style_sheet.h"

#include "style/colors.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include <map>

namespace verbena {
namespace {

constexpr auto style_rules = R"(
QToolTip { color: palette(text); background: palette(base); border: 1px solid $border; padding: 4px; }
QMenuBar { background: palette(window); border-bottom: 1px solid $border; padding: 2px 4px; }
QMenuBar::item { padding: 6px 10px; border-radius: 5px; background: transparent; }
QMenuBar::item:selected { background: $hover; }
QMenu { background: palette(base); border: 1px solid $border; padding: 5px; }
QMenu::item { padding: 4px 24px 4px 10px; border-radius: 4px; }
QMenu::item:selected { background: palette(highlight); }
QMenu::item:disabled { color: $disabled; }
QMenu::icon, QMenu::indicator { left: 6px; }
QMenu::separator { height: 1px; background: $border; margin: 5px 6px; }
QStatusBar { border-top: 1px solid $border; }
QStatusBar::item { border: none; }

QLabel[role="title"] { font-size: $titlept; font-weight: 600; }
QLabel[role="section"] { font-weight: 600; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="warning"] { color: $warning; }
QLabel[role="error"] { color: $error; }

QFrame[card="true"] { background: palette(base); border: 1px solid $border; border-radius: 6px; }
QGroupBox { border: none; margin-top: 1.6em; font-weight: 600; }
QGroupBox::title { subcontrol-origin: margin; }
QScrollArea { border: none; }
QSplitter::handle { background: transparent; }
QSplitter::handle:horizontal { width: 12px; }
QSplitter::handle:vertical { height: 12px; }

QPushButton { background: palette(button); border: 1px solid $border; border-radius: 6px; padding: 5px 12px; }
QPushButton:hover, QToolButton:hover { background: $hover; }
QPushButton:pressed, QPushButton:checked, QToolButton:pressed, QToolButton:checked { background: palette(highlight); }
QPushButton[primary="true"] { background: $primary; border-color: $primary; color: white; font-weight: 600; }
QPushButton[primary="true"]:hover { background: $lit; }
QPushButton:disabled, QPushButton[primary="true"]:disabled {
    background: palette(window); border-color: $border; color: $disabled; }
QPushButton::menu-indicator {
    image: url(:/icons/chevron-down.svg); width: 14px; height: 14px; subcontrol-position: right center; right: 6px; }
QToolButton { background: transparent; border: 1px solid transparent; border-radius: 5px; padding: 3px; }
QToolButton:checked { border-bottom-color: $accent; }
QPushButton:focus, QToolButton:focus { border-color: $accent; outline: none; }
QPushButton[primary="true"]:focus { border: 2px solid $accent; padding: 4px 11px; background-clip: padding; }
QToolButton::menu-indicator { image: none; }
QLineEdit QToolButton { padding: 0; border: none; }

QLineEdit, QComboBox, QAbstractSpinBox {
    background: palette(base); border: 1px solid $border; border-radius: 6px; padding: 4px 7px; }
QLineEdit, QComboBox, QAbstractSpinBox { border-bottom-color: $field; }
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus { border-color: $accent; }
QLineEdit:disabled, QComboBox:disabled, QAbstractSpinBox:disabled {
    background: palette(window); border-color: $border; color: $disabled;
}
QLineEdit { lineedit-clear-button-icon: url(:/icons/close.svg); }
QAbstractItemView QLineEdit { border-radius: 0; padding: 0 3px; }
QComboBox { combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 22px; }
QComboBox::down-arrow { image: url(:/icons/chevron-down.svg); width: 14px; height: 14px; }
QComboBox QAbstractItemView { border-radius: 0; outline: none; }
QComboBox QAbstractItemView::item { border: none; padding: 3px 4px; }
QComboBox QAbstractItemView::item:selected { background: palette(highlight); color: palette(text); }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 20px; }
QAbstractSpinBox::up-arrow { image: url(:/icons/chevron-up.svg); width: 12px; height: 12px; }
QAbstractSpinBox::down-arrow { image: url(:/icons/chevron-down.svg); width: 12px; height: 12px; }

QAbstractItemView, QTextEdit, QPlainTextEdit, QGraphicsView, QsciScintilla {
    background: palette(base); border: 1px solid $border; border-radius: 6px; }
QTextEdit[readOnly="false"], QPlainTextEdit[readOnly="false"], QsciScintilla { border-bottom-color: $field; }
QAbstractItemView:focus, QTextEdit:focus, QPlainTextEdit:focus, QGraphicsView:focus, QsciScintilla:focus {
    border-color: $accent;
}
QAbstractItemView { selection-background-color: palette(highlight); selection-color: palette(text); gridline-color: $hover; }
QsciScintilla { padding: 3px 2px; }
#triples::item, #links::item { border: none; padding: 0 4px; }
#triples::item:selected, #links::item:selected { background: palette(highlight); color: palette(text); }
#triples QHeaderView::section, #links QHeaderView::section { padding-left: 7px; }
QHeaderView { background: transparent; border: none; border-radius: 0; }
QHeaderView::section {
    background: transparent; color: $muted; border: none; border-bottom: 1px solid $border; padding: 5px 4px; }
QHeaderView::section:vertical { border: none; padding: 0 6px; }
QHeaderView[showSortIndicator="true"]::section { padding-right: 0; }
QHeaderView[showSortIndicator="true"]::up-arrow { image: url(:/icons/chevron-up.svg); width: 10px; height: 10px; }
QHeaderView[showSortIndicator="true"]::down-arrow { image: url(:/icons/chevron-down.svg); width: 10px; height: 10px; }
QTableView::indicator, QListView::indicator, QCheckBox::indicator {
    width: 12px; height: 12px; border: 1px solid $muted; border-radius: 3px; }
QTableView::indicator:checked, QListView::indicator:checked, QCheckBox::indicator:checked {
    image: url(:/icons/tick.svg); background: #6847c4; border-color: $accent; }
QCheckBox { border: 1px solid transparent; border-radius: 4px; padding: 1px; }
QCheckBox:focus { border-color: $accent; outline: none; }
QCheckBox::indicator:disabled { border-color: $disabled; }
QCheckBox::indicator:checked:disabled { background: $disabled; }
QTableCornerButton::section { background: transparent; border: none; border-bottom: 1px solid $border; }

QTabWidget::pane { border: none; top: 6px; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: $muted; padding: 5px 10px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover, QTabBar::tab:selected { color: palette(text); }
QTabBar::tab:selected { border-bottom-color: $accent; }

QProgressBar { background: $border; border: none; border-radius: 3px; max-height: 6px; qproperty-textVisible: 0; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $handle; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner { background: transparent; }

#page_list { background: transparent; border: none; border-right: 1px solid $border; border-radius: 0;
    padding: 8px 6px; outline: none; }
#page_list::item { padding: 0 7px; margin: 1px 0; border: 1px solid transparent; border-radius: 6px; }
#page_list::item:focus { border-color: $accent; }
#page_list::item:hover { background: $hover; }
#page_list::item:selected { background: palette(highlight); color: palette(text); }
#lesson_panel, #lesson_text, #lesson_details, #lesson_details > QWidget > QWidget { background: palette(base); border: none; }
#lesson_details { border: 1px solid palette(base); }
#lesson_details:focus { border-color: $accent; }
#lesson_panel { border-left: 1px solid $border; }
#tour_offer { background: palette(highlight); border-bottom: 1px solid $border; }
#palette { background: palette(base); border: 1px solid $handle; }
#palette_commands { border: none; }
#palette_commands::item { padding: 5px 4px; }
#palette_commands::item:selected { background: palette(highlight); color: palette(text); }
verbena--FigureTable QHeaderView::section { padding: 5px 7px; }
#verdict { font-weight: 600; }
#filter_popup { background: palette(window); border: 1px solid $handle; }
QToolBar { border: none; padding: 0; spacing: 2px; }
#language { padding: 2px 7px; }
)";

} // namespace

QString style_sheet() {
    const QPalette palette = QGuiApplication::palette();
    const bool is_dark = is_dark_theme();
    const std::map<QString, QString> values{
        {"$accent", accent_color().name()},
        {"$border", border_color().name()},
        {"$disabled", palette.color(QPalette::Disabled, QPalette::Text).name()},
        {"$error", error_color().name()},
        {"$field", is_dark ? "#7a7e8a" : "#868b97"},
        {"$handle", is_dark ? "#555863" : "#c3c5ce"},
        {"$hover", is_dark ? "#34363f" : "#ebebf1"},
        {"$lit", "#765ad0"},
        {"$muted", muted_color().name()},
        {"$primary", "#6547c2"},
        {"$title", QString::number(qRound(QGuiApplication::font().pointSizeF() * 1.5))},
        {"$warning", warning_color().name()},
    };
    QString sheet = style_rules;
    for (const auto& [name, value] : values) {
        sheet.replace(name, value);
    }
    return sheet;
}

} // namespace verbena
