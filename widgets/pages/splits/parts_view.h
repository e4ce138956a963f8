// Read-only text in which each part of an entry has its colour and its number.
#pragma once

#include <QTextEdit>

#include <cstdint>
#include <span>
#include <string>

namespace verbena {

struct NamedFigure {
    QString name;
    QString value;
    QString tooltip;
};

/// All that it is given is plain text.
class PartsView : public QTextEdit {
    Q_OBJECT

public:
    /// A `plain` part is grey, and has no number.
    enum class Coloring : std::uint8_t { by_part, plain };

    explicit PartsView(QWidget* parent = nullptr);

    void add_heading(const QString& name, const QString& remark);
    void add_paragraph(const QString& text);
    void add_remark(const QString& text);
    void add_figures(std::span<const NamedFigure> figures);
    void add_signed_line(const QString& sign, const QColor& ink, const QString& text, const QString& tooltip);
    /// Each text follows its prompt, if there are `prompts`.
    void add_parts(std::span<const std::string> texts, std::span<const std::string> prompts = {},
                   Coloring coloring = Coloring::by_part);

private:
    /// At the start of an empty paragraph at the end.
    QTextCursor new_paragraph(double space_above);
};

} // namespace verbena
