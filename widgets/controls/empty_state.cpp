#include "controls/empty_state.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "style/colors.h"
#include "style/icons.h"
#include "style/theme.h"

#include <QBoxLayout>

namespace verbena {

EmptyState::EmptyState(const QString& icon, const QString& sentence, QAction* next_step, QWidget* parent)
    : QWidget(parent), sentence_(plain_paragraph(sentence, TextRole::muted)) {
    sentence_->setObjectName("sentence");
    sentence_->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addStretch(2);
    if (!icon.isEmpty()) {
        auto* picture = new QLabel;
        const auto draw = [picture, icon] { picture->setPixmap(colored_icon(icon, muted_color()).pixmap(40)); };
        draw();
        on_theme_change(this, draw);
        column->addWidget(picture, 0, Qt::AlignHCenter);
    }
    column->addWidget(sentence_);
    if (next_step != nullptr) {
        column->addWidget(push_button(next_step, Emphasis::primary), 0, Qt::AlignHCenter);
    }
    column->addStretch(3);

    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 4);
    row->addStretch(1);
}

void EmptyState::set_sentence(const QString& sentence) {
    sentence_->setText(sentence);
}

} // namespace verbena
