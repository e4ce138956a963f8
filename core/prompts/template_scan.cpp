#include "prompts/template_scan.h"

#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace verbena {
namespace {

struct Tag {
    std::size_t offset = 0;
    std::size_t length = 0;
    /// One of `#^/!>=&`, or a space.
    char sigil = ' ';
    std::string_view name;
};

/// The library trims ASCII spaces only, so a name beside a no-break space must be an unknown one here too.
std::string_view without_padding(std::string_view text) {
    constexpr std::string_view padding = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// Whether `word` between angle brackets makes a marker, as `subject`, `/s` and `extra_id_2` do, and `=` does not.
bool is_marker_word(std::string_view word) {
    const std::u32string letters = to_code_points(word);
    const auto is_letter = [](char32_t letter) { return u_isalpha(static_cast<UChar32>(letter)) != 0; };
    const auto belongs = [&is_letter](char32_t letter) {
        return is_letter(letter) || std::u32string_view(U"0123456789_-/|").find(letter) != std::u32string_view::npos;
    };
    return std::ranges::any_of(letters, is_letter) && std::ranges::all_of(letters, belongs);
}

class TemplateScanner {
public:
    explicit TemplateScanner(std::string_view text) : text_(text) {}

    TemplateScan scan() && {
        for (std::size_t offset = 0; offset < text_.size();) {
            const std::size_t tag = std::min(text_.find("{{", offset), text_.size());
            scan_markers(text_.substr(offset, tag - offset));
            offset = tag < text_.size() ? tag + scan_tag(tag) : tag;
        }
        close_sections(0);
        if (scan_.problems.empty() && !uses_triples_) {
            report({.length = text_.size()},
                   phrase("The template never uses the triples; add {{#triples}} {{subject}} {{predicate}} "
                          "{{object}}{{/triples}}."));
        }
        std::ranges::stable_sort(scan_.problems, {}, &TemplateProblem::offset);
        return std::move(scan_);
    }

private:
    /// `literal` is the text between two tags.
    void scan_markers(std::string_view literal) {
        for (std::size_t start = literal.find('<'); start != std::string_view::npos;
             start = literal.find('<', start + 1)) {
            const std::size_t end = literal.find_first_of("<>", start + 1);
            if (end == std::string_view::npos || literal[end] == '<') {
                continue;
            }
            const std::string_view marker = literal.substr(start, end + 1 - start);
            if (is_marker_word(marker.substr(1, marker.size() - 2)) &&
                std::ranges::find(scan_.markers, marker) == scan_.markers.end()) {
                scan_.markers.emplace_back(marker);
            }
        }
    }

    /// Returns the length of the tag at `offset`.
    std::size_t scan_tag(std::size_t offset) {
        const std::string_view rest = text_.substr(offset);
        const std::string_view closer = rest.starts_with("{{{") ? "}}}" : "}}";
        const std::size_t end = rest.find(closer, closer.size());
        const std::size_t next_tag = rest.find("{{", closer.size());

        Tag tag{.offset = offset, .name = without_padding(rest.substr(closer.size(), end - closer.size()))};
        if (closer == "}}" && !tag.name.empty() && std::string_view("#^/!>=&").find(tag.name[0]) != std::string::npos) {
            tag.sigil = tag.name[0];
            tag.name = without_padding(tag.name.substr(1));
        }
        if (end == std::string_view::npos || (next_tag < end && tag.sigil != '!')) {
            tag.length = std::min({next_tag, rest.find_first_of("\r\n"), rest.size()});
            report(tag, phrase("This tag is not closed; end it with %1."), closer);
        } else {
            tag.length = end + closer.size();
            check(tag);
        }
        return tag.length;
    }

    void check(const Tag& tag) {
        switch (tag.sigil) {
        case '!':
            break;
        case '>':
            report(tag, phrase("A prompt cannot include another template; write its text here."));
            break;
        case '=':
            report(tag, phrase("A prompt cannot change its delimiters; remove this tag."));
            break;
        case '/':
            end_section(tag);
            break;
        case '#':
        case '^':
            begin_section(tag);
            break;
        default:
            check_variable(tag);
        }
    }

    void check_variable(const Tag& tag) {
        const FieldDefinition* field = use_field(tag);
        if (field != nullptr && field->is_section()) {
            report(tag, phrase("%1 is a section; write {{#%1}}…{{/%1}}."), tag.name);
        }
        if (field != nullptr && field->kind == FieldKind::term && enclosing_list() == "triples") {
            uses_triples_ = true;
        }
    }

    void begin_section(const Tag& tag) {
        use_field(tag);
        if (repeats(tag) && !enclosing_list().empty()) {
            report(tag, phrase("The list %1 cannot be inside the list %2; put {{/%2}} before it."), tag.name,
                   enclosing_list());
        }
        open_.push_back(tag);
    }

    void end_section(const Tag& tag) {
        const auto begin = std::ranges::find(open_.rbegin(), open_.rend(), tag.name, &Tag::name);
        if (begin == open_.rend()) {
            report(tag, phrase("No section %1 is open here; remove this tag or add {{#%1}} before it."), tag.name);
            return;
        }
        close_sections(static_cast<std::size_t>(open_.rend() - begin));
        open_.pop_back();
    }

    /// Reports and forgets all but the first `kept` of the open sections.
    void close_sections(std::size_t kept) {
        for (; open_.size() > kept; open_.pop_back()) {
            report(open_.back(), phrase("The section %1 is not closed; end it with {{/%1}}."), open_.back().name);
        }
    }

    const FieldDefinition* use_field(const Tag& tag) {
        const FieldDefinition* field = find_field(tag.name);
        if (field == nullptr) {
            report(tag, phrase("There is no field \"%1\"; the fields are %2."), tag.name, field_names());
            return nullptr;
        }
        // Inside a misspelt section, the mistake is that section's.
        const bool inside_unknown =
            std::ranges::any_of(open_, [](const Tag& section) { return find_field(section.name) == nullptr; });
        if (field->of_item && enclosing_list().empty() && !inside_unknown) {
            report(tag, phrase("%1 belongs to one triple; put it between {{#triples}} and {{/triples}}."), tag.name);
            return nullptr;
        }
        scan_.fields.insert(field);
        return field;
    }

    static std::string field_names() {
        std::string names;
        for (const TemplateField& field : template_fields()) {
            names += names.empty() ? "" : ", ";
            names += field.name;
        }
        return names;
    }

    static bool repeats(const Tag& section) {
        const FieldDefinition* field = find_field(section.name);
        return section.sigil == '#' && field != nullptr && field->kind == FieldKind::list;
    }

    std::string_view enclosing_list() const {
        const auto list = std::ranges::find_if(open_, repeats);
        return list != open_.end() ? list->name : std::string_view();
    }

    template <typename... Arguments>
    void report(const Tag& tag, Phrase pattern, const Arguments&... arguments) {
        scan_.problems.push_back(
            {.offset = tag.offset, .length = tag.length, .message = Message(pattern, arguments...)});
    }

    std::string_view text_;
    TemplateScan scan_;
    std::vector<Tag> open_;
    bool uses_triples_ = false;
};

} // namespace

TemplateScan scan_template(std::string_view text) {
    return TemplateScanner(text).scan();
}

std::vector<TemplateProblem> check_template(std::string_view text) {
    return scan_template(text).problems;
}

} // namespace verbena
