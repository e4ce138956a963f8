// The base of every QScintilla editor: UTF-8, the theme's colours, and problems shown in place.
// Positions are offsets in bytes, which is how both Scintilla and the core count.
#pragma once

#include <QObject>

// QScintilla's headers are written with the keywords that this project turns off.
#define signals Q_SIGNALS
#define slots Q_SLOTS
#include <Qsci/qsciscintilla.h>
#undef signals
#undef slots

#include <cstdint>
#include <string>
#include <vector>

namespace verbena {

class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    struct Range {
        std::size_t offset = 0;
        std::size_t length = 0;
    };

    struct Problem {
        Range range;
        QString message;
    };

    explicit CodeEditor(QWidget* parent = nullptr);

    std::string content() const { return text().toStdString(); }
    /// Does nothing if the editor holds this already, so the caret stays.
    void set_content(const std::string& content);

    /// Underlines each problem, and explains it below its line.
    void show_problems(const std::vector<Problem>& problems);

Q_SIGNALS:
    /// The user changed the text.
    void edited();

protected:
    enum class Ink : std::uint8_t { text, name, keyword, comment, problem };

    struct Highlight {
        Range range;
        Ink ink = Ink::text;
    };

    /// The parts of `content` that are not plain text.
    virtual std::vector<Highlight> highlights(const std::string& content) const = 0;

    std::size_t caret() const;
    QRect caret_rectangle() const;
    /// Replaces `range` with the two texts, and leaves the caret between them.
    void replace_around_caret(Range range, const std::string& before, const std::string& after);

    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    long send(unsigned message, std::size_t first = 0, std::size_t second = 0) const;
    /// How many characters fit in a line.
    int columns() const;
    void apply_colors();
    void highlight();

    bool is_loading_ = false;
};

} // namespace verbena
