#include "actions/corpora/projects.h"
#include "graph/graph_layout.h"
#include "graph/triple_scene.h"
#include "readers/read_corpus.h"
#include "support/support.h"

#include <QGraphicsItem>
#include <QGraphicsScene>

#include <algorithm>
#include <random>
#include <set>

namespace verbena {
namespace {

bool any_overlap(const std::vector<QRectF>& boxes) {
    for (std::size_t first = 0; first < boxes.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            if (boxes[first].intersects(boxes[second])) {
                return true;
            }
        }
    }
    return false;
}

TEST(GraphLayout, CentresASubjectOnItsObjects) {
    const std::vector<QSizeF> nodes(4, {50, 20});
    const std::vector<GraphEdge> edges{{.from = 0, .to = 1, .label = {30, 10}},
                                       {.from = 0, .to = 2, .label = {30, 10}},
                                       {.from = 0, .to = 3, .label = {30, 10}}};
    const GraphLayout layout = lay_out_graph(nodes, edges);
    EXPECT_LT(layout.nodes[1].bottom(), layout.nodes[2].top());
    EXPECT_LT(layout.nodes[2].bottom(), layout.nodes[3].top());
    EXPECT_NEAR(layout.nodes[0].center().y(), layout.nodes[2].center().y(), 0.01);
}

TEST(GraphLayout, OverlapsNothingAndJoinsTheRightNodesInAnyGraph) {
    std::mt19937 random(1);
    const auto size = [&] {
        return QSizeF(20 + static_cast<int>(random() % 150), 15 + static_cast<int>(random() % 40));
    };
    for (int trial = 0; trial < 500; ++trial) {
        std::vector<QSizeF> nodes(2 + random() % 7);
        std::ranges::generate(nodes, size);
        std::vector<GraphEdge> edges(1 + random() % 9);
        for (GraphEdge& edge : edges) {
            edge.from = random() % nodes.size();
            edge.to = (edge.from + 1 + random() % (nodes.size() - 1)) % nodes.size();
            edge.label = size();
        }

        const GraphLayout layout = lay_out_graph(nodes, edges);
        std::vector<QRectF> boxes = layout.nodes;
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            const EdgeRoute& route = layout.edges.at(edge);
            boxes.push_back(route.label);
            EXPECT_TRUE(layout.nodes[edges[edge].from].adjusted(-1, 0, 1, 0).contains(route.points.front()));
            EXPECT_TRUE(layout.nodes[edges[edge].to].adjusted(-1, 0, 1, 0).contains(route.points.back()));
        }
        EXPECT_FALSE(any_overlap(boxes)) << "trial " << trial;
    }
}

/// Each set of triples is drawn once.
void expect_clean_graphs(const Corpus& corpus, std::set<std::vector<Triple>>& drawn) {
    QGraphicsScene scene;
    for (const Entry& entry : corpus) {
        if (entry.triples.empty() || !drawn.insert(entry.triples).second) {
            continue;
        }
        draw_triples(scene, entry.triples, plan_split(entry, {.strategy = SplitStrategy::single}), QFont());
        std::vector<QRectF> labels;
        for (const QGraphicsItem* item : scene.items()) {
            if (!item->toolTip().isEmpty()) {
                labels.push_back(item->sceneBoundingRect());
            }
        }
        ASSERT_GT(labels.size(), entry.triples.size());
        EXPECT_FALSE(any_overlap(labels)) << entry.category << ' ' << entry.eid;
    }
}

TEST(TripleScene, OverlapsNoLabelsOnTheSample) {
    std::set<std::vector<Triple>> drawn;
    expect_clean_graphs(sample_corpus(), drawn);
    EXPECT_FALSE(drawn.empty());
}

TEST(TripleScene, OverlapsNoLabelsOnAnyRealCorpus) {
    const auto data = real_data();
    if (!data) {
        GTEST_SKIP() << "Needs VERBENA_REAL_DATA.";
    }
    std::set<std::vector<Triple>> drawn;
    for (const char* folder :
         {"webnlg-3.0/en", "webnlg-3.0/ru", "webnlg-2023/dev", "webnlg-2023/nllb-dev", "dialects"}) {
        // A few files among the dialects are broken or foreign.
        expect_clean_graphs(read_corpus(std::array{*data / "data" / folder}, BadFiles::skip_with_warning, {}), drawn);
    }
    EXPECT_GT(drawn.size(), 16'000);
    EXPECT_EQ(std::ranges::max(drawn, {}, &std::vector<Triple>::size).size(), 252);
}

} // namespace
} // namespace verbena
