# The window. Each line is a folder, and USES gives the arrows between them: no page knows another.

set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII)

verbena_module(document USES actions EXPOSES Qt6::Widgets)
verbena_module(style USES text EXPOSES Qt6::Widgets Qt6::Svg)
target_sources(verbena_style PRIVATE ${PROJECT_SOURCE_DIR}/resources/icons/icons.qrc)
verbena_module(controls USES document style)
verbena_module(languages USES controls)
verbena_add_translations(verbena_languages)
verbena_module(editors USES controls EXPOSES ${QSCINTILLA_LIBRARY})
verbena_module(graph USES controls)
verbena_module(charts USES controls EXPOSES Qt6::Charts)
verbena_module(surveys USES charts)
verbena_module(importing USES controls)
verbena_module(library USES controls)
verbena_module(queueing USES library)
verbena_module(installing USES library)
verbena_module(manual USES controls)
verbena_module(replace USES controls)
verbena_module(teaching USES controls)
verbena_module(teamwork USES editors)
verbena_module(translating USES surveys importing)

verbena_module(comparing/state USES charts)
verbena_module(comparing/scores USES comparing/state)
verbena_module(comparing/groups USES comparing/state)
verbena_module(comparing/facts USES comparing/state)
verbena_module(comparing/wording USES comparing/state)
verbena_module(comparing/annotating USES comparing/state)
verbena_module(comparing/reading USES comparing/annotating)
verbena_module(comparing/ratings USES comparing/state)
verbena_module(comparing/exporting USES comparing/state)

verbena_module(explaining_scores USES comparing/scores)
verbena_module(learning/sandbox USES editors)
verbena_module(learning/playground USES learning/sandbox)
verbena_module(learning/inside USES learning/sandbox charts)
verbena_module(learning/probing USES learning/sandbox comparing/state)

verbena_module(desk USES editors)
verbena_module(desk/dialogs USES desk importing replace)

verbena_module(pages/start USES controls)
verbena_module(pages/corpus USES editors graph translating)
verbena_module(pages/prompts USES editors surveys)
verbena_module(pages/correct USES desk/dialogs)
verbena_module(pages/splits/study USES comparing/state)
verbena_module(pages/splits USES pages/splits/study graph)
verbena_module(pages/train/recipe USES editors)
verbena_module(pages/train/parts USES installing)
verbena_module(pages/train/runs USES pages/train/parts charts)
verbena_module(pages/train USES pages/train/recipe pages/train/runs queueing)
verbena_module(pages/compare USES
    comparing/scores comparing/groups comparing/facts comparing/wording comparing/reading comparing/ratings
    comparing/exporting)
verbena_module(pages/rate USES teamwork)
verbena_module(pages/learn USES
    learning/playground learning/inside learning/probing
    explaining_scores
    teaching
)

# After a corpus is freed, glibc would tidy its million strings on whichever thread next asks for memory.
verbena_module(window USES manual languages teamwork importing library replace
    pages/start pages/corpus pages/prompts pages/splits pages/train pages/compare pages/correct pages/rate pages/learn
    LINKS mimalloc)

# The manual is compiled in, so that it works wherever the window does. The first format has no dates, which suits ccache.
foreach(kind IN ITEMS md png)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.${kind})
    qt_add_resources(verbena_manual manual_${kind} PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${files}
        OPTIONS --no-compress --no-zstd --format-version 1)
endforeach()
