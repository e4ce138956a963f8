#include "pages/prompts/prompt_chooser.h"

#include "document/qt_text.h"

#include <algorithm>

namespace verbena {

PromptChooser::PromptChooser(Document& document, QWidget* parent) : QComboBox(parent), document_(&document) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    setMaxVisibleItems(20);
    connect(&document, &Document::changed, this, &PromptChooser::list_names);
    list_names();
}

std::string PromptChooser::name() const {
    return currentText().toStdString();
}

void PromptChooser::choose(const std::string& name) {
    setCurrentIndex(std::max(0, findText(to_qt(name))));
}

void PromptChooser::list_names() {
    const std::string chosen = name();
    const Writings& own = document_->project().prompts();
    clear();
    for (const std::string& built_in : built_in_prompt_names()) {
        if (!own.contains(built_in)) {
            addItem(to_qt(built_in));
        }
    }
    if (!own.empty()) {
        insertSeparator(count());
    }
    for (const auto& [own_name, text] : own) {
        addItem(to_qt(own_name));
    }
    choose(chosen);
}

PromptChooser* shared_prompt_chooser(Document& document) {
    auto* chooser = new PromptChooser(document);
    const auto follow = [chooser, &document] { chooser->choose(document.prompt_name()); };
    follow();
    QObject::connect(&document, &Document::prompt_changed, chooser, follow);
    QObject::connect(chooser, &QComboBox::activated, &document,
                     [chooser, &document] { document.set_prompt_name(chooser->name()); });
    return chooser;
}

} // namespace verbena
