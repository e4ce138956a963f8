#include "pages/train/recipe/setting_field.h"

#include "actions/modelling/models.h"
#include "controls/labels.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QWheelEvent>

namespace verbena {
namespace {

/// In a form that scrolls, the wheel must not change what passes under it.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// What a key that takes any text is most often given.
QStringList usual_texts_of(const RecipeKey& key) {
    QStringList texts;
    if (key.name == "model" || key.name == "translate.model") {
        for (const SuggestedModel& model : key.name == "model" ? suggested_models() : suggested_translation_models()) {
            texts.append(to_qt(model.name));
        }
    } else if (key.name == "prompt.name") {
        for (const std::string& name : built_in_prompt_names()) {
            texts.append(to_qt(name));
        }
    }
    return texts;
}

} // namespace

SettingField::SettingField(const RecipeKey& key, const QString& id_prefix, const QString& placeholder) : key_(&key) {
    QWidget* control = named(make_control(), id_prefix + to_qt(key.name), to_qt(Message(key.title)));
    setToolTip(plain_tooltip(to_qt(Message(key.help))));
    setFocusProxy(control);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(control);

    if (list_ != nullptr) {
        list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list_->setFocusPolicy(Qt::StrongFocus);
        connect(list_, &QComboBox::activated, this, &SettingField::finish_editing);
    }
    if (line_ != nullptr) {
        line_->setPlaceholderText(placeholder);
        connect(line_, &QLineEdit::editingFinished, this, &SettingField::finish_editing);
    }
    shown_ = text();
}

QWidget* SettingField::make_control() {
    const RecipeField& field = key_->field;
    if (field.kind == ValueKind::flag) {
        tick_ = new QCheckBox;
        connect(tick_, &QCheckBox::clicked, this, &SettingField::finish_editing);
        return tick_;
    }
    if (field.kind == ValueKind::text && !field.choices.empty()) {
        list_ = new SteadyComboBox;
        if (field.can_be_automatic) {
            list_->addItem(to_qt(automatic_value));
        }
        for (const std::string& choice : field.choices) {
            list_->addItem(to_qt(choice));
        }
        return list_;
    }
    if (const QStringList usual = usual_texts_of(*key_); !usual.isEmpty()) {
        list_ = new SteadyComboBox;
        list_->setEditable(true);
        list_->setInsertPolicy(QComboBox::NoInsert);
        list_->setCompleter(nullptr);
        list_->addItems(usual);
        list_->setCurrentIndex(-1);
        line_ = list_->lineEdit();
        return list_;
    }
    line_ = new QLineEdit;
    return line_;
}

QString SettingField::text() const {
    if (tick_ != nullptr) {
        return to_qt(to_typed_text(tick_->isChecked()));
    }
    if (list_ != nullptr) {
        return list_->currentText().trimmed();
    }
    const QString typed = line_->text().trimmed();
    return key_->field.kind == ValueKind::number ? QString(typed).replace(QLocale().decimalPoint(), ".") : typed;
}

void SettingField::set_text(const QString& text) {
    if (tick_ != nullptr) {
        tick_->setChecked(text == to_qt(to_typed_text(true)));
    } else if (line_ == nullptr) {
        list_->setCurrentIndex(std::max(0, list_->findText(text)));
    } else if (this->text() != text) {
        const bool is_number = key_->field.kind == ValueKind::number;
        line_->setText(is_number ? QString(text).replace(u'.', QLocale().decimalPoint()) : text);
        line_->setCursorPosition(0);
    }
    shown_ = this->text();
}

void SettingField::add_to(QFormLayout& form) {
    QLabel* label = plain_label(focusProxy()->accessibleName(), TextRole::muted);
    label->setToolTip(toolTip());
    form.addRow(label, this);
}

void SettingField::finish_editing() {
    if (std::exchange(shown_, text()) != text()) {
        Q_EMIT edited();
    }
}

} // namespace verbena
