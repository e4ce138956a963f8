#include "pages/train/recipe/recipe_chooser.h"

#include "base/message_parts.h"
#include "controls/labels.h"
#include "document/qt_text.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>

namespace verbena {

RecipeChooser::RecipeChooser(ChosenRecipe& chosen, QWidget* parent)
    : QWidget(parent),
      chosen_(&chosen),
      list_(named(new QComboBox, "recipe", tr("Recipe"))),
      description_(plain_paragraph({}, TextRole::muted)) {
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setMaxVisibleItems(20);
    list_->setToolTip(plain_tooltip(tr("A recipe holds all the settings of a system, such as one from a paper.")));
    setFocusProxy(list_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(list_);
    column->addWidget(description_);

    connect(list_, &QComboBox::activated, this,
            [this] { chosen_->choose(list_->currentData().toString().toStdString()); });
    connect(chosen_, &ChosenRecipe::changed, this, &RecipeChooser::list_recipes);
    list_recipes();
}

void RecipeChooser::list_recipes() {
    list_->clear();
    list_->addItem(tr("Plain training"), QString());
    for (const Recipe& recipe : recipes_on_offer(chosen_->stored())) {
        list_->addItem(to_qt(own_words(title_of(recipe))), to_qt(recipe.name));
        if (!recipe.description.empty()) {
            list_->setItemData(list_->count() - 1, plain_tooltip(to_qt(own_words(recipe.description))),
                               Qt::ToolTipRole);
        }
    }
    list_->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 50);
    list_->setCurrentIndex(std::max(0, list_->findData(to_qt(chosen_->name()))));
    description_->setText(to_qt(own_words(chosen_->recipe().description)));
    description_->setVisible(!description_->text().isEmpty());
}

} // namespace verbena
