// The lines of a lesson that start with `@`. All that they can do is change a scene: none names a file or a program.
#pragma once

#include "lessons/scene.h"

namespace verbena {

enum class LessonVerb : std::uint8_t {
    show,
    list,
    entry,
    triple,
    language,
    prompt,
    own_template,
    split,
    limit,
    train,
    model,
    beams,
    penalty,
    generate,
    fake,
    output,
    metric,
    damage,
    threshold,
    min_coverage,
    reject
};
template <>
inline constexpr std::array enum_names<LessonVerb>{"show",      "list",         "entry", "triple", "language", "prompt",
                                                   "template",  "split",        "limit", "train",  "model",    "beams",
                                                   "penalty",   "generate",     "fake",  "output", "metric",   "damage",
                                                   "threshold", "min-coverage", "reject"};

struct LessonInstruction {
    LessonVerb verb = LessonVerb::show;
    std::string argument;
};

/// These throw an `Error` that goes after a file and a line. `text` is what follows the `@`.
LessonInstruction parse_instruction(std::string_view text);
void follow_instruction(const LessonInstruction& instruction, LessonScene& scene, const Corpus& sample);
/// Refuses instructions that do not go together.
void check_scene(const LessonScene& scene, const Corpus& sample);

/// Has the scene wait for its model. Without one, it gets the usual one for its language.
void await_model(LessonScene& scene);

} // namespace verbena
