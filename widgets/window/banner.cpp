#include "window/banner.h"

#include "controls/labels.h"
#include "style/colors.h"
#include "style/icons.h"
#include "style/theme.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include <chrono>

namespace verbena {
namespace {

QColor severity_color(Severity severity) {
    return std::array{accent_color(), warning_color(), error_color()}.at(static_cast<std::size_t>(severity));
}

} // namespace

Banner::Banner(QWidget* parent)
    : QFrame(parent),
      icon_(new QLabel),
      text_(plain_paragraph()),
      more_(plain_label({}, TextRole::muted)),
      offer_(new QPushButton) {
    setObjectName("banner");
    text_->setObjectName("banner_text");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setWordWrap(true);
    offer_->setObjectName("banner_offer");
    auto* close = named(new QToolButton, "banner_dismiss", tr("Dismiss"));
    close->setIcon(themed_icon("close"));
    close->setToolTip(close->accessibleName());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 12, 6);
    row->setSpacing(10);
    row->addWidget(icon_);
    row->addWidget(text_, 1);
    row->addWidget(more_);
    row->addWidget(offer_);
    row->addWidget(close);

    news_timer_.setSingleShot(true);
    news_timer_.setInterval(std::chrono::seconds(10));
    connect(&news_timer_, &QTimer::timeout, this, [this] {
        drop_news();
        show_latest();
    });
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    connect(offer_, &QPushButton::clicked, this, [this] {
        const std::function<void()> accept = announcements_.back().accept;
        dismiss();
        accept();
    });
    on_theme_change(this, [this] { show_latest(); });
    hide();
}

void Banner::announce(const QString& text, Severity severity) {
    drop_news();
    std::erase_if(announcements_, [&](const Announcement& earlier) { return earlier.text == text; });
    announcements_.push_back({.text = text, .severity = severity});
    news_timer_.start();
    show_latest();

    setAccessibleName(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::offer(const QString& label, std::function<void()> accept) {
    announcements_.back().offer = label;
    announcements_.back().accept = std::move(accept);
    show_latest();
}

void Banner::clear() {
    announcements_.clear();
    show_latest();
}

void Banner::drop_news() {
    std::erase_if(announcements_, [](const Announcement& earlier) { return earlier.severity == Severity::news; });
}

void Banner::dismiss() {
    announcements_.pop_back();
    show_latest();
}

void Banner::show_latest() {
    if (announcements_.empty()) {
        hide();
        return;
    }
    const Announcement& latest = announcements_.back();
    const QColor color = severity_color(latest.severity);
    setStyleSheet(QStringLiteral("#banner { background: %1; border-top: 1px solid %2; }")
                      .arg(tint(color).name(), border_color().name()));
    icon_->setPixmap(colored_icon(latest.severity == Severity::news ? "info" : "warning", color).pixmap(18));
    text_->setText(latest.text);
    more_->setText(tr("%1 more").arg(announcements_.size() - 1));
    more_->setVisible(announcements_.size() > 1);
    offer_->setText(latest.offer);
    offer_->setVisible(!latest.offer.isEmpty());
    show();
}

} // namespace verbena
