#include "pages/train/recipe/recipe_form.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "pages/train/recipe/setting_field.h"

#include <QFormLayout>
#include <QScrollArea>

namespace verbena {
namespace {

QString section_title(std::string_view section) {
    const std::map<std::string_view, QString> titles{
        {"prompt", RecipeForm::tr("Prompt")},         {"data", RecipeForm::tr("Training texts")},
        {"translate", RecipeForm::tr("Translation")}, {"filter", RecipeForm::tr("Length filter")},
        {"mix", RecipeForm::tr("Mixture")},           {"train", RecipeForm::tr("Training")},
        {"lora", RecipeForm::tr("Adapter")},          {"generate", RecipeForm::tr("Generation")},
        {"score", RecipeForm::tr("Scores")}};
    return titles.at(section);
}

/// False for a key of LoRA or the filter while that is off.
bool has_effect(const RecipeKey& key, const Recipe& recipe) {
    const RecipeKey* section_switch = find_recipe_key(std::string(key.section()) + ".enabled");
    return section_switch == nullptr || section_switch == &key || std::get<bool>(section_switch->field.get(recipe));
}

} // namespace

RecipeForm::RecipeForm(ChosenRecipe& chosen, QWidget* parent)
    : QWidget(parent), chosen_(&chosen), problem_(plain_paragraph({}, TextRole::error)) {
    problem_->setObjectName("recipe_problem");
    problem_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(problem_);
    connect(chosen_, &ChosenRecipe::changed, this, &RecipeForm::show_recipe);
}

void RecipeForm::showEvent(QShowEvent* /*event*/) {
    if (fields_.empty()) {
        auto* scroll = new QScrollArea;
        scroll->setWidget(make_fields());
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        layout()->addWidget(scroll);
        show_recipe();
    }
}

QWidget* RecipeForm::make_fields() {
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(0, 0, 8, 0);
    form->setVerticalSpacing(4);
    std::string_view section;
    for (const RecipeKey& key : recipe_keys()) {
        if (std::exchange(section, key.section()) != key.section()) {
            QLabel* heading = plain_label(section_title(section), TextRole::section);
            heading->setContentsMargins(0, 10, 0, 0);
            form->addRow(heading);
        }
        auto* field = new SettingField(key, "recipe.", key.field.can_be_automatic ? tr("Automatic") : QString());
        field->add_to(*form);
        connect(field, &SettingField::edited, this, [this, field] { store(*field); });
        fields_.push_back(field);
    }
    return fields;
}

void RecipeForm::show_recipe() {
    const CheckedRecipe checked = check_recipe(chosen_->source(), chosen_->stored());
    for (SettingField* field : fields_) {
        const RecipeValue value = field->key().field.get(checked.recipe);
        field->set_text(is_automatic(value) ? QString() : to_qt(to_typed_text(value)));
        field->setEnabled(has_effect(field->key(), checked.recipe));
    }
    problem_->setText(checked.problems.empty() ? QString() : to_qt(checked.problems.front().message));
    problem_->setVisible(!checked.problems.empty());
}

void RecipeForm::store(const SettingField& field) {
    const RecipeKey& key = field.key();
    const bool is_left_to_verbena = field.text().isEmpty() && key.field.can_be_automatic;
    const std::string typed = is_left_to_verbena ? std::string(automatic_value) : field.text().toStdString();
    try {
        chosen_->set({.key = std::string(key.name), .value = parse_value(typed, key.field.kind)});
    } catch (const Error& error) {
        show_recipe();
        problem_->setText(to_qt(error.message()));
        problem_->show();
    }
}

} // namespace verbena
