// Inside the model: one text, seen as a search, as tokens and as attention. The user may force how it begins.
#pragma once

#include "learning/sandbox/model_view.h"

class QActionGroup;
class QLabel;

namespace verbena {

class Aspects;
class AttentionView;
class Plot;
class SearchView;
class TokensView;

class InsideView : public ModelView {
    Q_OBJECT

public:
    explicit InsideView(Sandbox& sandbox);

private:
    void ask(Question question) override;
    void forget_choices() override;

    void add_exports();
    Plot& plot_in_view() const;
    void force(const Tokens& opening);
    void show_reply(Reply reply);

    SearchView* search_;
    TokensView* tokens_;
    AttentionView* attention_;
    Aspects* aspects_;
    QLabel* sentence_;
    QAction* release_;
    QActionGroup* exports_;
    std::shared_ptr<const Insight> insight_;
    Tokens opening_;
};

} // namespace verbena
