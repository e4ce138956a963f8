// The headings of a page and of its sections, so that all pages have the same rhythm.
#pragma once

#include <QWidget>

#include <initializer_list>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace verbena {

/// A title, a line that says what the page is for, and the page's main controls at the right.
class PageHeading : public QWidget {
    Q_OBJECT

public:
    PageHeading(const QString& title, const QString& explanation, QWidget* parent = nullptr);

    void set_title(const QString& title);
    void set_explanation(const QString& explanation);
    void add_control(QWidget* control);

private:
    QLabel* title_;
    QLabel* explanation_;
    QHBoxLayout* row_;
};

/// Gives `page` a column with the margins and spacing of every page.
QVBoxLayout* page_layout(QWidget& page);

/// `content` under a small heading, with `tools` at the heading's right.
QWidget* titled_section(const QString& title, QWidget* content, std::initializer_list<QWidget*> tools = {});

/// `content` on a framed background, like that of a table.
QWidget* in_card(QWidget* content);

} // namespace verbena
