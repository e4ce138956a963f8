// A project whose Irish texts are in the layer `mt`. They are model-written, and no speaker has checked them.
#pragma once

#include "corpus/entry_ids.h"
#include "correcting/desk_text.h"
#include "review/review_edits.h"
#include "support/support.h"

namespace verbena {

inline Entry silver_entry(std::string_view triple, const std::string& english, const std::string& irish,
                          Subset subset = Subset::train) {
    return {.subset = subset,
            .triples = {parse_triple(triple).value()},
            .texts = {{.language = "en", .content = english, .lid = "Id1"},
                      {.language = "ga", .content = irish, .lid = "Id2", .layer = "mt", .source = "Id1"}}};
}

class SilverProject : public testing::Test {
protected:
    void create(Corpus corpus) {
        EntryIds ids;
        for (Entry& entry : corpus) {
            entry.id = ids.claim(natural_id(entry));
        }
        project_ = Project::create(folder / "project", std::move(corpus));
    }

    Project& project() { return *project_; }
    TextKey key(std::size_t position) { return text_key(project().corpus().at(position), 1); }
    DeskText text(std::size_t position) { return desk_text(project(), key(position)).value(); }
    Reviews reviews() { return Reviews(project().writings(ItemKind::review)); }

    void review(std::size_t position, TextEdit edit) {
        edit.text = key(position);
        project().apply(review_text(project(), edit));
    }

    TemporaryFolder folder;
    DeskScope scope{.language = "ga", .layer = "mt"};

private:
    std::optional<Project> project_;
};

} // namespace verbena
