#include "pages/train/experiment_form.h"

#include "actions/recipes/recipe_edits.h"
#include "base/message_parts.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "pages/train/recipe/setting_field.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace verbena {
namespace {

struct TickChoice {
    QString value;
    QString title;
};

QStringList ticked_in(const QListWidget& list) {
    QStringList values;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            values.append(list.item(row)->data(Qt::UserRole).toString());
        }
    }
    return values;
}

std::vector<std::string> axis_in(const QListWidget& list) {
    std::vector<std::string> values;
    for (const QString& value : ticked_in(list)) {
        values.push_back(value.toStdString());
    }
    return values;
}

QString setting_of(const QWidget& control) {
    return "experiment/" + control.objectName();
}

/// Ticks those that were ticked last, and shows up to `most_rows` at a time.
void offer_choices(QListWidget& list, const QList<TickChoice>& choices, int most_rows) {
    const QStringList ticked = window_settings().value(setting_of(list)).toStringList();
    const QSignalBlocker not_the_users_change(list);
    list.clear();
    for (const TickChoice& choice : choices) {
        auto* item = new QListWidgetItem(choice.title, &list);
        item->setData(Qt::UserRole, choice.value);
        item->setCheckState(ticked.contains(choice.value) ? Qt::Checked : Qt::Unchecked);
    }
    list.setFixedHeight(std::min(list.count(), most_rows) * list.sizeHintForRow(0) + 2 * list.frameWidth());
}

} // namespace

ExperimentForm::ExperimentForm(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      recipes_(named(new QListWidget, "experiment_recipes", tr("Recipes"))),
      languages_(named(new QListWidget, "experiment_languages", tr("Languages"))),
      splits_(named(new QListWidget, "experiment_splits", tr("Splitting"))),
      seeds_(named(new QSpinBox, "experiment_seeds", tr("Seeds"))),
      other_settings_(named(new QLineEdit, "experiment_settings", tr("Other keys"))) {
    languages_->setToolTip(plain_tooltip(tr("With none ticked, the language at the top of the window.")));
    splits_->setToolTip(plain_tooltip(tr("With none ticked, each recipe splits entries in its own way.")));
    auto* axes = new QHBoxLayout;
    axes->addWidget(titled_section(languages_->accessibleName(), languages_), 2, Qt::AlignTop);
    axes->addWidget(titled_section(splits_->accessibleName(), splits_), 3, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(titled_section(recipes_->accessibleName(), recipes_));
    column->addLayout(axes);
    column->addWidget(titled_section(tr("For all recipes"), make_settings()));
    restore();

    for (QListWidget* list : {recipes_, languages_, splits_}) {
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSelectionMode(QAbstractItemView::NoSelection);
        connect(list, &QListWidget::itemChanged, this, &ExperimentForm::remember);
    }
    connect(document_, &Document::language_changed, this, &ExperimentForm::changed);
    connect(seeds_, &QSpinBox::valueChanged, this, &ExperimentForm::remember);
    connect(other_settings_, &QLineEdit::editingFinished, this, &ExperimentForm::remember);
    connect(document_, &Document::changed, this, [this](const Difference& difference) {
        if (isVisible() && (difference.entry_list || !difference.writings.empty())) {
            list_choices();
        }
    });
}

QWidget* ExperimentForm::make_settings() {
    auto* settings = new QWidget;
    auto* form = new QFormLayout(settings);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    for (const char* name : {"model", "train.max_steps", "train.learning_rate", "translate.done"}) {
        SettingField* field =
            fields_.emplace_back(new SettingField(recipe_key(name), "experiment.", tr("Each recipe's own")));
        field->add_to(*form);
        connect(field, &SettingField::edited, this, &ExperimentForm::remember);
    }
    seeds_->setRange(1, 20);
    seeds_->setToolTip(plain_tooltip(tr("How often each recipe is trained, each time with other random choices. The "
                                        "table then shows how much of a difference is chance.")));
    other_settings_->setPlaceholderText("train.batch=8; generate.beams=1");
    other_settings_->setToolTip(plain_tooltip(tr("Any keys of a recipe, with semicolons between them.")));
    for (QWidget* control : std::initializer_list<QWidget*>{seeds_, other_settings_}) {
        form->addRow(plain_label(control->accessibleName(), TextRole::muted), control);
    }
    return settings;
}

void ExperimentForm::showEvent(QShowEvent* /*event*/) {
    list_choices();
}

void ExperimentForm::list_choices() {
    QList<TickChoice> recipes;
    for (const Recipe& recipe : recipes_on_offer(document_->project().writings(ItemKind::recipe))) {
        recipes.append({.value = to_qt(recipe.name), .title = to_qt(own_words(title_of(recipe)))});
    }
    offer_choices(*recipes_, recipes, 6);
    QList<TickChoice> languages;
    for (const std::string& language : document_->languages()) {
        languages.append({.value = to_qt(language), .title = language_text(language)});
    }
    offer_choices(*languages_, languages, 4);
    offer_choices(*splits_,
                  {{.value = "whole", .title = tr("Whole")},
                   {.value = "subject", .title = tr("By subject")},
                   {.value = "subject:2", .title = tr("By subject, in twos")},
                   {.value = "single", .title = tr("Single triples")}},
                  4);
    Q_EMIT changed();
}

ExperimentOrder ExperimentForm::order() const {
    ExperimentOrder order{
        .recipes = axis_in(*recipes_), .languages = axis_in(*languages_), .splits = axis_in(*splits_)};
    if (order.languages.empty()) {
        order.languages = {document_->language()};
    }
    for (int seed = 1; seeds_->value() > 1 && seed <= seeds_->value(); ++seed) {
        order.seeds.push_back(std::to_string(seed));
    }
    for (const SettingField* field : fields_) {
        const RecipeValue value = parse_value(field->text().toStdString(), field->key().field.kind);
        if (!field->text().isEmpty() && value != RecipeValue(false)) {
            order.settings.push_back({.key = std::string(field->key().name), .value = value});
        }
    }
    for (const QString& assignment : other_settings_->text().split(u';')) {
        if (!assignment.trimmed().isEmpty()) {
            order.settings.push_back(parse_setting(assignment.trimmed().toStdString()));
        }
    }
    return order;
}

void ExperimentForm::restore() {
    const QSettings settings = window_settings();
    seeds_->setValue(settings.value(setting_of(*seeds_)).toInt());
    other_settings_->setText(settings.value(setting_of(*other_settings_)).toString());
    for (SettingField* field : fields_) {
        field->set_text(settings.value(setting_of(*field->focusProxy())).toString());
    }
}

void ExperimentForm::remember() {
    QSettings settings = window_settings();
    for (const QListWidget* list : {recipes_, languages_, splits_}) {
        settings.setValue(setting_of(*list), ticked_in(*list));
    }
    settings.setValue(setting_of(*seeds_), seeds_->value());
    settings.setValue(setting_of(*other_settings_), other_settings_->text());
    for (const SettingField* field : fields_) {
        settings.setValue(setting_of(*field->focusProxy()), field->text());
    }
    Q_EMIT changed();
}

} // namespace verbena
