#include "learning/inside/search_view.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "learning/inside/beam_tree.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

namespace verbena {
namespace {

constexpr std::chrono::milliseconds time_for_a_step(900);

} // namespace

SearchView::SearchView()
    : tree_(named(new BeamTree, "learn_tree", tr("The beam search as a tree"))),
      step_(named(new QSlider(Qt::Horizontal), "learn_step", tr("Step of the search"))),
      caption_(named(plain_label(), "learn_step_caption", tr("Step of the search"))),
      back_(add_action(*this, {.id = "learn.step_back", .text = tr("One step back in the search"), .icon = "back"})),
      forward_(
          add_action(*this, {.id = "learn.step_forward", .text = tr("One step on in the search"), .icon = "forward"})),
      play_(add_action(*this, {.id = "learn.play_search", .text = tr("Play the search"), .icon = "play"})) {
    QWidget* frame = framed(tree_);
    scroller_ = frame->findChild<QScrollArea*>();
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    step_->setRange(1, 1);
    step_->setPageStep(1);
    play_->setCheckable(true);
    player_.setInterval(time_for_a_step);

    auto* controls = new QHBoxLayout;
    controls->addWidget(tool_button(play_));
    controls->addWidget(tool_button(back_));
    controls->addWidget(tool_button(forward_));
    controls->addWidget(step_, 1);
    controls->addWidget(caption_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(frame, 1);
    column->addLayout(controls);

    connect(step_, &QSlider::valueChanged, this, &SearchView::show_step);
    connect(step_, &QSlider::valueChanged, this, &SearchView::scroll_to_step);
    connect(tree_, &BeamTree::step_count_requested, step_, &QSlider::setValue);
    connect(tree_, &Plot::mark_opened, this, [this](std::size_t mark) {
        const auto [step, node] = tree_->place_in_search(mark);
        Q_EMIT opening_chosen(tokens_up_to(*insight_, step, node));
    });
    connect(back_, &QAction::triggered, this, [this] { step_->setValue(step_->value() - 1); });
    connect(forward_, &QAction::triggered, this, &SearchView::advance);
    connect(play_, &QAction::toggled, this, &SearchView::set_playing);
    connect(&player_, &QTimer::timeout, this, [this] {
        advance();
        play_->setChecked(step_->value() < step_->maximum());
    });
    show_step();
}

void SearchView::set_insight(const std::shared_ptr<const Insight>& insight) {
    insight_ = insight;
    play_->setChecked(false);
    tree_->set_insight(insight);
    const QSignalBlocker silence(step_);
    step_->setRange(1, static_cast<int>(insight->steps.size()));
    step_->setValue(step_->maximum());
    // After a candidate was forced, the user wants to see what grew from it.
    if (insight->tokens.empty() || !insight->tokens.front().is_forced) {
        scroller_->horizontalScrollBar()->setValue(0);
    }
    show_step();
}

Plot& SearchView::plot() const {
    return *tree_;
}

void SearchView::hideEvent(QHideEvent* /*event*/) {
    play_->setChecked(false);
}

void SearchView::show_step() {
    const auto caption_for = [this](int step) { return tr("Step %1 of %2").arg(step).arg(step_->maximum()); };
    tree_->show_steps(static_cast<std::size_t>(step_->value()));
    caption_->setText(caption_for(step_->value()));
    // The slider would otherwise shift under the pointer.
    caption_->setMinimumWidth(fontMetrics().horizontalAdvance(caption_for(step_->maximum())) + 4);
    back_->setEnabled(step_->value() > 1);
    forward_->setEnabled(insight_ != nullptr);
    play_->setEnabled(insight_ != nullptr);
}

void SearchView::scroll_to_step() {
    QScrollBar* bar = scroller_->horizontalScrollBar();
    bar->setValue(tree_->minimumWidth() - scroller_->viewport()->width());
}

/// After the last step comes the first.
void SearchView::advance() {
    step_->setValue(step_->value() % step_->maximum() + 1);
}

void SearchView::set_playing(bool is_playing) {
    play_->setIcon(themed_icon(is_playing ? "pause" : "play"));
    if (is_playing) {
        advance();
        player_.start();
    } else {
        player_.stop();
    }
}

} // namespace verbena
