#include "corpus/subset_names.h"

#include "base/platform.h"
#include "text/unicode.h"

#include <algorithm>
#include <map>
#include <set>

namespace verbena {
namespace {

/// Absolute, without dots and without a last slash.
fs::path plain_path(const fs::path& path) {
    return (fs::absolute(path) / "").lexically_normal().parent_path();
}

bool is_below(const fs::path& folder, const fs::path& ancestor) {
    const auto [in_folder, in_ancestor] = std::ranges::mismatch(folder, ancestor);
    return in_ancestor == ancestor.end() && in_folder != folder.end();
}

} // namespace

std::optional<Subset> subset_named_by(const fs::path& name) {
    static const std::map<std::string_view, Subset> subsets_by_word{
        {"train", Subset::train}, {"training", Subset::train}, {"trainset", Subset::train},
        {"dev", Subset::dev},     {"devset", Subset::dev},     {"development", Subset::dev},
        {"valid", Subset::dev},   {"validation", Subset::dev}, {"val", Subset::dev},
        {"test", Subset::test},   {"testset", Subset::test},   {"testdata", Subset::test}};

    std::string words = to_lower(name.string());
    const auto separates = [](unsigned char byte) { return byte < 'a' || (byte > 'z' && byte < 0x80); };
    std::ranges::replace_if(words, separates, ' ');

    std::set<Subset> named;
    for (const std::string_view word : split_at_spaces(words)) {
        if (const auto found = subsets_by_word.find(word); found != subsets_by_word.end()) {
            named.insert(found->second);
        }
    }
    if (named.empty()) {
        return std::nullopt;
    }
    return named.size() == 1 ? *named.begin() : Subset::unassigned;
}

bool is_size_folder(const fs::path& folder) {
    const std::string name = folder.filename().string();
    return name.ends_with("triples") || name.ends_with("triple");
}

Subset subset_of_file(const fs::path& file, const fs::path& chosen_folder) {
    std::optional<Subset> subset = subset_named_by(file.stem());
    // A user may be called dev.
    const fs::path home = plain_path(environment("HOME").value_or("/"));
    fs::path folder = plain_path(file).parent_path();
    while (!subset && folder != home) {
        subset = subset_named_by(folder.filename());
        if (!is_size_folder(folder) && (chosen_folder.empty() || !is_below(folder, plain_path(chosen_folder)))) {
            break;
        }
        folder = folder.parent_path();
    }
    return subset.value_or(Subset::unassigned);
}

} // namespace verbena
