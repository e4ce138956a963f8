// Charts of the corpus's categories, sizes, predicates and text lengths. Each bar opens its entries.
#pragma once

#include "browse/distributions.h"
#include "surveys/survey.h"

class QComboBox;

namespace verbena {

class BarChart;
class TextTable;

class StatisticsView : public Survey {
    Q_OBJECT

public:
    explicit StatisticsView(Document& document);

private:
    enum class Topic : std::uint8_t { categories, sizes, predicates, lengths };

    static std::vector<Bucket> count(Topic topic, const Corpus& corpus, const std::string& language);

    void compute() override;
    void show_buckets(Topic topic, std::vector<Bucket> buckets);
    void open_bucket(std::size_t index) const;

    QComboBox* topic_;
    BarChart* chart_;
    TextTable* table_;
    std::vector<Bucket> buckets_;
};

} // namespace verbena
