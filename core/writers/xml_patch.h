// Changes to an XML text that leave every other byte alone.
#pragma once

#include "writers/markup.h"

namespace verbena {

/// An element that a list is to have.
struct ListItem {
    /// The element that it was, if it is not new. It may lie in another list or text.
    const XmlElement* was = nullptr;
    std::string markup;
};

/// Where a list's elements go if it has none so far.
struct ListPlace {
    const XmlElement* parent = nullptr;
    /// The child that they follow. Without one, they come first.
    const XmlElement* after = nullptr;
    Indent parent_indent;
};

/// The elements given to it lie in `original`, and no two changes overlap.
class XmlPatch {
public:
    explicit XmlPatch(std::string_view original) : original_(original) {}

    void set_attribute(const XmlElement& element, std::string_view name, std::string_view value);
    void remove_attribute(const XmlElement& element, std::string_view name);

    enum class Margins : std::uint8_t { keep, drop };
    /// The margins are the white space around the old text.
    void set_text(const XmlElement& element, std::string_view text, Margins margins);

    /// Makes `elements`, which are in the text's order, into `items`. Whatever lies between them stays.
    void set_list(std::span<const XmlElement* const> elements, std::vector<ListItem> items, const ListPlace& place);

    std::string result() &&;

private:
    struct Splice {
        std::string_view part;
        std::string replacement;
    };

    void insert(const char* place, std::string markup);
    void set_content(const XmlElement& element, std::string markup);
    void start_list(std::span<const ListItem> items, const ListPlace& place);

    std::string_view original_;
    std::vector<Splice> splices_;
};

} // namespace verbena
