// Tells the user what happened without stopping them.
#pragma once

#include "document/document.h"

#include <QFrame>
#include <QTimer>

#include <functional>
#include <vector>

class QLabel;
class QPushButton;

namespace verbena {

/// Shows the latest announcement. News goes away by itself; warnings and errors wait, in turn, to be dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void announce(const QString& text, Severity severity);
    /// Gives the latest announcement a button.
    void offer(const QString& label, std::function<void()> accept);
    void clear();

private:
    struct Announcement {
        QString text;
        Severity severity = Severity::news;
        QString offer;
        std::function<void()> accept;
    };

    void drop_news();
    void dismiss();
    void show_latest();

    QLabel* icon_;
    QLabel* text_;
    QLabel* more_;
    QPushButton* offer_;
    QTimer news_timer_;
    std::vector<Announcement> announcements_;
};

} // namespace verbena
