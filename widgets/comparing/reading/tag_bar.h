// Tags the selected words of an output with an error category: by its button, or by its letter.
#pragma once

#include "comparing/reading/text_pane.h"

#include <QToolBar>

namespace verbena {

class TagBar : public QToolBar {
    Q_OBJECT

public:
    /// Listens to the keys that are typed in `outputs`. Its actions become `page`'s.
    TagBar(Standings& standings, TextPane& outputs, QWidget& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list_categories();
    /// Says what to do if no words are selected.
    std::optional<TextPick> pick_or_advise();
    void tag(const std::string& category);
    void ask_for_tag();
    void untag();

    Standings* standings_;
    TextPane* outputs_;
    QAction* ask_;
    QAction* untag_;
    std::vector<ErrorCategory> listed_;
    /// By letter, in lower case.
    std::map<QChar, std::string> keys_;
};

} // namespace verbena
