#include "pages/train/recipe/recipe_editor.h"

#include "document/qt_text.h"

namespace verbena {
namespace {

/// Where the line's comment starts, or its length.
std::size_t start_of_comment(std::string_view line) {
    char quote = 0;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const char letter = line[index];
        if (quote == '"' && letter == '\\') {
            ++index;
        } else if (quote != 0) {
            quote = letter == quote ? '\0' : quote;
        } else if (letter == '"' || letter == '\'') {
            quote = letter;
        } else if (letter == '#') {
            return index;
        }
    }
    return line.size();
}

} // namespace

RecipeEditor::RecipeEditor(ChosenRecipe& chosen, QWidget* parent)
    : CodeEditor(parent),
      chosen_(&chosen),
      pending_(chosen.document(), [this] { return chosen_->document().apply(put_recipe(name_, content())); }) {
    connect(this, &CodeEditor::edited, &pending_, &PendingEdit::touch);
    // Queued, because Scintilla takes no changes while it reports one.
    connect(this, &QsciScintilla::textChanged, this, &RecipeEditor::check, Qt::QueuedConnection);
    connect(chosen_, &ChosenRecipe::changed, this, &RecipeEditor::show_recipe);
    show_recipe();
}

std::vector<CodeEditor::Highlight> RecipeEditor::highlights(const std::string& content) const {
    std::vector<Highlight> found;
    for (std::size_t start = 0; start < content.size();) {
        const std::string_view line = std::string_view(content).substr(start, content.find('\n', start) - start);
        const std::string_view code = line.substr(0, start_of_comment(line));
        if (const std::size_t sign = code.find('='); sign != std::string_view::npos) {
            found.push_back({.range = {.offset = start, .length = sign}, .ink = Ink::name});
        } else if (code.starts_with('[')) {
            found.push_back({.range = {.offset = start, .length = code.size()}, .ink = Ink::keyword});
        }
        if (code.size() < line.size()) {
            found.push_back(
                {.range = {.offset = start + code.size(), .length = line.size() - code.size()}, .ink = Ink::comment});
        }
        start += line.size() + 1;
    }
    return found;
}

void RecipeEditor::show_recipe() {
    if (pending_.is_pending()) {
        return;
    }
    name_ = chosen_->name();
    setReadOnly(false);
    set_content(chosen_->source().text);
    setReadOnly(!chosen_->is_own());
    QMetaObject::invokeMethod(this, &RecipeEditor::check, Qt::QueuedConnection);
}

void RecipeEditor::check() {
    RecipeText typed = chosen_->source();
    typed.text = content();
    std::vector<Problem> problems;
    for (const RecipeProblem& problem : check_recipe(typed, chosen_->stored()).problems) {
        problems.push_back(
            {.range = {.offset = problem.offset, .length = problem.length}, .message = to_qt(problem.message)});
    }
    show_problems(problems);
}

} // namespace verbena
