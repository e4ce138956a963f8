#include "pages/train/recipe/recipe_view.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "pages/train/recipe/recipe_editor.h"
#include "pages/train/recipe/recipe_form.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace verbena {

RecipeView::RecipeView(ChosenRecipe& chosen, QWidget& page)
    : QWidget(&page),
      chosen_(&chosen),
      remove_(add_action(
          page, {.id = "train.remove_recipe", .text = tr("Remove the recipe"), .icon = "trash", .menu = MenuId::edit})),
      hint_(new ElidedLabel({}, TextRole::muted)) {
    QAction* copy = add_action(
        page, {.id = "train.copy_recipe", .text = tr("Make my own copy"), .icon = "plus", .menu = MenuId::edit});
    QAction* open = add_action(
        page, {.id = "train.import_recipe", .text = tr("Import a recipe…"), .icon = "import", .menu = MenuId::file});
    QAction* save = add_action(
        page, {.id = "train.export_recipe", .text = tr("Export the recipe…"), .icon = "export", .menu = MenuId::file});
    copy->setIconText(copy->text());
    copy->setText(tr("Make my own copy of the recipe"));

    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(hint_, 1);
    tools->addWidget(tool_button(copy, Qt::ToolButtonTextBesideIcon));
    for (QAction* action : {open, save, remove_}) {
        tools->addWidget(tool_button(action));
    }
    auto* editor = named(new RecipeEditor(chosen), "recipe_text", tr("The recipe as text"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(split_panes("recipe_panes", Qt::Horizontal,
                                  {{.widget = new RecipeForm(chosen), .share = 6}, {.widget = editor, .share = 5}}),
                      1);

    connect(copy, &QAction::triggered, this, [this] { chosen_->copy(); });
    connect(remove_, &QAction::triggered, chosen_, &ChosenRecipe::remove);
    connect(open, &QAction::triggered, this, &RecipeView::import_file);
    connect(save, &QAction::triggered, this, &RecipeView::export_file);
    connect(chosen_, &ChosenRecipe::changed, this, &RecipeView::show_state);
    show_state();
}

void RecipeView::show_state() {
    remove_->setEnabled(chosen_->is_own());
    hint_->setText(chosen_->is_own() ? tr("%1 is this project's own recipe.").arg(to_qt(chosen_->name()))
                                     : tr("A change in the form makes a recipe of your own."));
}

void RecipeView::import_file() {
    const QString name =
        QFileDialog::getOpenFileName(this, tr("Import a recipe"), last_folder(), tr("Recipes (*.toml)"));
    try {
        for (const fs::path& file : remembered({name})) {
            const RecipeText source = find_recipe_text(file);
            chosen_->add(source.name, text_of_copy(source, {}));
        }
    } catch (const Error& error) {
        chosen_->document().announce_error(to_qt(error.message()));
    }
}

void RecipeView::export_file() {
    Document& document = chosen_->document();
    document.finish_edits();
    const fs::path suggestion =
        to_path(last_folder()) / ((chosen_->name().empty() ? "recipe" : chosen_->name()) + ".toml");
    const QString name = QFileDialog::getSaveFileName(this, tr("Export the recipe"), path_text(suggestion));
    try {
        for (const fs::path& file : remembered({name})) {
            write_file(file, chosen_->source().text);
            Q_EMIT document.announced(tr("Wrote %1.").arg(path_text(file)), Severity::news);
        }
    } catch (const Error& error) {
        document.announce_error(to_qt(error.message()));
    }
}

} // namespace verbena
