#include "pages/rate/score_form.h"

#include "controls/labels.h"
#include "controls/page_parts.h"
#include "document/qt_text.h"
#include "style/colors.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>

#include <algorithm>

namespace verbena {
namespace {

std::optional<int> score_in(const QLineEdit& field) {
    return field.text().isEmpty() ? std::nullopt : std::optional(field.text().toInt());
}

/// Shows a field's score, and sets it by the mouse. Without a score it has no handle, which would sway the rater.
class ScoreSlider : public QWidget {
public:
    explicit ScoreSlider(QLineEdit* field) : field_(field) {
        setMinimumHeight(2 * (radius + 2));
        setCursor(Qt::PointingHandCursor);
        setToolTip(ScoreForm::tr("0: not at all. 100: fully."));
        connect(field, &QLineEdit::textChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto line_to = [&](int score, const QColor& color) {
            painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(point_of(0), point_of(score));
        };
        line_to(highest_rating, border_color());
        if (const std::optional<int> score = score_in(*field_)) {
            line_to(*score, accent_color());
            painter.setBrush(accent_color());
            painter.setPen(Qt::NoPen);
            painter.drawEllipse(point_of(*score), radius, radius);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        field_->setFocus();
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const double share = (event->position().x() - radius) / (width() - (2 * radius));
        field_->setText(QString::number(std::clamp(qRound(share * highest_rating), 0, highest_rating)));
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { Q_EMIT field_->editingFinished(); }

private:
    static constexpr int radius = 7;

    QPointF point_of(int score) const {
        return {radius + ((width() - (2.0 * radius)) * score / highest_rating), height() / 2.0};
    }

    QLineEdit* field_;
};

} // namespace

ScoreForm::ScoreForm(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    for (const Criterion criterion : all_criteria) {
        column->addLayout(make_row(criterion));
    }
    column->addStretch();
}

QLayout* ScoreForm::make_row(Criterion criterion) {
    const QString title = to_qt(title_of(criterion));
    auto* field = named(new QLineEdit, "rate." + to_qt(name_of(criterion)), title);
    field->setAccessibleDescription(to_qt(statement_of(criterion)));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("100|[0-9]{0,2}"), field));
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(fontMetrics().horizontalAdvance("1000") + 20);
    field->installEventFilter(this);
    connect(field, &QLineEdit::editingFinished, this, &ScoreForm::edited);
    fields_[criterion] = field;

    auto* row = new QGridLayout;
    row->setVerticalSpacing(0);
    row->setColumnStretch(1, 1);
    QLabel* label = plain_label(title);
    label->setMinimumWidth(fontMetrics().averageCharWidth() * 15);
    row->addWidget(label, 0, 0);
    row->addWidget(new ScoreSlider(field), 0, 1);
    row->addWidget(field, 0, 2);
    row->addWidget(plain_paragraph(field->accessibleDescription(), TextRole::muted), 1, 0, 1, 3);
    return row;
}

CriterionScores ScoreForm::scores() const {
    CriterionScores typed;
    for (const Criterion criterion : all_criteria) {
        typed[criterion] = score_in(*fields_[criterion]);
    }
    return typed;
}

void ScoreForm::set_scores(const CriterionScores& scores) {
    for (const Criterion criterion : all_criteria) {
        if (score_in(*fields_[criterion]) != scores[criterion]) {
            fields_[criterion]->setText(scores[criterion] ? QString::number(*scores[criterion]) : QString());
        }
    }
}

void ScoreForm::focus_first_open() {
    const auto* open = std::ranges::find_if(all_criteria, [this](Criterion one) { return !score_in(*fields_[one]); });
    focus_on(open != all_criteria.end() ? *open : all_criteria.front());
}

void ScoreForm::focus_on(Criterion criterion) {
    fields_[criterion]->setFocus();
    fields_[criterion]->selectAll();
}

bool ScoreForm::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    if (key == nullptr) {
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // A field has no use for letters, which mark mistakes, and its history is the project's.
        return offers_history_keys(*event) ||
               (key->modifiers() == Qt::NoModifier && !key->text().isEmpty() && key->text().front().isLetter());
    }
    const auto* criterion = std::ranges::find(all_criteria, watched, [this](Criterion one) { return fields_[one]; });
    return event->type() == QEvent::KeyPress && take_key(*criterion, *key);
}

bool ScoreForm::take_key(Criterion criterion, const QKeyEvent& key) {
    constexpr int step = 5;
    QLineEdit& field = *fields_[criterion];
    if (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down) {
        const int score = score_in(field).value_or(highest_rating / 2) + (key.key() == Qt::Key_Up ? step : -step);
        field.setText(QString::number(std::clamp(score, 0, highest_rating)));
        field.selectAll();
    } else if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
        return false;
    } else if (criterion != all_criteria.back()) {
        focus_on(all_criteria.at(static_cast<std::size_t>(criterion) + 1));
    } else {
        Q_EMIT finished();
        return true;
    }
    Q_EMIT edited();
    return true;
}

} // namespace verbena
