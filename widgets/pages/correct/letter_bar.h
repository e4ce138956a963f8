// Buttons for the letters of a language that an English keyboard lacks, and a key that reaches them too.
#pragma once

#include <QWidget>

#include <string>
#include <vector>

namespace verbena {

class MarkedText;

class LetterBar : public QWidget {
    Q_OBJECT

public:
    explicit LetterBar(MarkedText& editor);

    void set_language(const std::string& language);

private:
    void type_letter(const std::string& letter);
    void turn_letter();

    MarkedText* editor_;
    QAction* turn_;
    std::string language_;
    std::vector<std::string> letters_;
};

} // namespace verbena
