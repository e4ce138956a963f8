// A list of conflicts or of edits, and the chosen one laid out for a decision.
#pragma once

#include "document/document.h"
#include "teamwork/questions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedLayout;

namespace verbena {

class TextEditor;
class TextTable;
class VersionsRow;

class QuestionsView : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { conflicts, edits };

    QuestionsView(Document& document, Kind kind);

    /// The chosen question stays chosen, with what has been typed for it.
    void set_questions(std::vector<ShownQuestion> questions);
    std::size_t count() const { return questions_.size(); }

Q_SIGNALS:
    void count_changed();

private:
    QWidget* make_list();
    QWidget* make_detail();
    void list_people();
    void list_questions();
    const ShownQuestion* chosen() const;
    void show_chosen();
    void take_version(std::size_t version);
    void take_typed_words();
    void take_all_listed();
    void store(DecisionKind kind, const std::vector<Decision>& decisions);

    Document* document_;
    Kind kind_;
    std::vector<ShownQuestion> questions_;
    /// Into `questions_`: those of the chosen person.
    std::vector<std::size_t> listed_;
    std::optional<SharedKey> shown_key_;

    QStackedLayout* stack_;
    QComboBox* person_;
    TextTable* list_;
    QPushButton* take_all_;
    QLabel* triples_;
    QLabel* english_;
    VersionsRow* versions_;
    TextEditor* editor_;
    QWidget* rewording_ = nullptr;
};

} // namespace verbena
