// The control for one key of a recipe: a tick, a list of choices, or a line to type in.
#pragma once

#include "recipes/keys.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace verbena {

class SettingField : public QWidget {
    Q_OBJECT

public:
    /// The control's object name is `id_prefix` and the key. `placeholder` shows while nothing is typed.
    SettingField(const RecipeKey& key, const QString& id_prefix, const QString& placeholder);

    const RecipeKey& key() const { return *key_; }

    /// As it would follow `--set KEY=`.
    QString text() const;
    void set_text(const QString& text);

    /// Under the key's title, which explains it in a tooltip.
    void add_to(QFormLayout& form);

Q_SIGNALS:
    /// The user has finished a change.
    void edited();

private:
    QWidget* make_control();
    void finish_editing();

    const RecipeKey* key_;
    QCheckBox* tick_ = nullptr;
    QComboBox* list_ = nullptr;
    QLineEdit* line_ = nullptr;
    QString shown_;
};

} // namespace verbena
