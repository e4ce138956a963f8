// The Prompts page: a template, what it makes of the selected entry, and the tokens of that.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QPlainTextEdit;

namespace verbena {

class TemplatePane;
class TokenPane;

class PromptsPage : public Page {
    Q_OBJECT

public:
    explicit PromptsPage(Document& document, QWidget* parent = nullptr);

    bool is_ready() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void show_prompt();

    Document* document_;
    TemplatePane* template_;
    QPlainTextEdit* preview_;
    TokenPane* tokens_;
};

} // namespace verbena
