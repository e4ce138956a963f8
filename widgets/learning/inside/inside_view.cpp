#include "learning/inside/inside_view.h"

#include "actions/inside/insight_tables.h"
#include "charts/plot.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/table_export.h"
#include "document/qt_text.h"
#include "learning/inside/attention_view.h"
#include "learning/inside/search_view.h"
#include "learning/inside/tokens_view.h"
#include "learning/sandbox/aspects.h"
#include "learning/sandbox/export_button.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>

#include <array>

namespace verbena {
namespace {

/// A model that repeats itself up to the length limit must not push the charts out of the window.
constexpr int most_lines_of_text = 3;

} // namespace

InsideView::InsideView(Sandbox& sandbox)
    : ModelView(sandbox, sandbox.first()),
      search_(new SearchView),
      tokens_(new TokensView),
      attention_(new AttentionView),
      aspects_(new Aspects("learn_aspect", {{.view = search_,
                                             .title = tr("Beam search"),
                                             .action_id = "learn.show_search",
                                             .action_text = tr("The beam search as a tree")},
                                            {.view = tokens_,
                                             .title = tr("Tokens"),
                                             .action_id = "learn.show_tokens",
                                             .action_text = tr("Each token's probability")},
                                            {.view = attention_,
                                             .title = tr("Attention"),
                                             .action_id = "learn.show_attention",
                                             .action_text = tr("Attention to the triples")}})),
      sentence_(named(plain_paragraph({}, TextRole::section), "learn_winner", tr("The model's text"))),
      release_(add_action(*this, {.id = "learn.release", .text = tr("Stop forcing tokens"), .icon = "undo"})),
      exports_(new QActionGroup(this)) {
    addActions(aspects_->actions());
    sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    sentence_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    sentence_->setMinimumWidth(1);
    release_->setEnabled(false);
    add_exports();

    auto* tools = new QHBoxLayout;
    tools->addStrut(28);
    tools->addWidget(aspects_->chooser());
    tools->addStretch();
    tools->addWidget(attention_->layer_chooser());
    QToolButton* release = tool_button(release_, Qt::ToolButtonTextBesideIcon);
    // Where room is short, its text is cut, and not the triples at the left.
    release->setMinimumWidth(2 * release->iconSize().width());
    tools->addWidget(release);
    tools->addWidget(export_button("learn_inside_exports", *exports_));
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(tools);
    column->addWidget(sentence_);
    column->addWidget(aspects_, 1);
    set_content(content);

    connect(aspects_, &Aspects::currentChanged, this,
            [this] { attention_->layer_chooser()->setVisible(aspects_->currentWidget() == attention_); });
    connect(search_, &SearchView::opening_chosen, this, &InsideView::force);
    connect(tokens_, &TokensView::opening_chosen, this, &InsideView::force);
    connect(release_, &QAction::triggered, this, [this] { force({}); });
    attention_->layer_chooser()->hide();
}

void InsideView::add_exports() {
    const auto add = [this](const QString& id, const QString& text, const auto& save) {
        QAction* action = add_action(*this, {.id = id, .text = text, .icon = "export", .menu = MenuId::file});
        connect(exports_->addAction(action), &QAction::triggered, this, save);
    };
    add("learn.export_chart", tr("Export the model's chart…"), [this] { plot_in_view().export_picture(); });
    add("learn.export_insight", tr("Export the tokens, the search and the attention…"), [this] {
        const std::array tables{token_table(*insight_), search_table(*insight_),
                                attention_table(*insight_, attention_->layer())};
        ask_to_export(tables, "inside.xlsx", sandbox().document(), *this);
    });
    exports_->setEnabled(false);
}

Plot& InsideView::plot_in_view() const {
    if (aspects_->currentWidget() == search_) {
        return search_->plot();
    }
    return aspects_->currentWidget() == tokens_ ? tokens_->plot() : attention_->plot();
}

void InsideView::forget_choices() {
    opening_.clear();
    release_->setEnabled(false);
}

void InsideView::force(const Tokens& opening) {
    opening_ = opening;
    release_->setEnabled(!opening.empty());
    outdate();
}

void InsideView::ask(Question question) {
    question.looks_inside = true;
    question.opening = opening_;
    const auto look_inside = [session = slot().session(), question = std::move(question)](const Monitor& monitor) {
        return session->ask(question, monitor);
    };
    work_out(look_inside, [this](Reply reply) { show_reply(std::move(reply)); });
}

void InsideView::show_reply(Reply reply) {
    exports_->setEnabled(reply.insight.has_value());
    if (!reply.insight) {
        show_excuse(tr("The rule-based baseline has no inside: it fills in fixed sentences. Choose a trained model."));
        return;
    }
    insight_ = std::make_shared<const Insight>(std::move(*reply.insight));
    search_->set_insight(insight_);
    tokens_->set_insight(insight_);
    attention_->set_insight(insight_, sandbox().entry().triples);
    sentence_->setText(to_qt(reply.text));
    sentence_->setToolTip(plain_tooltip(sentence_->text()));
    sentence_->setMaximumHeight(most_lines_of_text * sentence_->fontMetrics().lineSpacing() + 1);
    show_content();
}

} // namespace verbena
