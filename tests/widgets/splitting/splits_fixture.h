// The Splits page on a project of three entries, without the main window.
#pragma once

#include "corpus/own_parts.h"
#include "pages/splits/splits_page.h"
#include "support/support.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"

#include <QTextEdit>

namespace verbena {

class SplitsFixture : public testing::Test {
protected:
    void SetUp() override {
        show_page(page);
        settle();
    }

    void settle() const {
        ASSERT_TRUE(wait_until([this] { return page.is_ready(); }));
    }

    const Entry& entry() const { return document.corpus().front(); }
    std::string own_parts() const { return spell_parts(entry().own_parts); }
    std::string text_of(const QString& name) const { return child<QTextEdit>(page, name).toPlainText().toStdString(); }

    static Entry entry_of(std::uint64_t id, std::initializer_list<std::string_view> rows, const std::string& text) {
        Entry made{.id = EntryId{id}, .category = "City", .texts = {{.language = "en", .content = text}}};
        for (const std::string_view row : rows) {
            made.triples.push_back(parse_triple(row).value());
        }
        return made;
    }

    static Corpus corpus() {
        return {
            entry_of(1, {"Alba | capital | Vela", "Vela | mayor | Ana_Lind", "Alba | currency | Mark"},
                     "The capital of Alba is Vela. The mayor of Vela is Ana Lind. The currency of Alba is the Mark."),
            entry_of(2, {"<b>Soup</b> | note | =1+1"}, "Soup."),
            entry_of(3, {"Orsk | river | Ural"}, "Orsk is on the Ural.")};
    }

    TemporaryFolder folder;
    Tasks tasks;
    Document document{Project::create(folder / "project", corpus()), tasks};
    SplitsPage page{document};
};

} // namespace verbena
