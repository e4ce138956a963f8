#include "actions/corpora/projects.h"
#include "actions/recipes/recipe_edits.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "cli/recipe_flags.h"
#include "recipes/write_recipe.h"

namespace verbena {
namespace {

struct RecipeCommandFlags {
    std::optional<std::string> recipe;
    std::optional<std::string> project;
    std::optional<std::string> name;
    RecipeSettings settings;
    Overwrite overwrite = Overwrite::refuse;
    bool is_whole = false;
    bool as_json = false;

    Project open_project() const { return Project::open(project_at(*project).value_or(*project)); }
    StoredRecipes stored() const { return project ? open_project().writings(ItemKind::recipe) : StoredRecipes(); }
};

void print_listing(const RecipeCommandFlags& flags, Console& console, const std::string& name,
                   const std::vector<std::string>& keys, std::vector<std::vector<std::string>> rows) {
    if (!flags.as_json) {
        console.print_table({.align = Table::Align::left, .rows = std::move(rows)});
        return;
    }
    JsonResult items = JsonResult::array();
    for (const std::vector<std::string>& row : rows) {
        JsonResult& item = items.emplace_back();
        for (std::size_t column = 0; column < keys.size(); ++column) {
            item[keys[column]] = row.at(column);
        }
    }
    console.print_json({{name, items}});
}

void list_recipes(const RecipeCommandFlags& flags, Console& console) {
    std::vector<std::vector<std::string>> rows;
    for (const Recipe& recipe : recipes_on_offer(flags.stored())) {
        rows.push_back({recipe.name, title_of(recipe), recipe.description});
    }
    print_listing(flags, console, "recipes", {"name", "title", "description"}, std::move(rows));
}

void list_recipe_keys(const RecipeCommandFlags& flags, Console& console) {
    std::vector<std::vector<std::string>> rows;
    for (const RecipeKey& key : recipe_keys()) {
        rows.push_back({std::string(key.name), to_toml(key.field.get({})), std::string(key.help.text)});
    }
    print_listing(flags, console, "keys", {"key", "default", "help"}, std::move(rows));
}

void show_recipe(const RecipeCommandFlags& flags, Console& console) {
    const StoredRecipes stored = flags.stored();
    const RecipeText source = find_recipe_text(*flags.recipe, stored);
    const Recipe recipe = with_settings(read_recipe(source, stored), flags.settings);
    const bool is_as_written = !flags.is_whole && flags.settings.empty();
    console.print_lines(is_as_written ? source.text : to_recipe_text(recipe));
}

void save_recipe(const RecipeCommandFlags& flags, Console& console) {
    Project project = flags.open_project();
    const StoredRecipes& stored = project.writings(ItemKind::recipe);
    const RecipeText source = find_recipe_text(*flags.recipe, stored);
    const std::string name = flags.name.value_or(source.name);
    if (stored.contains(name) && flags.overwrite == Overwrite::refuse) {
        throw Error(
            phrase("The project has a recipe named %1; choose another with --name, or replace it with --force."), name);
    }
    const std::string text = text_of_copy(source, flags.settings);
    read_recipe({.name = name, .text = text}, stored);
    store_in_project(project, put_recipe(name, text), console);
    console.note(Message(phrase("Saved the recipe %1."), name).text());
}

void delete_recipe(const RecipeCommandFlags& flags, Console& console) {
    Project project = flags.open_project();
    store_in_project(project, remove_recipe(project, *flags.recipe), console);
    console.note(Message(phrase("Removed the recipe %1."), *flags.recipe).text());
}

} // namespace

void add_recipe_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<RecipeCommandFlags>();
    CLI::App& command = *program.add_subcommand("recipe", "List, show and save recipes");
    command.require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help, auto run) -> CLI::App& {
        return *command.add_subcommand(name, help)->callback([flags, run, &console] { run(*flags, console); });
    };
    const auto add_project = [&flags](CLI::App& to) {
        return add_text(to, "--project", flags->project, "The project that has recipes of its own")
            ->type_name("PROJECT");
    };
    const auto add_recipe = [&flags](CLI::App& to) {
        add_text(to, "RECIPE", flags->recipe, "A built-in recipe, one of the project's, or a file")->required();
    };

    CLI::App& list = add("list", "The built-in recipes, and a project's", list_recipes);
    add_project(list);
    add_json_flag(list, flags->as_json);
    add_json_flag(add("keys", "Every key, with its default", list_recipe_keys), flags->as_json);

    CLI::App& show = add("show", "Check a recipe and print it", show_recipe);
    add_recipe(show);
    add_project(show);
    show.add_flag("--whole", flags->is_whole, "With the settings of the recipes that it is based on");
    add_recipe_flags(show, flags->settings);

    CLI::App& save = add("save", "Keep a recipe in a project, with any settings changed", save_recipe);
    add_recipe(save);
    add_project(save)->required();
    add_text(save, "--name", flags->name, "What the project calls it")->type_name("NAME");
    save.add_flag_callback("--force", [flags] { flags->overwrite = Overwrite::replace; }, "Replace one of that name");
    add_recipe_flags(save, flags->settings);

    CLI::App& remove = add("remove", "Remove one of a project's recipes", delete_recipe);
    add_recipe(remove);
    add_project(remove)->required();
}

} // namespace verbena
