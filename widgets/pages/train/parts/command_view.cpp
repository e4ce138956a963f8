#include "pages/train/parts/command_view.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "style/icons.h"
#include "style/type_size.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace verbena {

QWidget* tucked_away(const QString& id, const QString& title, QWidget* content) {
    auto* toggle = named(new QToolButton, id, title);
    toggle->setText(title);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto open = [toggle, content](bool is_open) {
        toggle->setIcon(themed_icon(is_open ? "chevron-down" : "chevron-right"));
        content->setVisible(is_open);
    };
    QObject::connect(toggle, &QToolButton::clicked, content, [open, content] { open(content->isHidden()); });
    open(false);

    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->addWidget(toggle);
    column->addWidget(content);
    return section;
}

QWidget* scrolling_column(std::initializer_list<QWidget*> sections, QWidget* filling) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (QWidget* section : sections) {
        column->addWidget(section);
    }
    if (filling != nullptr) {
        // Hidden, it leaves its room to the stretch.
        column->addWidget(filling, 1000);
    }
    column->addStretch(1);

    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroll;
}

void lay_out_beside(QWidget& view, std::initializer_list<QWidget*> form_parts, QWidget* results) {
    auto* form = new QWidget;
    form->setFixedWidth(view.fontMetrics().averageCharWidth() * 44);
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins({});
    for (QWidget* part : form_parts) {
        column->addWidget(part, column->count() == 0 ? 1 : 0);
    }
    auto* row = new QHBoxLayout(&view);
    row->setContentsMargins({});
    row->setSpacing(24);
    row->addWidget(form);
    row->addWidget(results, 1);
}

CommandView::CommandView(Document& document, QWidget& page, const ActionSpec& copy, const QString& id)
    : copy_(add_action(page, copy)), text_(named(new QPlainTextEdit, id, tr("The same as a command"))) {
    text_->setReadOnly(true);
    text_->setFont(fixed_font());
    set_lines(7);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(text_, 1);
    row->addWidget(tool_button(copy_), 0, Qt::AlignTop);

    connect(copy_, &QAction::triggered, this, [this, &document] {
        QGuiApplication::clipboard()->setText(text_->toPlainText());
        Q_EMIT document.announced(tr("Copied the command."), Severity::news);
    });
}

void CommandView::set_lines(int lines) {
    text_->setFixedHeight(text_->fontMetrics().lineSpacing() * (lines + 1));
}

void CommandView::show_command(const std::string& command) {
    text_->setPlainText(to_qt(command));
    copy_->setEnabled(!command.empty());
}

} // namespace verbena
