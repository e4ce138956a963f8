#include "recipes/read_recipe.h"

#include "base/resources.h"
#include "recipes/overrides.h"
#include "recipes/suggestion.h"
#include "recipes/toml_text.h"
#include "text/lines.h"
#include "text/unicode.h"

namespace verbena {
namespace {

/// Far above any recipe, and low enough that the deepest key does not exhaust toml++'s stack.
constexpr std::size_t most_recipe_bytes = 16'000;

/// The files are numbered, such as `recipes/10-cuni-wue-baseline.toml`, to give them their order.
std::vector<RecipeText> built_in_texts() {
    std::vector<RecipeText> texts;
    for (const Resource& resource : resources_below("recipes/")) {
        const std::string stem = fs::path(resource.name).stem();
        texts.push_back(
            {.name = stem.substr(stem.find('-') + 1), .text = std::string(resource.content), .is_built_in = true});
    }
    return texts;
}

std::optional<RecipeText> text_named(const std::string& name, const StoredRecipes& stored, const fs::path& folder) {
    if (const auto found = stored.find(name); found != stored.end()) {
        return RecipeText{.name = name, .text = found->second};
    }
    for (RecipeText& built_in : built_in_texts()) {
        if (built_in.name == to_lower(name)) {
            return std::move(built_in);
        }
    }
    const fs::path file = folder / name;
    std::error_code ignored;
    if (fs::is_regular_file(file, ignored)) {
        return RecipeText{.name = file.stem(), .text = read_text(file), .file = file};
    }
    return std::nullopt;
}

Error no_such_recipe(const std::string& name, const StoredRecipes& stored) {
    std::vector<std::string> names;
    for (const auto& [own, text] : stored) {
        names.push_back(own);
    }
    std::ranges::transform(built_in_texts(), std::back_inserter(names), &RecipeText::name);
    if (const std::optional<std::string> meant = likely_meant(name, names)) {
        return Error(phrase("There is no recipe or file named %1; did you mean %2?"), name, *meant);
    }
    return Error(phrase("There is no recipe or file named %1; \"verbena-cli recipe list\" lists the recipes."), name);
}

/// The recipes that led to one by being based on it.
using Heirs = std::vector<std::string>;

std::string identity_of(const RecipeText& source) {
    return source.file ? fs::weakly_canonical(*source.file).string() : source.name + (source.is_built_in ? "" : "*");
}

Recipe read_based(const RecipeText& source, const StoredRecipes& stored, const Heirs& heirs);

class RecipeReader {
public:
    RecipeReader(const RecipeText& source, const StoredRecipes& stored, Heirs heirs)
        : source_(&source), stored_(&stored), heirs_(std::move(heirs)) {
        heirs_.push_back(identity_of(source));
    }

    CheckedRecipe read() && {
        try {
            if (source_->text.size() > most_recipe_bytes) {
                problems_.push_back({.message = Message(phrase("A recipe has at most %1 bytes."), most_recipe_bytes)});
            } else if (const toml::table table = toml::parse(source_->text); has_known_format(table)) {
                read_table(table, "");
            }
        } catch (const toml::parse_error& error) {
            complain(error.source(), Message(phrase("This is not TOML: %1."), error.description()));
        }
        base_.name = source_->name;
        base_.title.clear();
        base_.description.clear();
        std::ranges::sort(problems_, {}, &RecipeProblem::offset);
        return {.recipe = with_settings(std::move(base_), settings_), .problems = std::move(problems_)};
    }

private:
    void complain(const toml::source_region& place, Message message) {
        const std::size_t offset = offset_in(source_->text, place.begin);
        const std::size_t end = std::max(offset, offset_in(source_->text, place.end));
        problems_.push_back({.offset = offset, .length = end - offset, .message = std::move(message)});
    }

    bool has_known_format(const toml::table& table) {
        const toml::node* format = table.get("format");
        if (format == nullptr || format->value_exact<std::int64_t>() == recipe_format) {
            return true;
        }
        complain(
            format->source(),
            Message(phrase("The format must be the number %1; a later one needs a newer Verbena."), recipe_format));
        return false;
    }

    void read_table(const toml::table& table, const std::string& prefix) {
        for (const auto& [key, node] : table) {
            const std::string name = prefix + std::string(key.str());
            const bool is_known = name == "format" || name == "based_on" || find_recipe_key(name) != nullptr;
            if (!is_known && prefix.empty() && node.is_table()) {
                read_table(*node.as_table(), name + '.');
                continue;
            }
            try {
                read_setting(name, node);
            } catch (const Error& error) {
                complain(is_known ? node.source() : key.source(), error.message());
            }
        }
    }

    void read_setting(const std::string& name, const toml::node& node) {
        if (name == "based_on") {
            read_base(node.value_or(std::string()));
        } else if (name != "format") {
            const RecipeKey& key = recipe_key(name);
            const std::optional<RecipeValue> value = value_of_node(node);
            if (!value) {
                throw Error(phrase("%1 takes %2."), name, kind_in_words(key.field.kind));
            }
            const RecipeSetting setting{.key = name, .value = with_files_beside(name, *value)};
            check_setting(setting);
            settings_.push_back(setting);
        }
    }

    void read_base(const std::string& name) {
        if (name.empty()) {
            throw Error(phrase("based_on takes the name of a recipe, in quotes."));
        }
        // A project's recipe may be based on the built-in one whose name it has, and changes no built-in one.
        const bool is_built_in = source_->is_built_in || (name == source_->name && text_named(name, {}, {}));
        const std::optional<RecipeText> base = text_named(name, is_built_in ? StoredRecipes() : *stored_, folder());
        if (!base) {
            throw no_such_recipe(name, *stored_);
        }
        if (std::ranges::count(heirs_, identity_of(*base)) > 0) {
            throw Error(phrase("A recipe cannot be based on itself, or on one that is based on it."));
        }
        base_ = read_based(*base, *stored_, heirs_);
    }

    fs::path folder() const { return source_->file ? source_->file->parent_path() : fs::path(); }

    RecipeValue with_files_beside(std::string_view key, RecipeValue value) const {
        // The built-in model keeps its name, even beside a run that is called after it.
        const auto look_beside = [this](std::string& name) {
            std::error_code ignored;
            if (!name.empty() && name != "tiny" && fs::exists(folder() / name, ignored)) {
                name = folder() / name;
            }
        };
        if (key.ends_with("model") || key == "prompt.name" || key == "prompt.dictionaries") {
            if (auto* name = std::get_if<std::string>(&value)) {
                look_beside(*name);
            } else if (auto* names = std::get_if<std::vector<std::string>>(&value)) {
                std::ranges::for_each(*names, look_beside);
            }
        }
        return value;
    }

    const RecipeText* source_;
    const StoredRecipes* stored_;
    Heirs heirs_;
    Recipe base_;
    RecipeSettings settings_;
    std::vector<RecipeProblem> problems_;
};

Recipe read_based(const RecipeText& source, const StoredRecipes& stored, const Heirs& heirs) {
    CheckedRecipe checked = RecipeReader(source, stored, heirs).read();
    if (checked.problems.empty()) {
        return std::move(checked.recipe);
    }
    const RecipeProblem& problem = checked.problems.front();
    const std::string_view before = std::string_view(source.text).substr(0, problem.offset);
    throw Error(phrase("%1, line %2, column %3: %4"), source.file.value_or(source.name),
                line_number_at(source.text, problem.offset),
                to_code_points(before.substr(before.rfind('\n') + 1)).size() + 1, problem.message);
}

} // namespace

CheckedRecipe check_recipe(const RecipeText& source, const StoredRecipes& stored) {
    return RecipeReader(source, stored, {}).read();
}

Recipe read_recipe(const RecipeText& source, const StoredRecipes& stored) {
    return read_based(source, stored, {});
}

RecipeText find_recipe_text(const std::string& name_or_file, const StoredRecipes& stored) {
    if (std::optional<RecipeText> text = text_named(name_or_file, stored, {})) {
        return std::move(*text);
    }
    for (const Recipe& recipe : built_in_recipes()) {
        if (to_lower(recipe.title) == to_lower(name_or_file)) {
            return find_recipe_text(recipe.name);
        }
    }
    throw no_such_recipe(name_or_file, stored);
}

Recipe find_recipe(const std::string& name_or_file, const StoredRecipes& stored) {
    return read_recipe(find_recipe_text(name_or_file, stored), stored);
}

const std::vector<Recipe>& built_in_recipes() {
    static const std::vector<Recipe> recipes = [] {
        std::vector<Recipe> read;
        std::ranges::transform(built_in_texts(), std::back_inserter(read),
                               [](const RecipeText& text) { return read_recipe(text); });
        return read;
    }();
    return recipes;
}

} // namespace verbena
