#include "comparing/reading/teaching.h"

#include "checking/fact_edits.h"
#include "controls/buttons.h"
#include "document/edits.h"
#include "document/qt_text.h"

namespace verbena {
namespace {

std::optional<std::string> selected_words(const std::vector<TextPane*>& panes) {
    for (const TextPane* pane : panes) {
        if (const std::optional<TextPick> pick = pane->textCursor().hasSelection() ? pane->pick() : std::nullopt) {
            return std::string(pick->range.of(pick->text.text));
        }
    }
    return std::nullopt;
}

void teach(Document& document, const VerdictGrid& grid, const std::vector<TextPane*>& panes,
           std::string Triple::* part) {
    const Triple* triple = grid.isVisible() ? grid.current_triple() : nullptr;
    const std::optional<std::string> words = selected_words(panes);
    if (triple == nullptr || !words) {
        Q_EMIT document.announced(QObject::tr("First choose a triple and select some words, in Side by side."),
                                  Severity::news);
        return;
    }
    const Saying saying{.kind = part == &Triple::predicate ? SayingKind::predicate : SayingKind::entity,
                        .term = triple->*part,
                        .words = *words};
    if (apply_edit(document, [&](const Project& project) {
            return edit_lexicon(project, document.language(), {.added = {saying}});
        })) {
        Q_EMIT document.announced(
            QObject::tr("The lexicon now has “%1” for %2.").arg(to_qt(saying.words).trimmed(), to_qt(saying.term)),
            Severity::news);
    }
}

} // namespace

void add_teaching_actions(QWidget& page, Document& document, VerdictGrid& grid, const std::vector<TextPane*>& panes) {
    const auto add = [&](const QString& id, const QString& text, std::string Triple::* part, const QKeySequence& keys) {
        QAction* action =
            add_action(page, {.id = "compare.teach_" + id, .text = text, .shortcut = keys, .menu = MenuId::edit});
        grid.addAction(action);
        QObject::connect(action, &QAction::triggered, &grid,
                         [&document, &grid, panes, part] { teach(document, grid, panes, part); });
    };
    add("object", QObject::tr("The selected words say the object"), &Triple::object, QObject::tr("Ctrl+Shift+L"));
    add("subject", QObject::tr("The selected words say the subject"), &Triple::subject, {});
    add("predicate", QObject::tr("The selected words say the predicate"), &Triple::predicate, {});
}

} // namespace verbena
