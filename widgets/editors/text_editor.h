// Edits one text in a natural language, and keeps every character of it as it is.
#pragma once

#include <QTextEdit>

#include <string>

namespace verbena {

/// It keeps no history: Undo is the project's.
class TextEditor : public QTextEdit {
    Q_OBJECT

public:
    /// `fitted`: as tall as its text. `free`: as its layout wants, and it scrolls.
    enum class Height : std::uint8_t { fitted, free };

    explicit TextEditor(Height height = Height::fitted, QWidget* parent = nullptr);

    /// Unlike `toPlainText`, it keeps no-break spaces.
    std::string content() const;
    /// Does nothing if the editor holds this already, so the caret stays.
    void set_content(const std::string& content);

Q_SIGNALS:
    /// The user changed the text.
    void edited();
    /// The user pressed Enter, or went elsewhere.
    void finished();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
};

} // namespace verbena
