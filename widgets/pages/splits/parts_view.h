// Read-only text in which each part of an entry has its colour and its number.
#pragma once

#include <QTextEdit>

#include <span>
#include <string>

namespace verbena {

/// All that it is given is plain text.
class PartsView : public QTextEdit {
    Q_OBJECT

public:
    explicit PartsView(QWidget* parent = nullptr);

    void add_heading(const QString& name, const QString& remark);
    void add_paragraph(const QString& text);
    void add_parts(std::span<const std::string> parts);

private:
    /// At the start of an empty paragraph at the end.
    QTextCursor new_paragraph(double space_above);
};

} // namespace verbena
