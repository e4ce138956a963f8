// The playground: the text of each model in use, which appears word by word as the triples are typed.
#pragma once

#include "facts/fact_check.h"
#include "learning/sandbox/model_view.h"

class QLabel;

namespace verbena {

class TextCard;

class LiveText : public ModelView {
    Q_OBJECT

public:
    /// `id` names its card.
    LiveText(Sandbox& sandbox, ModelSlot& slot, const QString& id);

private:
    void ask(Question question) override;
    void show_reply(const Reply& reply, const FactCheck& check);

    QLabel* title_;
    QLabel* remark_;
    TextCard* card_;
};

QWidget* make_playground(Sandbox& sandbox);

} // namespace verbena
