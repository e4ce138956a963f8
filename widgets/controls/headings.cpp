#include "controls/headings.h"

#include "controls/labels.h"

#include <QBoxLayout>

namespace verbena {

PageHeading::PageHeading(const QString& title, const QString& explanation, QWidget* parent)
    : QWidget(parent),
      title_(new ElidedLabel(title, TextRole::title)),
      explanation_(new ElidedLabel(explanation, TextRole::muted)),
      row_(new QHBoxLayout(this)) {
    title_->setObjectName("title");
    explanation_->setObjectName("explanation");
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(title_);
    words->addWidget(explanation_);

    row_->setContentsMargins({});
    row_->setSpacing(8);
    row_->addLayout(words, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void PageHeading::set_title(const QString& title) {
    title_->setText(title);
}

void PageHeading::set_explanation(const QString& explanation) {
    explanation_->setText(explanation);
}

void PageHeading::add_control(QWidget* control) {
    row_->addWidget(control, 0, Qt::AlignVCenter);
}

QVBoxLayout* page_layout(QWidget& page) {
    auto* column = new QVBoxLayout(&page);
    column->setContentsMargins(16, 12, 16, 12);
    column->setSpacing(12);
    return column;
}

QWidget* titled_section(const QString& title, QWidget* content, std::initializer_list<QWidget*> tools) {
    auto* heading = new QHBoxLayout;
    heading->setSpacing(4);
    // As tall as a row of tools, so that sections side by side line up.
    heading->addStrut(28);
    heading->addWidget(plain_label(title, TextRole::section));
    heading->addStretch();
    for (QWidget* tool : tools) {
        heading->addWidget(tool);
    }

    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(content, 1);
    return section;
}

QWidget* in_card(QWidget* content) {
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins({});
    layout->addWidget(content);
    return card;
}

} // namespace verbena
