// Runs the window's searches: at once where the index can answer, and otherwise in the background.
#pragma once

#include "browse/search_index.h"
#include "document/tasks.h"
#include "project/project.h"

#include <QPointer>

namespace verbena {

class Document;

class EntryFinder : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(std::vector<std::size_t> positions)>;

    /// Starts building the index in the background.
    explicit EntryFinder(Document& document);
    ~EntryFinder() override;
    Q_DISABLE_COPY_MOVE(EntryFinder)

    /// Call it after each change of the project.
    void update(const Difference& difference);

    /// True if `answer` has been called. Otherwise it will be, unless another search comes first.
    bool find(Query query, const Answer& answer);

    /// What is wrong with the last search's regular expression; empty if nothing is.
    const QString& mistake() const { return mistake_; }

Q_SIGNALS:
    void mistake_changed();

private:
    void build_index();
    bool is_quick(const Query& query) const;
    void check_pattern(const Pattern& pattern);
    void set_mistake(const QString& mistake);

    const Document* document_;
    SearchIndex index_;
    bool is_indexed_ = false;
    /// The changes that the index in the making has not seen.
    std::vector<Difference> missed_;
    QPointer<Task> indexing_;
    QPointer<Task> search_;
    /// Stands in for a bad pattern, so that the list keeps still while an expression is half typed.
    Pattern last_good_pattern_;
    QString mistake_;
};

} // namespace verbena
