// The built-in prompts and the project's own, as a list to pick from.
#pragma once

#include "document/document.h"

#include <QComboBox>

namespace verbena {

class PromptChooser : public QComboBox {
    Q_OBJECT

public:
    explicit PromptChooser(Document& document, QWidget* parent = nullptr);

    std::string name() const;
    /// Goes to the first prompt if there is none of this name.
    void choose(const std::string& name);

private:
    void list_names();

    Document* document_;
};

/// A chooser that shows and sets the prompt that all pages share.
PromptChooser* shared_prompt_chooser(Document& document);

} // namespace verbena
