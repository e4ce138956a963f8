#include "learning/inside/attention_view.h"

#include "controls/labels.h"
#include "controls/page_parts.h"
#include "document/qt_text.h"
#include "learning/inside/attention_grid.h"
#include "learning/inside/token_flow.h"
#include "learning/sandbox/inside_wording.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace verbena {
namespace {

/// Of the words that are in sight without scrolling, the one that is most clearly drawn to one triple.
std::size_t most_focused_word(std::span<const AttendingWord> words) {
    words = words.first(std::min<std::size_t>(words.size(), 8));
    const auto focus = [](const AttendingWord& word) {
        return word.to_triples.empty() ? 0 : std::ranges::max(word.to_triples);
    };
    return static_cast<std::size_t>(std::ranges::max_element(words, {}, focus) - words.begin());
}

} // namespace

AttentionView::AttentionView()
    : layer_(named(new QComboBox(this), "learn_layer", tr("Layer"))),
      grid_(named(new AttentionGrid, "learn_attention", tr("Attention from each word to the triples"))),
      source_(named(new TokenFlow(TokenFlow::Look::heat), "learn_source", tr("Attention to the prompt's tokens"))) {
    layer_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layer_->setToolTip(
        plain_tooltip(tr("The model writes through several layers, and each looks at the prompt in its "
                         "own way. Attention shows where it looked, which is not always why it wrote.")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(split_panes("learn_attention_panes", Qt::Vertical,
                                  {{.widget = framed(grid_), .share = 64}, {.widget = framed(source_), .share = 36}}));

    connect(layer_, &QComboBox::currentIndexChanged, this, &AttentionView::show_layer);
    connect(grid_, &Plot::mark_opened, this, &AttentionView::select);
}

void AttentionView::set_insight(const std::shared_ptr<const Insight>& insight, std::vector<Triple> triples) {
    insight_ = insight;
    triples_ = std::move(triples);
    selected_.reset();
    list_layers();
    show_layer();
}

Plot& AttentionView::plot() const {
    if (source_->hasFocus()) {
        return *source_;
    }
    return *grid_;
}

std::optional<std::size_t> AttentionView::layer() const {
    const auto chosen = static_cast<std::size_t>(layer_->currentIndex());
    return chosen > 0 ? std::optional(chosen - 1) : std::nullopt;
}

void AttentionView::list_layers() {
    const QSignalBlocker silence(layer_);
    const int chosen = layer_->currentIndex();
    layer_->clear();
    layer_->addItem(tr("All layers"));
    for (std::size_t number = 1; number <= insight_->layers(); ++number) {
        layer_->addItem(tr("Layer %1").arg(number));
    }
    layer_->setCurrentIndex(chosen > 0 && chosen < layer_->count() ? chosen : 0);
}

void AttentionView::show_layer() {
    grid_->set_attention(triples_, attention_by_word(*insight_, layer()));
    if (grid_->words().empty()) {
        source_->set_tokens(tr("The model wrote no word."), {});
    } else {
        select(selected_.value_or(most_focused_word(grid_->words())));
    }
}

void AttentionView::select(std::size_t word) {
    selected_ = word;
    grid_->select(word);
    const AttendingWord& attending = grid_->words().at(word);
    std::vector<TokenTile> tiles;
    tiles.reserve(insight_->source.size());
    for (const SourceToken& token : insight_->source) {
        const double share = attending.to_source.at(tiles.size());
        const QString owner = token.triple ? spoken_triple(triples_.at(*token.triple)) : tr("the rest of the prompt");
        tiles.push_back({.label = piece_label(token.piece),
                         .share = share,
                         .tooltip = tr("“%1” gets %2 of the attention. It belongs to: %3")
                                        .arg(piece_label(token.piece), chance_text(share), owner)});
    }
    source_->set_tokens(
        tr("The prompt, as the model looked at it to write “%1”. Click another word above.").arg(to_qt(attending.text)),
        std::move(tiles));
    const auto strongest = std::ranges::max_element(attending.to_source) - attending.to_source.begin();
    if (isVisible()) {
        Q_EMIT source_->walked_to(source_->place_of(static_cast<std::size_t>(strongest)).toPoint());
    }
}

} // namespace verbena
