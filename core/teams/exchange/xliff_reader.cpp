#include "base/number_parsing.h"
#include "corpus/xml_checks.h"
#include "teams/exchange/xliff.h"
#include "teams/team_records.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// Without a namespace prefix.
std::string_view tag_of(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

std::string_view attribute_of(pugi::xml_node node, const char* name) {
    return node.attribute(name).value();
}

pugi::xml_node child_tagged(pugi::xml_node parent, std::string_view tag) {
    return parent.find_child([tag](pugi::xml_node child) { return tag_of(child) == tag; });
}

/// Verbena's texts are plain, so whatever a tool has turned into a code was text, and becomes text again.
class InlineText {
public:
    explicit InlineText(pugi::xml_node unit) {
        for (const pugi::xml_node data : child_tagged(unit, "originalData").children()) {
            data_.emplace(attribute_of(data, "id"), in(data));
        }
    }

    std::string in(pugi::xml_node parent) const {
        std::string text;
        for (const pugi::xml_node node : parent.children()) {
            text += node.type() == pugi::node_element ? of_mark(node) : node.value();
        }
        return text;
    }

private:
    std::string data(pugi::xml_node mark, const char* reference, const char* equivalent) const {
        const auto found = data_.find(attribute_of(mark, reference));
        return found != data_.end() && !found->first.empty() ? found->second : mark.attribute(equivalent).value();
    }

    std::string of_mark(pugi::xml_node mark) const {
        const std::string_view tag = tag_of(mark);
        if (tag == "cp") {
            const auto code_point =
                static_cast<char32_t>(parse_hexadecimal(attribute_of(mark, "hex")).value_or(U'\uFFFD'));
            return to_utf8(std::u32string(1, code_point));
        }
        if (tag == "pc") {
            return data(mark, "dataRefStart", "equivStart") + in(mark) + data(mark, "dataRefEnd", "equivEnd");
        }
        // A tracked deletion.
        if (attribute_of(mark, "mtype").ends_with("-deleted")) {
            return {};
        }
        return mark.first_child().empty() ? data(mark, "dataRef", "equiv") + mark.attribute("equiv-text").value()
                                          : in(mark);
    }

    std::map<std::string_view, std::string> data_;
};

/// Texts go out as needing review, so "translated" means that somebody has confirmed one.
std::optional<ReviewVerdict> verdict_of_state(std::string_view state, std::string_view detail) {
    if (state == "x-rejected" || detail == "verbena:rejected") {
        return ReviewVerdict::rejected;
    }
    if (detail.starts_with("rejected-") || detail.ends_with(":fuzzy")) {
        return ReviewVerdict::needs_work;
    }
    if (state == "translated" || state == "reviewed" || state == "signed-off" || state == "final") {
        return ReviewVerdict::approved;
    }
    const bool needs_work =
        (state.starts_with("needs-") && !state.starts_with("needs-review")) || detail == "verbena:needs-work";
    return needs_work ? std::optional(ReviewVerdict::needs_work) : std::nullopt;
}

std::string comment_in(pugi::xml_node parent) {
    std::string comment;
    for (const pugi::xml_node note : parent.children()) {
        const std::string_view text = tag_of(note) == "note" ? trim(note.text().get()) : "";
        const auto is_label = [text](std::string_view label) { return text.starts_with(label); };
        if (!text.empty() && std::ranges::none_of(std::array{triples_note, glossary_note, comments_note}, is_label)) {
            comment.append(text).append("\n");
        }
    }
    return comment;
}

ReturnedRow row_of_version_one(pugi::xml_node unit) {
    const pugi::xml_node target = child_tagged(unit, "target");
    ReturnedRow row{.words = InlineText(unit).in(target),
                    .verdict = verdict_of_state(attribute_of(target, "state"), attribute_of(target, "state-qualifier")),
                    .comment = comment_in(unit)};
    if (!row.verdict && attribute_of(unit, "approved") == "yes") {
        row.verdict = ReviewVerdict::approved;
    }
    return row;
}

/// A text is approved only if all its segments are, and is rejected or needs work if any does.
std::optional<ReviewVerdict> verdict_of_all(const std::set<std::optional<ReviewVerdict>>& verdicts) {
    for (const ReviewVerdict verdict : {ReviewVerdict::rejected, ReviewVerdict::needs_work}) {
        if (verdicts.contains(verdict)) {
            return verdict;
        }
    }
    return verdicts.size() == 1 ? *verdicts.begin() : std::nullopt;
}

ReturnedRow row_of_version_two(pugi::xml_node unit) {
    const InlineText text(unit);
    std::multimap<std::size_t, std::string> pieces;
    std::set<std::optional<ReviewVerdict>> verdicts;
    bool is_whole = true;
    for (const pugi::xml_node part : unit.children()) {
        const bool is_segment = tag_of(part) == "segment";
        if (!is_segment && tag_of(part) != "ignorable") {
            continue;
        }
        const pugi::xml_node target = child_tagged(part, "target");
        pieces.emplace(target.attribute("order").as_ullong(pieces.size() + 1),
                       text.in(target.empty() ? child_tagged(part, "source") : target));
        if (is_segment) {
            is_whole = is_whole && !target.empty();
            verdicts.insert(verdict_of_state(attribute_of(part, "state"), attribute_of(part, "subState")));
        }
    }
    ReturnedRow row{.verdict = verdict_of_all(verdicts), .comment = comment_in(child_tagged(unit, "notes"))};
    for (const auto& [order, piece] : pieces) {
        row.words += is_whole ? piece : "";
    }
    return row;
}

/// Units may lie in several files and in groups.
void find_units(pugi::xml_node parent, std::vector<pugi::xml_node>& units) {
    for (const pugi::xml_node node : parent.children()) {
        if (tag_of(node) == "trans-unit" || tag_of(node) == "unit") {
            units.push_back(node);
        } else {
            find_units(node, units);
        }
    }
}

} // namespace

std::vector<ReturnedRow> rows_in_xliff(std::string_view text, const fs::path& file) {
    if (text.find("xliff") == std::string_view::npos) {
        throw Error(phrase("%1 is not XLIFF; choose the file that the translation tool saved."), file);
    }
    const pugi::xml_document document = parse_checked_xml(text, file, Gaps::kept);
    std::vector<pugi::xml_node> units;
    find_units(document.root(), units);
    std::vector<ReturnedRow> rows;
    rows.reserve(units.size());
    std::size_t line = 1;
    for (std::size_t counted = 0; const pugi::xml_node unit : units) {
        const auto offset = static_cast<std::size_t>(unit.offset_debug());
        line += line_number_at(text.substr(counted), offset - counted) - 1;
        counted = offset;
        ReturnedRow& row =
            rows.emplace_back(tag_of(unit) == "unit" ? row_of_version_two(unit) : row_of_version_one(unit));
        row.place = Message(phrase("line %1"), line);
        row.id = attribute_of(unit, "id");
    }
    return rows;
}

} // namespace verbena
