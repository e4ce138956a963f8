#include "teamwork/questions_view.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "editors/text_editor.h"
#include "teamwork/versions_row.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedLayout>

#include <algorithm>

namespace verbena {
namespace {

/// More would hold up the window.
constexpr std::size_t most_decisions_at_once = 50;

/// So that an entry with hundreds of triples leaves room for its texts.
QString first_lines_of(std::string_view text) {
    constexpr qsizetype most = 7;
    const QStringList lines = to_qt(text).split(u'\n');
    return lines.mid(0, most).join(u'\n') + (lines.size() > most ? " …" : "");
}

} // namespace

QuestionsView::QuestionsView(Document& document, Kind kind)
    : document_(&document),
      kind_(kind),
      stack_(new QStackedLayout(this)),
      person_(named(new QComboBox, "person", tr("Whose"))),
      list_(named(new TextTable({{.title = tr("What")}, {.title = tr("Who"), .width = 15}}), "questions",
                  kind == Kind::conflicts ? tr("Conflicts") : tr("Edits"))),
      take_all_(named(new QPushButton, "take_all", tr("Decide all that are listed"))),
      triples_(plain_paragraph({}, TextRole::muted)),
      english_(plain_paragraph()),
      versions_(new VersionsRow),
      editor_(named(new TextEditor, "own_words", tr("Your own version"))) {
    const bool has_conflicts = kind == Kind::conflicts;
    setObjectName(has_conflicts ? "team_conflicts" : "team_edits");
    stack_->addWidget(new EmptyState(
        "tick", has_conflicts
                    ? tr("There are no conflicts. Where two people change the same thing, it shows here.")
                    : tr("There are no edits to review. Those that you merge show here, to accept or reject.")));
    stack_->addWidget(split_panes(objectName() + "_panes", Qt::Horizontal,
                                  {{.widget = make_list(), .share = 1}, {.widget = make_detail(), .share = 2}}));

    connect(person_, &QComboBox::activated, this, &QuestionsView::list_questions);
    connect(list_, &TextTable::row_chosen, this, &QuestionsView::show_chosen);
    connect(versions_, &VersionsRow::chosen, this, &QuestionsView::take_version);
    connect(take_all_, &QPushButton::clicked, this, &QuestionsView::take_all_listed);
}

QWidget* QuestionsView::make_list() {
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    take_all_->setAutoDefault(false);
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->addWidget(person_);
    column->addWidget(list_, 1);
    column->addWidget(take_all_);
    return pane;
}

QWidget* QuestionsView::make_detail() {
    QAction* use =
        add_action(*this, {.id = "team.use_words", .text = tr("Use my words"), .shortcut = tr("Ctrl+Return")});
    use->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    use->setEnabled(kind_ == Kind::conflicts);
    connect(use, &QAction::triggered, this, &QuestionsView::take_typed_words);
    rewording_ = titled_section(tr("Or write your own"), editor_, {push_button(use)});

    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(6, 0, 0, 0);
    column->setSpacing(10);
    column->addWidget(triples_);
    column->addWidget(english_);
    column->addWidget(versions_, 1);
    column->addWidget(rewording_);
    return pane;
}

void QuestionsView::set_questions(std::vector<ShownQuestion> questions) {
    questions_ = std::move(questions);
    stack_->setCurrentIndex(questions_.empty() ? 0 : 1);
    list_people();
    list_questions();
    Q_EMIT count_changed();
}

void QuestionsView::list_people() {
    std::set<QString> people;
    for (const ShownQuestion& question : questions_) {
        people.insert(question.people.begin(), question.people.end());
    }
    const QVariant before = person_->currentData();
    person_->clear();
    person_->addItem(tr("Everyone"));
    for (const QString& name : people) {
        person_->addItem(name, name);
    }
    person_->setCurrentIndex(std::max(person_->findData(before), 0));
}

void QuestionsView::list_questions() {
    const QVariant person = person_->currentData();
    std::size_t row = list_->current_row().value_or(0);
    QList<QStringList> rows;
    listed_.clear();
    for (std::size_t index = 0; index < questions_.size(); ++index) {
        const ShownQuestion& question = questions_[index];
        if (!person.isValid() || question.people.contains(person.toString())) {
            row = question.key == shown_key_ ? listed_.size() : row;
            listed_.push_back(index);
            rows.append({question.title, question.people.join(", ")});
        }
    }
    list_->set_rows(std::move(rows));
    if (!listed_.empty()) {
        list_->selectRow(static_cast<int>(std::min(row, listed_.size() - 1)));
    }
    const QString count = count_text(listed_.size());
    take_all_->setText(kind_ == Kind::edits ? tr("Accept all %1").arg(count)
                                            : tr("Take this person's side in all %1").arg(count));
    take_all_->setVisible(kind_ == Kind::edits || person.isValid());
}

const ShownQuestion* QuestionsView::chosen() const {
    const std::optional<std::size_t> row = list_->current_row();
    return row ? &questions_.at(listed_.at(*row)) : nullptr;
}

void QuestionsView::show_chosen() {
    const ShownQuestion& question = *chosen();
    const SharedContext context = context_of(document_->project(), question.key);
    triples_->setText(first_lines_of(context.triples));
    triples_->setVisible(!context.triples.empty());
    english_->setText(to_qt(context.english));
    english_->setVisible(!context.english.empty());
    versions_->set_versions(question.versions);
    rewording_->setVisible(kind_ == Kind::conflicts && can_be_reworded(question.key.kind));
    if (std::exchange(shown_key_, question.key) != question.key) {
        editor_->set_content(question.versions.at(1).words);
    }
}

void QuestionsView::take_version(std::size_t version) {
    if (const ShownQuestion* question = chosen(); question != nullptr) {
        const ShownVersion& taken = question->versions.at(version);
        store(taken.kind, {taken.decision.value()});
    }
}

void QuestionsView::take_typed_words() try {
    if (const ShownQuestion* question = chosen(); question != nullptr) {
        store(DecisionKind::settle, {choose_words(document_->project(), question->key, editor_->content())});
    }
} catch (const Error& objection) {
    Q_EMIT document_->announced(to_qt(objection.message()), Severity::warning);
}

void QuestionsView::take_all_listed() {
    std::vector<Decision> decisions;
    decisions.reserve(listed_.size());
    for (const std::size_t index : listed_) {
        const ShownQuestion& question = questions_[index];
        const qsizetype side = kind_ == Kind::edits ? 0 : question.people.indexOf(person_->currentData().toString());
        decisions.push_back(question.versions.at(static_cast<std::size_t>(side) + 1).decision.value());
    }
    store(kind_ == Kind::edits ? DecisionKind::accept : DecisionKind::settle, decisions);
}

void QuestionsView::store(DecisionKind kind, const std::vector<Decision>& decisions) {
    const auto make = [kind, decisions](const Project& project) { return decide(project, kind, decisions); };
    if (decisions.size() > most_decisions_at_once) {
        edit_in_background(
            *document_, tr("Storing the decisions"), [make](Project& project) { return project.apply(make(project)); },
            tr("Decisions stored: %1. Undo takes them back.").arg(count_text(decisions.size())));
    } else if (apply_edit(*document_, make)) {
        // The next question need not wait for the survey.
        std::vector<ShownQuestion> left = std::move(questions_);
        std::erase_if(left, [&decisions](const ShownQuestion& question) {
            return std::ranges::find(decisions, question.key, &Decision::key) != decisions.end();
        });
        set_questions(std::move(left));
    }
}

} // namespace verbena
