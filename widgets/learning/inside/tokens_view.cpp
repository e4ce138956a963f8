#include "learning/inside/tokens_view.h"

#include "charts/interval_plot.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "learning/inside/token_flow.h"
#include "learning/sandbox/inside_wording.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {
namespace {

std::size_t most_telling_place(std::span<const WrittenToken> tokens) {
    const auto forced = static_cast<std::size_t>(std::ranges::count(tokens, true, &WrittenToken::is_forced));
    const auto least_sure = std::ranges::min_element(tokens, {}, &WrittenToken::probability);
    return forced > 0 ? forced - 1 : static_cast<std::size_t>(least_sure - tokens.begin());
}

} // namespace

TokensView::TokensView()
    : tokens_(named(new TokenFlow(TokenFlow::Look::bar), "learn_tokens", tr("The text's tokens"))),
      alternatives_(named(new IntervalPlot, "learn_alternatives", tr("Other tokens for this place"))),
      force_(add_action(*this, {.id = "learn.force_runner_up", .text = tr("Force the runner-up"), .icon = "swap"})) {
    force_->setEnabled(false);
    force_->setToolTip(tr("Puts the likeliest other token in this place, and lets the model go on from there"));
    QWidget* choices = titled_section(tr("Click another token to force it, and the model goes on from there"),
                                      framed(alternatives_), {tool_button(force_, Qt::ToolButtonTextBesideIcon)});
    // Its heading may be cut where large type leaves no room.
    choices->setMinimumWidth(alternatives_->minimumWidth());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(split_panes("learn_token_panes", Qt::Vertical,
                                  {{.widget = framed(tokens_), .share = 45}, {.widget = choices, .share = 55}}));

    connect(tokens_, &Plot::mark_opened, this, &TokensView::select);
    connect(alternatives_, &Plot::mark_opened, this, &TokensView::force);
    connect(force_, &QAction::triggered, this, &TokensView::force_runner_up);
}

void TokensView::set_insight(const std::shared_ptr<const Insight>& insight) {
    insight_ = insight;
    std::vector<TokenTile> tiles;
    tiles.reserve(insight->tokens.size());
    const auto forced = std::ranges::count(insight->tokens, true, &WrittenToken::is_forced);
    for (const WrittenToken& token : insight->tokens) {
        tiles.push_back({.label = piece_label(token.piece),
                         .share = token.probability,
                         // The tokens before the last forced one only lead up to it.
                         .is_forced = std::ssize(tiles) + 1 == forced,
                         .tooltip = tr("The model gave “%1” a chance of %2. Click it to see what else it considered.")
                                        .arg(piece_label(token.piece), chance_text(token.probability))});
    }
    tokens_->set_tokens(tr("How sure the model was of each token. A dot stands for a space."), std::move(tiles));
    force_->setEnabled(!insight->tokens.empty());
    if (insight->tokens.empty()) {
        alternatives_->set_intervals({});
    } else {
        select(most_telling_place(insight->tokens));
    }
}

Plot& TokensView::plot() const {
    if (alternatives_->hasFocus()) {
        return *alternatives_;
    }
    return *tokens_;
}

void TokensView::select(std::size_t place) {
    selected_ = place;
    tokens_->select(place);
    Q_EMIT tokens_->walked_to(tokens_->place_of(place).toPoint());
    const WrittenToken& written = insight_->tokens.at(place);
    Intervals bars{.value_title = tr("Chance in the place of “%1”, in percent").arg(piece_label(written.piece))};
    for (const Alternative& other : written.alternatives) {
        const bool is_written = other.piece.id == written.piece.id;
        bars.rows.push_back({.name = piece_label(other.piece),
                             .detail = is_written ? tr("written") : QString(),
                             .reading = {.value = 100 * other.probability},
                             .color = is_written ? std::optional<std::size_t>(0) : std::nullopt,
                             .value_text = chance_text(other.probability),
                             .tooltip = tr("Click to force “%1”, whose chance is %2.")
                                            .arg(piece_label(other.piece), chance_text(other.probability))});
    }
    alternatives_->set_intervals(std::move(bars));
}

void TokensView::force(std::size_t alternative) {
    const Piece& piece = insight_->tokens.at(selected_).alternatives.at(alternative).piece;
    Q_EMIT opening_chosen(opening_with(*insight_, selected_, piece.id));
}

void TokensView::force_runner_up() {
    const WrittenToken& written = insight_->tokens.at(selected_);
    force(written.alternatives.at(0).piece.id == written.piece.id ? 1 : 0);
}

} // namespace verbena
