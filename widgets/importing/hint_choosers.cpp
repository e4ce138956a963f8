#include "importing/hint_choosers.h"

#include "controls/labels.h"
#include "controls/wording.h"
#include "corpus/layers.h"
#include "document/qt_text.h"
#include "prompts/verbaliser.h"
#include "text/language.h"

#include <QLineEdit>

#include <set>

namespace verbena {
namespace {

std::optional<std::string> language_in_box(const QComboBox& box) {
    const QString text = box.currentText().trimmed();
    if (const int listed = box.findText(text); listed >= 0) {
        return box.itemData(listed).toString().toStdString();
    }
    return text.isEmpty() ? std::nullopt : std::optional(canonical_language(text.toStdString()));
}

} // namespace

QComboBox* language_box(const std::optional<std::string>& language, const QString& placeholder,
                        const std::function<void(std::optional<std::string>)>& on_change) {
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    // Completion would turn a typed tag, such as `ma`, into the name of another language.
    box->setCompleter(nullptr);
    box->lineEdit()->setPlaceholderText(placeholder);
    box->setToolTip(QObject::tr("Choose a language, or type any other's name or tag."));

    std::set<std::string> tags{"en", language.value_or("en")};
    std::ranges::copy(verbaliser_languages(), std::inserter(tags, tags.end()));
    for (const std::string& tag : tags) {
        box->addItem(language_text(tag), to_qt(tag));
    }
    box->model()->sort(0);
    box->setCurrentIndex(language ? box->findData(to_qt(*language)) : -1);
    QObject::connect(box, &QComboBox::currentTextChanged, box, [box, on_change] { on_change(language_in_box(*box)); });
    return box;
}

QComboBox* subset_box(std::optional<Subset> subset, const std::function<void(std::optional<Subset>)>& on_change) {
    auto* box = new QComboBox;
    box->addItem(QObject::tr("As named"));
    box->setToolTip(QObject::tr("Train, dev or test. Unless you choose, the names of files and folders say which."));
    for (const Subset choice : {Subset::train, Subset::dev, Subset::test, Subset::unassigned}) {
        box->addItem(subset_text(choice), static_cast<int>(choice));
    }
    box->setCurrentIndex(subset ? box->findData(static_cast<int>(*subset)) : 0);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, on_change](int index) {
        on_change(index > 0 ? std::optional(static_cast<Subset>(box->currentData().toInt())) : std::nullopt);
    });
    return box;
}

QWidget* layer_box(const std::string& layer, const std::function<void(std::string)>& on_change) {
    auto* box = named(new QLineEdit(to_qt(layer)), "import_layer", QObject::tr("Layer"));
    box->setPlaceholderText(to_qt(original_layer));
    box->setToolTip(plain_tooltip(QObject::tr("Name a layer to keep machine-made texts apart from the original ones. "
                                              "Training can choose it; scores never take it for references.")));
    QObject::connect(box, &QLineEdit::textChanged, box,
                     [on_change](const QString& text) { on_change(text.toStdString()); });
    return box;
}

} // namespace verbena
