#include "learning/inside/inside_view.h"

#include "charts/plot.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "learning/inside/attention_view.h"
#include "learning/inside/search_view.h"
#include "learning/inside/tokens_view.h"
#include "learning/sandbox/aspects.h"

#include <QBoxLayout>
#include <QComboBox>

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
      export_(add_action(*this, {.id = "learn.export_chart",
                                 .text = tr("Export the model's chart…"),
                                 .icon = "export",
                                 .menu = MenuId::file})) {
    addActions(aspects_->actions());
    sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    sentence_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    sentence_->setMinimumWidth(1);
    release_->setEnabled(false);
    export_->setEnabled(false);

    auto* tools = new QHBoxLayout;
    tools->addStrut(28);
    tools->addWidget(aspects_->chooser());
    tools->addStretch();
    tools->addWidget(attention_->layer_chooser());
    tools->addWidget(tool_button(release_, Qt::ToolButtonTextBesideIcon));
    tools->addWidget(tool_button(export_));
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
    connect(export_, &QAction::triggered, this, [this] { plot_in_view().export_picture(); });
    for (const Plot* plot : findChildren<Plot*>()) {
        connect(plot, &Plot::export_failed, &sandbox.document(), &Document::announce_error);
    }
    attention_->layer_chooser()->hide();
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
    export_->setEnabled(reply.insight.has_value());
    if (!reply.insight) {
        show_excuse(tr("The rule-based baseline has no inside: it fills in fixed sentences. Choose a trained model."));
        return;
    }
    const auto insight = std::make_shared<const Insight>(std::move(*reply.insight));
    search_->set_insight(insight);
    tokens_->set_insight(insight);
    attention_->set_insight(insight, sandbox().entry().triples);
    sentence_->setText(to_qt(reply.text));
    sentence_->setToolTip(plain_tooltip(sentence_->text()));
    sentence_->setMaximumHeight(most_lines_of_text * sentence_->fontMetrics().lineSpacing() + 1);
    show_content();
}

} // namespace verbena
