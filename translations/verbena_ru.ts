<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>About the translation</name>
    <message>
        <source>Name of the language</source>
        <extracomment>Do not translate this: write the name of your language, in that language. The View menu shows it.</extracomment>
        <translation>Русский (перевод модели)</translation>
    </message>
    <message>
        <source>Credit for the translation</source>
        <extracomment>Do not translate this: say in a sentence who made the translation. The About box shows it.</extracomment>
        <translation>Русский перевод выполнен языковой моделью; носитель языка его не проверял.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>This project has no texts in %1 yet.</source>
        <translation>В проекте пока нет текстов на языке «%1».</translation>
    </message>
    <message>
        <source>Open the sample project.</source>
        <translation>Открыть проект-пример.</translation>
    </message>
    <message>
        <source>Start on this page: %1.</source>
        <translation>Начать с этой страницы: %1.</translation>
    </message>
    <message>
        <source>Work in this language, such as en, ru or cy.</source>
        <translation>Работать с текстами на этом языке, например en, ru или cy.</translation>
    </message>
    <message>
        <source>Show the window in this language: en, ru, or a translator&apos;s .qm file.</source>
        <translation>Язык окна: en, ru или файл переводчика .qm.</translation>
    </message>
    <message>
        <source>Save a picture once the page is ready, and exit.</source>
        <translation>Сохранить снимок, когда страница будет готова, и выйти.</translation>
    </message>
    <message>
        <source>Verbena&apos;s window. Without arguments it returns to the last project.</source>
        <translation>Окно Verbena. Без аргументов открывает последний проект.</translation>
    </message>
    <message>
        <source>A project, or WebNLG files and folders.</source>
        <translation>Проект либо файлы и папки WebNLG.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>Экспорт диаграммы</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>Экспортировать диаграмму…</translation>
    </message>
    <message>
        <source>Remove it and its tags</source>
        <translation>Удалить вместе с метками</translation>
    </message>
    <message>
        <source>Removed %1. Undo brings it back.</source>
        <translation>Удалено: %1. Это можно отменить.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>The name of another category merges the two.</source>
        <translation>Если указать название другой категории, они объединятся.</translation>
    </message>
    <message>
        <source>Optional: what counts as this error</source>
        <translation>Необязательно: что считать такой ошибкой</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Описание</translation>
    </message>
    <message>
        <source>Error category</source>
        <translation>Категория ошибок</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
    <message>
        <source>%1, %2
%3: coverage %4
A fact is missing or wrong in %5.</source>
        <translation>%1, %2
%3: покрытие %4
Факт пропущен или искажён: %5.</translation>
    </message>
    <message>
        <source>%1, lacking in %2</source>
        <translation>%1: пропуски у %2</translation>
    </message>
    <message>
        <source>All triples</source>
        <translation>Все триплеты</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Lacking in %1</source>
        <translation>Пропуски у %1</translation>
    </message>
    <message>
        <source>Verdicts on %1 in %2. The references&apos; counts are means over each entry&apos;s references; their coverage is as much as a system can be expected to reach.</source>
        <translation>Вердикты: %1, %2. Числа для эталонов усреднены по эталонам каждой записи; их покрытие — предел, которого можно ждать от системы.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Entries that lack a fact</source>
        <translation>Записи с пропусками</translation>
    </message>
    <message>
        <source>Entries with a missing or a wrong triple</source>
        <translation>Записи с пропущенным или искажённым триплетом</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Triples missing or wrong in %1</source>
        <translation>Пропущенные и искажённые триплеты у %1</translation>
    </message>
    <message>
        <source>These entries have no triples.</source>
        <translation>В этих записях нет триплетов.</translation>
    </message>
    <message>
        <source>The coverage of each group&apos;s own triples, from 0 to 100. Click a figure to read the entries that lack one of them.</source>
        <translation>Покрытие собственных триплетов каждой группы, от 0 до 100. Щёлкните по числу, чтобы прочитать записи с пропусками.</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Groups of under %1 entries are only in the table.</source>
        <translation>Группы, где записей меньше %1, есть только в таблице.</translation>
    </message>
    <message>
        <source>%1 is significantly worse in %2 of %3 groups, and better in %4. Chance alone colours one bar in twenty.</source>
        <translation>Число групп, где %1 значимо хуже: %2 из %3, где лучше: %4. Один столбик из двадцати окрашивается случайно.</translation>
    </message>
    <message>
        <source>%1 of %2 less that of %3</source>
        <translation>%1: %2 минус %3</translation>
    </message>
    <message>
        <source>← %1 is better</source>
        <translation>← лучше %1</translation>
    </message>
    <message>
        <source>%1 is better →</source>
        <translation>лучше %1 →</translation>
    </message>
    <message>
        <source>Click a bar to read its entries, worst first.</source>
        <translation>Щёлкните по столбику, чтобы прочитать его записи, начиная с худших.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>In corpus order</source>
        <translation>В порядке корпуса</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Сначала худшие</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Сначала лучшие</translation>
    </message>
    <message>
        <source>Biggest losses first</source>
        <translation>Сначала проигрыши</translation>
    </message>
    <message>
        <source>Biggest gains first</source>
        <translation>Сначала выигрыши</translation>
    </message>
    <message>
        <source>Most disagreement first</source>
        <translation>По расхождению</translation>
    </message>
    <message>
        <source>Widest spread first</source>
        <translation>По разбросу</translation>
    </message>
    <message>
        <source>Apart, %</source>
        <translation>Различие, %</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>How far the systems&apos; words differ from each other, from 0 to 100</source>
        <translation>Насколько различаются слова систем, от 0 до 100</translation>
    </message>
    <message>
        <source>The gap between the best and the worst system&apos;s %1</source>
        <translation>Разрыв по %1 между лучшей и худшей системой</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>Часть %1: %2</translation>
    </message>
    <message>
        <source>No output for this entry.</source>
        <translation>Для этой записи нет выдачи.</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>базовая</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>Выдача пуста.</translation>
    </message>
    <message>
        <source>The entry has been edited since this text was made.</source>
        <translation>Запись изменили после того, как был создан этот текст.</translation>
    </message>
    <message>
        <source>Ref. %1</source>
        <translation>Этал. %1</translation>
    </message>
    <message>
        <source>There is no up-to-date reference in %1, so this entry is not scored.</source>
        <translation>Актуального эталона на языке «%1» нет, поэтому запись не оценивается.</translation>
    </message>
    <message>
        <source>Differences from the baseline</source>
        <translation>Отличия от базовой системы</translation>
    </message>
    <message>
        <source>Differences from a reference</source>
        <translation>Отличия от эталона</translation>
    </message>
    <message>
        <source>Matches with the references</source>
        <translation>Совпадения с эталонами</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Факты</translation>
    </message>
    <message>
        <source>No highlights</source>
        <translation>Без подсветки</translation>
    </message>
    <message>
        <source>Marks the words that the baseline&apos;s text lacks, and in that text those that the first one lacks.</source>
        <translation>Выделяет слова, которых нет в тексте базовой системы, а в нём — слова, которых нет в первом тексте.</translation>
    </message>
    <message>
        <source>Marks the words that the closest reference lacks, and there those that the first output lacks.</source>
        <translation>Выделяет слова, которых нет в ближайшем эталоне, а в нём — слова, которых нет в первой выдаче.</translation>
    </message>
    <message>
        <source>Marks the words that a reference has too. The deepest colour is for four or more in a row.</source>
        <translation>Выделяет слова, которые есть и в эталоне. Самый густой цвет — для четырёх и более слов подряд.</translation>
    </message>
    <message>
        <source>Marks the words that say each triple&apos;s object, and those that no triple calls for, and tells what is missing.</source>
        <translation>Выделяет слова, выражающие объект каждого триплета, и слова, не нужные ни одному триплету, и сообщает о пропусках.</translation>
    </message>
    <message>
        <source>Shows only the tags.</source>
        <translation>Показывает только метки.</translation>
    </message>
    <message>
        <source>First choose a triple and select some words, in Side by side.</source>
        <translation>Сначала выберите триплет и выделите слова на вкладке «Тексты рядом».</translation>
    </message>
    <message>
        <source>The lexicon now has “%1” for %2.</source>
        <translation>Теперь в лексиконе есть «%1» для %2.</translation>
    </message>
    <message>
        <source>The selected words say the object</source>
        <translation>Выделенные слова выражают объект</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>The selected words say the subject</source>
        <translation>Выделенные слова выражают субъект</translation>
    </message>
    <message>
        <source>The selected words say the predicate</source>
        <translation>Выделенные слова выражают предикат</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>лучший результат</translation>
    </message>
    <message>
        <source>Click to read the entries.</source>
        <translation>Щёлкните, чтобы прочитать записи.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 against %2: %3 (%4)</source>
        <translation>%1 против %2: %3 (%4)</translation>
    </message>
    <message>
        <source>± gives the 95% interval.</source>
        <translation>± — 95%-й интервал.</translation>
    </message>
    <message>
        <source>▲ ▼ significantly better or worse than %1 (p &lt; %2). ± gives the 95% interval. The best is bold.</source>
        <translation>▲ ▼ — значимо лучше или хуже, чем %1 (p &lt; %2). ± — 95%-й интервал. Лучшее выделено жирным.</translation>
    </message>
    <message>
        <source>%1 (too few entries for an interval)</source>
        <translation>%1 (для интервала мало записей)</translation>
    </message>
    <message>
        <source>%1 (95% interval: %2 to %3)</source>
        <translation>%1 (95%-й интервал: от %2 до %3)</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>в пределах шума</translation>
    </message>
    <message>
        <source>significantly better</source>
        <translation>значимо лучше</translation>
    </message>
    <message>
        <source>significantly worse</source>
        <translation>значимо хуже</translation>
    </message>
    <message>
        <source>%1 (lower is better)</source>
        <translation>%1 (ниже — лучше)</translation>
    </message>
    <message>
        <source>%1 (higher is better)</source>
        <translation>%1 (выше — лучше)</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Удалить %1?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>With stale texts</source>
        <translation>С устаревшими текстами</translation>
    </message>
    <message>
        <source>Without any text</source>
        <translation>Без текстов</translation>
    </message>
    <message>
        <source>Edited or added</source>
        <translation>Изменённые и новые</translation>
    </message>
    <message>
        <source>With a problem</source>
        <translation>С проблемами</translation>
    </message>
    <message>
        <source>With rejected texts</source>
        <translation>С отклонёнными текстами</translation>
    </message>
    <message>
        <source>any output</source>
        <translation>любая выдача</translation>
    </message>
    <message>
        <source>a reference</source>
        <translation>эталон</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Missing fact in %1</source>
        <translation>Пропущен факт: %1</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>Все категории</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Все размеры</translation>
    </message>
    <message>
        <source>Any set</source>
        <translation>Все выборки</translation>
    </message>
    <message>
        <source>Any predicate</source>
        <translation>Все предикаты</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Все языки</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Есть: %1</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Нет: %1</translation>
    </message>
    <message>
        <source>Any layer</source>
        <translation>Все слои</translation>
    </message>
    <message>
        <source>With corrections</source>
        <translation>С исправлениями</translation>
    </message>
    <message>
        <source>In layer %1</source>
        <translation>В слое %1</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Все состояния</translation>
    </message>
    <message>
        <source>Any facts</source>
        <translation>Любые факты</translation>
    </message>
    <message>
        <source>Search everywhere</source>
        <translation>Искать везде</translation>
    </message>
    <message>
        <source>Search triples</source>
        <translation>Искать в триплетах</translation>
    </message>
    <message>
        <source>Search texts</source>
        <translation>Искать в текстах</translation>
    </message>
    <message>
        <source>Search outputs</source>
        <translation>Искать в выдаче</translation>
    </message>
    <message>
        <source>Search links</source>
        <translation>Искать в связях</translation>
    </message>
    <message>
        <source>Show all entries</source>
        <translation>Показать все записи</translation>
    </message>
    <message>
        <source>No entry matches the search and the filters.</source>
        <translation>Ни одна запись не подходит под поиск и фильтры.</translation>
    </message>
    <message>
        <source>This project has no entries. Drop WebNLG files here.</source>
        <translation>В проекте нет записей. Перетащите сюда файлы WebNLG.</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Рисунок SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Mentioned</source>
        <translation>Упомянут</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Пропущен</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Искажён</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Неясно</translation>
    </message>
    <message>
        <source>The words for the triple were found. That does not prove that they say its relation.</source>
        <translation>Слова для триплета найдены. Это не доказывает, что они выражают его отношение.</translation>
    </message>
    <message>
        <source>No words for the triple were found.</source>
        <translation>Слова для триплета не найдены.</translation>
    </message>
    <message>
        <source>Another number or date stands in the place of the triple&apos;s.</source>
        <translation>На месте числа или даты из триплета стоит другое значение.</translation>
    </message>
    <message>
        <source>Some words may say the triple. Read the text, and give your own verdict.</source>
        <translation>Некоторые слова могут выражать триплет. Прочитайте текст и вынесите свой вердикт.</translation>
    </message>
    <message numerus="yes">
        <source>%n entr(y|ies)</source>
        <translation>
            <numerusform>%n запись</numerusform>
            <numerusform>%n записи</numerusform>
            <numerusform>%n записей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n триплет</numerusform>
            <numerusform>%n триплета</numerusform>
            <numerusform>%n триплетов</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Dev</source>
        <translation>Валидация</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Вне выборок</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>Без категории</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч %2 мин</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>осталось %1</translation>
    </message>
    <message>
        <source>No triples</source>
        <translation>Нет триплетов</translation>
    </message>
    <message>
        <source>Rule-based</source>
        <translation>На правилах</translation>
    </message>
    <message>
        <source>Says each triple by a fixed pattern. It needs no download.</source>
        <translation>Выражает каждый триплет по готовому шаблону. Ничего скачивать не нужно.</translation>
    </message>
    <message>
        <source>What the model reads</source>
        <translation>Что читает модель</translation>
    </message>
    <message>
        <source>What it was trained on</source>
        <translation>То, на чём она обучалась</translation>
    </message>
    <message>
        <source>The triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>The English source</source>
        <translation>Английский оригинал</translation>
    </message>
    <message>
        <source>The model writes this text and the next ones in the background. What it writes is listed among the suggestions, and is not stored.</source>
        <translation>Модель пишет этот и следующие тексты в фоне. Написанное появляется среди подсказок и не сохраняется.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Модель</translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation>&amp;Читает</translation>
    </message>
    <message>
        <source>Suggestions from a model</source>
        <translation>Подсказки модели</translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation>Спросить</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Менять было нечего.</translation>
    </message>
    <message>
        <source>The generated texts are on the Compare page.</source>
        <translation>Сгенерированные тексты — на странице «Сравнение».</translation>
    </message>
    <message>
        <source>Generating texts</source>
        <translation>Генерация текстов</translation>
    </message>
    <message>
        <source>The texts that were finished are on the Compare page.</source>
        <translation>Тексты, которые успели сгенерироваться, — на странице «Сравнение».</translation>
    </message>
    <message>
        <source>Choose a language, or type any other&apos;s name or tag.</source>
        <translation>Выберите язык или введите английское название либо код любого другого.</translation>
    </message>
    <message>
        <source>As named</source>
        <translation>По названию</translation>
    </message>
    <message>
        <source>Train, dev or test. Unless you choose, the names of files and folders say which.</source>
        <translation>Обучение, валидация или тест. Если не выбрать, выборку определят названия файлов и папок.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Name a layer to keep machine-made texts apart from the original ones. Training can choose it; scores never take it for references.</source>
        <translation>Назовите слой, чтобы держать машинные тексты отдельно от исходных. На нём можно обучать, но эталонами его тексты не станут.</translation>
    </message>
    <message>
        <source>Importing outputs</source>
        <translation>Импорт выдачи</translation>
    </message>
    <message>
        <source>Rejected as too short</source>
        <translation>Отклонён: слишком короткий</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>Corrects “%1”</source>
        <translation>Исправляет «%1»</translation>
    </message>
    <message>
        <source>Probably from “%1”</source>
        <translation>Вероятно, перевод «%1»</translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation>Перевод «%1»</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидает</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Экспорт таблицы</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tex *.md *.html *.json *.txt)</source>
        <translation>Таблицы (*.xlsx *.csv *.tex *.md *.html *.json *.txt)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>шаг %1 из %2</translation>
    </message>
    <message>
        <source>loss %L1</source>
        <translation>потери %L1</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Лексикон</translation>
    </message>
    <message>
        <source>The words that the fact check looks for</source>
        <translation>Слова, которые ищет проверка фактов</translation>
    </message>
    <message>
        <source>Views of the corpus</source>
        <translation>Обзоры корпуса</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Конкорданс</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n text(s)</source>
        <translation>
            <numerusform>%1: %n текст</numerusform>
            <numerusform>%1: %n текста</numerusform>
            <numerusform>%1: %n текстов</numerusform>
        </translation>
    </message>
    <message>
        <source>Batch %1 of “%2”, from %3. Your work is saved as you go. Whenever you like, choose File › Send the batch back.</source>
        <translation>Пакет %1 проекта «%2», отправитель — %3. Работа сохраняется по ходу дела. В любой момент можно выбрать «Файл › Отправить пакет обратно».</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Инструкция</translation>
    </message>
    <message>
        <source>From now on, your corrections, comments and ratings in this project are recorded under this name.</source>
        <translation>Отныне ваши исправления, комментарии и оценки в этом проекте записываются под этим именем.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ваше &amp;имя</translation>
    </message>
    <message>
        <source>Open a batch</source>
        <translation>Открытие пакета</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Use this name</source>
        <translation>Использовать это имя</translation>
    </message>
    <message>
        <source>Not there before</source>
        <translation>Раньше не было</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Take side &amp;%1</source>
        <translation>Принять сторону &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Reject the edit</source>
        <translation>&amp;Отклонить правку</translation>
    </message>
    <message>
        <source>&amp;Accept the edit</source>
        <translation>&amp;Принять правку</translation>
    </message>
    <message>
        <source>The translated outputs are on the Compare page.</source>
        <translation>Переведённая выдача — на странице «Сравнение».</translation>
    </message>
    <message>
        <source>The translations are in the layer “%1”.</source>
        <translation>Переводы — в слое «%1».</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Translate…</source>
        <translation>Перевести…</translation>
    </message>
    <message>
        <source>Text filter</source>
        <translation>Фильтр текстов</translation>
    </message>
    <message>
        <source>Filter texts by length or facts…</source>
        <translation>Отфильтровать тексты по длине или фактам…</translation>
    </message>
    <message>
        <source>Reject these texts</source>
        <translation>Отклонить эти тексты</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Корпус</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Промпты</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Разбиение</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Вычитка</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Практикум</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Страница «%1»</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>About Verbena</source>
        <translation>О программе Verbena</translation>
    </message>
    <message>
        <source>Verbena %1

A workbench for turning RDF triples into text in many languages.

It is free software under the GNU General Public License, version 3.</source>
        <translation>Verbena %1

Среда для превращения триплетов RDF в тексты на многих языках.

Это свободная программа под лицензией GNU General Public License версии 3.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a metric and a system</comment>
        <translation>%1 у %2</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a button</comment>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Take a lesson, or the tour.</source>
        <translation>Открыть урок или экскурсию.</translation>
    </message>
    <message>
        <source>Start the lesson at this step.</source>
        <translation>Начать урок с этого шага.</translation>
    </message>
    <message>
        <source>Start in presentation mode, with large type.</source>
        <translation>Начать в режиме презентации, с крупным шрифтом.</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Все (%1)</translation>
    </message>
    <message>
        <source>All probes</source>
        <translation>Все пробы</translation>
    </message>
    <message>
        <source>The text followed %1 of the %2 probes that tested something.</source>
        <translation>Текст последовал за изменением в %1 из проб, которые что-то проверили (их %2).</translation>
    </message>
    <message>
        <source>The new text says what the new triples say.</source>
        <translation>Новый текст говорит то же, что новые триплеты.</translation>
    </message>
    <message>
        <source>The new text still says the old name, number or fact.</source>
        <translation>В новом тексте осталось прежнее имя, число или факт.</translation>
    </message>
    <message>
        <source>The new text says neither the old nor the new, or lacks a fact that was only moved.</source>
        <translation>В новом тексте нет ни старого, ни нового либо пропал факт, который лишь переставили.</translation>
    </message>
    <message>
        <source>The first text did not say the fact either, so the probe shows nothing.</source>
        <translation>Этого факта не было и в первом тексте, поэтому проба ничего не показывает.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Followed</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>The share of the tested probes that the text followed.</source>
        <translation>Доля показательных проб, в которых текст последовал за изменением.</translation>
    </message>
    <message>
        <source>Probes that the text followed, in percent</source>
        <translation>Пробы, за которыми последовал текст, в процентах</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>These triples</source>
        <translation>Эти триплеты</translation>
    </message>
    <message>
        <source>Probes of these triples</source>
        <translation>Пробы на этих триплетах</translation>
    </message>
    <message>
        <source>The corpus</source>
        <translation>Корпус</translation>
    </message>
    <message>
        <source>Probes of the corpus</source>
        <translation>Пробы на корпусе</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, on the %2 that it changes</source>
        <translation>%1, где оно что-то меняет (%2)</translation>
    </message>
    <message>
        <source>%1: %2 whole, %3 split</source>
        <translation>%1: целиком %2, по частям %3</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Triples in the entry</source>
        <translation>Триплетов в записи</translation>
    </message>
    <message>
        <source>Most triples in a part</source>
        <translation>Предел части</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без предела</translation>
    </message>
    <message>
        <source>The scored entries</source>
        <translation>Оцениваемые записи</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>По порядку</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разбиение</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Части</translation>
    </message>
    <message>
        <source>How many texts the model writes for all of the entries.</source>
        <translation>Сколько текстов модель пишет для всех записей.</translation>
    </message>
    <message>
        <source>Entries changed</source>
        <translation>Изменено записей</translation>
    </message>
    <message>
        <source>Those that are not said whole. Guidance also changes an entry by choosing another of the beam&apos;s texts.</source>
        <translation>Те, что выражены не целиком. Опора на факты меняет запись и тогда, когда выбирает другой текст из луча.</translation>
    </message>
    <message>
        <source>It depends on what the model writes.</source>
        <translation>Зависит от того, что напишет модель.</translation>
    </message>
    <message>
        <source>%1 where changed</source>
        <translation>%1 на изменённых</translation>
    </message>
    <message>
        <source>The split&apos;s score less that of whole entries, on just the entries that this split changes.</source>
        <translation>Балл разбиения минус балл целых записей, только на тех записях, которые это разбиение меняет.</translation>
    </message>
    <message>
        <source>Explain what has the focus</source>
        <translation>Пояснить элемент в фокусе</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>Show its context menu</source>
        <translation>Показать его контекстное меню</translation>
    </message>
    <message>
        <source>Shift+F10</source>
        <translation>Shift+F10</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>Режим презентации</translation>
    </message>
    <message>
        <source>Wait for “%1” to end, or cancel it, before the type changes size.</source>
        <translation>Прежде чем менять размер шрифта, дождитесь конца действия «%1» или отмените его.</translation>
    </message>
    <message>
        <source>Help on this page</source>
        <translation>Справка по этой странице</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>То же в виде команды</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Покрытие</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>There is no system &quot;%1&quot; in %2; name a project that has it, or a file of outputs.</source>
        <translation>Системы «%1» для языка «%2» нет; укажите проект, где она есть, или файл с выдачей.</translation>
    </message>
    <message>
        <source>The corpus</source>
        <translation>Корпус</translation>
    </message>
    <message>
        <source>The texts are checked as %1 but look like %2 (%3); check the file and --lang.</source>
        <translation>Тексты проверяются для языка «%1», а похожи на «%2» (%3); проверьте файл и --lang.</translation>
    </message>
    <message>
        <source>This computer has no spelling dictionary for %1; install one, or leave out --spelling.</source>
        <translation>На этом компьютере нет орфографического словаря для языка «%1»; установите его или уберите --spelling.</translation>
    </message>
    <message>
        <source>The chosen entries have no such texts in %1.</source>
        <translation>В выбранных записях нет таких текстов на языке «%1».</translation>
    </message>
    <message>
        <source>Checking the facts</source>
        <translation>Проверка фактов</translation>
    </message>
    <message>
        <source>All triples</source>
        <translation>Все триплеты</translation>
    </message>
    <message>
        <source>Triple count</source>
        <translation>Число триплетов</translation>
    </message>
    <message>
        <source>Position in the input</source>
        <translation>Позиция на входе</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>removed by you</source>
        <translation>удалено вами</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>добавлено вами</translation>
    </message>
    <message>
        <source>links</source>
        <translation>связи</translation>
    </message>
    <message numerus="yes">
        <source>references of %1 entries</source>
        <translation>
            <numerusform>эталоны %1 записи</numerusform>
            <numerusform>эталоны %1 записей</numerusform>
            <numerusform>эталоны %1 записей</numerusform>
        </translation>
    </message>
    <message>
        <source>No triple has the predicate &quot;%1&quot;; check its spelling.</source>
        <translation>Ни в одном триплете нет предиката «%1»; проверьте написание.</translation>
    </message>
    <message>
        <source>No triple has the entity &quot;%1&quot;; check its spelling.</source>
        <translation>Ни в одном триплете нет сущности «%1»; проверьте написание.</translation>
    </message>
    <message>
        <source>%1 holds no edit of a lexicon; write lines such as “+ entity | Wales | Cymru”.</source>
        <translation>В %1 нет правок лексикона; пишите строки вида «+ entity | Wales | Cymru».</translation>
    </message>
    <message>
        <source>The lexicon of this language has not been edited, so there is nothing to write.</source>
        <translation>Лексикон этого языка не правили, поэтому записывать нечего.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the entries to learn from are being checked, so their references teach nothing.</source>
        <translation>
            <numerusform>%1 запись для обучения сама проверяется, поэтому её эталоны ничему не учат.</numerusform>
            <numerusform>%1 записи для обучения сами проверяются, поэтому их эталоны ничему не учат.</numerusform>
            <numerusform>%1 записей для обучения сами проверяются, поэтому их эталоны ничему не учат.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no system &quot;%1&quot;; choose from %2.</source>
        <translation>Системы «%1» нет; выберите из: %2.</translation>
    </message>
    <message>
        <source>No entry has %1; widen the choice.</source>
        <translation>Нет записей с такими признаками: %1; расширьте выбор.</translation>
    </message>
    <message>
        <source>The systems have outputs for different entries, and are compared on those that all of them have; choose systems with --systems.</source>
        <translation>У систем выдача для разных записей, и сравниваются они на общих для всех; выберите системы через --systems.</translation>
    </message>
    <message>
        <source>Files of references have no entries to choose among; name a corpus instead.</source>
        <translation>В файлах эталонов нет записей, из которых можно выбирать; укажите корпус.</translation>
    </message>
    <message>
        <source>A project has its own references; leave out --corpus and --refs.</source>
        <translation>У проекта свои эталоны; уберите --corpus и --refs.</translation>
    </message>
    <message>
        <source>Name a project, or outputs and their references with either --corpus or --refs.</source>
        <translation>Укажите проект либо выдачу и эталоны к ней через --corpus или --refs.</translation>
    </message>
    <message>
        <source>Name the language of the outputs with --lang.</source>
        <translation>Укажите язык выдачи через --lang.</translation>
    </message>
    <message>
        <source>Only a project has stars and tags; name one in place of the files.</source>
        <translation>Звёздочки и метки есть только в проекте; укажите его вместо файлов.</translation>
    </message>
    <message>
        <source>The project has no outputs; import or generate some first.</source>
        <translation>В проекте нет выдачи; сначала импортируйте или сгенерируйте её.</translation>
    </message>
    <message>
        <source>The project has outputs in %1; name one with --lang.</source>
        <translation>В проекте есть выдача на языках %1; укажите один через --lang.</translation>
    </message>
    <message>
        <source>subset %1</source>
        <translation>выборка %1</translation>
    </message>
    <message>
        <source>category %1</source>
        <translation>категория %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 triples</source>
        <translation>
            <numerusform>%1 триплет</numerusform>
            <numerusform>%1 триплета</numerusform>
            <numerusform>%1 триплетов</numerusform>
        </translation>
    </message>
    <message>
        <source>predicate %1</source>
        <translation>предикат %1</translation>
    </message>
    <message>
        <source>a text in %1</source>
        <translation>есть текст на языке «%1»</translation>
    </message>
    <message>
        <source>no text in %1</source>
        <translation>нет текста на языке «%1»</translation>
    </message>
    <message>
        <source>a text in the layer %1</source>
        <translation>есть текст в слое %1</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>состояние %1</translation>
    </message>
    <message>
        <source>an output</source>
        <translation>выдача</translation>
    </message>
    <message>
        <source>a reference</source>
        <translation>эталон</translation>
    </message>
    <message>
        <source>a missing fact in %1</source>
        <translation>пропущен факт (%1)</translation>
    </message>
    <message>
        <source>texts of a chosen length</source>
        <translation>тексты выбранной длины</translation>
    </message>
    <message>
        <source>a place in a chosen list</source>
        <translation>входит в выбранный список</translation>
    </message>
    <message>
        <source>a match for “%1”</source>
        <translation>совпадение с «%1»</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>звёздочка</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>заметка</translation>
    </message>
    <message>
        <source>a tagged span</source>
        <translation>помеченный фрагмент</translation>
    </message>
    <message>
        <source>a span tagged %1</source>
        <translation>фрагмент с меткой %1</translation>
    </message>
    <message>
        <source>a tagged span of %1</source>
        <translation>помеченный фрагмент у %1</translation>
    </message>
    <message>
        <source>BERTScore and coverage are the same under both profiles; choose another metric to explain.</source>
        <translation>BERTScore и покрытие в обоих профилях одинаковы; выберите для разбора другую метрику.</translation>
    </message>
    <message>
        <source>As scored (%1)</source>
        <translation>Как посчитано (%1)</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>В профиле %1</translation>
    </message>
    <message>
        <source>In lower case</source>
        <translation>В нижнем регистре</translation>
    </message>
    <message>
        <source>With apostrophes unified</source>
        <translation>С единым апострофом</translation>
    </message>
    <message>
        <source>Without CSV quoting</source>
        <translation>Без кавычек CSV</translation>
    </message>
    <message>
        <source>%1 moves by %2</source>
        <translation>%1 меняется на %2</translation>
    </message>
    <message>
        <source>%1 moves by between %2 and %3</source>
        <translation>%1 меняется на величину от %2 до %3</translation>
    </message>
    <message>
        <source>%1, no score changes.</source>
        <translation>%1: баллы не меняются.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The two TERs are different measures: webnlg-2023 averages each entry&apos;s best score on cased tokens, and sacrebleu divides all edits by the references&apos; mean length, with punctuation left on the words.</source>
        <translation>Два TER — разные меры: webnlg-2023 усредняет лучший балл каждой записи по токенам с учётом регистра, а sacrebleu делит все правки на среднюю длину эталонов, не отделяя знаки препинания от слов.</translation>
    </message>
    <message>
        <source>%1, the ranking by %2 flips: %4 passes %3 (%5 before, %6 after).</source>
        <translation>%1: порядок по %2 меняется, %4 обгоняет %3 (до — %5, после — %6).</translation>
    </message>
    <message>
        <source>%1, the ranking by %2 flips: %4 passes %3, but both leads lie within noise.</source>
        <translation>%1: порядок по %2 меняется, %4 обгоняет %3, но оба отрыва в пределах шума.</translation>
    </message>
    <message>
        <source>%1, the lead of %3 over %4 in %2 becomes significant (%5 before, %6 after).</source>
        <translation>%1: отрыв %3 от %4 по %2 становится значимым (до — %5, после — %6).</translation>
    </message>
    <message>
        <source>%1, the lead of %3 over %4 in %2 falls within noise (%5 before, %6 after).</source>
        <translation>%1: отрыв %3 от %4 по %2 оказывается в пределах шума (до — %5, после — %6).</translation>
    </message>
    <message>
        <source>No ranking flips, and the same leads are significant, whichever way is used.</source>
        <translation>При любом способе подсчёта порядок систем тот же и значимы те же отрывы.</translation>
    </message>
    <message>
        <source>Further changes of this kind: %1.</source>
        <translation>Ещё таких изменений: %1.</translation>
    </message>
    <message>
        <source>%1 over %2 (%3)</source>
        <translation>%1 от %2 (%3)</translation>
    </message>
    <message>
        <source>In %1, each system&apos;s lead over the next is significant.</source>
        <translation>По %1 отрыв каждой системы от следующей значим.</translation>
    </message>
    <message>
        <source>In %1, these leads lie within noise: %2.</source>
        <translation>По %1 в пределах шума лежат отрывы: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Verdicts on the %1 triples of %2</source>
        <translation>
            <numerusform>Вердикты по %1 триплету (%2)</numerusform>
            <numerusform>Вердикты по %1 триплетам (%2)</numerusform>
            <numerusform>Вердикты по %1 триплетам (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>Mentioned means that the words for a triple were found, which does not prove that they say the relation. Wrong means another number or date in its place.</source>
        <translation>«Упомянут» значит, что слова для триплета найдены, хотя это не доказывает, что они выражают отношение. «Искажён» — на его месте другое число или дата.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
    <message>
        <source>The references&apos; counts are means over each entry&apos;s references.</source>
        <translation>Числа для эталонов усреднены по эталонам каждой записи.</translation>
    </message>
    <message>
        <source>%1: coverage</source>
        <translation>%1: покрытие</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Тесты значимости</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Формулировка</translation>
    </message>
    <message>
        <source>Published results</source>
        <translation>Опубликованные результаты</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Выдача</translation>
    </message>
    <message>
        <source>Systems compared in %1</source>
        <translation>Сравнение систем, язык «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%1 systems · %2 · %3 profile</source>
        <translation>
            <numerusform>%1 система · %2 · профиль %3</numerusform>
            <numerusform>%1 системы · %2 · профиль %3</numerusform>
            <numerusform>%1 систем · %2 · профиль %3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Breakdowns</source>
        <translation>Разбивки</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Факты</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>Тест значимости</translation>
    </message>
    <message>
        <source>By %1. %2</source>
        <translation>Метод: %1. %2</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Сигнатуры</translation>
    </message>
    <message>
        <source>Made with Verbena %1.</source>
        <translation>Создано в Verbena %1.</translation>
    </message>
    <message>
        <source>Tagged spans by system</source>
        <translation>Помеченные фрагменты по системам</translation>
    </message>
    <message>
        <source>Spans not counted, because their output has changed or gone: %1.</source>
        <translation>Не учтено фрагментов, чья выдача изменилась или удалена: %1.</translation>
    </message>
    <message>
        <source>Tagged spans</source>
        <translation>Помеченные фрагменты</translation>
    </message>
    <message>
        <source>Stars and notes</source>
        <translation>Звёздочки и заметки</translation>
    </message>
    <message>
        <source>%1, published:</source>
        <translation>%1, опубликовано:</translation>
    </message>
    <message>
        <source>%1, published: about</source>
        <translation>%1, опубликовано: около</translation>
    </message>
    <message>
        <source>References:</source>
        <translation>Эталоны:</translation>
    </message>
    <message>
        <source>The systems were not scored with %1; add it to the metrics.</source>
        <translation>Для систем не считалась метрика %1; добавьте её к метрикам.</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>Метрика %1 недоступна: %2</translation>
    </message>
    <message>
        <source>None of the chosen entries has a reference and an output from every system.</source>
        <translation>Ни у одной из выбранных записей нет и эталона, и выдачи от каждой системы.</translation>
    </message>
    <message>
        <source>p &lt; %1</source>
        <translation>p &lt; %1</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same %3.</source>
        <translation>У %1 и %2 одинаковое значение %3.</translation>
    </message>
    <message>
        <source>%1 is ahead of %2 by %3 in %4, which is significant (%5).</source>
        <translation>%1 опережает %2 на %3 по %4, и это значимо (%5).</translation>
    </message>
    <message>
        <source>%1 is ahead of %2 by %3 in %4, which lies within noise (%5).</source>
        <translation>%1 опережает %2 на %3 по %4, но это в пределах шума (%5).</translation>
    </message>
    <message>
        <source>These outputs in %1 have no ratings; rate some, or import ratings.</source>
        <translation>У этой выдачи на языке «%1» нет оценок; оцените её или импортируйте оценки.</translation>
    </message>
    <message>
        <source>An SVG file holds one chart; choose one breakdown, or write HTML.</source>
        <translation>В файл SVG помещается одна диаграмма; выберите одну разбивку или запишите HTML.</translation>
    </message>
    <message>
        <source>The chosen parts have nothing to tell of these systems; choose others.</source>
        <translation>В выбранных разделах нечего сказать об этих системах; выберите другие.</translation>
    </message>
    <message>
        <source>Only the entries with %1.</source>
        <translation>Только записи с признаками: %1.</translation>
    </message>
    <message>
        <source>It takes two systems to set one against another, and there is only %1.</source>
        <translation>Чтобы сопоставить системы, нужны две, а есть только %1.</translation>
    </message>
    <message>
        <source>A breakdown needs the entries&apos; triples, which files of references lack; name a corpus.</source>
        <translation>Для разбивки нужны триплеты записей, а в файлах эталонов их нет; укажите корпус.</translation>
    </message>
    <message>
        <source>Nothing tells which entries are seen; add the official labels or the training set to the corpus.</source>
        <translation>Неизвестно, какие записи знакомы модели; добавьте в корпус официальную разметку или обучающую выборку.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All systems: %1</source>
        <translation>Все системы: %1</translation>
    </message>
    <message>
        <source>These remarks and their scores are for all %1 entries, not for the chosen %2.</source>
        <translation>Эти замечания и баллы в них относятся ко всем записям (%1), а не к выбранным (%2).</translation>
    </message>
    <message>
        <source>%1 is significantly better in no group.</source>
        <translation>Нет группы, где %1 значимо лучше.</translation>
    </message>
    <message>
        <source>%1 is significantly better in: %2.</source>
        <translation>%1 значимо лучше в группах: %2.</translation>
    </message>
    <message>
        <source>The difference is %1 less %2.</source>
        <translation>Разность — это %1 минус %2.</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>в пределах шума</translation>
    </message>
    <message>
        <source>better</source>
        <translation>лучше</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>хуже</translation>
    </message>
    <message>
        <source>Scores in %1 on %2</source>
        <translation>Баллы: %1, %2</translation>
    </message>
    <message>
        <source>The references&apos; own coverage is %1.</source>
        <translation>Покрытие самих эталонов — %1.</translation>
    </message>
    <message>
        <source>Each group is tested alone, so where the systems are equal, about one test in twenty is significant by chance.</source>
        <translation>Каждая группа проверяется отдельно, поэтому у равных систем примерно один тест из двадцати оказывается значимым случайно.</translation>
    </message>
    <message>
        <source>Each system against %1</source>
        <translation>Каждая система против %1</translation>
    </message>
    <message>
        <source>Each system against the best</source>
        <translation>Каждая система против лучшей</translation>
    </message>
    <message>
        <source>± is half of the difference&apos;s 95% bootstrap interval. p is by %1, and under 0.05 a difference counts as significant.</source>
        <translation>± — половина 95%-го бутстреп-интервала разности. Метод для p — %1; при p ниже 0,05 разность считается значимой.</translation>
    </message>
    <message>
        <source>Why two numbers differ</source>
        <translation>Почему два числа различаются</translation>
    </message>
    <message>
        <source>Not comparable: %1</source>
        <translation>Несопоставимо: %1</translation>
    </message>
    <message>
        <source>%1 has no output for %2 of the %3 test entries, such as entry %4; a submission needs one for each.</source>
        <translation>У %1 нет выдачи для части тестовых записей (%2 из %3), например для записи %4; в посылке она нужна для каждой.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the %2 lines of the submission are empty.</source>
        <translation>
            <numerusform>В посылке %1 пустая строка из %2.</numerusform>
            <numerusform>В посылке %1 пустые строки из %2.</numerusform>
            <numerusform>В посылке %1 пустых строк из %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 у %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 entries</source>
        <translation>
            <numerusform>%1 запись</numerusform>
            <numerusform>%1 записи</numerusform>
            <numerusform>%1 записей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (lower is better)</source>
        <translation>%1 (ниже — лучше)</translation>
    </message>
    <message>
        <source>%1 (higher is better)</source>
        <translation>%1 (выше — лучше)</translation>
    </message>
    <message>
        <source>± is half of the 95% bootstrap interval.</source>
        <translation>± — половина 95%-го бутстреп-интервала.</translation>
    </message>
    <message>
        <source>* differs significantly from %1 (p &lt; 0.05, %2).</source>
        <translation>* значимо отличается от %1 (p &lt; 0,05, %2).</translation>
    </message>
    <message>
        <source>† is not significantly worse than the best (p ≥ 0.05, %1).</source>
        <translation>† незначимо хуже лучшей (p ≥ 0,05, %1).</translation>
    </message>
    <message>
        <source>Significance: %1</source>
        <translation>Значимость: %1</translation>
    </message>
    <message>
        <source>N-grams that set %1 and %2 apart</source>
        <translation>N-граммы, которыми различаются %1 и %2</translation>
    </message>
    <message>
        <source>An n-gram is right if one of the entry&apos;s references has it, and wrong if none has.</source>
        <translation>N-грамма верна, если она есть в одном из эталонов записи, и неверна, если её нет ни в одном.</translation>
    </message>
    <message>
        <source>The counts are of entries where one of the two systems has it and the other has not.</source>
        <translation>Считаются записи, где она есть у одной из двух систем, а у другой нет.</translation>
    </message>
    <message>
        <source>right</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>Length, diversity and repetition</source>
        <translation>Длина, разнообразие и повторы</translation>
    </message>
    <message>
        <source>Words: in a text, on average. Length: words for every 100 in the references.</source>
        <translation>Слова: в среднем на текст. Длина: слов на каждые 100 слов эталонов.</translation>
    </message>
    <message>
        <source>Vocabulary: different words. Variety: different words in a run of 100 (MSTTR). Pairs: different word pairs among every 100.</source>
        <translation>Словарь: различные слова. Разнообразие: различных слов на отрезке в 100 слов (MSTTR). Пары: различных пар слов на каждые 100.</translation>
    </message>
    <message>
        <source>Short: texts under half as long as their shortest reference. Repetitive: texts that repeat four words more often than any reference does. Duplicated: texts that are given for another entry too.</source>
        <translation>Короткие: тексты короче половины самого короткого эталона. С повторами: тексты, где четыре слова повторяются чаще, чем в любом эталоне. Дубли: тексты, выданные и для другой записи.</translation>
    </message>
    <message>
        <source>The corpus has no category &quot;%1&quot;; it has, for example, %2.</source>
        <translation>В корпусе нет категории «%1»; есть, например, %2.</translation>
    </message>
    <message>
        <source>The corpus has no predicate &quot;%1&quot;; it has, for example, %2.</source>
        <translation>В корпусе нет предиката «%1»; есть, например, %2.</translation>
    </message>
    <message>
        <source>The preview has no row %1; it has %2.</source>
        <translation>В предпросмотре нет строки %1; всего строк: %2.</translation>
    </message>
    <message>
        <source>No text is in a layer called “%1”; the command stats lists the layers.</source>
        <translation>В слое «%1» нет ни одного текста; слои перечисляет команда stats.</translation>
    </message>
    <message>
        <source>The entries have no texts in %1; choose another language.</source>
        <translation>В записях нет текстов на языке «%1»; выберите другой язык.</translation>
    </message>
    <message>
        <source>Texts that are rejected or in another layer are no references, and are left out: %1.</source>
        <translation>Отклонённые тексты и тексты других слоёв не служат эталонами и пропущены: %1.</translation>
    </message>
    <message>
        <source>%1 is not part of this export; remove it if an earlier one left it.</source>
        <translation>%1 не относится к этому экспорту; удалите этот файл, если он остался от прежнего.</translation>
    </message>
    <message>
        <source>WebNLG XML</source>
        <translation>WebNLG XML</translation>
    </message>
    <message>
        <source>WebNLG JSON</source>
        <translation>WebNLG JSON</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Книга Excel</translation>
    </message>
    <message>
        <source>Comma-separated table</source>
        <translation>Таблица с запятыми (CSV)</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>Таблица с табуляцией (TSV)</translation>
    </message>
    <message>
        <source>Reference files</source>
        <translation>Файлы эталонов</translation>
    </message>
    <message>
        <source>Folder of XML files, as they were read</source>
        <translation>Папка файлов XML, как они были прочитаны</translation>
    </message>
    <message>
        <source>The name %1 tells no format; end it in .xml, .json, .jsonl, .csv, .tsv, .xlsx, .txt for references, or a slash for a folder.</source>
        <translation>По имени %1 не понять формат; закончите его на .xml, .json, .jsonl, .csv, .tsv, .xlsx, на .txt для эталонов или косой чертой для папки.</translation>
    </message>
    <message>
        <source>Name the file or folder to write.</source>
        <translation>Укажите файл или папку для записи.</translation>
    </message>
    <message>
        <source>There are no entries to write to %1.</source>
        <translation>Нет записей, которые можно сохранить в %1.</translation>
    </message>
    <message>
        <source>Writing the corpus</source>
        <translation>Запись корпуса</translation>
    </message>
    <message>
        <source>None of the files is a corpus; add the one that the others belong to.</source>
        <translation>Среди файлов нет корпуса; добавьте тот, к которому относятся остальные.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Импорт файлов</translation>
    </message>
    <message>
        <source>The %1 labels in %2 match no set of entries; add the test set that they are for.</source>
        <translation>Разметка в %2 (меток: %1) не подходит ни к одной выборке; добавьте тестовую выборку, для которой она сделана.</translation>
    </message>
    <message>
        <source>Nothing says which language %1 is in; put a tag such as cy in its name, or choose one.</source>
        <translation>Неизвестно, на каком языке %1; добавьте в имя файла код вроде cy или выберите язык.</translation>
    </message>
    <message>
        <source>The corpus has no %1 entries; it has %2.</source>
        <translation>В корпусе нет записей выборки %1; есть: %2.</translation>
    </message>
    <message>
        <source>%1 has no references in %2: its texts are rejected, or in a layer that only training can use (%3).</source>
        <translation>%1: нет эталонов на языке «%2» — тексты отклонены или лежат в слое, который годится только для обучения (%3).</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 has no texts in %2 or any other language; name a corpus with references.</source>
        <translation>%1: нет текстов ни на языке «%2», ни на других; укажите корпус с эталонами.</translation>
    </message>
    <message>
        <source>%1 has no texts in %2 (%3), only in %4.</source>
        <translation>%1: нет текстов на языке «%2» (%3); есть только: %4.</translation>
    </message>
    <message>
        <source>%1 holds no outputs; they are files such as system.txt, with one text a line.</source>
        <translation>В %1 нет выдачи; это файлы вроде system.txt, по одному тексту в строке.</translation>
    </message>
    <message>
        <source>%1 holds no references; they are files such as reference0, with one text a line.</source>
        <translation>В %1 нет эталонов; это файлы вроде reference0, по одному тексту в строке.</translation>
    </message>
    <message>
        <source>%1 reference files were asked for, but %2 stands for only %3; check the name and the number.</source>
        <translation>Запрошено файлов эталонов: %1, а под %2 подходит только %3; проверьте имя и число.</translation>
    </message>
    <message>
        <source>%1 with texts in %2</source>
        <translation>%1 с текстами на языке «%2»</translation>
    </message>
    <message>
        <source>the corpus</source>
        <translation>корпус</translation>
    </message>
    <message>
        <source>the %1 set</source>
        <translation>выборка %1</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but %3 has %4 entries; does it have a line per reference? It needs one line for each entry.</source>
        <translation>
            <numerusform>В %1 %2 строка, а %3 содержит записей: %4. Не по строке ли на эталон? Нужна одна строка на запись.</numerusform>
            <numerusform>В %1 %2 строки, а %3 содержит записей: %4. Не по строке ли на эталон? Нужна одна строка на запись.</numerusform>
            <numerusform>В %1 %2 строк, а %3 содержит записей: %4. Не по строке ли на эталон? Нужна одна строка на запись.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but %3 has %4 entries; it needs one line for each. %5</source>
        <translation>
            <numerusform>В %1 %2 строка, а %3 содержит записей: %4; нужно по строке на каждую. %5</numerusform>
            <numerusform>В %1 %2 строки, а %3 содержит записей: %4; нужно по строке на каждую. %5</numerusform>
            <numerusform>В %1 %2 строк, а %3 содержит записей: %4; нужно по строке на каждую. %5</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but no set of entries has as many (%3); it needs one line for each entry.</source>
        <translation>
            <numerusform>В %1 %2 строка, но ни в одной выборке нет столько записей (%3); нужна одна строка на запись.</numerusform>
            <numerusform>В %1 %2 строки, но ни в одной выборке нет столько записей (%3); нужна одна строка на запись.</numerusform>
            <numerusform>В %1 %2 строк, но ни в одной выборке нет столько записей (%3); нужна одна строка на запись.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has one text a line and no triples; add the corpus that it belongs to.</source>
        <translation>В %1 по тексту в строке и нет триплетов; добавьте корпус, к которому относится этот файл.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, which fits several sets of entries (%3); open only the set that it was made for.</source>
        <translation>
            <numerusform>В %1 %2 строка, и это подходит к нескольким выборкам (%3); откройте только ту, для которой сделан файл.</numerusform>
            <numerusform>В %1 %2 строки, и это подходит к нескольким выборкам (%3); откройте только ту, для которой сделан файл.</numerusform>
            <numerusform>В %1 %2 строк, и это подходит к нескольким выборкам (%3); откройте только ту, для которой сделан файл.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a line for each entry, but they are out of step; move them to their entries. %2</source>
        <translation>В %1 по строке на запись, но строки сдвинуты; верните их к своим записям. %2</translation>
    </message>
    <message>
        <source>The project cannot move while its run %1 is active; stop it or wait for its end.</source>
        <translation>Проект нельзя переместить, пока идёт его запуск %1; остановите запуск или дождитесь конца.</translation>
    </message>
    <message>
        <source>Cannot move the project to %1: %2.</source>
        <translation>Не удаётся переместить проект в %1: %2.</translation>
    </message>
    <message>
        <source>Name a project, or the files or folder of a corpus.</source>
        <translation>Укажите проект либо файлы или папку корпуса.</translation>
    </message>
    <message>
        <source>Add entries</source>
        <translation>Добавление записей</translation>
    </message>
    <message>
        <source>%1 is not a project; choose a folder that holds a project.db.</source>
        <translation>%1 — не проект; выберите папку, в которой есть project.db.</translation>
    </message>
    <message>
        <source>%1 is inside the project; choose a folder elsewhere.</source>
        <translation>%1 находится внутри проекта; выберите папку в другом месте.</translation>
    </message>
    <message>
        <source>Nothing says which language %1 is in; name it with --refs-lang.</source>
        <translation>Неизвестно, на каком языке %1; укажите язык через --refs-lang.</translation>
    </message>
    <message>
        <source>%1 looks like %2 and is read as that; --refs-lang names another language.</source>
        <translation>Язык %1 похож на «%2», так файл и читается; другой язык задаёт --refs-lang.</translation>
    </message>
    <message>
        <source>The model %1, from the triples</source>
        <translation>Модель %1, по триплетам</translation>
    </message>
    <message>
        <source>The model %1, from the source</source>
        <translation>Модель %1, по оригиналу</translation>
    </message>
    <message>
        <source>The project has no translations; add some with correct start, or name a language.</source>
        <translation>В проекте нет переводов; добавьте их командой correct start или укажите язык.</translation>
    </message>
    <message>
        <source>Choose a language with --lang: %1.</source>
        <translation>Выберите язык через --lang: %1.</translation>
    </message>
    <message>
        <source>The project has no texts in %1; add some with correct start.</source>
        <translation>В проекте нет текстов на языке «%1»; добавьте их командой correct start.</translation>
    </message>
    <message>
        <source>The entry %1 has been deleted.</source>
        <translation>Запись %1 удалена.</translation>
    </message>
    <message>
        <source>Entry %1 has no text to correct in %2.</source>
        <translation>В записи %1 нет текста для вычитки на языке «%2».</translation>
    </message>
    <message>
        <source>%1 does not name one text; choose among %2.</source>
        <translation>%1 не указывает на один текст; выберите из: %2.</translation>
    </message>
    <message>
        <source>No triple has the entity or predicate “%1”; spell it as the triples do.</source>
        <translation>Ни в одном триплете нет сущности или предиката «%1»; пишите так же, как в триплетах.</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>Добавление в глоссарий</translation>
    </message>
    <message>
        <source>The glossary for %1 has no term “%2”.</source>
        <translation>В глоссарии для языка «%1» нет термина «%2».</translation>
    </message>
    <message>
        <source>Remove from glossary</source>
        <translation>Удаление из глоссария</translation>
    </message>
    <message>
        <source>Import glossary</source>
        <translation>Импорт глоссария</translation>
    </message>
    <message>
        <source>Nothing says which language %1 is in; name the language.</source>
        <translation>Неизвестно, на каком языке %1; укажите язык.</translation>
    </message>
    <message>
        <source>%1 reads as %2, not %3; check which file is which, and the language.</source>
        <translation>Язык %1 похож на «%2», а не на «%3»; проверьте язык и не перепутаны ли файлы.</translation>
    </message>
    <message>
        <source>The layer “%1” is for references; give the outputs&apos; layer another name.</source>
        <translation>Слой «%1» отведён под эталоны; назовите слой выдачи иначе.</translation>
    </message>
    <message>
        <source>The layer “%1” has texts in %2 already; go on correcting those, or name another layer.</source>
        <translation>В слое «%1» уже есть тексты на языке «%2»; продолжайте вычитывать их или укажите другой слой.</translation>
    </message>
    <message>
        <source>%1 is in English, so it has no English source; name the translation first.</source>
        <translation>%1 уже на английском, так что английского оригинала нет; первым укажите перевод.</translation>
    </message>
    <message>
        <source>%1 has no texts to correct.</source>
        <translation>В %1 нет текстов для вычитки.</translation>
    </message>
    <message>
        <source>Outputs that are blank, or whose entry is gone, are left out: %1.</source>
        <translation>Пропущено текстов выдачи, которые пусты или чьих записей больше нет: %1.</translation>
    </message>
    <message>
        <source>Start correcting</source>
        <translation>Начало вычитки</translation>
    </message>
    <message>
        <source>Generate texts</source>
        <translation>Генерация текстов</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>To fit the memory, each batch of %1 goes through the model in %2 parts. The model learns the same from it.</source>
        <translation>Чтобы хватило памяти, каждый батч (текстов: %1) проходит через модель по частям (частей: %2). Учится она при этом тому же.</translation>
    </message>
    <message>
        <source>Training needs about %1 of memory, and only %2 is free now; close other programs.</source>
        <translation>Для обучения нужно около %1 памяти, а свободно сейчас только %2; закройте другие программы.</translation>
    </message>
    <message>
        <source>Without a GPU this takes about %1 days; a smaller model or a shorter training would end sooner.</source>
        <translation>Без GPU это займёт около %1 сут.; с меньшей моделью или более коротким обучением будет быстрее.</translation>
    </message>
    <message>
        <source>Depends on the devices of %1</source>
        <translation>Зависит от устройств площадки %1</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Не более %1</translation>
    </message>
    <message>
        <source>About %1, at a typical device&apos;s %2 tokens a second</source>
        <translation>Около %1 при типичных для устройства %2 ток./с</translation>
    </message>
    <message>
        <source>About %1, at %2 tokens a second, going by earlier runs here (%3)</source>
        <translation>Около %1 при %2 ток./с, судя по прежним запускам здесь (%3)</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Около %1</translation>
    </message>
    <message numerus="yes">
        <source>Each of %1 texts</source>
        <translation>
            <numerusform>По %1 тексту в каждом</numerusform>
            <numerusform>По %1 текста в каждом</numerusform>
            <numerusform>По %1 текстов в каждом</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each of %2 texts: %3 times through the data</source>
        <translation>%1, текстов в каждом: %2; проходов по данным: %3</translation>
    </message>
    <message>
        <source>%1 M</source>
        <translation>%1 млн</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 сут.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>About %1 of the card&apos;s %2</source>
        <translation>Около %1 из %2 видеокарты</translation>
    </message>
    <message>
        <source>About %1 of %2</source>
        <translation>Около %1 из %2</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Диск</translation>
    </message>
    <message>
        <source>Up to %1 of %2 that is free</source>
        <translation>До %1 из свободных %2</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачивание</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>%1, of which %2 are trained</source>
        <translation>%1, из них обучаются %2</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>%1, in %2, with %3 workers</source>
        <translation>%1, в %2, процессов: %3</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, в %2</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 cores, %3 of memory</source>
        <translation>
            <numerusform>%1, %2 ядро, %3 памяти</numerusform>
            <numerusform>%1, %2 ядра, %3 памяти</numerusform>
            <numerusform>%1, %2 ядер, %3 памяти</numerusform>
        </translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Видеокарта</translation>
    </message>
    <message>
        <source>%1 cannot be used, because %2</source>
        <translation>%1 использовать нельзя: %2</translation>
    </message>
    <message>
        <source>%1, %2 of memory</source>
        <translation>%1, %2 памяти</translation>
    </message>
    <message>
        <source>None can be used, because %1</source>
        <translation>Использовать нельзя: %1</translation>
    </message>
    <message>
        <source>It would fit with gradient checkpointing (--gradient-checkpointing).</source>
        <translation>Поместится с градиентным чекпойнтингом (--gradient-checkpointing).</translation>
    </message>
    <message>
        <source>It would fit with LoRA (--lora).</source>
        <translation>Поместится с LoRA (--lora).</translation>
    </message>
    <message>
        <source>It would fit with LoRA (--lora) and gradient checkpointing (--gradient-checkpointing).</source>
        <translation>Поместится с LoRA (--lora) и градиентным чекпойнтингом (--gradient-checkpointing).</translation>
    </message>
    <message>
        <source>It would fit with one worker (--ranks 1).</source>
        <translation>Поместится с одним процессом (--ranks 1).</translation>
    </message>
    <message>
        <source>With LoRA (--lora), a model of up to about %1 million weights would fit; choose a smaller one, or another machine.</source>
        <translation>С LoRA (--lora) поместится модель примерно до %1 млн весов; выберите модель поменьше или другую машину.</translation>
    </message>
    <message>
        <source>No model would fit; train on another machine.</source>
        <translation>Не поместится ни одна модель; обучайте на другой машине.</translation>
    </message>
    <message>
        <source>Training needs about %1 of memory even for one text at a time, and there is %2 (--memory). %3</source>
        <translation>Даже по одному тексту за раз обучению нужно около %1 памяти, а есть %2 (--memory). %3</translation>
    </message>
    <message>
        <source>The model is a download of about %1, and the disk of %2 has %3 free; make room, or choose a smaller model. To start all the same, set VERBENA_IGNORE_DISK=1.</source>
        <translation>Модель весит около %1, а на диске с %2 свободно %3; освободите место или выберите модель поменьше. Чтобы всё же начать, задайте VERBENA_IGNORE_DISK=1.</translation>
    </message>
    <message>
        <source>Make room, or choose a smaller model.</source>
        <translation>Освободите место или выберите модель поменьше.</translation>
    </message>
    <message>
        <source>Make room, or use LoRA (--lora), which needs %1.</source>
        <translation>Освободите место или включите LoRA (--lora): ей нужно %1.</translation>
    </message>
    <message>
        <source>The run needs about %1 of disk for its checkpoints, and %2 is free. %3 To start all the same, set VERBENA_IGNORE_DISK=1.</source>
        <translation>Для чекпойнтов запуску нужно около %1 на диске, а свободно %2. %3 Чтобы всё же начать, задайте VERBENA_IGNORE_DISK=1.</translation>
    </message>
    <message>
        <source>%1 was not pretrained on %2, so it has to learn the language from these texts alone; a model that knows it will write better.</source>
        <translation>Модель %1 не предобучена на языке «%2», и ей придётся учить его только по этим текстам; модель, которая его знает, будет писать лучше.</translation>
    </message>
    <message>
        <source>%1 cannot write some characters of the texts, so it gains them and has to learn them from the start: %2</source>
        <translation>Модель %1 не умеет писать некоторые символы из текстов, поэтому получит их и будет учить с нуля: %2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Model revision</source>
        <translation>Ревизия модели</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Data hash</source>
        <translation>Хеш данных</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Verbena&apos;s version</source>
        <translation>Версия Verbena</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Площадка</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Процессы</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Как %1</translation>
    </message>
    <message>
        <source>Step %1: checkpoint</source>
        <translation>Шаг %1: чекпойнт</translation>
    </message>
    <message>
        <source>%1, dev loss %2</source>
        <translation>%1, потери на валидации %2</translation>
    </message>
    <message>
        <source>%1, dev score %2</source>
        <translation>%1, балл на валидации %2</translation>
    </message>
    <message>
        <source>%1; saved.</source>
        <translation>%1; сохранён.</translation>
    </message>
    <message>
        <source>%1; no better.</source>
        <translation>%1; не лучше.</translation>
    </message>
    <message>
        <source>Started on %1, in %2, training %3 of %4 weights.</source>
        <translation>Начато на %1, в %2; обучается весов: %3 из %4.</translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation>Возобновлено с шага %1.</translation>
    </message>
    <message>
        <source>%1 at step %2.</source>
        <translation>%1 на шаге %2.</translation>
    </message>
    <message>
        <source>There is no job &quot;%1&quot;; give a run&apos;s folder, or a number from verbena-cli jobs.</source>
        <translation>Задания «%1» нет; укажите папку запуска или номер из verbena-cli jobs.</translation>
    </message>
    <message>
        <source>Several jobs are called &quot;%1&quot;; give its number from verbena-cli jobs.</source>
        <translation>Несколько заданий называются «%1»; укажите номер из verbena-cli jobs.</translation>
    </message>
    <message>
        <source>It would train on its CPU, because %1.</source>
        <translation>Обучение пойдёт на CPU, потому что %1.</translation>
    </message>
    <message>
        <source>It would train on its GPUs: %1.</source>
        <translation>Обучение пойдёт на GPU: %1.</translation>
    </message>
    <message>
        <source>%1 answers, with Verbena %2.</source>
        <translation>%1 отвечает, там Verbena %2.</translation>
    </message>
    <message>
        <source>Files can be copied to %1.</source>
        <translation>Файлы копируются на %1.</translation>
    </message>
    <message>
        <source>Testing %1</source>
        <translation>Проверка %1</translation>
    </message>
    <message>
        <source>Slurm would take a job with these settings.</source>
        <translation>Slurm примет задание с такими настройками.</translation>
    </message>
    <message>
        <source>Copying the model</source>
        <translation>Копирование модели</translation>
    </message>
    <message>
        <source>The run %1 may still replace its model; wait for it to end, or stop it.</source>
        <translation>Запуск %1 ещё может заменить свою модель; дождитесь его конца или остановите его.</translation>
    </message>
    <message>
        <source>%1 is a whole model, with no adapter to merge; export it as it is.</source>
        <translation>%1 — целая модель, вливать в неё нечего; экспортируйте её как есть.</translation>
    </message>
    <message>
        <source>%1 is in use; choose a new or empty folder.</source>
        <translation>Папка %1 занята; выберите новую или пустую.</translation>
    </message>
    <message>
        <source>Cannot export to %1: %2.</source>
        <translation>Не удаётся экспортировать в %1: %2.</translation>
    </message>
    <message>
        <source>Not all that it needs has been downloaded.</source>
        <translation>Скачано не всё, что ей нужно.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor in the cache; check the name, or download the model.</source>
        <translation>%1 — не папка, и в кеше такого нет; проверьте имя или скачайте модель.</translation>
    </message>
    <message>
        <source>%1 adapter</source>
        <translation>Адаптер %1</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 тыс.</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 млрд</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 кБ</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 МБ</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 ГБ</translation>
    </message>
    <message numerus="yes">
        <source>%1 languages</source>
        <translation>
            <numerusform>%1 язык</numerusform>
            <numerusform>%1 языка</numerusform>
            <numerusform>%1 языков</numerusform>
        </translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>не указано</translation>
    </message>
    <message>
        <source>non-commercial (%1)</source>
        <translation>некоммерческая (%1)</translation>
    </message>
    <message>
        <source>The run %1 is still at work; stop it first.</source>
        <translation>Запуск %1 ещё идёт; сначала остановите его.</translation>
    </message>
    <message>
        <source>The run %1 needs the model of %2; remove that run first.</source>
        <translation>Запуску %1 нужна модель из %2; сначала удалите тот запуск.</translation>
    </message>
    <message>
        <source>This deletes the run %1 for good, with its model and its record of training (%2).</source>
        <translation>Запуск %1 будет удалён безвозвратно, вместе с моделью и историей обучения (%2).</translation>
    </message>
    <message>
        <source>%1 is neither a run nor in the cache, so Verbena leaves it alone.</source>
        <translation>%1 — не запуск и не лежит в кеше, поэтому Verbena его не трогает.</translation>
    </message>
    <message>
        <source>This removes %1 (%2) from a cache that Transformers and other programs share. Whatever needs the model will download it again.</source>
        <translation>Модель %1 (%2) будет удалена из кеша, общего с Transformers и другими программами. Кому она понадобится, тот скачает её заново.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Не удаётся удалить %1: %2.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;; name a model&apos;s folder, or a hub model such as %2.</source>
        <translation>Модели «%1» нет; укажите папку модели или модель с хаба, например %2.</translation>
    </message>
    <message>
        <source>%1 is no BERT or RoBERTa, so BERTScore cannot use it; name a model such as %2.</source>
        <translation>%1 — не BERT и не RoBERTa и для BERTScore не годится; укажите, например, %2.</translation>
    </message>
    <message>
        <source>%1 has no layer %2; choose one from 0 to %3.</source>
        <translation>У %1 нет слоя %2; выберите от 0 до %3.</translation>
    </message>
    <message>
        <source>There are no entries to generate texts for.</source>
        <translation>Нет записей, для которых можно генерировать тексты.</translation>
    </message>
    <message>
        <source>Ready-made prompts cannot be split; name a corpus.</source>
        <translation>Готовые промпты нельзя разбить на части; укажите корпус.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; needs triples; name a corpus.</source>
        <translation>Базовой системе «%1» нужны триплеты; укажите корпус.</translation>
    </message>
    <message>
        <source>%1 does not say which language to write; name it with --lang.</source>
        <translation>В %1 не сказано, на каком языке писать; укажите язык через --lang.</translation>
    </message>
    <message>
        <source>%1 was trained on ready-made prompts; the prompt %2 is assumed.</source>
        <translation>Модель %1 обучалась на готовых промптах; берётся промпт %2.</translation>
    </message>
    <message>
        <source>%1 is not of the T5 family, so it cannot generate from triples; NLLB and M2M-100 translate.</source>
        <translation>%1 не из семейства T5 и не может генерировать по триплетам; NLLB и M2M-100 только переводят.</translation>
    </message>
    <message>
        <source>%1 of %2 texts reached the length limit and were cut off; the first is number %3.</source>
        <translation>Текстов, обрезанных по пределу длины: %1 из %2; первый — номер %3.</translation>
    </message>
    <message>
        <source>For %1 of %2 texts the model left all or a part empty; the first is number %3.</source>
        <translation>Текстов, которые модель оставила пустыми целиком или частично: %1 из %2; первый — номер %3.</translation>
    </message>
    <message>
        <source>%1 of %2 texts hold markers such as &lt;extra_id_0&gt;; most likely %3 has not been trained for this task or with this prompt.</source>
        <translation>Текстов с маркерами вроде &lt;extra_id_0&gt;: %1 из %2; скорее всего, %3 не обучали этой задаче или с этим промптом.</translation>
    </message>
    <message>
        <source>%1 of %2 dev entries are training entries too, so the dev results flatter the model and favour a late checkpoint.</source>
        <translation>Часть валидационных записей (%1 из %2) есть и в обучающей выборке, поэтому валидация льстит модели и склоняет к позднему чекпойнту.</translation>
    </message>
    <message>
        <source>these texts</source>
        <translation>эти тексты</translation>
    </message>
    <message>
        <source>%1 cannot write %2, because its vocabulary lacks %3; let training extend the vocabulary, or choose a multilingual model such as mT5.</source>
        <translation>Модель %1 не может писать (%2): в её словаре нет %3; позвольте обучению расширить словарь или выберите многоязычную модель вроде mT5.</translation>
    </message>
    <message>
        <source>%1 cannot write some characters in %2 of %3 texts, and will leave them out: %4</source>
        <translation>Модель %1 не умеет писать некоторые символы в части текстов (%2 из %3) и пропустит их: %4</translation>
    </message>
    <message>
        <source>%1 cannot write some letters of %2, and will leave them out: %3</source>
        <translation>Модель %1 не умеет писать некоторые буквы языка «%2» и пропустит их: %3</translation>
    </message>
    <message>
        <source>%1 cannot read some characters in %2 of %3 prompts: %4</source>
        <translation>Модель %1 не может прочитать некоторые символы в части промптов (%2 из %3): %4</translation>
    </message>
    <message>
        <source>The run %1 has no checkpoint yet; wait for its first, or stop it.</source>
        <translation>У запуска %1 ещё нет чекпойнта; дождитесь первого или остановите запуск.</translation>
    </message>
    <message>
        <source>The run %1 ended with no checkpoint; train again.</source>
        <translation>Запуск %1 завершился без чекпойнта; обучите заново.</translation>
    </message>
    <message>
        <source>%1 is not a model; name a run folder, or a folder with a model&apos;s config.json or an adapter&apos;s adapter_config.json.</source>
        <translation>%1 — не модель; укажите папку запуска либо папку с config.json модели или adapter_config.json адаптера.</translation>
    </message>
    <message>
        <source>%1 holds several adapters (%2); name the folder of one.</source>
        <translation>В %1 несколько адаптеров (%2); укажите папку одного из них.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; must be trained first; then name its run folder.</source>
        <translation>Модель «%1» нужно сначала обучить, а затем указать папку её запуска.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; cannot be trained; train the model %2 or a pretrained T5.</source>
        <translation>Базовую систему «%1» нельзя обучать; обучайте модель %2 или предобученную T5.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;; name a run folder, a model folder, or a hub model such as google-t5/t5-small.</source>
        <translation>Модели «%1» нет; укажите папку запуска, папку модели или модель с хаба, например google-t5/t5-small.</translation>
    </message>
    <message>
        <source>%1 does not say which model it adapts; set base_model_name_or_path in it.</source>
        <translation>В %1 не сказано, для какой модели этот адаптер; задайте там base_model_name_or_path.</translation>
    </message>
    <message>
        <source>%1 is an adapter for the model in %2, which is not there; put that model back, or beside the adapter or its run.</source>
        <translation>%1 — адаптер для модели из %2, а её там нет; верните модель на место или положите рядом с адаптером или его запуском.</translation>
    </message>
    <message>
        <source>%1 holds no run to go on with.</source>
        <translation>В %1 нет запуска, который можно продолжить.</translation>
    </message>
    <message>
        <source>%1 is not a training, so it cannot be resumed; run it again.</source>
        <translation>%1 — не обучение, возобновить его нельзя; запустите заново.</translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation>параметр %1 был %2, а стал %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %2 samples and would now have %3</source>
        <translation>
            <numerusform>в %1 было: %2 пример, а стало бы %3</numerusform>
            <numerusform>в %1 было: %2 примера, а стало бы %3</numerusform>
            <numerusform>в %1 было: %2 примеров, а стало бы %3</numerusform>
        </translation>
    </message>
    <message>
        <source>line %2 of %1 had %3 and would now have %4</source>
        <translation>в строке %2 файла %1 было %3, а стало бы %4</translation>
    </message>
    <message>
        <source>the model %1 has changed</source>
        <translation>модель %1 изменилась</translation>
    </message>
    <message>
        <source>the model was %1 and is now %2</source>
        <translation>модель была %1, а стала %2</translation>
    </message>
    <message>
        <source>%1 can only go on with the settings and data that it started with, but %2.</source>
        <translation>%1 можно продолжить только с прежними настройками и данными, однако %2.</translation>
    </message>
    <message>
        <source>%1 is not a run; name the folder that training made.</source>
        <translation>%1 — не запуск; укажите папку, которую создало обучение.</translation>
    </message>
    <message>
        <source>%1 is a run that trains no model; name a training run.</source>
        <translation>Запуск %1 не обучает модель; укажите запуск обучения.</translation>
    </message>
    <message>
        <source>JSON Lines and corpora cannot be read as one; name one kind or the other.</source>
        <translation>JSON Lines и корпуса нельзя читать вместе; укажите что-то одно.</translation>
    </message>
    <message>
        <source>JSON Lines have no subsets; leave out --subset.</source>
        <translation>В JSON Lines нет выборок; уберите --subset.</translation>
    </message>
    <message>
        <source>References attach only to a corpus; leave out --refs.</source>
        <translation>Эталоны присоединяются только к корпусу; уберите --refs.</translation>
    </message>
    <message>
        <source>%1 is empty; it should have a JSON object with a &quot;source&quot; on each line.</source>
        <translation>Файл %1 пуст; в каждой строке должен быть объект JSON с ключом &quot;source&quot;.</translation>
    </message>
    <message>
        <source>%1 holds several subsets: %2 entries are for training, and %3 are left out.</source>
        <translation>%1 содержит несколько выборок; записей для обучения: %2, пропущено: %3.</translation>
    </message>
    <message>
        <source>%1 holds several subsets: %2 entries are for training, %3 for choosing the checkpoint, and %4 are left out.</source>
        <translation>%1 содержит несколько выборок; записей для обучения: %2, для выбора чекпойнта: %3, пропущено: %4.</translation>
    </message>
    <message>
        <source>All of the training entries are test entries too; train and test on different ones.</source>
        <translation>Все обучающие записи есть и в тестовой выборке; обучайте и тестируйте на разных.</translation>
    </message>
    <message>
        <source>Training entries that are test entries too are left out: %1.</source>
        <translation>Пропущено обучающих записей, которые есть и в тестовой выборке: %1.</translation>
    </message>
    <message>
        <source>The training set</source>
        <translation>Обучающая выборка</translation>
    </message>
    <message>
        <source>Learns from your corpus alone, in any language. Needs no download.</source>
        <translation>Учится только на вашем корпусе, на любом языке. Скачивать ничего не нужно.</translation>
    </message>
    <message>
        <source>Knows English. 61 million weights, 0.2 GB: trains well without a GPU.</source>
        <translation>Знает английский. 61 млн весов, 0,2 ГБ: хорошо обучается без GPU.</translation>
    </message>
    <message>
        <source>Knows English. 77 million weights, 0.3 GB, tuned to follow instructions.</source>
        <translation>Знает английский. 77 млн весов, 0,3 ГБ, дообучена следовать инструкциям.</translation>
    </message>
    <message>
        <source>Knows English. 248 million weights, 1 GB: best trained on a GPU.</source>
        <translation>Знает английский. 248 млн весов, 1 ГБ: лучше обучать на GPU.</translation>
    </message>
    <message>
        <source>Knows 101 languages, but not Breton. 300 million weights, 1.2 GB: slow without a GPU.</source>
        <translation>Знает 101 язык, но не бретонский. 300 млн весов, 1,2 ГБ: без GPU медленно.</translation>
    </message>
    <message>
        <source>CUNI-Wue&apos;s model, for 101 languages. 582 million weights, 2.3 GB: needs a GPU.</source>
        <translation>Модель CUNI-Wue, для 101 языка. 582 млн весов, 2,3 ГБ: нужен GPU.</translation>
    </message>
    <message>
        <source>Knows 101 languages. 1.2 billion weights, 4.9 GB: needs a GPU, best with LoRA.</source>
        <translation>Знает 101 язык. 1,2 млрд весов, 4,9 ГБ: нужен GPU, лучше с LoRA.</translation>
    </message>
    <message>
        <source>Knows 101 languages. 3.7 billion weights, 15 GB: needs a large GPU and LoRA.</source>
        <translation>Знает 101 язык. 3,7 млрд весов, 15 ГБ: нужны большой GPU и LoRA.</translation>
    </message>
    <message>
        <source>Knows Russian. 820 million weights, 3.3 GB: needs a GPU.</source>
        <translation>Знает русский. 820 млн весов, 3,3 ГБ: нужен GPU.</translation>
    </message>
    <message>
        <source>Interno&apos;s model, for Russian. 1.7 billion weights, 7 GB: needs a GPU and LoRA.</source>
        <translation>Модель Interno, для русского. 1,7 млрд весов, 7 ГБ: нужны GPU и LoRA.</translation>
    </message>
    <message>
        <source>200 languages, but not Breton. 2.5 GB. For non-commercial use only.</source>
        <translation>200 языков, но без бретонского. 2,5 ГБ. Только для некоммерческого использования.</translation>
    </message>
    <message>
        <source>200 languages, but not Breton. 5.5 GB: best on a GPU. For non-commercial use only.</source>
        <translation>200 языков, но без бретонского. 5,5 ГБ: лучше на GPU. Только для некоммерческого использования.</translation>
    </message>
    <message>
        <source>200 languages, but not Breton. 18 GB: needs a GPU. For non-commercial use only.</source>
        <translation>200 языков, но без бретонского. 18 ГБ: нужен GPU. Только для некоммерческого использования.</translation>
    </message>
    <message>
        <source>100 languages, with Breton but not Maltese. 1.9 GB. Under the MIT licence.</source>
        <translation>100 языков, с бретонским, но без мальтийского. 1,9 ГБ. Лицензия MIT.</translation>
    </message>
    <message>
        <source>100 languages, with Breton but not Maltese. 5 GB. Under the MIT licence.</source>
        <translation>100 языков, с бретонским, но без мальтийского. 5 ГБ. Лицензия MIT.</translation>
    </message>
    <message>
        <source>The worker was stopped before it had finished.</source>
        <translation>Рабочий процесс остановили до завершения.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; knows nothing that LoRA could adapt, so all of its weights are trained.</source>
        <translation>Модель «%1» не знает ничего, что могла бы адаптировать LoRA, поэтому обучаются все её веса.</translation>
    </message>
    <message>
        <source>%1 is of the kind &quot;%2&quot;, which Verbena runs but does not train; train a T5, mT5 or FRED-T5.</source>
        <translation>%1 — модель типа «%2»: Verbena такие запускает, но не обучает; обучайте T5, mT5 или FRED-T5.</translation>
    </message>
    <message>
        <source>There are no texts to train on: %1</source>
        <translation>Нет текстов для обучения: %1</translation>
    </message>
    <message>
        <source>The dev set has no texts in %1 to choose the checkpoint by.</source>
        <translation>В валидационной выборке нет текстов на языке «%1», по которым можно выбрать чекпойнт.</translation>
    </message>
    <message>
        <source>There are no texts to train on.</source>
        <translation>Нет текстов для обучения.</translation>
    </message>
    <message>
        <source>Without dev texts no checkpoint can be judged, so the last is kept.</source>
        <translation>Без валидационных текстов чекпойнты не сравнить, поэтому сохраняется последний.</translation>
    </message>
    <message>
        <source>%1 is still running; stop it, or choose another folder.</source>
        <translation>Запуск %1 ещё идёт; остановите его или выберите другую папку.</translation>
    </message>
    <message>
        <source>%1 holds the model that training starts from; choose another folder.</source>
        <translation>В %1 лежит модель, с которой начинается обучение; выберите другую папку.</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Генерация</translation>
    </message>
    <message>
        <source>Training, loss %1</source>
        <translation>Обучение, потери %1</translation>
    </message>
    <message>
        <source>Working on %1, in %2</source>
        <translation>Работа на %1, в %2</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Загрузка модели</translation>
    </message>
    <message>
        <source>The name %1 tells no format for a dictionary; end it in .json, .csv, .tsv or .xlsx.</source>
        <translation>По имени %1 не понять формат словаря; закончите его на .json, .csv, .tsv или .xlsx.</translation>
    </message>
    <message>
        <source>Name the predicate or category to translate.</source>
        <translation>Укажите предикат или категорию для перевода.</translation>
    </message>
    <message>
        <source>%1 has no translations; a dictionary is a JSON object such as {&quot;country&quot;: &quot;gwlad&quot;}, or a table with a term and its translation in each row.</source>
        <translation>В %1 нет переводов; словарь — это объект JSON вроде {&quot;country&quot;: &quot;gwlad&quot;} или таблица с термином и его переводом в каждой строке.</translation>
    </message>
    <message>
        <source>%1: this row has more than a term and its translation; put a cell with a comma in quotes, or head the columns &quot;term&quot; and &quot;translation&quot;.</source>
        <translation>%1: в этой строке есть не только термин и перевод; возьмите ячейку с запятой в кавычки или озаглавьте столбцы &quot;term&quot; и &quot;translation&quot;.</translation>
    </message>
    <message>
        <source>%1: these translations are in %2, not %3; choose another file or language.</source>
        <translation>%1: это переводы на язык «%2», а не «%3»; выберите другой файл или язык.</translation>
    </message>
    <message>
        <source>%1: the translation of &quot;%2&quot; is not a text in quotes.</source>
        <translation>%1: перевод «%2» — не текст в кавычках.</translation>
    </message>
    <message>
        <source>%1 is not a JSON object such as {&quot;country&quot;: &quot;gwlad&quot;}.</source>
        <translation>%1 — не объект JSON вроде {&quot;country&quot;: &quot;gwlad&quot;}.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 — некорректный JSON: %2.</translation>
    </message>
    <message>
        <source>%1: the translation &quot;%2&quot; has no term; add one, or remove it.</source>
        <translation>%1: у перевода «%2» нет термина; добавьте термин или удалите перевод.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; in %3, but &quot;%4&quot; in %5; the second is used.</source>
        <translation>%1 переведено как «%2» в %3 и как «%4» в %5; используется второе.</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>There is no prompt or file named %1; name a template file or one of these prompts: %2.</source>
        <translation>Нет ни промпта, ни файла с именем %1; укажите файл шаблона или один из промптов: %2.</translation>
    </message>
    <message>
        <source>The prompt %1 translates nothing, so the dictionary is not used.</source>
        <translation>Промпт %1 ничего не переводит, поэтому словарь не используется.</translation>
    </message>
    <message>
        <source>Terms that the %1 dictionary lacks stay in English: %2 (%3).</source>
        <translation>Термины, которых нет в словаре (%1), остаются английскими: %2 (%3).</translation>
    </message>
    <message>
        <source>Counting tokens</source>
        <translation>Подсчёт токенов</translation>
    </message>
    <message>
        <source>Texts, Pearson</source>
        <translation>Тексты, Пирсон</translation>
    </message>
    <message>
        <source>Texts, Spearman</source>
        <translation>Тексты, Спирмен</translation>
    </message>
    <message>
        <source>Systems, Pearson</source>
        <translation>Системы, Пирсон</translation>
    </message>
    <message>
        <source>Correlation of the metrics with the ratings</source>
        <translation>Корреляция метрик с оценками</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Метрика</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Each text&apos;s score against its mean z-score; for systems, the means of both over the rated texts. A metric where lower is better should be negative.</source>
        <translation>Балл каждого текста сопоставлен с его средней z-оценкой; для систем берутся средние по оценённым текстам. У метрики, где меньше значит лучше, корреляция должна быть отрицательной.</translation>
    </message>
    <message>
        <source>Ratings left out, because their text or triples have changed or gone: %1.</source>
        <translation>Пропущено оценок, чей текст или триплеты изменились или удалены: %1.</translation>
    </message>
    <message>
        <source>The project has no ratings to export; rate some outputs first.</source>
        <translation>В проекте нет оценок для экспорта; сначала оцените выдачу.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no score; give a whole number from 0 to 100.</source>
        <translation>«%1» — не оценка; укажите целое число от 0 до 100.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no preference; give a, b or neither.</source>
        <translation>«%1» — не предпочтение; укажите a, b или neither.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks nothing in this text; write &quot;omission triple 2&quot; or &quot;wrong_fact 12-20 triple 1&quot;.</source>
        <translation>«%1» ничего не отмечает в этом тексте; пишите &quot;omission triple 2&quot; или &quot;wrong_fact 12-20 triple 1&quot;.</translation>
    </message>
    <message>
        <source>%1 is in the folder for %2, not %3; choose another file or language.</source>
        <translation>%1 лежит в папке языка «%2», а не «%3»; выберите другой файл или язык.</translation>
    </message>
    <message>
        <source>%1 rates the system %2, which the project lacks%3; import its outputs under that name.</source>
        <translation>В %1 оценивается система %2, которой нет в проекте%3; импортируйте её выдачу под этим именем.</translation>
    </message>
    <message>
        <source> in %1</source>
        <translation> для языка «%1»</translation>
    </message>
    <message>
        <source>%1 is not a table of ratings; head its columns entry, system, rater, and some of %2.</source>
        <translation>%1 — не таблица оценок; озаглавьте её столбцы entry, system, rater и какими-то из: %2.</translation>
    </message>
    <message>
        <source>Entries were deleted since %1 was imported, so its lines no longer tell the entries; restore them first.</source>
        <translation>После импорта %1 удалялись записи, и строки больше на них не указывают; сначала восстановите записи.</translation>
    </message>
    <message>
        <source>%1 has no line &quot;%2&quot;; its outputs are numbered from 1 to %3.</source>
        <translation>У %1 нет строки «%2»; выдача пронумерована от 1 до %3.</translation>
    </message>
    <message>
        <source>%1 has no output for this entry; if the numbers are lines of its file, head their column &quot;line&quot;.</source>
        <translation>У %1 нет выдачи для этой записи; если номера — это строки её файла, озаглавьте их столбец &quot;line&quot;.</translation>
    </message>
    <message>
        <source>%1 has rated this text otherwise in %2; keep one of the two.</source>
        <translation>У оценщика %1 для этого текста есть другая оценка в %2; оставьте одну из двух.</translation>
    </message>
    <message>
        <source>Passed over, since they rate none of the project&apos;s systems: %1.</source>
        <translation>Пропущено, так как не оценивает ни одну систему проекта: %1.</translation>
    </message>
    <message>
        <source>%1 has no ratings of the project&apos;s systems; import the rated outputs first, under the names that the ratings use.</source>
        <translation>В %1 нет оценок систем проекта; сначала импортируйте оценённую выдачу под теми же именами, что в оценках.</translation>
    </message>
    <message numerus="yes">
        <source>Import %1 ratings</source>
        <translation>
            <numerusform>Импорт %1 оценки</numerusform>
            <numerusform>Импорт %1 оценок</numerusform>
            <numerusform>Импорт %1 оценок</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes are marked on single texts, not on a choice of A or B.</source>
        <translation>Ошибки отмечают в отдельных текстах, а не при выборе между A и B.</translation>
    </message>
    <message>
        <source>There is no triple %1; the entry has %2.</source>
        <translation>Триплета %1 нет; всего в записи: %2.</translation>
    </message>
    <message>
        <source>Choose the triple that the text leaves out.</source>
        <translation>Выберите триплет, который пропущен в тексте.</translation>
    </message>
    <message>
        <source>Choose some words of the text to mark.</source>
        <translation>Выберите слова текста, чтобы их отметить.</translation>
    </message>
    <message>
        <source>Clear a rating</source>
        <translation>Сброс оценки</translation>
    </message>
    <message>
        <source>Rate a text</source>
        <translation>Оценка текста</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>Ratings from 0 to 100</source>
        <translation>Оценки от 0 до 100</translation>
    </message>
    <message>
        <source>The mean over a text&apos;s raters, and then over the texts. ± gives the 95% interval.</source>
        <translation>Среднее по оценщикам текста, а затем по текстам. ± — 95%-й интервал.</translation>
    </message>
    <message>
        <source>Ratings as z-scores</source>
        <translation>Оценки в виде z-оценок</translation>
    </message>
    <message>
        <source>Each score is taken in standard deviations from its rater&apos;s own mean on the criterion, so strict and lenient raters count alike. ± gives the 95% interval.</source>
        <translation>Каждая оценка измерена в стандартных отклонениях от среднего её оценщика по этому критерию, поэтому строгие и мягкие оценщики весят одинаково. ± — 95%-й интервал.</translation>
    </message>
    <message>
        <source>A or B</source>
        <translation>A или B</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Против</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>An entry goes to the text that more raters chose. Entries where the two systems say the same are not asked. p is the two-sided sign test&apos;s, on wins and losses.</source>
        <translation>Запись засчитывается тексту, который выбрало больше оценщиков. О записях, где обе системы говорят одно и то же, не спрашивают. p — по двустороннему критерию знаков для побед и поражений.</translation>
    </message>
    <message>
        <source>Mistakes that raters marked</source>
        <translation>Ошибки, отмеченные оценщиками</translation>
    </message>
    <message>
        <source>Each rater&apos;s marks count, so set them against the ratings.</source>
        <translation>Учитываются отметки каждого оценщика, поэтому соотносите их с числом оценок.</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Оценщики</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>Оценщик</translation>
    </message>
    <message>
        <source>The mean and the standard deviation (SD) of all that each has scored in the language, which their z-scores rest on. Where SD is 0, so are the z-scores.</source>
        <translation>Среднее и стандартное отклонение (СО) всех оценок каждого оценщика на этом языке; на них основаны z-оценки. Где СО равно 0, равны нулю и z-оценки.</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>СО</translation>
    </message>
    <message>
        <source>Agreement between raters</source>
        <translation>Согласие между оценщиками</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Альфа</translation>
    </message>
    <message>
        <source>Alpha of z-scores</source>
        <translation>Альфа z-оценок</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha over the items with two raters or more: 1 is full agreement and 0 is chance. Scores are taken as intervals, and preferences as categories.</source>
        <translation>Альфа Криппендорфа по объектам с двумя и более оценщиками: 1 — полное согласие, 0 — случайное. Оценки считаются интервальными, предпочтения — категориями.</translation>
    </message>
    <message>
        <source>Ratings not counted, because they are of other systems, texts or triples: %1.</source>
        <translation>Не учтено оценок, относящихся к другим системам, текстам или триплетам: %1.</translation>
    </message>
    <message>
        <source>This is not the challenge&apos;s shape, which is {&quot;3&quot;: {&quot;rater&quot;: {&quot;Fluency&quot;: 90}}}.</source>
        <translation>Это не формат соревнования, который выглядит так: {&quot;3&quot;: {&quot;rater&quot;: {&quot;Fluency&quot;: 90}}}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the challenge&apos;s five criteria; rename or remove it.</source>
        <translation>«%1» не входит в пять критериев соревнования; переименуйте или удалите.</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, запись %2</translation>
    </message>
    <message>
        <source>A row has either scores, or an other_system and a preference.</source>
        <translation>В строке бывают либо оценки, либо other_system и preference.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no id of an entry; if it is a number, head its column &quot;entry&quot; or &quot;line&quot;.</source>
        <translation>«%1» — не идентификатор записи; если это номер, озаглавьте столбец &quot;entry&quot; или &quot;line&quot;.</translation>
    </message>
    <message>
        <source>The rated text is not the project&apos;s output of %1 for this entry, which reads: %2</source>
        <translation>Оценённый текст не совпадает с выдачей %1 для этой записи в проекте, где сказано: %2</translation>
    </message>
    <message>
        <source>No column tells the entries; head one &quot;entry&quot; or &quot;line&quot;.</source>
        <translation>Ни один столбец не указывает на записи; озаглавьте один из них &quot;entry&quot; или &quot;line&quot;.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;; add one.</source>
        <translation>Нет столбца «%1»; добавьте его.</translation>
    </message>
    <message>
        <source>%1: the English training texts, by %2</source>
        <translation>%1: английские обучающие тексты, модель %2</translation>
    </message>
    <message>
        <source>%1 of %2 training entries have no text in %3 in the layer “%4”, and are left out; the translate command adds them.</source>
        <translation>У части обучающих записей (%1 из %2) нет текста на языке «%3» в слое «%4», и они пропущены; тексты добавляет команда translate.</translation>
    </message>
    <message>
        <source>%1: the data&apos;s own texts</source>
        <translation>%1: собственные тексты данных</translation>
    </message>
    <message>
        <source>%1: the data&apos;s layer %2</source>
        <translation>%1: слой данных %2</translation>
    </message>
    <message>
        <source>The training texts cannot be translated: %1 Choose another translation model (--translator), or say that the texts are already translated (--retranslated).</source>
        <translation>Обучающие тексты нельзя перевести: %1 Выберите другую модель перевода (--translator) или укажите, что тексты уже переведены (--retranslated).</translation>
    </message>
    <message>
        <source>%1: %2 of %3 texts are dropped</source>
        <translation>%1: отброшено текстов: %2 из %3</translation>
    </message>
    <message>
        <source>The recipe translates, and needs a model for that; name one (--translator).</source>
        <translation>Рецепт переводит, и для этого ему нужна модель; укажите её (--translator).</translation>
    </message>
    <message>
        <source>The prompt %1 needs a dictionary in %2; name one (--dictionary), make one on the Prompts page, or name a model that translates the terms (--translator).</source>
        <translation>Промпту %1 нужен словарь для языка «%2»; укажите его (--dictionary), составьте на странице «Промпты» или укажите модель, которая переведёт термины (--translator).</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 terms, by %3</source>
        <translation>
            <numerusform>%1: %2 термин, модель %3</numerusform>
            <numerusform>%1: %2 термина, модель %3</numerusform>
            <numerusform>%1: %2 терминов, модель %3</numerusform>
        </translation>
    </message>
    <message>
        <source>The texts are yet to be translated, so the estimate goes by the English ones, and leaves out the time that translating takes.</source>
        <translation>Тексты ещё предстоит перевести, поэтому расчёт сделан по английским и не учитывает время перевода.</translation>
    </message>
    <message>
        <source>An experiment needs at least one recipe.</source>
        <translation>Для эксперимента нужен хотя бы один рецепт.</translation>
    </message>
    <message>
        <source>There are no test entries to score on; add some (--test).</source>
        <translation>Нет тестовых записей для подсчёта баллов; добавьте их (--test).</translation>
    </message>
    <message>
        <source>The test set</source>
        <translation>Тестовая выборка</translation>
    </message>
    <message>
        <source>%1 already exists; an experiment needs a new or empty folder, or one of its own.</source>
        <translation>%1 уже существует; эксперименту нужна новая, пустая или его собственная папка.</translation>
    </message>
    <message>
        <source>Another experiment is running in %1; wait for it, or choose another folder.</source>
        <translation>В %1 идёт другой эксперимент; дождитесь его или выберите другую папку.</translation>
    </message>
    <message>
        <source>Add an experiment&apos;s texts</source>
        <translation>Добавление текстов эксперимента</translation>
    </message>
    <message>
        <source>The run %1 was stopped before its end.</source>
        <translation>Запуск %1 остановили до завершения.</translation>
    </message>
    <message>
        <source>The run %1</source>
        <translation>Запуск %1</translation>
    </message>
    <message>
        <source>The earlier results were for other settings or data, and are now in %1.</source>
        <translation>Прежние результаты относились к другим настройкам или данным и теперь лежат в %1.</translation>
    </message>
    <message>
        <source>An experiment has at most %1 cells; run it in parts.</source>
        <translation>Ячеек в эксперименте может быть не больше %1; проведите его по частям.</translation>
    </message>
    <message>
        <source>The recipe %1 is for any language; name one with --lang.</source>
        <translation>Рецепт %1 годится для любого языка; укажите язык через --lang.</translation>
    </message>
    <message>
        <source>Means over the seeds, with their standard deviation.</source>
        <translation>Средние по сидам и их стандартное отклонение.</translation>
    </message>
    <message>
        <source>† Not every seed has a score.</source>
        <translation>† Балл есть не для каждого сида.</translation>
    </message>
    <message>
        <source>Scores on the test set</source>
        <translation>Баллы на тестовой выборке</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>Сбой %1: %2</translation>
    </message>
    <message>
        <source>%1 does not hold an experiment&apos;s results: %2.</source>
        <translation>В %1 нет результатов эксперимента: %2.</translation>
    </message>
    <message>
        <source>%1 writes English, which cannot be translated: %2 You can generate in English (--lang en), and translate those texts afterwards.</source>
        <translation>%1 пишет по-английски, а перевести это нельзя: %2 Можно сгенерировать тексты на английском (--lang en) и перевести их потом.</translation>
    </message>
    <message>
        <source>The recipe also trains on %1, which the training data lacks; add such texts, or name other further languages (--with-languages).</source>
        <translation>Рецепт обучает и на языке «%1», которого нет в обучающих данных; добавьте такие тексты или укажите другие дополнительные языки (--with-languages).</translation>
    </message>
    <message>
        <source>The recipe also teaches translation, but the texts in %1 have no English texts beside them; add those that were translated.</source>
        <translation>Рецепт учит и переводу, но рядом с текстами на языке «%1» нет английских; добавьте те, с которых переводили.</translation>
    </message>
    <message>
        <source>For %1 of %2 texts nothing says which English text was translated; the best match is used.</source>
        <translation>Для части текстов (%1 из %2) неизвестно, с какого английского текста их переводили; берётся самый похожий.</translation>
    </message>
    <message>
        <source>Ready-made pairs cannot be translated, filtered or mixed; name a corpus.</source>
        <translation>Готовые пары нельзя переводить, фильтровать или смешивать; укажите корпус.</translation>
    </message>
    <message>
        <source>Name the language of the texts to train on with --lang.</source>
        <translation>Укажите язык обучающих текстов через --lang.</translation>
    </message>
    <message numerus="yes">
        <source>%1 samples to learn from, and %2 to choose the checkpoint by</source>
        <translation>
            <numerusform>%1 пример для обучения и %2 для выбора чекпойнта</numerusform>
            <numerusform>%1 примера для обучения и %2 для выбора чекпойнта</numerusform>
            <numerusform>%1 примеров для обучения и %2 для выбора чекпойнта</numerusform>
        </translation>
    </message>
    <message>
        <source>After the translation</source>
        <translation>После перевода</translation>
    </message>
    <message>
        <source>Edit the recipe %1</source>
        <translation>Правка рецепта %1</translation>
    </message>
    <message>
        <source>The project has no recipe of its own named %1.</source>
        <translation>У проекта нет собственного рецепта %1.</translation>
    </message>
    <message>
        <source>Remove the recipe %1</source>
        <translation>Удаление рецепта %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: texts for %2 test entries</source>
        <translation>
            <numerusform>%1: тексты для %2 тестовой записи</numerusform>
            <numerusform>%1: тексты для %2 тестовых записей</numerusform>
            <numerusform>%1: тексты для %2 тестовых записей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the English outputs, by %2</source>
        <translation>%1: английская выдача, модель %2</translation>
    </message>
    <message>
        <source>By the profile %1</source>
        <translation>По профилю %1</translation>
    </message>
    <message>
        <source>Name a recipe, or the model to train (--model).</source>
        <translation>Укажите рецепт или модель для обучения (--model).</translation>
    </message>
    <message>
        <source>Cannot copy %1 to %2: %3.</source>
        <translation>Не удаётся скопировать %1 в %2: %3.</translation>
    </message>
    <message>
        <source>It needs the entries&apos; triples, which files of references lack; name a corpus with --corpus.</source>
        <translation>Нужны триплеты записей, а в файлах эталонов их нет; укажите корпус через --corpus.</translation>
    </message>
    <message>
        <source>Scoring by %1</source>
        <translation>Подсчёт %1</translation>
    </message>
    <message>
        <source>These entries have no references in %1.</source>
        <translation>У этих записей нет эталонов на языке «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines for %3 entries; its last text is taken to be empty.</source>
        <translation>
            <numerusform>В %1 %2 строка, а записей %3; последний текст считается пустым.</numerusform>
            <numerusform>В %1 %2 строки, а записей %3; последний текст считается пустым.</numerusform>
            <numerusform>В %1 %2 строк, а записей %3; последний текст считается пустым.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines but %3 has %4; it needs one line for each entry. %5</source>
        <translation>
            <numerusform>В %1 %2 строка, а в %3 — %4; нужна одна строка на запись. %5</numerusform>
            <numerusform>В %1 %2 строки, а в %3 — %4; нужна одна строка на запись. %5</numerusform>
            <numerusform>В %1 %2 строк, а в %3 — %4; нужна одна строка на запись. %5</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines but %3 has %4; does it have a line per reference, not one for each entry?</source>
        <translation>
            <numerusform>В %1 %2 строка, а в %3 — %4; не по строке ли там на эталон, а не на запись?</numerusform>
            <numerusform>В %1 %2 строки, а в %3 — %4; не по строке ли там на эталон, а не на запись?</numerusform>
            <numerusform>В %1 %2 строк, а в %3 — %4; не по строке ли там на эталон, а не на запись?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines but %3 has %4; each entry needs a line, and an empty text needs a line break of its own.</source>
        <translation>
            <numerusform>В %1 %2 строка, а в %3 — %4; каждой записи нужна строка, а пустому тексту — свой перевод строки.</numerusform>
            <numerusform>В %1 %2 строки, а в %3 — %4; каждой записи нужна строка, а пустому тексту — свой перевод строки.</numerusform>
            <numerusform>В %1 %2 строк, а в %3 — %4; каждой записи нужна строка, а пустому тексту — свой перевод строки.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines and %3 has %4, so they are for different entries; score them apart.</source>
        <translation>
            <numerusform>В %1 %2 строка, а в %3 — %4, значит, они для разных записей; оценивайте их порознь.</numerusform>
            <numerusform>В %1 %2 строки, а в %3 — %4, значит, они для разных записей; оценивайте их порознь.</numerusform>
            <numerusform>В %1 %2 строк, а в %3 — %4, значит, они для разных записей; оценивайте их порознь.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outputs are mostly in %1 script and the references in %2; check the language</source>
        <translation>Основная письменность выдачи — %1, а эталонов — %2; проверьте язык</translation>
    </message>
    <message>
        <source>%1 of %2 scored; an entry without a reference is left out</source>
        <translation>Оценено %1 из %2; записи без эталона пропущены</translation>
    </message>
    <message numerus="yes">
        <source>%1 empty outputs</source>
        <translation>
            <numerusform>%1 пустой текст</numerusform>
            <numerusform>%1 пустых текста</numerusform>
            <numerusform>%1 пустых текстов</numerusform>
        </translation>
    </message>
    <message>
        <source>With apostrophes unified: %1</source>
        <translation>С единым апострофом: %1</translation>
    </message>
    <message>
        <source>Without the CSV quoting on %1 of the outputs and %2 of the references: %3</source>
        <translation>Без кавычек CSV в выдаче (текстов: %1) и эталонах (текстов: %2): %3</translation>
    </message>
    <message>
        <source>It is scored as %1 but looks like %2 (%3); check the file and the language</source>
        <translation>Оценивается для языка «%1», а похоже на «%2» (%3); проверьте файл и язык</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 texts but there are references for %3; does it have a line per reference instead of a line per entry?</source>
        <translation>
            <numerusform>В %1 %2 текст, а записей с эталонами %3; не по строке ли там на эталон, а не на запись?</numerusform>
            <numerusform>В %1 %2 текста, а записей с эталонами %3; не по строке ли там на эталон, а не на запись?</numerusform>
            <numerusform>В %1 %2 текстов, а записей с эталонами %3; не по строке ли там на эталон, а не на запись?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 texts but there are references for %3; it needs a line per entry, even an empty one.</source>
        <translation>
            <numerusform>В %1 %2 текст, а записей с эталонами %3; нужна строка на каждую запись, пусть даже пустая.</numerusform>
            <numerusform>В %1 %2 текста, а записей с эталонами %3; нужна строка на каждую запись, пусть даже пустая.</numerusform>
            <numerusform>В %1 %2 текстов, а записей с эталонами %3; нужна строка на каждую запись, пусть даже пустая.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to score against: %1</source>
        <translation>Не с чем сравнивать: %1</translation>
    </message>
    <message>
        <source>These entries have no references in %1, so there is nothing to score against.</source>
        <translation>У этих записей нет эталонов на языке «%1», поэтому сравнивать не с чем.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>A batch cannot be written as %1; end the name in %2, .xlsx or .xlf.</source>
        <translation>Пакет нельзя записать как %1; закончите имя на %2, .xlsx или .xlf.</translation>
    </message>
    <message>
        <source>%1 has no texts with the ids of a batch; choose a %2, XLSX or XLIFF file that was dealt from this project, with its column Id.</source>
        <translation>В %1 нет текстов с идентификаторами пакета; выберите файл %2, XLSX или XLIFF, розданный из этого проекта, со столбцом Id.</translation>
    </message>
    <message>
        <source>Preferred: %1</source>
        <translation>Предпочтение: %1</translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation>Оценка: %1</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>Вычитка: %1</translation>
    </message>
    <message>
        <source>Correct %1 (%2)</source>
        <translation>Вычитка: %1 (%2)</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрыт</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершено</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>В работе</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Не начат</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Пакет %1</translation>
    </message>
    <message>
        <source>Batch %1 from %2</source>
        <translation>Пакет %1 (%2)</translation>
    </message>
    <message>
        <source>%1: changes taken in: %2; conflicts to settle: %3.</source>
        <translation>%1: принято изменений: %2; конфликтов для разбора: %3.</translation>
    </message>
    <message>
        <source>%1: changes taken in: %2.</source>
        <translation>%1: принято изменений: %2.</translation>
    </message>
    <message>
        <source>%1 has nothing new.</source>
        <translation>%1: ничего нового.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Глоссарий</translation>
    </message>
    <message>
        <source>Entry %1, triples</source>
        <translation>Запись %1, триплеты</translation>
    </message>
    <message>
        <source>Entry %1, %2 text</source>
        <translation>Запись %1, текст (%2)</translation>
    </message>
    <message>
        <source>Entry %1, English source</source>
        <translation>Запись %1, английский оригинал</translation>
    </message>
    <message>
        <source>Entry %1, comment</source>
        <translation>Запись %1, комментарий</translation>
    </message>
    <message>
        <source>Entry %1, rating</source>
        <translation>Запись %1, оценка</translation>
    </message>
    <message>
        <source>needs work</source>
        <translation>на доработку</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>одобрен</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>отклонён</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>удалён</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Пакеты</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Исполнитель</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Работа</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Исправлено</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>На доработку</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минуты</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Согласие</translation>
    </message>
    <message>
        <source>Other holder</source>
        <translation>Другой исполнитель</translation>
    </message>
    <message>
        <source>Both did</source>
        <translation>Сделали оба</translation>
    </message>
    <message>
        <source>Same outcome, %</source>
        <translation>Тот же исход, %</translation>
    </message>
    <message>
        <source>Same words, %</source>
        <translation>Те же слова, %</translation>
    </message>
    <message>
        <source>A text&apos;s outcome is kept, corrected, needs work or rejected. Krippendorff&apos;s alpha, of outcomes or ratings, is 1 for full agreement and 0 for chance.</source>
        <translation>Исход для текста: оставлен, исправлен, отправлен на доработку или отклонён. Альфа Криппендорфа, по исходам или оценкам, равна 1 при полном согласии и 0 при случайном.</translation>
    </message>
    <message>
        <source>The project has no such batch; deal some, or open one that you were sent.</source>
        <translation>В проекте нет такого пакета; раздайте пакеты или откройте присланный вам.</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s batches, from 1 to %1.</source>
        <translation>Укажите один из пакетов проекта, от 1 до %1.</translation>
    </message>
    <message>
        <source>Reading batches</source>
        <translation>Чтение пакетов</translation>
    </message>
    <message>
        <source>%1 is a batch of another project, which %2 dealt from “%3”; merge it there. If that project is lost, team merge --foreign takes it in here.</source>
        <translation>%1 — пакет другого проекта, «%3» (отправитель — %2); объедините его там. Если тот проект утрачен, принять пакет здесь поможет team merge --foreign.</translation>
    </message>
    <message>
        <source>Batch %1 has edits of entries that this project does not have: %2. Keep the file; if you restore the entries, merging it again takes them in.</source>
        <translation>В пакете %1 есть правки записей, которых нет в этом проекте: %2. Сохраните файл: если восстановить записи, повторное объединение примет правки.</translation>
    </message>
    <message>
        <source>Batch %1 has edits that are no part of the work that was dealt: %2. They were not taken in; ask %3 what they were.</source>
        <translation>В пакете %1 есть правки, не входящие в розданную работу: %2. Они не приняты; о них может рассказать %3.</translation>
    </message>
    <message>
        <source>Set your name</source>
        <translation>Указание имени</translation>
    </message>
    <message>
        <source>Only the project that dealt a batch can close it; ask %1.</source>
        <translation>Закрыть пакет может только проект, который его раздал; его ведёт %1.</translation>
    </message>
    <message>
        <source>Close batch</source>
        <translation>Закрытие пакета</translation>
    </message>
    <message>
        <source>Reopen batch</source>
        <translation>Повторное открытие пакета</translation>
    </message>
    <message>
        <source>%1 of %2 terms are not filled in, because the model gave nothing or far too much for them.</source>
        <translation>Не заполнено терминов: %1 из %2 — модель не выдала для них ничего или выдала слишком много.</translation>
    </message>
    <message>
        <source>Filtering by coverage needs the entries&apos; triples; name a corpus.</source>
        <translation>Для фильтра по покрытию нужны триплеты записей; укажите корпус.</translation>
    </message>
    <message>
        <source>The filter compares translations with English; name the translations&apos; language, or filter by facts with --min-coverage.</source>
        <translation>Фильтр сравнивает переводы с английским; укажите язык переводов или фильтруйте по фактам через --min-coverage.</translation>
    </message>
    <message>
        <source>There are no texts in %1 to filter.</source>
        <translation>Нет текстов на языке «%1», которые можно фильтровать.</translation>
    </message>
    <message>
        <source>The texts in %1 have no English texts to be compared with; add those that were translated.</source>
        <translation>Для текстов на языке «%1» нет английских, с которыми их можно сравнить; добавьте те, с которых переводили.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but %3 has %4; each line must translate the other file&apos;s.</source>
        <translation>
            <numerusform>В %1 %2 строка, а в %3 — %4; каждая строка должна переводить строку другого файла.</numerusform>
            <numerusform>В %1 %2 строки, а в %3 — %4; каждая строка должна переводить строку другого файла.</numerusform>
            <numerusform>В %1 %2 строк, а в %3 — %4; каждая строка должна переводить строку другого файла.</numerusform>
        </translation>
    </message>
    <message>
        <source>Translate texts</source>
        <translation>Перевод текстов</translation>
    </message>
    <message>
        <source>Translate outputs</source>
        <translation>Перевод выдачи</translation>
    </message>
    <message>
        <source>Filter texts</source>
        <translation>Фильтрация текстов</translation>
    </message>
    <message>
        <source>Entry %1 would have more than %2 texts; remove some.</source>
        <translation>В записи %1 текстов стало бы больше %2; удалите часть.</translation>
    </message>
    <message>
        <source>Machine translations never join the original layer; name another.</source>
        <translation>Машинные переводы не попадают в исходный слой; укажите другой.</translation>
    </message>
    <message numerus="yes">
        <source>The layer “%1” has translations of %2 texts already, which are kept; name another layer to translate those again.</source>
        <translation>
            <numerusform>В слое «%1» уже есть переводы %2 текста, и они сохраняются; чтобы перевести заново, укажите другой слой.</numerusform>
            <numerusform>В слое «%1» уже есть переводы %2 текстов, и они сохраняются; чтобы перевести заново, укажите другой слой.</numerusform>
            <numerusform>В слое «%1» уже есть переводы %2 текстов, и они сохраняются; чтобы перевести заново, укажите другой слой.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outputs of %1 are in %2; only English ones can be translated.</source>
        <translation>Выдача %1 — на языке «%2», а переводить можно только английскую.</translation>
    </message>
    <message>
        <source>%1 is asked with “%2…”; unless it was trained on that, it will not translate.</source>
        <translation>Модели %1 даётся запрос «%2…»; если её на нём не обучали, переводить она не станет.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; cannot translate; name a model.</source>
        <translation>Базовая система «%1» не умеет переводить; укажите модель.</translation>
    </message>
    <message>
        <source>%1 only reads texts; translate with NLLB, M2M-100 or a T5 that was trained to.</source>
        <translation>%1 только читает тексты; переводите с помощью NLLB, M2M-100 или обученной этому T5.</translation>
    </message>
    <message>
        <source>%1 lacks %2 (%3); choose another model, or filter the translations that you have.</source>
        <translation>Модель %1 не знает языка «%2» (%3); выберите другую или отфильтруйте имеющиеся переводы.</translation>
    </message>
    <message>
        <source>Texts are translated from English; name another language to translate them into.</source>
        <translation>Тексты переводятся с английского; укажите другой язык, на который их переводить.</translation>
    </message>
    <message>
        <source>There are no texts to translate.</source>
        <translation>Нет текстов для перевода.</translation>
    </message>
    <message>
        <source>The texts look like %1, but are translated as English.</source>
        <translation>Язык текстов похож на «%1», но переводятся они как английские.</translation>
    </message>
    <message>
        <source>The translations look like %1, not %2; most likely %3 has not learned this task.</source>
        <translation>Язык переводов похож на «%1», а не на «%2»; скорее всего, %3 не обучена этой задаче.</translation>
    </message>
    <message>
        <source>With corrections</source>
        <translation>С исправлениями</translation>
    </message>
    <message>
        <source>Without corrections</source>
        <translation>Без исправлений</translation>
    </message>
    <message>
        <source>A trial takes from %1 to %2 seeds, not %3.</source>
        <translation>Сидов в испытании может быть от %1 до %2, но не %3.</translation>
    </message>
    <message>
        <source>A length in minutes would give the two sides different numbers of steps; set it in steps (--max-steps) or epochs (--epochs).</source>
        <translation>При длительности в минутах у двух сторон вышло бы разное число шагов; задайте её в шагах (--max-steps) или эпохах (--epochs).</translation>
    </message>
    <message>
        <source>There are no test or dev entries with texts in %1 to judge by; add some that people have written (--test).</source>
        <translation>Нет тестовых или валидационных записей с текстами на языке «%1», по которым можно судить; добавьте написанные людьми (--test).</translation>
    </message>
    <message>
        <source>There are no test references in %1, so the dev entries judge, and each training keeps its last checkpoint.</source>
        <translation>Тестовых эталонов на языке «%1» нет, поэтому судят валидационные записи, а каждое обучение сохраняет последний чекпойнт.</translation>
    </message>
    <message>
        <source>Every test entry has the triples or a text of a training entry; test on other entries.</source>
        <translation>У каждой тестовой записи те же триплеты или текст, что у одной из обучающих; тестируйте на других записях.</translation>
    </message>
    <message>
        <source>%1 of %2 test entries have the triples or a text of a training entry, such as the one with “%3”; leave overlapping entries out (--drop-overlap), or test on others.</source>
        <translation>У части тестовых записей (%1 из %2) те же триплеты или текст, что у обучающих, например у записи с «%3»; исключите пересекающиеся записи (--drop-overlap) или тестируйте на других.</translation>
    </message>
    <message>
        <source>Test entries that overlap the training data are left out: %1.</source>
        <translation>Пропущено тестовых записей, которые пересекаются с обучающими данными: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 test entries have a corrected reference, which may favour the corrections.</source>
        <translation>У части тестовых записей (%1 из %2) эталон исправлен, и это может сыграть в пользу исправлений.</translation>
    </message>
    <message>
        <source>None of the texts in %1 that would be trained on has been corrected, so there is nothing to compare.</source>
        <translation>Ни один обучающий текст на языке «%1» не исправлен, поэтому сравнивать нечего.</translation>
    </message>
    <message>
        <source>The corrections helped: %1 went from %2 to %3 (%4).</source>
        <translation>Исправления помогли: значение %1 изменилось с %2 до %3 (%4).</translation>
    </message>
    <message>
        <source>The corrections made the model worse: %1 went from %2 to %3 (%4).</source>
        <translation>Исправления ухудшили модель: значение %1 изменилось с %2 до %3 (%4).</translation>
    </message>
    <message>
        <source>The corrections made no clear difference: %1 went from %2 to %3, which could be chance (%4).</source>
        <translation>Исправления не дали явной разницы: значение %1 изменилось с %2 до %3, и это может быть случайностью (%4).</translation>
    </message>
    <message>
        <source>The effect of the corrections</source>
        <translation>Эффект исправлений</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Без них</translation>
    </message>
    <message>
        <source>With</source>
        <translation>С ними</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разность</translation>
    </message>
    <message>
        <source>p over entries</source>
        <translation>p по записям</translation>
    </message>
    <message>
        <source>p over seeds</source>
        <translation>p по сидам</translation>
    </message>
    <message>
        <source>%1 of %2 training samples are corrected. Scores are means over %3 seeds, on %4 entries in %5. %6 decides, and both of its p must be under 0.05.</source>
        <translation>Исправлено обучающих примеров: %1 из %2. Баллы усреднены по сидам (%3); записей: %4, язык «%5». Решает %6, и оба её p должны быть ниже 0,05.</translation>
    </message>
    <message>
        <source>%1 does not hold a trial&apos;s verdict: %2.</source>
        <translation>В %1 нет вердикта испытания: %2.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Seen and unseen</source>
        <translation>Знакомые и новые</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Разбиение</translation>
    </message>
    <message>
        <source>The kind of thing that an entry is about.</source>
        <translation>Род предмета, о котором говорит запись.</translation>
    </message>
    <message>
        <source>How many facts the text has to say.</source>
        <translation>Сколько фактов должен выразить текст.</translation>
    </message>
    <message>
        <source>How the triples connect: in a chain, as siblings of one subject, or both.</source>
        <translation>Как связаны триплеты: цепочкой, веером от одного субъекта или так и так.</translation>
    </message>
    <message>
        <source>The entries that have each predicate, so an entry can be in several groups.</source>
        <translation>Записи с каждым из предикатов, поэтому запись может попасть в несколько групп.</translation>
    </message>
    <message>
        <source>Whether the training set has the entry&apos;s category and entities, by the official label if there is one.</source>
        <translation>Есть ли в обучающей выборке категория и сущности записи; по официальной разметке, если она есть.</translation>
    </message>
    <message>
        <source>Whether split and generate would cut the entry into parts.</source>
        <translation>Будет ли запись разрезана на части при генерации по частям.</translation>
    </message>
    <message>
        <source>The published results are for the challenge&apos;s %1 test entries, and these scores for %2.</source>
        <translation>Опубликованные результаты относятся к тестовым записям соревнования (их %1), а эти баллы — к другому числу записей (%2).</translation>
    </message>
    <message>
        <source>The published TER follows the webnlg-2023 profile, and this one does not.</source>
        <translation>Опубликованный TER посчитан по профилю webnlg-2023, а этот нет.</translation>
    </message>
    <message>
        <source>paired bootstrap</source>
        <translation>парный бутстреп</translation>
    </message>
    <message>
        <source>approximate randomisation</source>
        <translation>приближённая рандомизация</translation>
    </message>
    <message>
        <source>Draws the entries again and again, and sees how far the difference moves. It finds small leads significant sooner than randomisation does.</source>
        <translation>Много раз заново вытягивает записи и смотрит, насколько сдвигается разность. Признаёт малые отрывы значимыми раньше, чем рандомизация.</translation>
    </message>
    <message>
        <source>Swaps the two systems&apos; outputs for random entries, and counts how often chance alone gives as large a difference.</source>
        <translation>Меняет местами выдачу двух систем для случайных записей и считает, как часто такая же разность получается случайно.</translation>
    </message>
    <message>
        <source>The number of resamples must be from %1 to %2, not %3.</source>
        <translation>Число повторных выборок должно быть от %1 до %2, а не %3.</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>Неожиданный сбой: %1</translation>
    </message>
    <message>
        <source>%1 already exists; choose another name, or replace it with --force.</source>
        <translation>%1 уже существует; выберите другое имя или замените с помощью --force.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder; name a file.</source>
        <translation>%1 — папка; укажите файл.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation>Не удаётся создать папку %1: %2.</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2.</source>
        <translation>Не удаётся создать папку в %1: %2.</translation>
    </message>
    <message>
        <source>This version of Verbena does not know the value %1.</source>
        <translation>Эта версия Verbena не знает значения %1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Neither HOME nor %1 is set, so there is nowhere to keep files.</source>
        <translation>Не заданы ни HOME, ни %1, поэтому хранить файлы негде.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>Не удаётся открыть %1: %2.</translation>
    </message>
    <message>
        <source>%1: %2 The text: %3</source>
        <translation>%1: %2 Текст: %3</translation>
    </message>
    <message>
        <source>There is no system &quot;%1&quot; whose facts could be checked.</source>
        <translation>Нет системы «%1», у которой можно проверить факты.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>A text in %1 is empty.</source>
        <translation>Пустой текст на языке «%1».</translation>
    </message>
    <message>
        <source>The triples have changed since a text in %1 was written.</source>
        <translation>Триплеты изменились после того, как был написан текст на языке «%1».</translation>
    </message>
    <message>
        <source>The entry has the same text in %1 %2 times.</source>
        <translation>Один и тот же текст на языке «%1» повторяется в записи; вхождений: %2.</translation>
    </message>
    <message>
        <source>Entries %1 have the same text in %2 for different triples.</source>
        <translation>У записей %1 один и тот же текст на языке «%2» при разных триплетах.</translation>
    </message>
    <message>
        <source>Entries %1 have the same triples, in train and in test.</source>
        <translation>У записей %1 одни и те же триплеты — в обучающей и в тестовой выборке.</translation>
    </message>
    <message>
        <source>Entries %1 have the same triples, in train and in dev.</source>
        <translation>У записей %1 одни и те же триплеты — в обучающей и в валидационной выборке.</translation>
    </message>
    <message>
        <source>Entries %1 have the same triples, in different categories.</source>
        <translation>У записей %1 одни и те же триплеты в разных категориях.</translation>
    </message>
    <message>
        <source>Entries %1 have the same triples.</source>
        <translation>У записей %1 одни и те же триплеты.</translation>
    </message>
    <message>
        <source>Shared with train</source>
        <translation>Есть в обучающей выборке</translation>
    </message>
    <message>
        <source>Duplicate entries</source>
        <translation>Дублирование записей</translation>
    </message>
    <message>
        <source>Empty texts</source>
        <translation>Пустые тексты</translation>
    </message>
    <message>
        <source>Wrong script</source>
        <translation>Чужая письменность</translation>
    </message>
    <message>
        <source>Stale texts</source>
        <translation>Устаревшие тексты</translation>
    </message>
    <message>
        <source>One text for different triples</source>
        <translation>Один текст для разных триплетов</translation>
    </message>
    <message>
        <source>Duplicate texts</source>
        <translation>Повторяющиеся тексты</translation>
    </message>
    <message>
        <source>Wrong numbers and dates</source>
        <translation>Неверные числа и даты</translation>
    </message>
    <message>
        <source>Missing facts</source>
        <translation>Пропущенные факты</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2, at character %3.</source>
        <translation>«%1» — не регулярное выражение: %2, символ %3.</translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; failed: %2.</source>
        <translation>Сбой регулярного выражения «%1»: %2.</translation>
    </message>
    <message>
        <source>The replacement &quot;%1&quot; does not fit the regular expression: %2. Write $1 for its first group, and $$ for a dollar sign.</source>
        <translation>Замена «%1» не подходит к регулярному выражению: %2. Пишите $1 для первой группы и $$ для знака доллара.</translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; takes too long and was stopped; avoid repeats that can match the same text in many ways, such as (a+)+.</source>
        <translation>Регулярное выражение «%1» работает слишком долго и остановлено; избегайте повторов, которые совпадают с одним текстом многими способами, вроде (a+)+.</translation>
    </message>
    <message>
        <source>Entry %1 has changed since the preview, so nothing was replaced; search again.</source>
        <translation>Запись %1 изменилась после предпросмотра, поэтому ничего не заменено; повторите поиск.</translation>
    </message>
    <message>
        <source>There is nothing to find; give the text that is to be replaced.</source>
        <translation>Нечего искать; укажите текст, который нужно заменить.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замена</translation>
    </message>
    <message>
        <source>Entry %1 was deleted since the preview, so nothing was replaced; search again.</source>
        <translation>Запись %1 удалили после предпросмотра, поэтому ничего не заменено; повторите поиск.</translation>
    </message>
    <message>
        <source>The entries to learn from have no references in %1 that could teach the check.</source>
        <translation>У записей для обучения нет эталонов на языке «%1», на которых могла бы учиться проверка.</translation>
    </message>
    <message>
        <source>A line of the lexicon needs an entity or a predicate, and the words that say it.</source>
        <translation>В строке лексикона нужны сущность или предикат и слова, которые их выражают.</translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation>Добавление в лексикон</translation>
    </message>
    <message>
        <source>Remove from the lexicon</source>
        <translation>Удаление из лексикона</translation>
    </message>
    <message>
        <source>Edit the lexicon</source>
        <translation>Правка лексикона</translation>
    </message>
    <message>
        <source>Override a verdict</source>
        <translation>Замена вердикта</translation>
    </message>
    <message>
        <source>Restore a verdict</source>
        <translation>Возврат вердикта</translation>
    </message>
    <message>
        <source>Reset the lexicon</source>
        <translation>Сброс лексикона</translation>
    </message>
    <message>
        <source>The project&apos;s %1 are damaged (%2); restore a backup.</source>
        <translation>Данные проекта %1 повреждены (%2); восстановите резервную копию.</translation>
    </message>
    <message>
        <source>The text does not say %1.</source>
        <translation>В тексте не выражено: %1.</translation>
    </message>
    <message>
        <source>%1 The English text has the same digits.</source>
        <translation>%1 В английском тексте те же цифры.</translation>
    </message>
    <message>
        <source>A sentence seems to be lost: the text has %1% of the English length.</source>
        <translation>Похоже, потеряно предложение: длина текста — %1% от английской.</translation>
    </message>
    <message>
        <source>The text breaks off at %1% of the English length.</source>
        <translation>Текст обрывается на %1% английской длины.</translation>
    </message>
    <message>
        <source>The text has %1% of the English length.</source>
        <translation>Длина текста — %1% от английской.</translation>
    </message>
    <message>
        <source>“%1” comes %2 times in a row.</source>
        <translation>«%1» идёт подряд несколько раз (%2).</translation>
    </message>
    <message>
        <source>The word “%1” repeats itself.</source>
        <translation>Слово «%1» повторяет само себя.</translation>
    </message>
    <message>
        <source>No triple has the name “%1”.</source>
        <translation>Ни в одном триплете нет имени «%1».</translation>
    </message>
    <message>
        <source>The text has no words.</source>
        <translation>В тексте нет слов.</translation>
    </message>
    <message>
        <source>A triple is not said, or is said twice.</source>
        <translation>Триплет не выражен или выражен дважды.</translation>
    </message>
    <message>
        <source>A name is in no triple.</source>
        <translation>Имени нет ни в одном триплете.</translation>
    </message>
    <message>
        <source>A number or a date is lost, changed or in no triple.</source>
        <translation>Число или дата потеряны, изменены или отсутствуют в триплетах.</translation>
    </message>
    <message>
        <source>A sentence of the English source is lost, or the text breaks off.</source>
        <translation>Потеряно предложение английского оригинала или текст обрывается.</translation>
    </message>
    <message>
        <source>English is left in, or the text is in another language.</source>
        <translation>Остался английский или текст на другом языке.</translation>
    </message>
    <message>
        <source>Words or sentences repeat themselves.</source>
        <translation>Слова или предложения повторяются.</translation>
    </message>
    <message>
        <source>The text is in the wrong script, or a word mixes two.</source>
        <translation>Текст написан не той письменностью или в слове смешаны две.</translation>
    </message>
    <message>
        <source>The text is far shorter or longer than its English source.</source>
        <translation>Текст намного короче или длиннее английского оригинала.</translation>
    </message>
    <message>
        <source>A model&apos;s markers, or the notation of triples, are left in.</source>
        <translation>Остались маркеры модели или нотация триплетов.</translation>
    </message>
    <message>
        <source>Spaces, brackets or punctuation marks are missing or out of place.</source>
        <translation>Пробелы, скобки или знаки препинания пропущены или стоят не на месте.</translation>
    </message>
    <message>
        <source>A word is not in the system&apos;s dictionary.</source>
        <translation>Слова нет в системном словаре.</translation>
    </message>
    <message>
        <source>There is a space too many.</source>
        <translation>Лишний пробел.</translation>
    </message>
    <message>
        <source>A space parts a mark from its word.</source>
        <translation>Пробел отделяет знак от слова.</translation>
    </message>
    <message>
        <source>A space is missing after a mark.</source>
        <translation>Нет пробела после знака.</translation>
    </message>
    <message>
        <source>A mark is doubled.</source>
        <translation>Знак удвоен.</translation>
    </message>
    <message>
        <source>A bracket has no partner.</source>
        <translation>У скобки нет пары.</translation>
    </message>
    <message>
        <source>The text starts without a capital.</source>
        <translation>Текст начинается со строчной буквы.</translation>
    </message>
    <message>
        <source>The text ends without a full stop.</source>
        <translation>В конце текста нет точки.</translation>
    </message>
    <message>
        <source>Ranking the texts</source>
        <translation>Ранжирование текстов</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«%1» нет в словаре.</translation>
    </message>
    <message>
        <source>“%1” is a stray token.</source>
        <translation>«%1» — посторонний токен.</translation>
    </message>
    <message>
        <source>“%1” still has its underscores.</source>
        <translation>В «%1» остались подчёркивания.</translation>
    </message>
    <message>
        <source>This is the English text, untranslated.</source>
        <translation>Это английский текст без перевода.</translation>
    </message>
    <message>
        <source>The text seems to be in %1.</source>
        <translation>Похоже, текст на языке «%1».</translation>
    </message>
    <message>
        <source>the entry has more triples than the limit of %1; divide it.</source>
        <translation>триплетов в записи больше предела (%1); разделите её.</translation>
    </message>
    <message>
        <source>the entry has more texts, links or triple sets than the limit of %1; divide it.</source>
        <translation>текстов, связей или наборов триплетов в записи больше предела (%1); разделите её.</translation>
    </message>
    <message>
        <source>a triple is longer than the limit of %1 bytes; shorten it.</source>
        <translation>триплет длиннее предела (%1 Б); сократите его.</translation>
    </message>
    <message>
        <source>a text is longer than the limit of %1 bytes; shorten it.</source>
        <translation>текст длиннее предела (%1 Б); сократите его.</translation>
    </message>
    <message>
        <source>a language tag is longer than the limit of %1 bytes; use a tag such as cy.</source>
        <translation>код языка длиннее предела (%1 Б); используйте код вроде cy.</translation>
    </message>
    <message>
        <source>There are no texts in %1, in the layer “%2” or any other.</source>
        <translation>Текстов на языке «%1» нет ни в слое «%2», ни в других.</translation>
    </message>
    <message>
        <source>The layer “%1” has no texts in %2; choose among these: %3.</source>
        <translation>В слое «%1» нет текстов на языке «%2»; выберите из этих: %3.</translation>
    </message>
    <message>
        <source>There are no original texts in %1, so those of the layer “%2” are used.</source>
        <translation>Исходных текстов на языке «%1» нет, поэтому берутся тексты слоя «%2».</translation>
    </message>
    <message>
        <source>The original texts in %1 are used; other layers are used only if chosen: %2.</source>
        <translation>Берутся исходные тексты на языке «%1»; другие слои используются, только если их выбрать: %2.</translation>
    </message>
    <message>
        <source>The layer name “%1” is kept for corrections; choose another.</source>
        <translation>Имя слоя «%1» отведено под исправления; выберите другое.</translation>
    </message>
    <message>
        <source>A layer&apos;s name cannot hold a comma or a line break, as “%1” does; choose another.</source>
        <translation>В имени слоя не может быть запятой или перевода строки, как в «%1»; выберите другое.</translation>
    </message>
    <message>
        <source>There are no original texts in %1; choose among these layers: %2.</source>
        <translation>Исходных текстов на языке «%1» нет; выберите из этих слоёв: %2.</translation>
    </message>
    <message>
        <source>Rejected texts in %1 are left out: %2.</source>
        <translation>Пропущено отклонённых текстов на языке «%1»: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not a WebNLG file, which starts with &lt;benchmark&gt;, not &lt;%3&gt;.</source>
        <translation>%1, строка %2: это не файл WebNLG — тот начинается с &lt;benchmark&gt;, а не с &lt;%3&gt;.</translation>
    </message>
    <message>
        <source>%1, line %2: &lt;benchmark&gt; holds no &lt;entries&gt; with an &lt;entry&gt; in them.</source>
        <translation>%1, строка %2: в &lt;benchmark&gt; нет &lt;entries&gt; с &lt;entry&gt; внутри.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2: the entry has no input triples, because this is the output of a text-to-RDF system; choose a corpus instead.</source>
        <translation>%1, строка %2: у записи нет входных триплетов, потому что это выдача системы text-to-RDF; выберите корпус.</translation>
    </message>
    <message>
        <source>%1, line %2: the entry has no triples; give it a &lt;modifiedtripleset&gt; or remove it.</source>
        <translation>%1, строка %2: в записи нет триплетов; добавьте ей &lt;modifiedtripleset&gt; или удалите её.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a triple; write it as subject | predicate | object.</source>
        <translation>%1, строка %2: «%3» — не триплет; пишите так: субъект | предикат | объект.</translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 is damaged; restore a backup, or export standard XML.</source>
        <translation>Копия %1 в проекте повреждена; восстановите резервную копию или экспортируйте стандартный XML.</translation>
    </message>
    <message>
        <source>“%1” does not say whether a text is rejected; write yes, or nothing.</source>
        <translation>По «%1» не понять, отклонён ли текст; напишите yes или ничего.</translation>
    </message>
    <message>
        <source>%1 holds no XML; choose a WebNLG XML file.</source>
        <translation>В %1 нет XML; выберите файл WebNLG XML.</translation>
    </message>
    <message>
        <source>%1, line %2: the XML is not well-formed, for it ends before its elements are closed; it may have been cut off, so get the whole file or close them.</source>
        <translation>%1, строка %2: XML некорректен — он кончается раньше, чем закрыты его элементы; возможно, файл обрезан: получите его целиком или закройте элементы.</translation>
    </message>
    <message>
        <source>%1, line %2: the XML is not well-formed (%3); correct it there or just above.</source>
        <translation>%1, строка %2: XML некорректен (%3); исправьте его там или чуть выше.</translation>
    </message>
    <message>
        <source>%1, line %2: the XML declares an entity, which Verbena never expands; write its text out.</source>
        <translation>%1, строка %2: в XML объявлена сущность, а Verbena их не раскрывает; впишите её текст.</translation>
    </message>
    <message>
        <source>%1, line %2: a reference that starts with &amp;# stands for no character; write the character itself.</source>
        <translation>%1, строка %2: ссылка, которая начинается с &amp;#, не обозначает никакого символа; впишите сам символ.</translation>
    </message>
    <message>
        <source>%1, line %2: the XML is nested deeper than the limit of %3 levels.</source>
        <translation>%1, строка %2: вложенность XML больше предела (%3).</translation>
    </message>
    <message>
        <source>Entry %1 has changed since the preview, so nothing was fixed; try again.</source>
        <translation>Запись %1 изменилась после предпросмотра, поэтому ничего не исправлено; попробуйте снова.</translation>
    </message>
    <message>
        <source>Fix once</source>
        <translation>Исправление везде</translation>
    </message>
    <message>
        <source>A fix needs the wrong words and the right ones; to remove a word, name its neighbour too.</source>
        <translation>Для исправления нужны неверные и верные слова; чтобы убрать слово, укажите и соседнее.</translation>
    </message>
    <message>
        <source>The layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>The system %1</source>
        <translation>Система %1</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Глоссарий: %1</translation>
    </message>
    <message>
        <source>Glossary: %1. %2</source>
        <translation>Глоссарий: %1. %2</translation>
    </message>
    <message>
        <source>Memory, sentence %1</source>
        <translation>Память переводов, предложение %1</translation>
    </message>
    <message>
        <source>%1, %2% alike; still to change: %3</source>
        <translation>%1, сходство %2%; осталось изменить: %3</translation>
    </message>
    <message>
        <source>%1: the same English</source>
        <translation>%1: тот же английский текст</translation>
    </message>
    <message>
        <source>%1: the same English, with this entry&apos;s names and numbers put in</source>
        <translation>%1: тот же английский текст, с именами и числами этой записи</translation>
    </message>
    <message>
        <source>The edit was not saved: %1</source>
        <translation>Правка не сохранена: %1</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>Добавление записи</translation>
    </message>
    <message>
        <source>Duplicate entry</source>
        <translation>Дублирование записи</translation>
    </message>
    <message>
        <source>Delete entry</source>
        <translation>Удаление записи</translation>
    </message>
    <message>
        <source>Delete entries</source>
        <translation>Удаление записей</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>Смена категории</translation>
    </message>
    <message>
        <source>Set subset</source>
        <translation>Смена выборки</translation>
    </message>
    <message>
        <source>Confirm texts</source>
        <translation>Подтверждение текстов</translation>
    </message>
    <message>
        <source>The entry has no text %1; it has %2.</source>
        <translation>В записи нет текста %1; всего их: %2.</translation>
    </message>
    <message>
        <source>The entry has no link %1; it has %2.</source>
        <translation>В записи нет связи %1; всего их: %2.</translation>
    </message>
    <message>
        <source>The text is not UTF-8; type it again, or save its file as UTF-8.</source>
        <translation>Текст не в UTF-8; введите его заново или сохраните его файл в UTF-8.</translation>
    </message>
    <message>
        <source>The text has the control character %1, which corpus files cannot hold; remove it.</source>
        <translation>В тексте есть управляющий символ %1, недопустимый в файлах корпуса; удалите его.</translation>
    </message>
    <message>
        <source>A triple needs a subject, a predicate and an object.</source>
        <translation>Триплету нужны субъект, предикат и объект.</translation>
    </message>
    <message>
        <source>Only an object may hold “|”, which separates the parts of a triple in files.</source>
        <translation>Знак «|» допустим только в объекте: в файлах он разделяет части триплета.</translation>
    </message>
    <message>
        <source>Text %1 cannot be the source of text %2: a source is English, and its translation is not.</source>
        <translation>Текст %1 не может быть оригиналом текста %2: оригинал бывает английским, а перевод — нет.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no entry; give a number such as 3, or an id such as id:00c4f1a29b7e5d03.</source>
        <translation>«%1» не указывает на запись; укажите номер вроде 3 или идентификатор вроде id:00c4f1a29b7e5d03.</translation>
    </message>
    <message>
        <source>There is no entry %1; the corpus has %2, numbered from 1.</source>
        <translation>Записи %1 нет; всего в корпусе: %2, нумерация с 1.</translation>
    </message>
    <message>
        <source>The project has no entry %1; if it was deleted, restore it from its history.</source>
        <translation>В проекте нет записи %1; если её удалили, восстановите её из истории.</translation>
    </message>
    <message>
        <source>An error category needs a name.</source>
        <translation>Категории ошибок нужно название.</translation>
    </message>
    <message>
        <source>%1 has no output for this entry.</source>
        <translation>У %1 нет выдачи для этой записи.</translation>
    </message>
    <message>
        <source>Choose some words of the output to tag.</source>
        <translation>Выберите слова выдачи, чтобы поставить метку.</translation>
    </message>
    <message>
        <source>Add star</source>
        <translation>Добавление звёздочки</translation>
    </message>
    <message>
        <source>Remove star</source>
        <translation>Удаление звёздочки</translation>
    </message>
    <message>
        <source>Remove note</source>
        <translation>Удаление заметки</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Правка заметки</translation>
    </message>
    <message>
        <source>The output of %1 lacks &quot;%2&quot;; it reads: %3</source>
        <translation>В выдаче %1 нет «%2»; в ней сказано: %3</translation>
    </message>
    <message>
        <source>Say which &quot;%1&quot; of the output to tag with --occurrence, from 1 to %2.</source>
        <translation>Укажите через --occurrence, какое вхождение «%1» пометить, от 1 до %2.</translation>
    </message>
    <message>
        <source>Tag as %1</source>
        <translation>Метка %1</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>Удаление метки</translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation>Определение %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Переименование %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удаление %1</translation>
    </message>
    <message>
        <source>The project has no error categories yet; tag a span with one first.</source>
        <translation>В проекте пока нет категорий ошибок; сначала пометьте какой-нибудь фрагмент.</translation>
    </message>
    <message>
        <source>The project has no error category &quot;%1&quot;; it has %2.</source>
        <translation>В проекте нет категории ошибок «%1»; есть: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 stale texts are left out, because their triples have changed; edit or confirm them.</source>
        <translation>
            <numerusform>%1 устаревший текст пропущен: его триплеты изменились; исправьте или подтвердите его.</numerusform>
            <numerusform>%1 устаревших текста пропущено: их триплеты изменились; исправьте или подтвердите их.</numerusform>
            <numerusform>%1 устаревших текстов пропущено: их триплеты изменились; исправьте или подтвердите их.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no such system as %1; it has %2.</source>
        <translation>В проекте нет системы %1; есть: %2.</translation>
    </message>
    <message>
        <source>The project has %1 in several languages; name one. It has %2.</source>
        <translation>Система %1 есть в проекте на нескольких языках; укажите один. Есть: %2.</translation>
    </message>
    <message>
        <source>A system needs a name.</source>
        <translation>Системе нужно название.</translation>
    </message>
    <message>
        <source>There is already a system named %1; choose another name.</source>
        <translation>Система %1 уже есть; выберите другое название.</translation>
    </message>
    <message>
        <source>Write a triple as subject | predicate | object, or paste three columns.</source>
        <translation>Пишите триплет так: субъект | предикат | объект, или вставьте три столбца.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %1 cells; a triple has a subject, a predicate and an object.</source>
        <translation>
            <numerusform>В строке %1 ячейка, а триплет — это субъект, предикат и объект.</numerusform>
            <numerusform>В строке %1 ячейки, а триплет — это субъект, предикат и объект.</numerusform>
            <numerusform>В строке %1 ячеек, а триплет — это субъект, предикат и объект.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put the columns in the order subject, predicate, object.</source>
        <translation>Расположите столбцы в порядке: субъект, предикат, объект.</translation>
    </message>
    <message>
        <source>The state in %1 does not fit the model, whose %2 it lacks.</source>
        <translation>Состояние в %1 не подходит к модели: в нём нет её %2.</translation>
    </message>
    <message>
        <source>The model&apos;s scores are not numbers; its weights are damaged.</source>
        <translation>Модель выдаёт не числа; её веса повреждены.</translation>
    </message>
    <message>
        <source>%1 is no BERT or RoBERTa, so BERTScore cannot use it.</source>
        <translation>%1 — не BERT и не RoBERTa и для BERTScore не годится.</translation>
    </message>
    <message>
        <source>The model in %1 has no layer %2; its last is %3.</source>
        <translation>У модели в %1 нет слоя %2; последний — %3.</translation>
    </message>
    <message>
        <source>%1 is no T5; Verbena writes only models of that family.</source>
        <translation>%1 — не T5; Verbena записывает модели только этого семейства.</translation>
    </message>
    <message>
        <source>A person gave this verdict.</source>
        <translation>Этот вердикт вынес человек.</translation>
    </message>
    <message>
        <source>“%1” is left in English.</source>
        <translation>«%1» осталось по-английски.</translation>
    </message>
    <message>
        <source>No triple has the date “%1”.</source>
        <translation>Ни в одном триплете нет даты «%1».</translation>
    </message>
    <message>
        <source>No triple has the number “%1”.</source>
        <translation>Ни в одном триплете нет числа «%1».</translation>
    </message>
    <message>
        <source>“%1” is said again.</source>
        <translation>«%1» сказано повторно.</translation>
    </message>
    <message>
        <source>This is not TOML: %1.</source>
        <translation>Это не TOML: %1.</translation>
    </message>
    <message>
        <source>Write the words for “%1” as one string, in quotes.</source>
        <translation>Запишите слова для «%1» одной строкой в кавычках.</translation>
    </message>
    <message>
        <source>A language has no key “%1”. Its lists are %2, and its tables %3.</source>
        <translation>У языка нет ключа «%1». Его списки: %2; его таблицы: %3.</translation>
    </message>
    <message>
        <source>Write “%1” as a table: [%1], and its keys below.</source>
        <translation>Запишите «%1» как таблицу: [%1], а ниже её ключи.</translation>
    </message>
    <message>
        <source>Move “%1” above the first table: here it is a key of [%2].</source>
        <translation>Перенесите «%1» выше первой таблицы: здесь это ключ таблицы [%2].</translation>
    </message>
    <message>
        <source>A key of [%1] is blank.</source>
        <translation>В [%1] есть пустой ключ.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«%1» должно быть целым числом от %2 до %3.</translation>
    </message>
    <message>
        <source>Learning how entities are said</source>
        <translation>Изучение того, как называют сущности</translation>
    </message>
    <message>
        <source>Line %1 of %2 is no edit of a lexicon. Write it as “+ entity | Wales | Cymru”, with “-” to take a saying away and “predicate” for a predicate.</source>
        <translation>Строка %1 в %2 — не правка лексикона. Пишите так: «+ entity | Wales | Cymru»; «-» убирает выражение, а «predicate» обозначает предикат.</translation>
    </message>
    <message>
        <source>The text has “%1”, and a pronoun for “%2”.</source>
        <translation>В тексте есть «%1» и местоимение вместо «%2».</translation>
    </message>
    <message>
        <source>The text has “%1” and its subject.</source>
        <translation>В тексте есть «%1» и его субъект.</translation>
    </message>
    <message>
        <source>The text has “%1” for “%2”, and its subject.</source>
        <translation>В тексте есть «%1» для «%2» и его субъект.</translation>
    </message>
    <message>
        <source>Nothing in the text says “%1”.</source>
        <translation>Ничто в тексте не выражает «%1».</translation>
    </message>
    <message>
        <source>“%1” was not found, but words that nothing else explains may say it.</source>
        <translation>«%1» не найдено, но это могут выражать слова, которым нет другого объяснения.</translation>
    </message>
    <message>
        <source>“%1” was not found, but “%2” suggests the relation.</source>
        <translation>«%1» не найдено, но «%2» намекает на это отношение.</translation>
    </message>
    <message>
        <source>The text has “%1” only in saying something else.</source>
        <translation>«%1» есть в тексте, но только там, где говорится о другом.</translation>
    </message>
    <message>
        <source>The text has “%1”, but nothing for “%2”.</source>
        <translation>В тексте есть «%1», но нет ничего для «%2».</translation>
    </message>
    <message>
        <source>The text has “%1” once, and for another triple’s relation.</source>
        <translation>«%1» встречается в тексте один раз, и для отношения из другого триплета.</translation>
    </message>
    <message>
        <source>The text has “%1”, which is only part of “%2”, or only like it.</source>
        <translation>В тексте есть «%1», но это лишь часть «%2» или нечто похожее.</translation>
    </message>
    <message>
        <source>The text has “%1” where the triple has “%2”.</source>
        <translation>В тексте стоит «%1», а в триплете — «%2».</translation>
    </message>
    <message>
        <source>The glossary&apos;s term %1 is damaged: %2.</source>
        <translation>Термин глоссария %1 повреждён: %2.</translation>
    </message>
    <message>
        <source>A term of the glossary needs English words and their translation.</source>
        <translation>Термину глоссария нужны английские слова и их перевод.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2); download it or pack it again, without a password.</source>
        <translation>Не удаётся распаковать %1 (%2); скачайте или упакуйте его заново, без пароля.</translation>
    </message>
    <message>
        <source>%1 holds more files than the limit of %2; pack only those that you need.</source>
        <translation>Файлов в %1 больше предела (%2); упакуйте только нужные.</translation>
    </message>
    <message>
        <source>%1 holds the path %2, which leads out of the archive; pack it again without that.</source>
        <translation>В %1 есть путь %2, который ведёт за пределы архива; упакуйте архив заново без него.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB; pack only the files that you need.</source>
        <translation>%1 в распакованном виде больше предела в %2 МБ; упакуйте только нужные файлы.</translation>
    </message>
    <message>
        <source>%1 holds no file %2.</source>
        <translation>В %1 нет файла %2.</translation>
    </message>
    <message>
        <source>its size is not the stated one</source>
        <translation>размер не совпадает с заявленным</translation>
    </message>
    <message>
        <source>%1, line %2: a double quote in this row is out of place or never closed; put the whole cell in quotes, and double those inside it.</source>
        <translation>%1, строка %2: двойная кавычка стоит не на месте или не закрыта; возьмите всю ячейку в кавычки, а внутренние удвойте.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2.</source>
        <translation>Не удаётся прочитать папку %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no file or folder %2.</source>
        <translation>В %1 нет файла или папки %2.</translation>
    </message>
    <message>
        <source>%1 is a folder or an archive; name a file.</source>
        <translation>%1 — папка или архив; укажите файл.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB; divide it into several files.</source>
        <translation>%1 больше предела в %2 МБ; разделите его на несколько файлов.</translation>
    </message>
    <message>
        <source>%1, line %2: the text is longer than the limit of %3 bytes; shorten it.</source>
        <translation>%1, строка %2: текст длиннее предела (%3 Б); сократите его.</translation>
    </message>
    <message numerus="yes">
        <source>The reference files differ in length: %1 has %2 lines and %3 has %4; put a blank line wherever a reference is missing.</source>
        <translation>
            <numerusform>Файлы эталонов разной длины: в %1 %2 строка, а в %3 — %4; где эталона нет, поставьте пустую строку.</numerusform>
            <numerusform>Файлы эталонов разной длины: в %1 %2 строки, а в %3 — %4; где эталона нет, поставьте пустую строку.</numerusform>
            <numerusform>Файлы эталонов разной длины: в %1 %2 строк, а в %3 — %4; где эталона нет, поставьте пустую строку.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, line %2: the row has more columns than the limit of %3.</source>
        <translation>%1, строка %2: столбцов больше предела (%3).</translation>
    </message>
    <message>
        <source>%1, line %2: the cells so far take more than the limit of %3 MB; divide the table.</source>
        <translation>%1, строка %2: ячейки уже занимают больше предела в %3 МБ; разделите таблицу.</translation>
    </message>
    <message>
        <source>%1 is not an Excel workbook; save it as .xlsx, or name an archive .zip.</source>
        <translation>%1 — не книга Excel; сохраните файл как .xlsx или дайте архиву расширение .zip.</translation>
    </message>
    <message>
        <source>%1 is damaged in its part %2; open it in a spreadsheet and save it again.</source>
        <translation>В %1 повреждена часть %2; откройте файл в табличном редакторе и сохраните заново.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2; it must lie beside Verbena&apos;s other programs.</source>
        <translation>Не удаётся запустить %1: %2; эта программа должна лежать рядом с другими программами Verbena.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2; is it installed?</source>
        <translation>Не удаётся запустить %1: %2; установлена ли эта программа?</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1.</source>
        <translation>Не удаётся создать временный файл: %1.</translation>
    </message>
    <message>
        <source>The worker&apos;s list of devices cannot be read: %1.</source>
        <translation>Не удаётся прочитать список устройств от рабочего процесса: %1.</translation>
    </message>
    <message>
        <source>The worker could not list the devices; it said: %1</source>
        <translation>Рабочий процесс не смог перечислить устройства; он сообщил: %1</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2; keep runs on a drive that supports file locks.</source>
        <translation>Не удаётся заблокировать %1: %2; держите запуски на диске, который поддерживает блокировки файлов.</translation>
    </message>
    <message>
        <source>The variable %1 is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation>Переменная %1 равна «%2», а должна быть целым числом от %3 до %4.</translation>
    </message>
    <message>
        <source>Another worker is running %1.</source>
        <translation>%1 уже выполняет другой рабочий процесс.</translation>
    </message>
    <message>
        <source>%1 has already been run to its end; start a new run.</source>
        <translation>Запуск %1 уже доведён до конца; начните новый.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON Lines; each line must be one whole JSON object.</source>
        <translation>%1, строка %2: это некорректный JSON Lines; каждая строка должна быть одним целым объектом JSON.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is missing or is not a string.</source>
        <translation>%1, строка %2: &quot;%3&quot; отсутствует или не является строкой.</translation>
    </message>
    <message>
        <source>%1 already holds a run; choose another folder, go on with it with --resume, or replace it with --force.</source>
        <translation>В %1 уже есть запуск; выберите другую папку, продолжите его через --resume или замените через --force.</translation>
    </message>
    <message>
        <source>%1 already exists; a run needs a new or empty folder.</source>
        <translation>%1 уже существует; запуску нужна новая или пустая папка.</translation>
    </message>
    <message>
        <source>%1 was made by a newer Verbena (%2); update Verbena to open it.</source>
        <translation>Запуск %1 создан более новой Verbena (%2); чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>%1 does not describe a run: %2.</source>
        <translation>%1 не описывает запуск: %2.</translation>
    </message>
    <message>
        <source>The worker is gone: it was killed, ran out of memory, or the machine restarted.</source>
        <translation>Рабочего процесса больше нет: его завершили, ему не хватило памяти или машину перезагрузили.</translation>
    </message>
    <message>
        <source>The worker ended before it began to work; it last said: %1</source>
        <translation>Рабочий процесс завершился, не начав работу; последнее сообщение: %1</translation>
    </message>
    <message>
        <source>The worker ended unexpectedly; it last said: %1</source>
        <translation>Рабочий процесс неожиданно завершился; последнее сообщение: %1</translation>
    </message>
    <message>
        <source>It goes on elsewhere, but this machine has stopped following it; resume it.</source>
        <translation>Задание продолжается в другом месте, но эта машина перестала за ним следить; возобновите его.</translation>
    </message>
    <message>
        <source>The machine was restarted.</source>
        <translation>Машину перезагрузили.</translation>
    </message>
    <message>
        <source>It was killed while it waited.</source>
        <translation>Задание завершили, пока оно ожидало.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>На паузе</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Связь потеряна</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Прервано</translation>
    </message>
    <message>
        <source>%1 is not a run folder.</source>
        <translation>%1 — не папка запуска.</translation>
    </message>
    <message>
        <source>Several GPUs and CUDA graphs need Verbena&apos;s CUDA module, which does not load (%1); run ./bootstrap build on a machine with a GPU.</source>
        <translation>Для нескольких GPU и графов CUDA нужен модуль CUDA из Verbena, а он не загружается (%1); выполните ./bootstrap build на машине с GPU.</translation>
    </message>
    <message>
        <source>the %1 is too old: LibTorch needs a Turing card, such as the T4, or a newer one</source>
        <translation>карта %1 слишком стара: LibTorch нужна архитектура Turing, как у T4, или новее</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it offers CUDA %1.%2, and LibTorch needs CUDA 13, which came with driver 580</source>
        <translation>драйвер NVIDIA слишком стар: он даёт CUDA %1.%2, а LibTorch нужна CUDA 13, которая появилась в драйвере 580</translation>
    </message>
    <message>
        <source>LibTorch does not find the GPU that the NVIDIA driver lists</source>
        <translation>LibTorch не находит GPU, который показывает драйвер NVIDIA</translation>
    </message>
    <message>
        <source>this machine has no NVIDIA driver</source>
        <translation>на этой машине нет драйвера NVIDIA</translation>
    </message>
    <message>
        <source>the NVIDIA driver offers no GPU</source>
        <translation>драйвер NVIDIA не видит ни одного GPU</translation>
    </message>
    <message>
        <source>A text has %1 words, and METEOR&apos;s limit is %2; shorten it.</source>
        <translation>Слов в одном из текстов: %1, а предел METEOR — %2; сократите текст.</translation>
    </message>
    <message>
        <source>The words of an output and its reference match in more ways than METEOR&apos;s limit of %1; shorten them.</source>
        <translation>Способов сопоставить слова выдачи и эталона больше предела METEOR (%1); сократите тексты.</translation>
    </message>
    <message>
        <source>%1 is cut short, or is not one of Meteor&apos;s paraphrase tables; download it again.</source>
        <translation>Файл %1 обрезан или это не таблица парафраз Meteor; скачайте его заново.</translation>
    </message>
    <message>
        <source>%1 is not Meteor 1.5; name its meteor-1.5.jar, or the folder that holds that.</source>
        <translation>%1 — не Meteor 1.5; укажите meteor-1.5.jar или папку, где он лежит.</translation>
    </message>
    <message>
        <source>METEOR matched no paraphrases, as Meteor&apos;s data lacks %1</source>
        <translation>METEOR не учёл парафразы: в данных Meteor нет %1</translation>
    </message>
    <message>
        <source>METEOR is too low: it matched no synonyms, as WordNet is not in %1; install wordnet-base</source>
        <translation>METEOR занижен: синонимы не учтены, так как в %1 нет WordNet; установите wordnet-base</translation>
    </message>
    <message>
        <source>How many of the output&apos;s runs of one to four words are in a reference, with a penalty for being too short. From 0 to 100; higher is better.</source>
        <translation>Сколько цепочек из одного–четырёх слов выдачи есть в эталоне, со штрафом за краткость. От 0 до 100; чем выше, тем лучше.</translation>
    </message>
    <message>
        <source>How many runs of characters and words the output shares with its closest reference, so a word with another ending still earns something. From 0 to 100; higher is better.</source>
        <translation>Сколько цепочек символов и слов у выдачи общих с ближайшим эталоном, так что слово с другим окончанием тоже кое-что приносит. От 0 до 100; чем выше, тем лучше.</translation>
    </message>
    <message>
        <source>How many words must be added, removed, replaced or moved to turn the output into a reference, for every 100 words of the reference. Lower is better, and it can exceed 100.</source>
        <translation>Сколько слов нужно добавить, убрать, заменить или переставить, чтобы из выдачи получился эталон, на каждые 100 слов эталона. Чем ниже, тем лучше; бывает и больше 100.</translation>
    </message>
    <message>
        <source>How many words the output shares with its closest reference, also as stems or synonyms, with a penalty for another order. From 0 to 100; higher is better. Scores in different languages cannot be compared.</source>
        <translation>Сколько слов у выдачи общих с ближайшим эталоном, считая основы и синонимы, со штрафом за другой порядок. От 0 до 100; чем выше, тем лучше. Баллы для разных языков несопоставимы.</translation>
    </message>
    <message>
        <source>How many of every 100 triples the outputs mention, with a part for those that are unsure. It needs no references, and says nothing of grammar. Higher is better.</source>
        <translation>Покрытие: сколько из каждых 100 триплетов упомянуто в выдаче; неясные засчитываются частично. Не требует эталонов и ничего не говорит о грамматике. Чем выше, тем лучше.</translation>
    </message>
    <message>
        <source>How close in meaning the output and its closest reference are to a neural model, balancing precision and recall. From 0 to 100, but even unrelated texts get about 60; higher is better.</source>
        <translation>Насколько близки по смыслу выдача и ближайший эталон с точки зрения нейросети, с балансом точности и полноты. От 0 до 100, но даже несвязанные тексты получают около 60; чем выше, тем лучше.</translation>
    </message>
    <message>
        <source>How much of the output&apos;s meaning a neural model finds in a reference; additions lower it. From 0 to 100; higher is better.</source>
        <translation>Какую часть смысла выдачи нейросеть находит в эталоне; добавления снижают балл. От 0 до 100; чем выше, тем лучше.</translation>
    </message>
    <message>
        <source>How much of a reference&apos;s meaning a neural model finds in the output; omissions lower it. From 0 to 100; higher is better.</source>
        <translation>Какую часть смысла эталона нейросеть находит в выдаче; пропуски снижают балл. От 0 до 100; чем выше, тем лучше.</translation>
    </message>
    <message>
        <source>TER may be too high: %1 of the texts are too long to try every move of a phrase</source>
        <translation>TER может быть завышен: часть текстов (%1) слишком длинна, чтобы перебрать все перестановки фраз</translation>
    </message>
    <message>
        <source>The model has no projection &quot;%1&quot; for LoRA to adapt; it has %2.</source>
        <translation>У модели нет проекции «%1», которую могла бы адаптировать LoRA; есть: %2.</translation>
    </message>
    <message>
        <source>%1 is not an adapter&apos;s configuration: %2.</source>
        <translation>%1 — не конфигурация адаптера: %2.</translation>
    </message>
    <message>
        <source>The %1 of %2 sets %3 to %4, which Verbena cannot use; choose another model.</source>
        <translation>В %1 модели %2 параметр %3 равен %4, а Verbena этого не поддерживает; выберите другую модель.</translation>
    </message>
    <message>
        <source>Downloading needs libcurl 7.85 or newer; install the package libcurl4.</source>
        <translation>Для скачивания нужна libcurl 7.85 или новее; установите пакет libcurl4.</translation>
    </message>
    <message>
        <source>%1 has no %2; choose a model that was saved whole by Transformers or PEFT.</source>
        <translation>В %1 нет %2; выберите модель, целиком сохранённую из Transformers или PEFT.</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation>Поиск %1</translation>
    </message>
    <message>
        <source>%1 is not in the cache at %2, and HF_HUB_OFFLINE forbids downloading it; unset that variable, or name a model folder.</source>
        <translation>Модели %1 нет в кеше %2, а HF_HUB_OFFLINE запрещает её скачивать; уберите эту переменную или укажите папку модели.</translation>
    </message>
    <message>
        <source>%1 is not a model&apos;s name on the hub, such as google-t5/t5-small.</source>
        <translation>%1 — не имя модели на хабе, каким бывает google-t5/t5-small.</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE forbids downloading %1; unset that variable.</source>
        <translation>HF_HUB_OFFLINE запрещает скачивать %1; уберите эту переменную.</translation>
    </message>
    <message>
        <source>Cannot keep %1 in %2: %3; set HF_HOME to another folder.</source>
        <translation>Не удаётся сохранить %1 в %2: %3; укажите в HF_HOME другую папку.</translation>
    </message>
    <message>
        <source>%1 is gated; accept its terms at %2/%1 and set HF_TOKEN to a token of that account.</source>
        <translation>Доступ к %1 ограничен; примите условия на %2/%1 и укажите в HF_TOKEN токен этой учётной записи.</translation>
    </message>
    <message>
        <source>The hub refused your token for %1; set HF_TOKEN to a valid one, or log in again.</source>
        <translation>Хаб не принял ваш токен для %1; укажите в HF_TOKEN действующий или войдите заново.</translation>
    </message>
    <message>
        <source>%2 offers no model named %1; check the name, or set HF_TOKEN if the model is private.</source>
        <translation>На %2 нет модели %1; проверьте имя или задайте HF_TOKEN, если модель закрытая.</translation>
    </message>
    <message>
        <source>%2 answered with HTTP status %3 when asked for %1; try again later.</source>
        <translation>На запрос %1 сервер %2 ответил кодом HTTP %3; попробуйте позже.</translation>
    </message>
    <message>
        <source>%2 did not answer like a model hub when asked for %1; check HF_ENDPOINT and your network.</source>
        <translation>На запрос %1 сервер %2 ответил не так, как хаб моделей; проверьте HF_ENDPOINT и сеть.</translation>
    </message>
    <message>
        <source>Cannot reach %2 to download %1 (%3); check the network, or name a model folder.</source>
        <translation>Не удаётся связаться с %2, чтобы скачать %1 (%3); проверьте сеть или укажите папку модели.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Скачивание %1</translation>
    </message>
    <message>
        <source>Waiting for another program that is downloading %1</source>
        <translation>Ожидание другой программы, которая скачивает %1</translation>
    </message>
    <message>
        <source>%1 of %2 arrived damaged, so it was discarded; try again.</source>
        <translation>Файл %1 модели %2 пришёл повреждённым и удалён; попробуйте снова.</translation>
    </message>
    <message>
        <source>The download of %1 broke off (%2); try again, and it resumes where it stopped.</source>
        <translation>Скачивание %1 оборвалось (%2); попробуйте снова, и оно продолжится с того же места.</translation>
    </message>
    <message>
        <source>%1 is being downloaded; wait for that to end, or cancel it.</source>
        <translation>%1 сейчас скачивается; дождитесь конца или отмените скачивание.</translation>
    </message>
    <message>
        <source>%1 gave no valid checksum for %2, so it was not downloaded; check HF_ENDPOINT.</source>
        <translation>%1 не сообщил верную контрольную сумму для %2, поэтому файл не скачан; проверьте HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>The config.json of %1 names no model_type; choose a T5, Flan-T5 or mT5 model.</source>
        <translation>В config.json модели %1 не указан model_type; выберите модель T5, Flan-T5 или mT5.</translation>
    </message>
    <message>
        <source>%1 is a model of the %2 family, which Verbena cannot run; it trains T5, mT5 and FRED-T5, translates with NLLB and M2M-100, and scores with BERT and RoBERTa.</source>
        <translation>%1 — модель семейства %2, а такие Verbena не запускает: она обучает T5, mT5 и FRED-T5, переводит с помощью NLLB и M2M-100 и считает баллы с помощью BERT и RoBERTa.</translation>
    </message>
    <message>
        <source>%1 has no config.json; name the folder that a model was saved in.</source>
        <translation>В %1 нет config.json; укажите папку, в которую сохранили модель.</translation>
    </message>
    <message>
        <source>%1 is not a model&apos;s configuration: %2.</source>
        <translation>%1 — не конфигурация модели: %2.</translation>
    </message>
    <message>
        <source>%1 has no %2; name the folder that a model was saved in.</source>
        <translation>В %1 нет %2; укажите папку, в которую сохранили модель.</translation>
    </message>
    <message>
        <source>%1 names %2, which is not a file of weights in the same folder.</source>
        <translation>%1 ссылается на %2, а это не файл весов в той же папке.</translation>
    </message>
    <message>
        <source>%1 is not an index of weights: %2.</source>
        <translation>%1 — не индекс весов: %2.</translation>
    </message>
    <message>
        <source>%1 calls for %2, which plain F32, BF16 or F16 weights never need; Verbena runs nothing from a file, so get this model as safetensors.</source>
        <translation>%1 требует %2, что обычным весам F32, BF16 или F16 не нужно; Verbena ничего не выполняет из файлов, поэтому возьмите эту модель в формате safetensors.</translation>
    </message>
    <message>
        <source>%1 is cut short or is not a safetensors file; copy or download it again.</source>
        <translation>Файл %1 обрезан или это не safetensors; скопируйте или скачайте его заново.</translation>
    </message>
    <message>
        <source>%1 stores %2 as %3; choose a model with F32, BF16 or F16 weights.</source>
        <translation>%1 хранит %2 как %3; выберите модель с весами F32, BF16 или F16.</translation>
    </message>
    <message>
        <source>%1 is only a Git LFS pointer; run git lfs pull in its folder.</source>
        <translation>%1 — лишь указатель Git LFS; выполните git lfs pull в его папке.</translation>
    </message>
    <message>
        <source>%1 holds no weights by name; save the model&apos;s state_dict() alone in it.</source>
        <translation>В %1 нет именованных весов; сохраните туда только state_dict() модели.</translation>
    </message>
    <message>
        <source>%1 is cut short or is not as PyTorch saves weights; copy or download it again.</source>
        <translation>Файл %1 обрезан или записан не так, как PyTorch сохраняет веса; скопируйте или скачайте его заново.</translation>
    </message>
    <message>
        <source>The adapter&apos;s weight %1 fits nothing in the model; the adapter was made for &quot;%2&quot;.</source>
        <translation>Вес адаптера %1 ни к чему в модели не подходит; адаптер сделан для «%2».</translation>
    </message>
    <message>
        <source>The adapter in %1 has different embeddings for the encoder and the decoder, which Verbena cannot run.</source>
        <translation>У адаптера в %1 разные эмбеддинги для энкодера и декодера, а такие Verbena не запускает.</translation>
    </message>
    <message>
        <source>The adapter in %1 has no weights.</source>
        <translation>У адаптера в %1 нет весов.</translation>
    </message>
    <message>
        <source>The model in %1 lacks the weight %2, which its config.json calls for.</source>
        <translation>У модели в %1 нет веса %2, которого требует её config.json.</translation>
    </message>
    <message>
        <source>The weight %2 in %1 has the shape %3, but its config.json calls for %4.</source>
        <translation>Вес %2 в %1 имеет форму %3, а config.json требует %4.</translation>
    </message>
    <message>
        <source>The tokenizer gives token %1 but the model has only %2, so they do not belong together.</source>
        <translation>Токенизатор выдаёт токен %1, а у модели их только %2, значит, они не от одной модели.</translation>
    </message>
    <message>
        <source>The project&apos;s notes on %1 are damaged (%2); restore a backup.</source>
        <translation>Заметки проекта о %1 повреждены (%2); восстановите резервную копию.</translation>
    </message>
    <message>
        <source>Training ends early at step %1: the dev set has shown no gain since step %2.</source>
        <translation>Обучение досрочно заканчивается на шаге %1: на валидации нет улучшений с шага %2.</translation>
    </message>
    <message>
        <source>The loss stopped being a number at step %1, before the first checkpoint; train again with a lower learning rate.</source>
        <translation>На шаге %1, ещё до первого чекпойнта, потери перестали быть числом; обучите заново с меньшей скоростью обучения.</translation>
    </message>
    <message>
        <source>The loss stopped being a number at step %1; the checkpoint of step %2 is kept, and a lower learning rate may get further.</source>
        <translation>На шаге %1 потери перестали быть числом; чекпойнт шага %2 сохранён, а с меньшей скоростью обучения можно продвинуться дальше.</translation>
    </message>
    <message>
        <source>“%1…” has %2 tokens, and the limit is %3; shorten it, or split its entry.</source>
        <translation>Токенов в «%1…»: %2, а предел — %3; сократите текст или разбейте его запись.</translation>
    </message>
    <message>
        <source>resume the run</source>
        <translation>возобновите запуск</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>попробуйте снова</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory ran out; end other work on it and %1, or choose a smaller model.</source>
        <translation>Закончилась память GPU; завершите на нём другую работу и %1 либо выберите модель поменьше.</translation>
    </message>
    <message>
        <source>The memory ran out; close other programs and %1, or choose a smaller model.</source>
        <translation>Закончилась память; закройте другие программы и %1 либо выберите модель поменьше.</translation>
    </message>
    <message>
        <source>The disk is full; make room and %1. %2</source>
        <translation>Диск заполнен; освободите место и %1. %2</translation>
    </message>
    <message>
        <source>The ranks have lost their connection: %1</source>
        <translation>Процессы потеряли связь друг с другом: %1</translation>
    </message>
    <message>
        <source>The model does not know %1; choose another translation model.</source>
        <translation>Модель не знает языка «%1»; выберите другую модель перевода.</translation>
    </message>
    <message>
        <source>%1 only reads texts, and cannot write any.</source>
        <translation>%1 только читает тексты и не умеет их писать.</translation>
    </message>
    <message>
        <source>Each of the %1 ranks needs a GPU of its own, and this machine offers %2; choose fewer ranks, or the CPU.</source>
        <translation>Каждому из процессов (их %1) нужен свой GPU, а на этой машине GPU: %2; выберите меньше процессов или CPU.</translation>
    </message>
    <message>
        <source>No GPU can be used: %1.</source>
        <translation>GPU использовать нельзя: %1.</translation>
    </message>
    <message>
        <source>Working on the CPU, because %1.</source>
        <translation>Работа идёт на CPU, потому что %1.</translation>
    </message>
    <message>
        <source>This hardware has no bf16 instructions, so fp32 would be faster.</source>
        <translation>У этого оборудования нет инструкций bf16, поэтому fp32 будет быстрее.</translation>
    </message>
    <message>
        <source>int8 is only for generation, so this step picks its own precision.</source>
        <translation>int8 годится только для генерации, поэтому этот шаг выбирает точность сам.</translation>
    </message>
    <message>
        <source>int8 needs a CPU with AVX2; choose another precision.</source>
        <translation>Для int8 нужен CPU с AVX2; выберите другую точность.</translation>
    </message>
    <message>
        <source>A job can have from 1 to %1 ranks, not %2.</source>
        <translation>Процессов у задания может быть от 1 до %1, но не %2.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Задание остановлено.</translation>
    </message>
    <message>
        <source>BERTScore&apos;s model reads at most %1 tokens of a text. Texts cut short: %2.</source>
        <translation>Предел модели BERTScore — токенов на текст: %1. Обрезано текстов: %2.</translation>
    </message>
    <message>
        <source>The vocabulary is extended to cover the data. New tokens (%1): %2</source>
        <translation>Словарь модели расширен, чтобы покрыть данные. Новые токены (%1): %2</translation>
    </message>
    <message>
        <source>The vocabulary is trimmed from %1 tokens to %2. The trained model can spell only in these scripts: %3.</source>
        <translation>Число токенов в словаре модели сокращено с %1 до %2. Обученная модель сможет писать только этими письменностями: %3.</translation>
    </message>
    <message>
        <source>Rank %1 of %2 was killed or has crashed, so the others have stopped.</source>
        <translation>Процесс %1 из %2 завершён или упал, поэтому остальные остановились.</translation>
    </message>
    <message>
        <source>Rank %1 has not come within %2 minutes; every rank must be started on the same run, in a folder that all of them share.</source>
        <translation>Процесс %1 не подключился за %2 мин; все процессы нужно запускать для одного запуска, в общей для них папке.</translation>
    </message>
    <message>
        <source>Two workers were both started as rank %1.</source>
        <translation>Два процесса запущены с одним рангом %1.</translation>
    </message>
    <message>
        <source>Rank %1 ended before it had joined the others; the run&apos;s log may say why.</source>
        <translation>Процесс %1 завершился, не успев присоединиться к остальным; причина может быть в журнале запуска.</translation>
    </message>
    <message>
        <source>Rank %1 of %2 has failed: %3</source>
        <translation>Сбой процесса %1 из %2: %3</translation>
    </message>
    <message>
        <source>%1 or the model&apos;s vocabulary has changed since step %2 was saved; put it back, or start a new run.</source>
        <translation>После сохранения шага %2 изменился файл %1 или словарь модели; верните прежний или начните новый запуск.</translation>
    </message>
    <message>
        <source>The ranks differ in their device, precision or vocabulary; name the device and the precision, and give every machine the same model.</source>
        <translation>У процессов различаются устройство, точность или словарь; укажите устройство и точность явно и дайте всем машинам одну модель.</translation>
    </message>
    <message>
        <source>%1 holds nothing to train on.</source>
        <translation>В %1 не на чем обучать.</translation>
    </message>
    <message>
        <source>The memory ran out, so each batch now goes through the model in %1 passes, with gradient checkpointing. The update is the same.</source>
        <translation>Памяти не хватило, поэтому теперь каждый батч проходит через модель по частям (частей: %1), с градиентным чекпойнтингом. Обновление весов то же.</translation>
    </message>
    <message>
        <source>The memory ran out, so each batch now goes through the model in %1 passes. The update is the same.</source>
        <translation>Памяти не хватило, поэтому теперь каждый батч проходит через модель по частям (частей: %1). Обновление весов то же.</translation>
    </message>
    <message>
        <source>The state is not saved, so a resume would go on from step %1. %2</source>
        <translation>Состояние не сохранено, поэтому возобновление начнётся с шага %1. %2</translation>
    </message>
    <message>
        <source>The saved state cannot be used; remove %1 to train again from step 0. %2</source>
        <translation>Сохранённое состояние непригодно; удалите %1, чтобы обучать заново с шага 0. %2</translation>
    </message>
    <message>
        <source>Swap an entity</source>
        <translation>Подменить сущность</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>Изменить число</translation>
    </message>
    <message>
        <source>Drop a triple</source>
        <translation>Убрать триплет</translation>
    </message>
    <message>
        <source>Reorder the triples</source>
        <translation>Переставить триплеты</translation>
    </message>
    <message>
        <source>There is no name to swap.</source>
        <translation>Нет имени, которое можно подменить.</translation>
    </message>
    <message>
        <source>There is no number to change.</source>
        <translation>Нет числа, которое можно изменить.</translation>
    </message>
    <message>
        <source>Dropping a triple takes at least two different ones.</source>
        <translation>Чтобы убрать триплет, нужны хотя бы два разных.</translation>
    </message>
    <message>
        <source>Reordering takes at least two different triples.</source>
        <translation>Для перестановки нужны хотя бы два разных триплета.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Следует</translation>
    </message>
    <message>
        <source>Keeps the old</source>
        <translation>Держится старого</translation>
    </message>
    <message>
        <source>Loses the fact</source>
        <translation>Теряет факт</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>The disk that holds the project %1 is too full for a backup; free some space.</source>
        <translation>На диске с проектом %1 нет места для резервной копии; освободите место.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Файла %1 нет.</translation>
    </message>
    <message>
        <source>The project %1 is whole; restore the backup as an edit, which keeps its history.</source>
        <translation>Проект %1 цел; восстановите резервную копию как правку — так сохранится его история.</translation>
    </message>
    <message>
        <source>Your edit is saved, but today&apos;s backup failed. %1</source>
        <translation>Правка сохранена, но сегодняшняя резервная копия не удалась. %1</translation>
    </message>
    <message>
        <source>Reordered the triples</source>
        <translation>Изменён порядок триплетов</translation>
    </message>
    <message>
        <source>Removed triple: %1</source>
        <translation>Удалён триплет: %1</translation>
    </message>
    <message>
        <source>Added triple: %1</source>
        <translation>Добавлен триплет: %1</translation>
    </message>
    <message>
        <source>Removed link: %1</source>
        <translation>Удалена связь: %1</translation>
    </message>
    <message>
        <source>Added link: %1</source>
        <translation>Добавлена связь: %1</translation>
    </message>
    <message>
        <source>Changed text (%1) from “%2” to “%3”</source>
        <translation>Текст (%1) изменён с «%2» на «%3»</translation>
    </message>
    <message>
        <source>Now stale (%1): %2</source>
        <translation>Устарел (%1): %2</translation>
    </message>
    <message>
        <source>No longer stale (%1): %2</source>
        <translation>Снова актуален (%1): %2</translation>
    </message>
    <message>
        <source>No longer rejected (%1): %2</source>
        <translation>Больше не отклонён (%1): %2</translation>
    </message>
    <message>
        <source>Rejected text (%1): %2</source>
        <translation>Отклонён текст (%1): %2</translation>
    </message>
    <message>
        <source>Changed the English source (%1) of: %2</source>
        <translation>Изменён английский оригинал (%1) у текста: %2</translation>
    </message>
    <message>
        <source>Added text (%1): %2</source>
        <translation>Добавлен текст (%1): %2</translation>
    </message>
    <message>
        <source>Added correction (%1): %2</source>
        <translation>Добавлено исправление (%1): %2</translation>
    </message>
    <message>
        <source>Removed text (%1): %2</source>
        <translation>Удалён текст (%1): %2</translation>
    </message>
    <message>
        <source>Added the entry</source>
        <translation>Запись добавлена</translation>
    </message>
    <message>
        <source>Deleted the entry</source>
        <translation>Запись удалена</translation>
    </message>
    <message>
        <source>Changed the category from “%1” to “%2”</source>
        <translation>Категория изменена с «%1» на «%2»</translation>
    </message>
    <message>
        <source>Changed the subset from %1 to %2</source>
        <translation>Выборка изменена с %1 на %2</translation>
    </message>
    <message>
        <source>Changed other details</source>
        <translation>Изменены другие сведения</translation>
    </message>
    <message>
        <source>Another program has just changed %1 in the project %2, so your change was not saved; look at it and try again.</source>
        <translation>Другая программа только что изменила %1 в проекте %2, поэтому ваше изменение не сохранено; посмотрите, что получилось, и попробуйте снова.</translation>
    </message>
    <message>
        <source>Restore entry</source>
        <translation>Восстановление записи</translation>
    </message>
    <message>
        <source>The project has no revision %1; its last is %2.</source>
        <translation>В проекте нет ревизии %1; последняя — %2.</translation>
    </message>
    <message>
        <source>Restore backup %1</source>
        <translation>Восстановление копии %1</translation>
    </message>
    <message>
        <source>Another program has just changed the project %1; look at it and try again.</source>
        <translation>Другая программа только что изменила проект %1; посмотрите, что получилось, и попробуйте снова.</translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>запись %1</translation>
    </message>
    <message>
        <source>the same entry</source>
        <translation>ту же запись</translation>
    </message>
    <message>
        <source>Making the project</source>
        <translation>Создание проекта</translation>
    </message>
    <message>
        <source>%1 is in use; choose a new or empty folder for the project.</source>
        <translation>Папка %1 занята; выберите для проекта новую или пустую.</translation>
    </message>
    <message>
        <source>The entry was not in the project at revision %1; choose another from its history.</source>
        <translation>В ревизии %1 этой записи в проекте не было; выберите другую ревизию из её истории.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Отмена: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Повтор: %1</translation>
    </message>
    <message>
        <source>Create project</source>
        <translation>Создание проекта</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Verbena project; restore a backup of it.</source>
        <translation>Файл %1 повреждён или это не проект Verbena; восстановите его резервную копию.</translation>
    </message>
    <message>
        <source>The project %1 was saved by a newer version of Verbena; update Verbena to open it.</source>
        <translation>Проект %1 сохранён более новой версией Verbena; чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>The project %1 is damaged; restore a backup of it.</source>
        <translation>Проект %1 повреждён; восстановите его резервную копию.</translation>
    </message>
    <message>
        <source>The project %1 was moved or removed while it was open; open it again.</source>
        <translation>Проект %1 переместили или удалили, пока он был открыт; откройте его заново.</translation>
    </message>
    <message>
        <source>The disk refused to write the project %1, so nothing was saved; check its free space, your quota and any limit on the size of files.</source>
        <translation>Диск отказался записать проект %1, поэтому ничего не сохранено; проверьте свободное место, квоту и ограничение на размер файлов.</translation>
    </message>
    <message>
        <source>The project %1 is read-only, so nothing was saved; copy it to a folder that you may write to.</source>
        <translation>Проект %1 доступен только для чтения, поэтому ничего не сохранено; скопируйте его в папку, куда вам разрешена запись.</translation>
    </message>
    <message>
        <source>The disk that holds the project %1 is full, so nothing was saved; free some space and try again.</source>
        <translation>Диск с проектом %1 заполнен, поэтому ничего не сохранено; освободите место и попробуйте снова.</translation>
    </message>
    <message>
        <source>Another program is holding the project %1; try again when it has finished.</source>
        <translation>Проект %1 занят другой программой; попробуйте снова, когда она закончит.</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2; check its disk and its permissions.</source>
        <translation>Не удаётся работать с проектом %1: %2; проверьте диск и права доступа.</translation>
    </message>
    <message>
        <source>The stored %1 dictionary is damaged: %2.</source>
        <translation>Сохранённый словарь (%1) повреждён: %2.</translation>
    </message>
    <message>
        <source>The target language&apos;s English name, such as Welsh</source>
        <translation>Английское название целевого языка, например Welsh</translation>
    </message>
    <message>
        <source>The target language&apos;s tag, such as cy</source>
        <translation>Код целевого языка, например cy</translation>
    </message>
    <message>
        <source>The entry&apos;s category, such as SportsTeam</source>
        <translation>Категория записи, например SportsTeam</translation>
    </message>
    <message>
        <source>The category split at its capitals, such as Sports team</source>
        <translation>Категория, разделённая по заглавным буквам, например Sports team</translation>
    </message>
    <message>
        <source>The category from the dictionary, or split at its capitals if it is not there</source>
        <translation>Категория по словарю, а если её там нет — разделённая по заглавным буквам</translation>
    </message>
    <message>
        <source>The number of triples in the prompt</source>
        <translation>Число триплетов в промпте</translation>
    </message>
    <message>
        <source>Repeats its content for each triple</source>
        <translation>Повторяет содержимое для каждого триплета</translation>
    </message>
    <message>
        <source>The subject, with spaces for underscores</source>
        <translation>Субъект с пробелами вместо подчёркиваний</translation>
    </message>
    <message>
        <source>The predicate, with spaces for underscores</source>
        <translation>Предикат с пробелами вместо подчёркиваний</translation>
    </message>
    <message>
        <source>The object, with spaces for underscores</source>
        <translation>Объект с пробелами вместо подчёркиваний</translation>
    </message>
    <message>
        <source>The subject as the file has it</source>
        <translation>Субъект, как он записан в файле</translation>
    </message>
    <message>
        <source>The predicate as the file has it</source>
        <translation>Предикат, как он записан в файле</translation>
    </message>
    <message>
        <source>The object as the file has it</source>
        <translation>Объект, как он записан в файле</translation>
    </message>
    <message>
        <source>The subject split at its capitals</source>
        <translation>Субъект, разделённый по заглавным буквам</translation>
    </message>
    <message>
        <source>The predicate split at its capitals, such as is part of</source>
        <translation>Предикат, разделённый по заглавным буквам, например is part of</translation>
    </message>
    <message>
        <source>The object split at its capitals</source>
        <translation>Объект, разделённый по заглавным буквам</translation>
    </message>
    <message>
        <source>The predicate from the dictionary, or split at its capitals if it is not there</source>
        <translation>Предикат по словарю, а если его там нет — разделённый по заглавным буквам</translation>
    </message>
    <message>
        <source>The number of the triple or link, from 1</source>
        <translation>Номер триплета или связи, начиная с 1</translation>
    </message>
    <message>
        <source>Shows its content for the first triple or link only</source>
        <translation>Выводит содержимое только для первого триплета или связи</translation>
    </message>
    <message>
        <source>Shows its content for the last triple or link only</source>
        <translation>Выводит содержимое только для последнего триплета или связи</translation>
    </message>
    <message>
        <source>Shows its content, a separator, for every triple or link but the last</source>
        <translation>Выводит содержимое — разделитель — для всех триплетов или связей, кроме последних</translation>
    </message>
    <message>
        <source>Repeats its content for each link that translators made</source>
        <translation>Повторяет содержимое для каждой связи, которую указали переводчики</translation>
    </message>
    <message>
        <source>Repeats its content for each link from DBpedia</source>
        <translation>Повторяет содержимое для каждой связи из DBpedia</translation>
    </message>
    <message>
        <source>Shows its content for a link whose predicate is sameAs</source>
        <translation>Выводит содержимое для связи с предикатом sameAs</translation>
    </message>
    <message>
        <source>The prompt %1 needs a dictionary of predicates and categories in %2; name a file with --dictionary, or make one on the Prompts page or with &quot;verbena-cli dictionary fill&quot;.</source>
        <translation>Промпту %1 нужен словарь предикатов и категорий для языка «%2»; укажите файл через --dictionary или составьте словарь на странице «Промпты» либо командой &quot;verbena-cli dictionary fill&quot;.</translation>
    </message>
    <message>
        <source>A part holds at least one triple; choose a limit of 1 or more.</source>
        <translation>В части должен быть хотя бы один триплет; выберите предел не меньше 1.</translation>
    </message>
    <message>
        <source>The template never uses the triples; add {{#triples}} {{subject}} {{predicate}} {{object}}{{/triples}}.</source>
        <translation>Шаблон нигде не использует триплеты; добавьте {{#triples}} {{subject}} {{predicate}} {{object}}{{/triples}}.</translation>
    </message>
    <message>
        <source>This tag is not closed; end it with %1.</source>
        <translation>Тег не закрыт; закончите его на %1.</translation>
    </message>
    <message>
        <source>A prompt cannot include another template; write its text here.</source>
        <translation>В промпт нельзя включить другой шаблон; впишите его текст сюда.</translation>
    </message>
    <message>
        <source>A prompt cannot change its delimiters; remove this tag.</source>
        <translation>В промпте нельзя менять разделители; удалите этот тег.</translation>
    </message>
    <message>
        <source>%1 is a section; write {{#%1}}…{{/%1}}.</source>
        <translation>%1 — секция; пишите {{#%1}}…{{/%1}}.</translation>
    </message>
    <message>
        <source>The list %1 cannot be inside the list %2; put {{/%2}} before it.</source>
        <translation>Список %1 не может быть внутри списка %2; поставьте перед ним {{/%2}}.</translation>
    </message>
    <message>
        <source>No section %1 is open here; remove this tag or add {{#%1}} before it.</source>
        <translation>Здесь не открыта секция %1; удалите этот тег или добавьте перед ним {{#%1}}.</translation>
    </message>
    <message>
        <source>The section %1 is not closed; end it with {{/%1}}.</source>
        <translation>Секция %1 не закрыта; закончите её тегом {{/%1}}.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;; the fields are %2.</source>
        <translation>Поля «%1» нет; есть поля: %2.</translation>
    </message>
    <message>
        <source>%1 belongs to one triple; put it between {{#triples}} and {{/triples}}.</source>
        <translation>%1 относится к одному триплету; поместите это поле между {{#triples}} и {{/triples}}.</translation>
    </message>
    <message>
        <source>The rule-based baseline has no patterns for %1; choose one of %2.</source>
        <translation>У базовой системы на правилах нет шаблонов для языка «%1»; выберите один из: %2.</translation>
    </message>
    <message>
        <source>The filter&apos;s thresholds are shares from 0 to 1, such as 0.5.</source>
        <translation>Пороги фильтра — это доли от 0 до 1, например 0.5.</translation>
    </message>
    <message>
        <source>These texts are references of dev or test entries, so rejecting one changes the scores.</source>
        <translation>Эти тексты — эталоны валидационных или тестовых записей, поэтому их отклонение изменит баллы.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 references of dev and test entries are left alone.</source>
        <translation>
            <numerusform>%1 эталон валидационных и тестовых записей фильтр не трогает.</numerusform>
            <numerusform>%1 эталона валидационных и тестовых записей фильтр не трогает.</numerusform>
            <numerusform>%1 эталонов валидационных и тестовых записей фильтр не трогает.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word &quot;%1&quot; in a text in %2 mixes scripts: its &quot;%3&quot; is %4.</source>
        <translation>В слове «%1» в тексте на языке «%2» смешаны письменности: «%3» — это %4.</translation>
    </message>
    <message>
        <source>A text in %1 is written mostly in the %2 script.</source>
        <translation>Текст на языке «%1» написан в основном письменностью %2.</translation>
    </message>
    <message>
        <source>The list of jobs in %1 is damaged; delete it, and resume the runs that were waiting.</source>
        <translation>Список заданий в %1 повреждён; удалите его и возобновите запуски, которые ждали в очереди.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>Не удаётся связаться с %1: %2</translation>
    </message>
    <message>
        <source>the connection closed.</source>
        <translation>соединение закрыто.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be run on %2; build it there with ./bootstrap server, and give the place its path. The server said: %3</source>
        <translation>Не удаётся выполнить «%1» на %2; соберите программу там командой ./bootstrap server и укажите путь к ней в площадке. Сервер сообщил: %3</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>На %1: %2</translation>
    </message>
    <message>
        <source>Files cannot be copied to or from %1: %2</source>
        <translation>Не удаётся копировать файлы на %1 или оттуда: %2</translation>
    </message>
    <message>
        <source>Waiting for &quot;%1&quot;</source>
        <translation>Ожидание «%1»</translation>
    </message>
    <message>
        <source>The system killed the worker because the memory ran out; close other programs and resume, or choose a smaller model or batch.</source>
        <translation>Система завершила рабочий процесс из-за нехватки памяти; закройте другие программы и возобновите задание либо выберите модель или батч поменьше.</translation>
    </message>
    <message>
        <source>The worker was killed.</source>
        <translation>Рабочий процесс принудительно завершён.</translation>
    </message>
    <message>
        <source>The worker was ended by a signal: %1.</source>
        <translation>Рабочий процесс завершён сигналом: %1.</translation>
    </message>
    <message>
        <source>The command was ended by a signal: %1.</source>
        <translation>Команда завершена сигналом: %1.</translation>
    </message>
    <message>
        <source>%1 is not in the queue; use verbena-cli jobs resume.</source>
        <translation>%1 не в очереди; используйте verbena-cli jobs resume.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a job or a model.</source>
        <translation>«%1» — не имя задания или модели.</translation>
    </message>
    <message>
        <source>Verbena %1 is installed there, which does not work with yours; use the same on both.</source>
        <translation>Там установлена Verbena %1, несовместимая с вашей; поставьте на обеих машинах одну версию.</translation>
    </message>
    <message>
        <source>Sending it to %1</source>
        <translation>Отправка на %1</translation>
    </message>
    <message>
        <source>Fetching the model from %1</source>
        <translation>Получение модели с %1</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Подключение к %1</translation>
    </message>
    <message>
        <source>The server was not told, and may go on with it in %1. %2</source>
        <translation>Серверу об этом не сообщили, и он может продолжать задание в %1. %2</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm отклонил задание: %1</translation>
    </message>
    <message>
        <source>sbatch gave no job number, but said: %1</source>
        <translation>sbatch не выдал номера задания, а сообщил: %1</translation>
    </message>
    <message>
        <source>Slurm does not answer: %1</source>
        <translation>Slurm не отвечает: %1</translation>
    </message>
    <message>
        <source>It was cancelled in Slurm.</source>
        <translation>Задание отменили в Slurm.</translation>
    </message>
    <message>
        <source>Slurm killed it because its memory ran out; give the place more, and resume.</source>
        <translation>Slurm завершил задание из-за нехватки памяти; выделите площадке больше и возобновите.</translation>
    </message>
    <message>
        <source>It reached Slurm&apos;s time limit before it could queue again.</source>
        <translation>Задание достигло лимита времени Slurm, не успев снова встать в очередь.</translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 failed without a word; can the cluster&apos;s nodes see %2?</source>
        <translation>Задание Slurm %1 упало без сообщений; видят ли узлы кластера %2?</translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 ended as %2; it last said: %3</source>
        <translation>Задание Slurm %1 завершилось как %2; последнее сообщение: %3</translation>
    </message>
    <message>
        <source>%1 ranks cannot be spread evenly over %2 nodes.</source>
        <translation>Процессы (%1) нельзя поровну распределить по узлам (%2).</translation>
    </message>
    <message>
        <source>Submitting it to Slurm</source>
        <translation>Отправка в Slurm</translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 is pending %2</source>
        <translation>Задание Slurm %1 ожидает %2</translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 on %2</source>
        <translation>Задание Slurm %1 на %2</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Задание отменено.</translation>
    </message>
    <message>
        <source>Each setting of a place must be one line of UTF-8 text.</source>
        <translation>Каждая настройка площадки должна быть одной строкой текста в UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host such as ana@gpu.example.org; give a port by itself, and any other address a name in ~/.ssh/config.</source>
        <translation>«%1» — не хост вида ana@gpu.example.org; порт укажите отдельно, а любому другому адресу дайте имя в ~/.ssh/config.</translation>
    </message>
    <message>
        <source>There is no port %1; ports go up to 65535.</source>
        <translation>Порта %1 не бывает; наибольший — 65535.</translation>
    </message>
    <message>
        <source>Say where verbena-cli is on the server, and which folder it may use there.</source>
        <translation>Укажите, где на сервере лежит verbena-cli и какой папкой там можно пользоваться.</translation>
    </message>
    <message>
        <source>A Slurm job needs at least one node, and its time, processors and memory cannot be negative.</source>
        <translation>Заданию Slurm нужен хотя бы один узел, а время, число процессоров и память не могут быть отрицательными.</translation>
    </message>
    <message>
        <source>Write each option for sbatch in its long form, as in --qos=long, not &quot;%1&quot;.</source>
        <translation>Пишите каждый параметр sbatch в длинной форме, как --qos=long, а не «%1».</translation>
    </message>
    <message>
        <source>%1 does not list places: %2.</source>
        <translation>%1 — не список площадок: %2.</translation>
    </message>
    <message>
        <source>There is no place &quot;%1&quot;; set one up with verbena-cli jobs places add.</source>
        <translation>Площадки «%1» нет; настройте её командой verbena-cli jobs places add.</translation>
    </message>
    <message>
        <source>There is no place &quot;%1&quot;; choose from %2.</source>
        <translation>Площадки «%1» нет; выберите из: %2.</translation>
    </message>
    <message>
        <source>A place needs a name, and &quot;%1&quot; stands for this machine.</source>
        <translation>Площадке нужно название, а «%1» обозначает эту машину.</translation>
    </message>
    <message>
        <source>A place is a server, a Slurm cluster, or both; name a host or choose Slurm.</source>
        <translation>Площадка — это сервер, кластер Slurm или то и другое; укажите хост или выберите Slurm.</translation>
    </message>
    <message>
        <source>There is already a place &quot;%1&quot;; choose another name, or replace it with --force.</source>
        <translation>Площадка «%1» уже есть; выберите другое название или замените её с помощью --force.</translation>
    </message>
    <message>
        <source>Slurm, from this machine</source>
        <translation>Slurm с этой машины</translation>
    </message>
    <message>
        <source>Slurm, through %1</source>
        <translation>Slurm через %1</translation>
    </message>
    <message>
        <source>The server %1</source>
        <translation>Сервер %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be paused, since its state is %2.</source>
        <translation>«%1» нельзя приостановить: состояние — %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be resumed, since its state is %2.</source>
        <translation>«%1» нельзя возобновить: состояние — %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be stopped, since its state is %2.</source>
        <translation>«%1» нельзя остановить: состояние — %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be cancelled, since its state is %2.</source>
        <translation>«%1» нельзя отменить: состояние — %2.</translation>
    </message>
    <message>
        <source>This job starts at once, and is not listed. %1</source>
        <translation>Это задание начинается сразу и не попадает в список. %1</translation>
    </message>
    <message>
        <source>A job is already at work on %1; wait for it, or stop it.</source>
        <translation>Над %1 уже работает задание; дождитесь его или остановите.</translation>
    </message>
    <message>
        <source>It was given up here, and may still be at &quot;%1&quot;.</source>
        <translation>Здесь от задания отказались, но оно может оставаться на «%1».</translation>
    </message>
    <message>
        <source>%1 is only paused; stop it before it goes elsewhere.</source>
        <translation>%1 только на паузе; остановите задание, прежде чем отправлять его в другое место.</translation>
    </message>
    <message>
        <source>%1 is still at &quot;%2&quot;; resume it there to fetch it, or cancel it to give up what it did there.</source>
        <translation>%1 всё ещё на «%2»; возобновите задание там, чтобы забрать его, или отмените, отказавшись от сделанного там.</translation>
    </message>
    <message>
        <source>%1 is not waiting for a device of this machine, so it has no position to change.</source>
        <translation>%1 не ждёт устройства этой машины, поэтому места в очереди у него нет.</translation>
    </message>
    <message>
        <source>Data coverage</source>
        <translation>Полнота</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Релевантность</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Правильность</translation>
    </message>
    <message>
        <source>Text structure</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>Естественность</translation>
    </message>
    <message>
        <source>The text says every predicate of the triples.</source>
        <translation>Текст выражает каждый предикат триплетов.</translation>
    </message>
    <message>
        <source>It says no predicate that is not in the triples.</source>
        <translation>В нём нет предикатов, которых нет в триплетах.</translation>
    </message>
    <message>
        <source>Each predicate that it says has the right subject and object.</source>
        <translation>У каждого выраженного предиката верные субъект и объект.</translation>
    </message>
    <message>
        <source>It is grammatical and well organised.</source>
        <translation>Он грамматичен и хорошо выстроен.</translation>
    </message>
    <message>
        <source>It flows naturally and is easy to understand.</source>
        <translation>Он звучит естественно, и его легко понять.</translation>
    </message>
    <message>
        <source>Omission</source>
        <translation>Пропуск</translation>
    </message>
    <message>
        <source>Wrong fact</source>
        <translation>Искажение</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Добавление</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>The rating %1 is damaged (%2); restore a backup.</source>
        <translation>Оценка %1 повреждена (%2); восстановите резервную копию.</translation>
    </message>
    <message>
        <source>a score or a mark is out of range</source>
        <translation>балл или отметка вне допустимых границ</translation>
    </message>
    <message>
        <source>There is no kind of column &quot;%1&quot;; choose from %2, and text:L for texts in language L.</source>
        <translation>Вида столбца «%1» нет; выберите из %2 или text:L для текстов на языке L.</translation>
    </message>
    <message>
        <source>%1 is a kind of file that Verbena does not read; unpack it, or save it as XML, JSON, JSON Lines, CSV, TSV, XLSX or ZIP.</source>
        <translation>Файлы такого вида, как %1, Verbena не читает; распакуйте его или сохраните как XML, JSON, JSON Lines, CSV, TSV, XLSX или ZIP.</translation>
    </message>
    <message>
        <source>The texts of %1 are filed as English but do not look it; name their language with --text-lang.</source>
        <translation>Тексты в %1 числятся английскими, но на английские не похожи; укажите их язык через --text-lang.</translation>
    </message>
    <message>
        <source>%1 is not a corpus, for it has no triples; attach a file of references to a corpus with --refs.</source>
        <translation>%1 — не корпус: там нет триплетов; файл эталонов присоединяют к корпусу через --refs.</translation>
    </message>
    <message>
        <source>%1 has a password or is in Excel&apos;s old format; save it as a plain .xlsx file.</source>
        <translation>Файл %1 защищён паролем или записан в старом формате Excel; сохраните его как обычный .xlsx.</translation>
    </message>
    <message>
        <source>%1 is empty; choose a file with entries.</source>
        <translation>Файл %1 пуст; выберите файл с записями.</translation>
    </message>
    <message>
        <source>%1 holds several releases, and only %2 is read; for another, name its folder.</source>
        <translation>В %1 несколько выпусков, читается только %2; для другого укажите его папку.</translation>
    </message>
    <message>
        <source>The semantic-parsing files are for the text-to-RDF task, and are passed over.</source>
        <translation>Файлы семантического разбора относятся к задаче text-to-RDF и пропущены.</translation>
    </message>
    <message>
        <source>%1 holds no corpus files, which end in .xml, .json, .jsonl, .csv, .tsv or .xlsx.</source>
        <translation>В %1 нет файлов корпуса; их имена кончаются на .xml, .json, .jsonl, .csv, .tsv или .xlsx.</translation>
    </message>
    <message>
        <source>%1, line %2: the JSON is nested deeper than the limit of %3 levels.</source>
        <translation>%1, строка %2: вложенность JSON больше предела (%3).</translation>
    </message>
    <message>
        <source>%1, line %2: the JSON is not valid (%3); correct it there or just above.</source>
        <translation>%1, строка %2: JSON некорректен (%3); исправьте его там или чуть выше.</translation>
    </message>
    <message>
        <source>%1, line %2, entry %3: %4</source>
        <translation>%1, строка %2, запись %3: %4</translation>
    </message>
    <message>
        <source>%1, line %2: this JSON is not a corpus, whose entries have &quot;triples&quot;, &quot;modifiedtripleset&quot;, &quot;tripleset&quot; or an &quot;input&quot; of triples.</source>
        <translation>%1, строка %2: этот JSON — не корпус; у записей корпуса есть &quot;triples&quot;, &quot;modifiedtripleset&quot;, &quot;tripleset&quot; или &quot;input&quot; с триплетами.</translation>
    </message>
    <message>
        <source>a list or an object stands where a string belongs; correct it.</source>
        <translation>на месте строки стоит список или объект; исправьте это.</translation>
    </message>
    <message>
        <source>%1 is not a triple; give it a subject, a predicate and an object.</source>
        <translation>%1 — не триплет; укажите субъект, предикат и объект.</translation>
    </message>
    <message>
        <source>%1 is not a text; put its words under &quot;text&quot;.</source>
        <translation>%1 — не текст; поместите его слова под ключ &quot;text&quot;.</translation>
    </message>
    <message>
        <source>the entry has no triples; give it some or remove it.</source>
        <translation>в записи нет триплетов; добавьте их или удалите запись.</translation>
    </message>
    <message>
        <source>The %1 labels in %2 match the entries of no file, and are passed over.</source>
        <translation>Разметка в %2 (меток: %1) не подходит к записям ни одного файла и пропущена.</translation>
    </message>
    <message>
        <source>%1 holds only labels; open it together with the test set that they are for.</source>
        <translation>В %1 только разметка; откройте её вместе с тестовой выборкой, для которой она сделана.</translation>
    </message>
    <message>
        <source>%1 holds no corpus. %2</source>
        <translation>В %1 нет корпуса. %2</translation>
    </message>
    <message>
        <source>The table %1 is read as part of the corpus; if it is not, move it away.</source>
        <translation>Таблица %1 читается как часть корпуса; если это не так, уберите её.</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Чтение файлов</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Не прочитано: %1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Пропущено: %1</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %1 files that hold no corpus: %2.</source>
        <translation>
            <numerusform>Пропущен %1 файл без корпуса: %2.</numerusform>
            <numerusform>Пропущено %1 файла без корпуса: %2.</numerusform>
            <numerusform>Пропущено %1 файлов без корпуса: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;; choose from %3.</source>
        <translation>В %1 нет листа «%2»; выберите из: %3.</translation>
    </message>
    <message>
        <source>%1: nothing says which language column %2 is in; name it with --text-lang.</source>
        <translation>%1: неизвестно, на каком языке столбец %2; укажите язык через --text-lang.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is read as one triple; if it is several, put line breaks or &quot; ## &quot; between them.</source>
        <translation>%1: «%2» читается как один триплет; если их несколько, разделите их переводами строк или &quot; ## &quot;.</translation>
    </message>
    <message>
        <source>The sheet %1 of %2 has no triples, and is passed over.</source>
        <translation>На листе %1 файла %2 нет триплетов, и он пропущен.</translation>
    </message>
    <message>
        <source>Column %1 of %2 holds sentences but is not read; to read it, change --columns %3.</source>
        <translation>В столбце %1 файла %2 есть предложения, но он не читается; чтобы прочитать его, измените --columns %3.</translation>
    </message>
    <message>
        <source>%1: the table has no rows with triples such as subject | predicate | object; say what its columns hold with --columns.</source>
        <translation>%1: в таблице нет строк с триплетами вида субъект | предикат | объект; укажите содержимое столбцов через --columns.</translation>
    </message>
    <message>
        <source>the row has no triples; repeat its entry&apos;s triples in it, or remove it.</source>
        <translation>в строке нет триплетов; повторите в ней триплеты её записи или удалите её.</translation>
    </message>
    <message>
        <source>the row lacks a subject, a predicate or an object; fill it in, or remove the row.</source>
        <translation>в строке не хватает субъекта, предиката или объекта; допишите или удалите строку.</translation>
    </message>
    <message numerus="yes">
        <source>the row has %1 cells, but the table has %2 columns; put a cell that holds the separator in double quotes.</source>
        <translation>
            <numerusform>в строке %1 ячейка, а столбцов в таблице %2; ячейку с разделителем возьмите в двойные кавычки.</numerusform>
            <numerusform>в строке %1 ячейки, а столбцов в таблице %2; ячейку с разделителем возьмите в двойные кавычки.</numerusform>
            <numerusform>в строке %1 ячеек, а столбцов в таблице %2; ячейку с разделителем возьмите в двойные кавычки.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, sheet %2, row %3</source>
        <translation>%1, лист %2, строка %3</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a triple; write it as subject | predicate | object.</source>
        <translation>«%1» — не триплет; пишите так: субъект | предикат | объект.</translation>
    </message>
    <message>
        <source>This setting cannot be negative, as %1 is.</source>
        <translation>Эта настройка не может быть отрицательной, как %1.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>What lists and tables call the recipe.</source>
        <translation>Как рецепт называется в списках и таблицах.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>What the recipe does, in a line.</source>
        <translation>Что делает рецепт, в одну строку.</translation>
    </message>
    <message>
        <source>A hub name, a model or run folder, or &quot;tiny&quot; to start from nothing.</source>
        <translation>Имя на хабе, папка модели или запуска либо &quot;tiny&quot;, чтобы начать с нуля.</translation>
    </message>
    <message>
        <source>The language to write where none is named.</source>
        <translation>Язык, на котором писать, если другой не указан.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Промпт</translation>
    </message>
    <message>
        <source>A built-in prompt, one of the project&apos;s, or a template file.</source>
        <translation>Встроенный промпт, промпт проекта или файл шаблона.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Префикс</translation>
    </message>
    <message>
        <source>Goes before every prompt. By default it is &lt;LM&gt; for a model that has that token.</source>
        <translation>Ставится перед каждым промптом. По умолчанию это &lt;LM&gt;, если у модели есть такой токен.</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Словари</translation>
    </message>
    <message>
        <source>Files that translate predicates and categories, beside the project&apos;s dictionary.</source>
        <translation>Файлы с переводами предикатов и категорий, в дополнение к словарю проекта.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>The layers of texts to train on. By default, the original texts.</source>
        <translation>Слои текстов для обучения. По умолчанию — исходные тексты.</translation>
    </message>
    <message>
        <source>Use corrections</source>
        <translation>Брать исправления</translation>
    </message>
    <message>
        <source>A correction replaces the text that it corrects.</source>
        <translation>Исправление заменяет текст, который оно исправляет.</translation>
    </message>
    <message>
        <source>Use rejected texts</source>
        <translation>Брать отклонённые</translation>
    </message>
    <message>
        <source>Also train on texts that were rejected.</source>
        <translation>Обучать и на отклонённых текстах.</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>Модель перевода</translation>
    </message>
    <message>
        <source>NLLB, M2M-100 or a T5 that was trained to translate. It also fills in a prompt&apos;s dictionary.</source>
        <translation>NLLB, M2M-100 или T5, обученная переводить. Она же заполняет словарь промпта.</translation>
    </message>
    <message>
        <source>Translate the texts</source>
        <translation>Переводить тексты</translation>
    </message>
    <message>
        <source>Train on new translations of the English texts, made one sentence at a time.</source>
        <translation>Обучать на новых переводах английских текстов, сделанных по одному предложению.</translation>
    </message>
    <message>
        <source>Already translated</source>
        <translation>Уже переведены</translation>
    </message>
    <message>
        <source>The training texts are such translations already, so none are made.</source>
        <translation>Обучающие тексты уже переведены так, поэтому новых переводов не делается.</translation>
    </message>
    <message>
        <source>Except in</source>
        <translation>Кроме языков</translation>
    </message>
    <message>
        <source>Languages whose training texts stay as they are.</source>
        <translation>Языки, обучающие тексты которых остаются как есть.</translation>
    </message>
    <message>
        <source>Translate the outputs</source>
        <translation>Переводить выдачу</translation>
    </message>
    <message>
        <source>The model writes English, which is then translated.</source>
        <translation>Модель пишет по-английски, а затем текст переводится.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Leave out translations that are far shorter than their English source, or lack facts.</source>
        <translation>Исключать переводы, которые намного короче английского оригинала или теряют факты.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Порог</translation>
    </message>
    <message>
        <source>A text is dropped if its length ratio is under this share of its entry&apos;s highest.</source>
        <translation>Текст отбрасывается, если его отношение длин ниже этой доли от наибольшего в записи.</translation>
    </message>
    <message>
        <source>Threshold for lone texts</source>
        <translation>Порог для одиночных</translation>
    </message>
    <message>
        <source>An entry&apos;s only text is dropped under this share of the corpus&apos;s typical ratio; 0 keeps them all.</source>
        <translation>Единственный текст записи отбрасывается ниже этой доли от типичного для корпуса отношения; 0 оставляет все.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>What lengths are counted in.</source>
        <translation>В чём измеряется длина.</translation>
    </message>
    <message>
        <source>Fewest words</source>
        <translation>Минимум слов</translation>
    </message>
    <message>
        <source>Shorter texts are dropped.</source>
        <translation>Более короткие тексты отбрасываются.</translation>
    </message>
    <message>
        <source>Least coverage</source>
        <translation>Минимум покрытия</translation>
    </message>
    <message>
        <source>A text is dropped if it says under this share of its facts; 0 checks none.</source>
        <translation>Текст отбрасывается, если выражает меньше этой доли своих фактов; 0 отключает проверку.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>What the model learns: rdf-to-text, translation from English, rdf-to-english.</source>
        <translation>Чему учится модель: rdf-to-text, translation (перевод с английского), rdf-to-english.</translation>
    </message>
    <message>
        <source>Further languages</source>
        <translation>Другие языки</translation>
    </message>
    <message>
        <source>One model learns these together with the language that it is asked for.</source>
        <translation>Одна модель учит их вместе с тем языком, который ей задан.</translation>
    </message>
    <message>
        <source>How often the samples of a task or a language occur in an epoch, such as translation:0.5,cy:2.</source>
        <translation>Как часто примеры задачи или языка встречаются за эпоху, например translation:0.5,cy:2.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Эпохи</translation>
    </message>
    <message>
        <source>End after this many passes over the data.</source>
        <translation>Закончить после стольких проходов по данным.</translation>
    </message>
    <message>
        <source>End after this many steps.</source>
        <translation>Закончить после стольких шагов.</translation>
    </message>
    <message>
        <source>End after this many minutes.</source>
        <translation>Закончить через столько минут.</translation>
    </message>
    <message>
        <source>How many texts the model learns from in one step.</source>
        <translation>На скольких текстах модель учится за один шаг.</translation>
    </message>
    <message>
        <source>Accumulation</source>
        <translation>Накопление</translation>
    </message>
    <message>
        <source>The batch goes through the model in at least this many passes: the same step in less memory.</source>
        <translation>Батч проходит через модель не меньше чем за столько проходов: тот же шаг при меньшей памяти.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>How far the model changes in one step, at most. By default it suits the model.</source>
        <translation>Насколько модель может измениться за один шаг. По умолчанию подбирается под модель.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Расписание</translation>
    </message>
    <message>
        <source>How the learning rate falls to zero after the warm-up.</source>
        <translation>Как скорость обучения падает до нуля после разогрева.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Разогрев</translation>
    </message>
    <message>
        <source>The share of training over which the learning rate rises.</source>
        <translation>Доля обучения, за которую скорость обучения нарастает.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Затухание весов</translation>
    </message>
    <message>
        <source>How strongly each step pulls the weights towards zero.</source>
        <translation>Насколько сильно каждый шаг тянет веса к нулю.</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Сглаживание меток</translation>
    </message>
    <message>
        <source>The share of belief that the model is taught to keep for other words than the right one.</source>
        <translation>Доля вероятности, которую модель учится оставлять другим словам, кроме верного.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Дропаут</translation>
    </message>
    <message>
        <source>The share of the model that is silenced at random in a step. By default the model&apos;s own.</source>
        <translation>Доля модели, которая случайно отключается на шаге. По умолчанию — как у самой модели.</translation>
    </message>
    <message>
        <source>Gradient checkpointing</source>
        <translation>Градиентный чекпойнтинг</translation>
    </message>
    <message>
        <source>Compute things twice instead of keeping them: less memory, more time.</source>
        <translation>Вычислять дважды вместо того, чтобы хранить: меньше памяти, больше времени.</translation>
    </message>
    <message>
        <source>Extend the vocabulary</source>
        <translation>Расширять словарь</translation>
    </message>
    <message>
        <source>The model gains pieces for the characters of the data that it lacks.</source>
        <translation>Модель получает токены для тех символов данных, которых у неё нет.</translation>
    </message>
    <message>
        <source>Keep the whole vocabulary</source>
        <translation>Не сокращать словарь</translation>
    </message>
    <message>
        <source>A multilingual model keeps the pieces that the data has no use for: more memory, more time.</source>
        <translation>Многоязычная модель сохраняет токены, ненужные для этих данных: больше памяти, больше времени.</translation>
    </message>
    <message>
        <source>Best checkpoint by</source>
        <translation>Лучший чекпойнт по</translation>
    </message>
    <message>
        <source>The dev score that chooses the checkpoint. By default, the dev loss does.</source>
        <translation>Балл на валидации, по которому выбирается чекпойнт. По умолчанию — потери на валидации.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Терпение</translation>
    </message>
    <message>
        <source>End after this many checkpoints in a row that are no better than the best.</source>
        <translation>Закончить, если столько чекпойнтов подряд не лучше лучшего.</translation>
    </message>
    <message>
        <source>Decides all that is left to chance, so that a run can be repeated.</source>
        <translation>Определяет всё, что зависит от случая, чтобы запуск можно было повторить.</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Freeze the model and train a small adapter beside it, which takes far less memory.</source>
        <translation>Заморозить модель и обучать рядом небольшой адаптер: памяти нужно гораздо меньше.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>The width of the adapter.</source>
        <translation>Ширина адаптера.</translation>
    </message>
    <message>
        <source>The adapter is scaled by alpha over the rank.</source>
        <translation>Адаптер умножается на альфу, делённую на ранг.</translation>
    </message>
    <message>
        <source>The dropout on the adapter&apos;s input.</source>
        <translation>Дропаут на входе адаптера.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Проекции</translation>
    </message>
    <message>
        <source>The projections that get an adapter: q, k, v, o, wi, wi_0, wi_1 or wo.</source>
        <translation>Проекции, которые получают адаптер: q, k, v, o, wi, wi_0, wi_1 или wo.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Слить</translation>
    </message>
    <message>
        <source>Keep a whole model, with the adapter added into its weights.</source>
        <translation>Сохранить целую модель, прибавив адаптер к её весам.</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>How many texts the search keeps in play.</source>
        <translation>Сколько текстов поиск ведёт одновременно.</translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation>Штраф за повторы</translation>
    </message>
    <message>
        <source>Above 1 discourages repeated words.</source>
        <translation>Значение больше 1 мешает словам повторяться.</translation>
    </message>
    <message>
        <source>Longest text</source>
        <translation>Предел длины</translation>
    </message>
    <message>
        <source>In tokens. By default it follows the input.</source>
        <translation>В токенах. По умолчанию зависит от входа.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разбиение</translation>
    </message>
    <message>
        <source>Generate an entry whole, a subject at a time, a single triple at a time, or (auto) in parts only where its text lacks a fact.</source>
        <translation>Генерировать запись целиком, по одному субъекту, по одному триплету или (auto) по частям только там, где в тексте пропущен факт.</translation>
    </message>
    <message>
        <source>Most triples</source>
        <translation>Максимум триплетов</translation>
    </message>
    <message>
        <source>The most triples in a part.</source>
        <translation>Наибольшее число триплетов в части.</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>What an experiment&apos;s table shows.</source>
        <translation>Что показывает таблица эксперимента.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Whose conventions the scores follow.</source>
        <translation>По чьим правилам считаются баллы.</translation>
    </message>
    <message>
        <source>BERTScore&apos;s model</source>
        <translation>Модель BERTScore</translation>
    </message>
    <message>
        <source>The encoder that BERTScore uses. By default it suits the language.</source>
        <translation>Энкодер для BERTScore. По умолчанию подбирается под язык.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; choose from %3.</source>
        <translation>%1 не может быть «%2»; выберите из: %3.</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3.</source>
        <translation>Значение %1 — это %2, а не %3.</translation>
    </message>
    <message>
        <source>A recipe has no key &quot;%1&quot;; did you mean %2?</source>
        <translation>У рецепта нет ключа «%1»; может быть, %2?</translation>
    </message>
    <message>
        <source>A recipe has no key &quot;%1&quot;; &quot;verbena-cli recipe keys&quot; lists them.</source>
        <translation>У рецепта нет ключа «%1»; ключи перечисляет &quot;verbena-cli recipe keys&quot;.</translation>
    </message>
    <message>
        <source>A setting is written KEY=VALUE, such as train.batch=8, not &quot;%1&quot;.</source>
        <translation>Настройка пишется как КЛЮЧ=ЗНАЧЕНИЕ, например train.batch=8, а не «%1».</translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2, not %3.</source>
        <translation>%1: нужно значение от 1 до %2, а не %3.</translation>
    </message>
    <message>
        <source>%1 must be above 0 and at most %2, not %3.</source>
        <translation>%1: нужно значение больше 0 и не больше %2, а не %3.</translation>
    </message>
    <message>
        <source>%1 must be at least 0 and below 1, not %2.</source>
        <translation>%1: нужно значение не меньше 0 и меньше 1, а не %2.</translation>
    </message>
    <message>
        <source>LoRA&apos;s rank</source>
        <translation>Ранг LoRA</translation>
    </message>
    <message>
        <source>LoRA&apos;s alpha</source>
        <translation>Альфа LoRA</translation>
    </message>
    <message>
        <source>LoRA&apos;s dropout</source>
        <translation>Дропаут LoRA</translation>
    </message>
    <message>
        <source>LoRA&apos;s targets must be some of %1, not &quot;%2&quot;.</source>
        <translation>Проекции LoRA выбираются из %1, а «%2» не подходит.</translation>
    </message>
    <message>
        <source>The tasks must include rdf-to-text or translation.</source>
        <translation>Среди задач должна быть rdf-to-text или translation.</translation>
    </message>
    <message>
        <source>A weight is for a language or for one of the tasks %1, not for &quot;%2&quot;.</source>
        <translation>Вес задаётся для языка или одной из задач %1, но не для «%2».</translation>
    </message>
    <message>
        <source>A weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>The batch size</source>
        <translation>Размер батча</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>The number of epochs</source>
        <translation>Число эпох</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>Число шагов</translation>
    </message>
    <message>
        <source>The number of minutes</source>
        <translation>Число минут</translation>
    </message>
    <message>
        <source>The number of passes for a batch</source>
        <translation>Число проходов на батч</translation>
    </message>
    <message>
        <source>The patience</source>
        <translation>Терпение</translation>
    </message>
    <message>
        <source>The warm-up</source>
        <translation>Разогрев</translation>
    </message>
    <message>
        <source>Coverage cannot choose the checkpoint, since training sees prompts and no triples.</source>
        <translation>По покрытию чекпойнт выбирать нельзя: обучение видит промпты, а не триплеты.</translation>
    </message>
    <message>
        <source>The number of beams</source>
        <translation>Число лучей</translation>
    </message>
    <message>
        <source>The repetition penalty</source>
        <translation>Штраф за повторы</translation>
    </message>
    <message>
        <source>The limit on new tokens</source>
        <translation>Предел новых токенов</translation>
    </message>
    <message>
        <source>A part must hold at least one triple.</source>
        <translation>В части должен быть хотя бы один триплет.</translation>
    </message>
    <message>
        <source>Name at least one metric.</source>
        <translation>Укажите хотя бы одну метрику.</translation>
    </message>
    <message>
        <source>There is no recipe or file named %1; did you mean %2?</source>
        <translation>Нет ни рецепта, ни файла с именем %1; может быть, %2?</translation>
    </message>
    <message>
        <source>There is no recipe or file named %1; &quot;verbena-cli recipe list&quot; lists the recipes.</source>
        <translation>Нет ни рецепта, ни файла с именем %1; рецепты перечисляет &quot;verbena-cli recipe list&quot;.</translation>
    </message>
    <message>
        <source>A recipe has at most %1 bytes.</source>
        <translation>Рецепт не может быть больше %1 Б.</translation>
    </message>
    <message>
        <source>The format must be the number %1; a later one needs a newer Verbena.</source>
        <translation>Формат должен быть числом %1; для более позднего нужна более новая Verbena.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>Значение %1 — это %2.</translation>
    </message>
    <message>
        <source>based_on takes the name of a recipe, in quotes.</source>
        <translation>В based_on указывают имя рецепта в кавычках.</translation>
    </message>
    <message>
        <source>A recipe cannot be based on itself, or on one that is based on it.</source>
        <translation>Рецепт не может основываться на самом себе или на рецепте, основанном на нём.</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, строка %2, столбец %3: %4</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>a number such as 0.5</source>
        <translation>число вроде 0.5</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>список вроде [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>weights such as { translation = 0.5, cy = 2 }</source>
        <translation>веса вроде { translation = 0.5, cy = 2 }</translation>
    </message>
    <message>
        <source>The form cannot set %1 in the recipe as it is written; edit the text.</source>
        <translation>Форма не может задать %1 в рецепте, записанном таким образом; правьте текст.</translation>
    </message>
    <message>
        <source>The best is in bold.</source>
        <translation>Лучшее выделено жирным.</translation>
    </message>
    <message>
        <source>The name %1 does not tell the format; end it in one of .%2.</source>
        <translation>По имени %1 не понять формат; закончите его одним из расширений .%2.</translation>
    </message>
    <message>
        <source>The project&apos;s review of %1 is damaged (%2); restore a backup.</source>
        <translation>Данные о вычитке %1 в проекте повреждены (%2); восстановите резервную копию.</translation>
    </message>
    <message>
        <source>Clear verdict</source>
        <translation>Сброс вердикта</translation>
    </message>
    <message>
        <source>Mark as needing work</source>
        <translation>Отправка на доработку</translation>
    </message>
    <message>
        <source>Approve text</source>
        <translation>Одобрение текста</translation>
    </message>
    <message>
        <source>Reject text</source>
        <translation>Отклонение текста</translation>
    </message>
    <message>
        <source>Comment on text</source>
        <translation>Комментарий к тексту</translation>
    </message>
    <message>
        <source>Set source</source>
        <translation>Выбор оригинала</translation>
    </message>
    <message>
        <source>Restore check</source>
        <translation>Возврат замечания</translation>
    </message>
    <message>
        <source>Dismiss check</source>
        <translation>Скрытие замечания</translation>
    </message>
    <message>
        <source>Correct text</source>
        <translation>Исправление текста</translation>
    </message>
    <message numerus="yes">
        <source>Review %1 texts</source>
        <translation>
            <numerusform>Вычитка %1 текста</numerusform>
            <numerusform>Вычитка %1 текстов</numerusform>
            <numerusform>Вычитка %1 текстов</numerusform>
        </translation>
    </message>
    <message>
        <source>A person&apos;s name needs one line of text.</source>
        <translation>Имя человека должно быть одной строкой текста.</translation>
    </message>
    <message>
        <source>A correction cannot be empty; to do without the text, reject it.</source>
        <translation>Исправление не может быть пустым; если текст не нужен, отклоните его.</translation>
    </message>
    <message>
        <source>%1 is no T5, and Verbena trains only that family.</source>
        <translation>%1 — не T5, а Verbena обучает только это семейство.</translation>
    </message>
    <message>
        <source>%1 is not a batch; choose a file that Verbena dealt or sent back, which ends in %2.</source>
        <translation>%1 — не пакет; выберите файл, розданный или возвращённый из Verbena: его имя кончается на %2.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Verbena, in batch format %2; update Verbena to open it.</source>
        <translation>Файл %1 записан более новой Verbena, в формате пакета %2; чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>%1 is damaged: it was cut short or changed after Verbena wrote it. Ask its sender, whose project still has all the work, to send it again.</source>
        <translation>Файл %1 повреждён: его обрезали или изменили после записи. Попросите отправителя прислать его снова: в его проекте вся работа цела.</translation>
    </message>
    <message>
        <source>This project is itself a batch; ask %1 to deal more.</source>
        <translation>Этот проект — сам пакет; раздать ещё может %1.</translation>
    </message>
    <message>
        <source>Deal to at least one person, and to at most %1.</source>
        <translation>Исполнителей должно быть от одного до %1.</translation>
    </message>
    <message>
        <source>The overlap is a share of the texts, from 0 to 100 percent.</source>
        <translation>Перекрытие — это доля текстов, от 0 до 100 процентов.</translation>
    </message>
    <message>
        <source>An overlap needs each shared text to go to at least 2 people, and to at most the %1 who get a batch.</source>
        <translation>При перекрытии каждый общий текст должен достаться хотя бы двоим, но не большему числу людей, чем получает пакеты (%1).</translation>
    </message>
    <message>
        <source>The project has no outputs in %1 to rate; import or generate some first.</source>
        <translation>В проекте нет выдачи на языке «%1», которую можно оценить; сначала импортируйте или сгенерируйте её.</translation>
    </message>
    <message>
        <source>Nothing in %1 is left to deal: these entries have no such texts, or they are done or in somebody&apos;s batch. Close a batch, or choose to deal them again.</source>
        <translation>На языке «%1» раздавать больше нечего: в этих записях нет таких текстов либо они готовы или уже в чьём-то пакете. Закройте пакет или выберите повторную раздачу.</translation>
    </message>
    <message>
        <source>There are too few entries for %1 batches; deal to fewer people, or more texts.</source>
        <translation>Записей слишком мало для такого числа пакетов (%1); раздайте меньшему числу людей или больше текстов.</translation>
    </message>
    <message>
        <source>Only a text, a comment or triples can be written anew; choose one of the sides.</source>
        <translation>Заново можно написать только текст, комментарий или триплеты; выберите одну из сторон.</translation>
    </message>
    <message>
        <source>Write the words that settle the conflict, or choose one of the sides.</source>
        <translation>Напишите слова, которые разрешают конфликт, или выберите одну из сторон.</translation>
    </message>
    <message>
        <source>The triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>Settle conflicts</source>
        <translation>Разрешение конфликтов</translation>
    </message>
    <message>
        <source>Accept edits</source>
        <translation>Принятие правок</translation>
    </message>
    <message>
        <source>Reject edits</source>
        <translation>Отклонение правок</translation>
    </message>
    <message>
        <source>A batch for rating is done in Verbena; give it the extension %1.</source>
        <translation>Пакет для оценки выполняют в Verbena; дайте ему расширение %1.</translation>
    </message>
    <message>
        <source>Correct the %1 in the column Translation, so that it says what the triples and the English say.</source>
        <translation>Исправьте текст (%1) в столбце Translation так, чтобы он говорил то же, что триплеты и английский текст.</translation>
    </message>
    <message>
        <source>Give each text that you have read a Status: approved, needs work or rejected.</source>
        <translation>Каждому прочитанному тексту поставьте Status: approved, needs work или rejected.</translation>
    </message>
    <message>
        <source>You may sort, filter and delete rows, and move or add columns. Leave the column Id as it is, and send the file back to %1.</source>
        <translation>Строки можно сортировать, фильтровать и удалять, столбцы — переставлять и добавлять. Столбец Id не трогайте. Получатель готового файла — %1.</translation>
    </message>
    <message>
        <source>%1, %2: “%3” is no status; write approved, needs work, rejected, or nothing.</source>
        <translation>%1, %2: «%3» — не статус; пишите approved, needs work, rejected или ничего.</translation>
    </message>
    <message>
        <source>%1 has no column with the title “%2”; give the corrected texts that title again.</source>
        <translation>В %1 нет столбца с заголовком «%2»; верните этот заголовок исправленным текстам.</translation>
    </message>
    <message>
        <source>%1 has no column with the title “%2”, so none is read.</source>
        <translation>В %1 нет столбца с заголовком «%2», поэтому он не читается.</translation>
    </message>
    <message>
        <source>sheet %1, row %2</source>
        <translation>лист %1, строка %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>%1 has two columns with the title “%2”; rename the one that is not to be read.</source>
        <translation>В %1 два столбца с заголовком «%2»; переименуйте тот, который читать не нужно.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>the id is missing or was changed; copy it from the file that was sent, or delete this text.</source>
        <translation>идентификатор пропал или изменён; скопируйте его из отправленного файла или удалите этот текст.</translation>
    </message>
    <message>
        <source>%1 has the same id but says something else; keep one.</source>
        <translation>тот же идентификатор, но другое содержимое есть и здесь: %1; оставьте что-то одно.</translation>
    </message>
    <message>
        <source>the English text belongs to another id, as happens when only some columns are sorted; undo that, and sort whole rows.</source>
        <translation>английский текст относится к другому идентификатору — так бывает, когда сортируют не все столбцы; отмените это и сортируйте строки целиком.</translation>
    </message>
    <message>
        <source>%1, %2: the English text was changed; only the translation is taken.</source>
        <translation>%1, %2: английский текст изменён; принят только перевод.</translation>
    </message>
    <message>
        <source>the text is from a batch that this project has not dealt; merge the file into the project that it came from.</source>
        <translation>текст из пакета, который этот проект не раздавал; объедините файл с тем проектом, откуда он взят.</translation>
    </message>
    <message>
        <source>the id names no text that this project has sent; copy it from the file that was sent, or delete this text.</source>
        <translation>идентификатор не указывает ни на один текст, отправленный из этого проекта; скопируйте его из отправленного файла или удалите этот текст.</translation>
    </message>
    <message>
        <source>%1: texts without a whole translation stay as they were: %2, from %3 on. To do without a text, mark it rejected.</source>
        <translation>%1: тексты без полного перевода остаются прежними: %2, начиная с %3. Если текст не нужен, отметьте его как rejected.</translation>
    </message>
    <message>
        <source>%1 is not XLIFF; choose the file that the translation tool saved.</source>
        <translation>%1 — не XLIFF; выберите файл, который сохранила программа перевода.</translation>
    </message>
    <message>
        <source>The project&apos;s team record %1 is damaged; restore a backup.</source>
        <translation>Командные данные проекта %1 повреждены; восстановите резервную копию.</translation>
    </message>
    <message>
        <source>%1 is damaged; delete it. No work is lost, but edits that were undone after they had been sent may come back.</source>
        <translation>Файл %1 повреждён; удалите его. Работа не пропадёт, но правки, отменённые после отправки, могут вернуться.</translation>
    </message>
    <message>
        <source>Batch %1 has other work than the batch in this project; give it to %2, or open it as a project of its own.</source>
        <translation>В пакете %1 другая работа, чем в пакете этого проекта; передайте его (получатель — %2) или откройте как отдельный проект.</translation>
    </message>
    <message>
        <source>Merge batch</source>
        <translation>Объединение пакета</translation>
    </message>
    <message>
        <source>Merge batches</source>
        <translation>Объединение пакетов</translation>
    </message>
    <message>
        <source>The outputs of batch %1 are gone, or their systems were renamed; deal a new one.</source>
        <translation>Выдача пакета %1 удалена или её системы переименованы; раздайте новый пакет.</translation>
    </message>
    <message>
        <source>Packing batches</source>
        <translation>Упаковка пакетов</translation>
    </message>
    <message>
        <source>Deal batches</source>
        <translation>Раздача пакетов</translation>
    </message>
    <message>
        <source>Send batch</source>
        <translation>Отправка пакета</translation>
    </message>
    <message>
        <source>A batch does not tell of entries that you have added or deleted; tell %1 yourself, or reject their texts instead.</source>
        <translation>Пакет не сообщает о записях, которые вы добавили или удалили; расскажите о них сами (получатель — %1) или вместо удаления отклоните их тексты.</translation>
    </message>
    <message>
        <source>a spreadsheet has replaced the text with %1; type it again after an apostrophe.</source>
        <translation>табличный редактор заменил текст на %1; введите его заново после апострофа.</translation>
    </message>
    <message>
        <source>%1, line %2: the text is not UTF-8; save the file with the encoding UTF-8.</source>
        <translation>%1, строка %2: текст не в UTF-8; сохраните файл в кодировке UTF-8.</translation>
    </message>
    <message>
        <source>ICU cannot split sentences: %1.</source>
        <translation>ICU не может разбить текст на предложения: %1.</translation>
    </message>
    <message>
        <source>line %1 is one too many</source>
        <translation>строка %1 лишняя</translation>
    </message>
    <message>
        <source>nothing follows the text for entry %1</source>
        <translation>после текста для записи %1 ничего нет</translation>
    </message>
    <message>
        <source>line %1 is the text for entry %2</source>
        <translation>строка %1 — это текст для записи %2</translation>
    </message>
    <message>
        <source>It seems to slip in %1 places; first, %2.</source>
        <translation>Похоже, сдвигов несколько (%1); первые: %2.</translation>
    </message>
    <message>
        <source>It seems that %1.</source>
        <translation>Похоже, %1.</translation>
    </message>
    <message>
        <source>it is byte-level but lacks the byte that is spelled &quot;%1&quot;</source>
        <translation>он побайтовый, но в нём нет байта, который пишется как «%1»</translation>
    </message>
    <message>
        <source>its character map is damaged</source>
        <translation>его таблица символов повреждена</translation>
    </message>
    <message>
        <source>it is BPE like NLLB&apos;s, but lists no languages</source>
        <translation>это BPE, как у NLLB, но без списка языков</translation>
    </message>
    <message>
        <source>There is no text to learn a vocabulary from.</source>
        <translation>Нет текста, по которому можно построить словарь модели.</translation>
    </message>
    <message>
        <source>Cannot learn a vocabulary of %1 pieces from these texts, most likely because they have too many different characters; train a pretrained model instead.</source>
        <translation>По этим текстам не построить словарь размера %1: скорее всего, в них слишком много разных символов; обучайте предобученную модель.</translation>
    </message>
    <message>
        <source>its character map is not Base64</source>
        <translation>его таблица символов — не Base64</translation>
    </message>
    <message>
        <source>the piece &quot;%1&quot; has an id that is taken or out of sequence</source>
        <translation>идентификатор токена «%1» занят или идёт не по порядку</translation>
    </message>
    <message>
        <source>the merge &quot;%1&quot; is not two pieces</source>
        <translation>слияние «%1» состоит не из двух токенов</translation>
    </message>
    <message>
        <source>%1 has neither tokenizer.json nor spiece.model, sentencepiece.bpe.model, vocab.json or vocab.txt; copy the model&apos;s tokenizer into it.</source>
        <translation>в %1 нет ни tokenizer.json, ни spiece.model, sentencepiece.bpe.model, vocab.json или vocab.txt; скопируйте туда токенизатор модели.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2)</source>
        <translation>%1 — некорректный JSON (%2)</translation>
    </message>
    <message>
        <source>%1 is cut short or is not a SentencePiece model</source>
        <translation>файл %1 обрезан или это не модель SentencePiece</translation>
    </message>
    <message>
        <source>vocab.json has neither merges.txt nor sentencepiece.bpe.model beside it</source>
        <translation>рядом с vocab.json нет ни merges.txt, ни sentencepiece.bpe.model</translation>
    </message>
    <message>
        <source>merges.txt is cut short</source>
        <translation>файл merges.txt обрезан</translation>
    </message>
    <message>
        <source>it has the languages of %1, not those of M2M-100</source>
        <translation>в нём языки %1, а не M2M-100</translation>
    </message>
    <message>
        <source>it does not start with &lt;pad&gt;, &lt;/s&gt; and &lt;unk&gt;</source>
        <translation>он не начинается с &lt;pad&gt;, &lt;/s&gt; и &lt;unk&gt;</translation>
    </message>
    <message>
        <source>the added token %1 is empty or out of sequence</source>
        <translation>добавленный токен %1 пуст или идёт не по порядку</translation>
    </message>
    <message>
        <source>its files are malformed (%1)</source>
        <translation>его файлы некорректны (%1)</translation>
    </message>
    <message>
        <source>a merge gives &quot;%1&quot;, which is not among its pieces</source>
        <translation>слияние даёт «%1», а такого токена в нём нет</translation>
    </message>
    <message>
        <source>it lacks the token %1</source>
        <translation>в нём нет токена %1</translation>
    </message>
    <message>
        <source>Cannot use the tokenizer in %1: %2; Verbena needs the intact files of a T5, mT5, FRED-T5, NLLB, M2M-100, BERT or RoBERTa model.</source>
        <translation>Токенизатор в %1 непригоден: %2; Verbena нужны целые файлы модели T5, mT5, FRED-T5, NLLB, M2M-100, BERT или RoBERTa.</translation>
    </message>
    <message>
        <source>Entry %1 has no triples, which a corpus requires; add one or remove the entry.</source>
        <translation>В записи %1 нет триплетов, а в корпусе они обязательны; добавьте триплет или удалите запись.</translation>
    </message>
    <message>
        <source>Entry %1 holds bytes that are not UTF-8 text; remove them.</source>
        <translation>В записи %1 есть байты, которые не являются текстом UTF-8; удалите их.</translation>
    </message>
    <message>
        <source>Entry %1 has a bar in the subject or predicate of &quot;%2&quot;, which only JSON can hold; remove the bar.</source>
        <translation>В записи %1 в субъекте или предикате триплета «%2» есть вертикальная черта, допустимая только в JSON; удалите её.</translation>
    </message>
    <message>
        <source>Entry %1 has the character %2, which XML cannot hold; remove it.</source>
        <translation>В записи %1 есть символ %2, недопустимый в XML; удалите его.</translation>
    </message>
    <message>
        <source>Only XML keeps this markup of the original files: %1.</source>
        <translation>Эту разметку исходных файлов сохраняет только XML: %1.</translation>
    </message>
    <message>
        <source>The official reader fails on an object that holds &quot; | &quot; (entries: %1, first: %2).</source>
        <translation>Официальная программа чтения не справляется с объектом, в котором есть &quot; | &quot; (записей: %1, первая: %2).</translation>
    </message>
    <message>
        <source>XML does not mark stale texts, so they look up to date (entries: %1, first: %2).</source>
        <translation>XML не отмечает устаревшие тексты, и они выглядят актуальными (записей: %1, первая: %2).</translation>
    </message>
    <message>
        <source>Other programs take rejected texts, and those of every layer, for references (entries: %1, first: %2); choose a layer to write its texts alone.</source>
        <translation>Другие программы сочтут эталонами и отклонённые тексты, и тексты всех слоёв (записей: %1, первая: %2); выберите слой, чтобы записать только его тексты.</translation>
    </message>
    <message>
        <source>Entry %1 has a line break in a triple, which a table cannot hold; remove it.</source>
        <translation>В триплете записи %1 есть перевод строки, недопустимый в таблице; удалите его.</translation>
    </message>
    <message>
        <source>A table leaves out the original triple sets (entries: %1, first: %2).</source>
        <translation>В таблицу не попадают исходные наборы триплетов (записей: %1, первая: %2).</translation>
    </message>
    <message>
        <source>A table leaves out the links (entries: %1, first: %2).</source>
        <translation>В таблицу не попадают связи (записей: %1, первая: %2).</translation>
    </message>
    <message>
        <source>A table leaves out the order that a merged file had of its own (entries: %1, first: %2).</source>
        <translation>В таблицу не попадает собственный порядок присоединённого файла (записей: %1, первая: %2).</translation>
    </message>
    <message>
        <source>A line break in a reference becomes a space (entries: %1, first: %2).</source>
        <translation>Перевод строки в эталоне становится пробелом (записей: %1, первая: %2).</translation>
    </message>
    <message>
        <source>The entries have no texts, so there are no references to write.</source>
        <translation>В записях нет текстов, поэтому эталонов для записи нет.</translation>
    </message>
    <message>
        <source>Entry %1 has more in the column %2 than the 32,767 characters that an XLSX cell holds; export CSV instead.</source>
        <translation>У записи %1 в столбце %2 больше 32 767 символов, которые вмещает ячейка XLSX; экспортируйте в CSV.</translation>
    </message>
    <message>
        <source>The corpus has more texts than an XLSX sheet has rows; export CSV instead.</source>
        <translation>Текстов в корпусе больше, чем строк на листе XLSX; экспортируйте в CSV.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1 Check that %2 has free space.</source>
        <translation>Не удаётся создать книгу: %1 Проверьте, есть ли свободное место в %2.</translation>
    </message>
    <message>
        <source>Only the original&apos;s name said that its entries are the %1 set; put &quot;%1&quot; into the export&apos;s name, or export standard XML.</source>
        <translation>То, что записи относятся к выборке %1, было видно только из имени исходного файла; включите «%1» в имя экспорта или экспортируйте стандартный XML.</translation>
    </message>
    <message>
        <source>Only the original&apos;s name said that its texts are in %1; keep &quot;%2&quot; in the export&apos;s name, or export standard XML.</source>
        <translation>То, что тексты на языке «%1», было видно только из имени исходного файла; оставьте «%2» в имени экспорта или экспортируйте стандартный XML.</translation>
    </message>
    <message>
        <source>What %1 has outside its entries is left out; export a folder to keep it.</source>
        <translation>Всё, что есть в %1 помимо записей, пропущено; чтобы сохранить это, экспортируйте папку.</translation>
    </message>
    <message>
        <source>An edited text of the entry %1 in %2 is written without the elements and comments that stood within it.</source>
        <translation>Изменённый текст записи %1 в %2 записан без элементов и комментариев, которые были внутри него.</translation>
    </message>
    <message>
        <source>A screenshot cannot be saved as %1. End the name in .png or .jpg.</source>
        <translation>Снимок нельзя сохранить как %1. Закончите имя на .png или .jpg.</translation>
    </message>
    <message>
        <source>There is no translation “%1”; give en, ru, or a .qm file that Qt Linguist has released.</source>
        <translation>Перевода «%1» нет; укажите en, ru или файл .qm, скомпилированный в Qt Linguist.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use verbena-cli here, or add --screenshot.</source>
        <translation>Нет дисплея, на котором можно открыть окно. Используйте здесь verbena-cli или добавьте --screenshot.</translation>
    </message>
    <message>
        <source>%1 See verbena --help.</source>
        <translation>%1 См. verbena --help.</translation>
    </message>
    <message>
        <source>Give either --sample or a corpus, not both.</source>
        <translation>Укажите либо --sample, либо корпус, но не то и другое.</translation>
    </message>
    <message>
        <source>There is no page named %1; choose one of %2.</source>
        <translation>Страницы %1 нет; выберите одну из: %2.</translation>
    </message>
    <message>
        <source>Quick: tiny model</source>
        <translation>Быстро: крошечная модель</translation>
    </message>
    <message>
        <source>A tiny model learns from your corpus alone, in any language, with no download.</source>
        <translation>Крошечная модель учится только на вашем корпусе, на любом языке, без скачивания.</translation>
    </message>
    <message>
        <source>Quick: t5-small</source>
        <translation>Быстро: t5-small</translation>
    </message>
    <message>
        <source>Ten minutes of training for t5-small, which gains the letters that it lacks.</source>
        <translation>Десять минут обучения t5-small, которая получает недостающие буквы.</translation>
    </message>
    <message>
        <source>Quick: t5-small with LoRA</source>
        <translation>Быстро: t5-small с LoRA</translation>
    </message>
    <message>
        <source>The same with a small adapter, which needs less memory and disk.</source>
        <translation>То же с небольшим адаптером, которому нужно меньше памяти и места на диске.</translation>
    </message>
    <message>
        <source>CUNI-Wue: baseline</source>
        <translation>CUNI-Wue: baseline</translation>
    </message>
    <message>
        <source>One mT5-base for each language, on the corpus&apos;s own training texts.</source>
        <translation>По одной mT5-base на язык, на собственных обучающих текстах корпуса.</translation>
    </message>
    <message>
        <source>CUNI-Wue: baseline + SaG</source>
        <translation>CUNI-Wue: baseline + SaG</translation>
    </message>
    <message>
        <source>The baseline model, made to write about one subject at a time.</source>
        <translation>Модель baseline, которая пишет об одном субъекте за раз.</translation>
    </message>
    <message>
        <source>CUNI-Wue: base-NLLB</source>
        <translation>CUNI-Wue: base-NLLB</translation>
    </message>
    <message>
        <source>Trains on the English texts, translated again by NLLB one sentence at a time.</source>
        <translation>Обучается на английских текстах, заново переведённых NLLB по одному предложению.</translation>
    </message>
    <message>
        <source>CUNI-Wue: base-NLLB + SaG</source>
        <translation>CUNI-Wue: base-NLLB + SaG</translation>
    </message>
    <message>
        <source>The base-NLLB model, made to write about one subject at a time.</source>
        <translation>Модель base-NLLB, которая пишет об одном субъекте за раз.</translation>
    </message>
    <message>
        <source>CUNI-Wue: base-DF</source>
        <translation>CUNI-Wue: base-DF</translation>
    </message>
    <message>
        <source>Leaves out the translations that are far shorter than their English source.</source>
        <translation>Исключает переводы, которые намного короче английского оригинала.</translation>
    </message>
    <message>
        <source>CUNI-Wue: base-DF + SaG</source>
        <translation>CUNI-Wue: base-DF + SaG</translation>
    </message>
    <message>
        <source>The base-DF model, made to write about one subject at a time.</source>
        <translation>Модель base-DF, которая пишет об одном субъекте за раз.</translation>
    </message>
    <message>
        <source>CUNI-Wue: MTL</source>
        <translation>CUNI-Wue: MTL</translation>
    </message>
    <message>
        <source>Also learns to translate from English, and to write English.</source>
        <translation>Учится ещё и переводить с английского, и писать по-английски.</translation>
    </message>
    <message>
        <source>CUNI-Wue: MTL + SaG</source>
        <translation>CUNI-Wue: MTL + SaG</translation>
    </message>
    <message>
        <source>The MTL model, made to write about one subject at a time.</source>
        <translation>Модель MTL, которая пишет об одном субъекте за раз.</translation>
    </message>
    <message>
        <source>CUNI-Wue: MLM</source>
        <translation>CUNI-Wue: MLM</translation>
    </message>
    <message>
        <source>One model for Maltese, Irish, Welsh and Russian together.</source>
        <translation>Одна модель сразу для мальтийского, ирландского, валлийского и русского.</translation>
    </message>
    <message>
        <source>CUNI-Wue: MLM + SaG</source>
        <translation>CUNI-Wue: MLM + SaG</translation>
    </message>
    <message>
        <source>The MLM model, made to write about one subject at a time.</source>
        <translation>Модель MLM, которая пишет об одном субъекте за раз.</translation>
    </message>
    <message>
        <source>CUNI-Wue: generate-and-translate</source>
        <translation>CUNI-Wue: генерация и перевод</translation>
    </message>
    <message>
        <source>Writes English, which NLLB then translates one sentence at a time.</source>
        <translation>Пишет по-английски, а затем NLLB переводит по одному предложению.</translation>
    </message>
    <message>
        <source>Interno: simple</source>
        <translation>Interno: простой</translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples alone.</source>
        <translation>FRED-T5 с LoRA читает только триплеты.</translation>
    </message>
    <message>
        <source>Interno: simple, translated</source>
        <translation>Interno: простой, с переводом</translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples alone, with Russian predicates.</source>
        <translation>FRED-T5 с LoRA читает только триплеты, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: with links</source>
        <translation>Interno: со связями</translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples and the names&apos; Russian links.</source>
        <translation>FRED-T5 с LoRA читает триплеты и русские соответствия имён.</translation>
    </message>
    <message>
        <source>Interno: with links, translated</source>
        <translation>Interno: со связями, с переводом</translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples and the names&apos; Russian links, with Russian predicates.</source>
        <translation>FRED-T5 с LoRA читает триплеты и русские соответствия имён, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: full</source>
        <translation>Interno: полный</translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples, links, category and size.</source>
        <translation>FRED-T5 с LoRA читает триплеты, связи, категорию и размер.</translation>
    </message>
    <message>
        <source>Interno: full, translated</source>
        <translation>Interno: полный, с переводом</translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples, links, category and size, with Russian predicates.</source>
        <translation>FRED-T5 с LoRA читает триплеты, связи, категорию и размер, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: simple, mT5-large</source>
        <translation>Interno: простой, mT5-large</translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples alone.</source>
        <translation>mT5-large с LoRA читает только триплеты.</translation>
    </message>
    <message>
        <source>Interno: simple, translated, mT5-large</source>
        <translation>Interno: простой, с переводом, mT5-large</translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples alone, with Russian predicates.</source>
        <translation>mT5-large с LoRA читает только триплеты, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: with links, mT5-large</source>
        <translation>Interno: со связями, mT5-large</translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples and the names&apos; Russian links.</source>
        <translation>mT5-large с LoRA читает триплеты и русские соответствия имён.</translation>
    </message>
    <message>
        <source>Interno: with links, translated, mT5-large</source>
        <translation>Interno: со связями, с переводом, mT5-large</translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples and the names&apos; Russian links, with Russian predicates.</source>
        <translation>mT5-large с LoRA читает триплеты и русские соответствия имён, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: full, mT5-large</source>
        <translation>Interno: полный, mT5-large</translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples, links, category and size.</source>
        <translation>mT5-large с LoRA читает триплеты, связи, категорию и размер.</translation>
    </message>
    <message>
        <source>Interno: full, translated, mT5-large</source>
        <translation>Interno: полный, с переводом, mT5-large</translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples, links, category and size, with Russian predicates.</source>
        <translation>mT5-large с LoRA читает триплеты, связи, категорию и размер, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: simple, mT5-xl</source>
        <translation>Interno: простой, mT5-xl</translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples alone.</source>
        <translation>mT5-xl с LoRA читает только триплеты.</translation>
    </message>
    <message>
        <source>Interno: simple, translated, mT5-xl</source>
        <translation>Interno: простой, с переводом, mT5-xl</translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples alone, with Russian predicates.</source>
        <translation>mT5-xl с LoRA читает только триплеты, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: with links, mT5-xl</source>
        <translation>Interno: со связями, mT5-xl</translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples and the names&apos; Russian links.</source>
        <translation>mT5-xl с LoRA читает триплеты и русские соответствия имён.</translation>
    </message>
    <message>
        <source>Interno: with links, translated, mT5-xl</source>
        <translation>Interno: со связями, с переводом, mT5-xl</translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples and the names&apos; Russian links, with Russian predicates.</source>
        <translation>mT5-xl с LoRA читает триплеты и русские соответствия имён, с русскими предикатами.</translation>
    </message>
    <message>
        <source>Interno: full, mT5-xl</source>
        <translation>Interno: полный, mT5-xl</translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples, links, category and size.</source>
        <translation>mT5-xl с LoRA читает триплеты, связи, категорию и размер.</translation>
    </message>
    <message>
        <source>Interno: full, translated, mT5-xl</source>
        <translation>Interno: полный, с переводом, mT5-xl</translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples, links, category and size, with Russian predicates.</source>
        <translation>mT5-xl с LoRA читает триплеты, связи, категорию и размер, с русскими предикатами.</translation>
    </message>
    <message>
        <source>These entries have no stars, notes or tags.</source>
        <translation>У этих записей нет звёздочек, заметок и меток.</translation>
    </message>
    <message>
        <source>no category</source>
        <translation>без категории</translation>
    </message>
    <message>
        <source>single triple</source>
        <translation>один триплет</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>цепочка</translation>
    </message>
    <message>
        <source>sibling</source>
        <translation>веер</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>смешанная</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>знакомые</translation>
    </message>
    <message>
        <source>unseen-entities</source>
        <translation>новые сущности</translation>
    </message>
    <message>
        <source>unseen-category</source>
        <translation>новая категория</translation>
    </message>
    <message>
        <source>split</source>
        <translation>разбиваются</translation>
    </message>
    <message>
        <source>left whole</source>
        <translation>остаются целыми</translation>
    </message>
    <message>
        <source>A picture cannot be saved as %1. End the name in .png, .svg or .pdf.</source>
        <translation>Рисунок нельзя сохранить как %1. Закончите имя на .png, .svg или .pdf.</translation>
    </message>
    <message>
        <source>Import outputs</source>
        <translation>Импорт выдачи</translation>
    </message>
    <message>
        <source>Change category or subset</source>
        <translation>Смена категории или выборки</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Добавление связи</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Удаление связи</translation>
    </message>
    <message>
        <source>Edit link</source>
        <translation>Правка связи</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Добавление текста</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>Правка текста</translation>
    </message>
    <message>
        <source>Remove text</source>
        <translation>Удаление текста</translation>
    </message>
    <message>
        <source>Accept text</source>
        <translation>Принятие текста</translation>
    </message>
    <message>
        <source>Confirm text</source>
        <translation>Подтверждение текста</translation>
    </message>
    <message>
        <source>Edit triples</source>
        <translation>Правка триплетов</translation>
    </message>
    <message>
        <source>Add triple</source>
        <translation>Добавление триплета</translation>
    </message>
    <message>
        <source>Remove triple</source>
        <translation>Удаление триплета</translation>
    </message>
    <message>
        <source>Move triple</source>
        <translation>Перемещение триплета</translation>
    </message>
    <message>
        <source>Paste triples</source>
        <translation>Вставка триплетов</translation>
    </message>
    <message>
        <source>Edit triple</source>
        <translation>Правка триплета</translation>
    </message>
    <message>
        <source>This prompt needs a dictionary; fill it on the Dictionary tab.</source>
        <translation>Этому промпту нужен словарь; заполните его на вкладке «Словарь».</translation>
    </message>
    <message>
        <source>Edit dictionary</source>
        <translation>Правка словаря</translation>
    </message>
    <message>
        <source>Paste translations</source>
        <translation>Вставка переводов</translation>
    </message>
    <message>
        <source>Import dictionary</source>
        <translation>Импорт словаря</translation>
    </message>
    <message>
        <source>Fill dictionary</source>
        <translation>Заполнение словаря</translation>
    </message>
    <message>
        <source>Accept translations</source>
        <translation>Принятие переводов</translation>
    </message>
    <message>
        <source>Clear translations</source>
        <translation>Очистка переводов</translation>
    </message>
    <message>
        <source>Duplicate prompt</source>
        <translation>Дублирование промпта</translation>
    </message>
    <message>
        <source>Edit prompt</source>
        <translation>Правка промпта</translation>
    </message>
    <message>
        <source>Rename prompt</source>
        <translation>Переименование промпта</translation>
    </message>
    <message>
        <source>Delete prompt</source>
        <translation>Удаление промпта</translation>
    </message>
    <message>
        <source>There is already a place “%1”; choose another name.</source>
        <translation>Площадка «%1» уже есть; выберите другое название.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Ввод текста</translation>
    </message>
    <message>
        <source>%1 already exists, so nothing was dealt; choose another folder.</source>
        <translation>%1 уже существует, поэтому ничего не роздано; выберите другую папку.</translation>
    </message>
    <message>
        <source>%1 already exists; export elsewhere, or tick “Replace files that are there already”.</source>
        <translation>%1 уже существует; экспортируйте в другое место или отметьте «Заменять существующие файлы».</translation>
    </message>
    <message>
        <source>%1 is too long to explain; cut it to %2 characters.</source>
        <translation>%1: текст слишком длинен для разбора; сократите его до %2 символов.</translation>
    </message>
    <message>
        <source>There are too many references to explain; keep at most %1.</source>
        <translation>Для разбора слишком много эталонов; оставьте не больше %1.</translation>
    </message>
    <message>
        <source>Only BLEU, chrF++, TER and METEOR can be explained.</source>
        <translation>Разобрать можно только BLEU, chrF++, TER и METEOR.</translation>
    </message>
    <message>
        <source>There is no reference to score the output against; give one (--ref).</source>
        <translation>Нет эталона, с которым можно сравнить выдачу; укажите его (--ref).</translation>
    </message>
    <message>
        <source>In order, at most %1</source>
        <translation>По порядку, не больше %1</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>By subject, at most %1</source>
        <translation>По субъектам, не больше %1</translation>
    </message>
    <message>
        <source>By subject</source>
        <translation>По субъектам</translation>
    </message>
    <message>
        <source>Guided, at most %1</source>
        <translation>По фактам, не больше %1</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>По фактам</translation>
    </message>
    <message>
        <source>Triple by triple</source>
        <translation>По триплетам</translation>
    </message>
    <message>
        <source>Scoring the splits</source>
        <translation>Подсчёт баллов для разбиений</translation>
    </message>
    <message>
        <source>“%1” changes none of the scored entries; choose another split, or a lower limit.</source>
        <translation>«%1» не меняет ни одной из оцениваемых записей; выберите другое разбиение или меньший предел.</translation>
    </message>
    <message>
        <source>Scores on %1</source>
        <translation>Баллы: %1</translation>
    </message>
    <message>
        <source>The texts are those of %1.</source>
        <translation>Это тексты %1.</translation>
    </message>
    <message>
        <source>Split less whole, on the entries that the split changes</source>
        <translation>По частям минус целиком, на записях, которые разбиение меняет</translation>
    </message>
    <message>
        <source>± is half of the difference&apos;s 95% bootstrap interval. * is significant (p &lt; 0.05, %1).</source>
        <translation>± — половина 95%-го бутстреп-интервала разности. * — значимо (p &lt; 0,05, %1).</translation>
    </message>
    <message>
        <source>Parts of %1</source>
        <translation>Части: %1</translation>
    </message>
    <message>
        <source>Set parts</source>
        <translation>Задание частей</translation>
    </message>
    <message>
        <source>Clear parts</source>
        <translation>Сброс частей</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no parts; give the triples&apos; numbers, with commas between those of a part and slashes between parts, as in 1,3/2/4-6.</source>
        <translation>«%1» не задаёт частей; укажите номера триплетов, внутри части через запятую, а части через косую черту, например 1,3/2/4-6.</translation>
    </message>
    <message>
        <source>The parts %1 do not fit entry %2; name each of its triples once, from 1 to %3.</source>
        <translation>Части %1 не подходят к записи %2; назовите каждый её триплет один раз, от 1 до %3.</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>Балл %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Выдача</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>Эталон %1</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>без изменений</translation>
    </message>
    <message>
        <source>match</source>
        <translation>совпадение</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>нет совпадения</translation>
    </message>
    <message>
        <source>repeated too often</source>
        <translation>повторяется слишком часто</translation>
    </message>
    <message>
        <source>same stem</source>
        <translation>та же основа</translation>
    </message>
    <message>
        <source>synonym</source>
        <translation>синоним</translation>
    </message>
    <message>
        <source>paraphrase</source>
        <translation>парафраза</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>переставлено</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>заменено</translation>
    </message>
    <message>
        <source>inserted</source>
        <translation>вставлено</translation>
    </message>
    <message>
        <source>Each word has a weight. In English, a function word such as &quot;the&quot; weighs a third of another; in other languages all weigh the same.</source>
        <translation>У каждого слова есть вес. В английском служебное слово вроде «the» весит втрое меньше остальных; в других языках все слова весят одинаково.</translation>
    </message>
    <message>
        <source>An exact match earns its word&apos;s whole weight, and a stem, synonym or paraphrase a part of it. Words with the same number match each other.</source>
        <translation>Точное совпадение приносит весь вес слова, а основа, синоним или парафраза — его часть. Слова с одним номером сопоставлены друг другу.</translation>
    </message>
    <message>
        <source>Matched in the output</source>
        <translation>Совпало в выдаче</translation>
    </message>
    <message>
        <source>The whole output</source>
        <translation>Вся выдача</translation>
    </message>
    <message>
        <source>The share of the output&apos;s weight that is matched.</source>
        <translation>Совпавшая доля веса выдачи.</translation>
    </message>
    <message>
        <source>Matched in the reference</source>
        <translation>Совпало в эталоне</translation>
    </message>
    <message>
        <source>The whole reference</source>
        <translation>Весь эталон</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Полнота</translation>
    </message>
    <message>
        <source>The share of the reference&apos;s weight that is matched.</source>
        <translation>Совпавшая доля веса эталона.</translation>
    </message>
    <message>
        <source>Weighted mean</source>
        <translation>Взвешенное среднее</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall, in which recall weighs more.</source>
        <translation>Гармоническое среднее точности и полноты, в котором полнота весит больше.</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Отрезки</translation>
    </message>
    <message>
        <source>The runs of matches that are unbroken and in the same order in both texts. One that covers both texts counts as 0.</source>
        <translation>Цепочки совпадений, идущих подряд и в одном порядке в обоих текстах. Отрезок, покрывающий оба текста целиком, считается за 0.</translation>
    </message>
    <message>
        <source>Penalty for word order</source>
        <translation>Штраф за порядок слов</translation>
    </message>
    <message>
        <source>It grows with the chunks for each matched word.</source>
        <translation>Растёт с числом отрезков на каждое совпавшее слово.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Совпадений нет.</translation>
    </message>
    <message>
        <source>The mean less the penalty, against the best reference.</source>
        <translation>Среднее за вычетом штрафа, по лучшему эталону.</translation>
    </message>
    <message>
        <source>Single words</source>
        <translation>Отдельные слова</translation>
    </message>
    <message numerus="yes">
        <source>Runs of %1 words</source>
        <translation>
            <numerusform>Цепочки из %1 слова</numerusform>
            <numerusform>Цепочки из %1 слов</numerusform>
            <numerusform>Цепочки из %1 слов</numerusform>
        </translation>
    </message>
    <message>
        <source>Single characters</source>
        <translation>Отдельные символы</translation>
    </message>
    <message numerus="yes">
        <source>Runs of %1 characters</source>
        <translation>
            <numerusform>Цепочки из %1 символа</numerusform>
            <numerusform>Цепочки из %1 символов</numerusform>
            <numerusform>Цепочки из %1 символов</numerusform>
        </translation>
    </message>
    <message>
        <source>Precision: the share of the output&apos;s that a reference has too. Each counts at most as often as one reference has it.</source>
        <translation>Точность: доля цепочек выдачи, которые есть и в эталоне. Каждая засчитывается не чаще, чем встречается в одном эталоне.</translation>
    </message>
    <message>
        <source>None matches, which would make the whole score 0. So the first such length is credited with half a match, and the next with a quarter.</source>
        <translation>Совпадений нет, а это обнулило бы весь балл. Поэтому первой такой длине засчитывают половину совпадения, а следующей — четверть.</translation>
    </message>
    <message>
        <source>Brevity penalty</source>
        <translation>Штраф за краткость</translation>
    </message>
    <message>
        <source>A short output could be precise by saying little. This one is shorter than the reference that is nearest in length, so its score is cut.</source>
        <translation>Короткая выдача могла бы быть точной просто потому, что мало говорит. Эта короче ближайшего по длине эталона, поэтому её балл снижен.</translation>
    </message>
    <message>
        <source>The output is as long as the reference that is nearest in length, or longer, so its score is not cut.</source>
        <translation>Выдача не короче ближайшего по длине эталона, поэтому её балл не снижается.</translation>
    </message>
    <message>
        <source>The F-score, in which recall weighs more than precision: 5 × those in both ÷ (4 × those in the reference + those in the output). Spaces are ignored.</source>
        <translation>F-мера, в которой полнота весит больше точности: 5 × общие ÷ (4 × в эталоне + в выдаче). Пробелы не учитываются.</translation>
    </message>
    <message>
        <source>A text is too short to have any, which this profile counts as 0.</source>
        <translation>Один из текстов слишком короток для таких цепочек, и этот профиль засчитывает 0.</translation>
    </message>
    <message>
        <source>The mean of the eight F-scores, against the best reference.</source>
        <translation>Среднее восьми F-мер, по лучшему эталону.</translation>
    </message>
    <message>
        <source>%1: precision</source>
        <translation>%1: точность</translation>
    </message>
    <message>
        <source>The share of the output&apos;s that the reference has too.</source>
        <translation>Доля цепочек выдачи, которые есть и в эталоне.</translation>
    </message>
    <message>
        <source>%1: recall</source>
        <translation>%1: полнота</translation>
    </message>
    <message>
        <source>The share of the reference&apos;s that the output has too.</source>
        <translation>Доля цепочек эталона, которые есть и в выдаче.</translation>
    </message>
    <message>
        <source>The mean over the lengths that both texts are long enough for.</source>
        <translation>Среднее по тем длинам, для которых оба текста достаточно длинны.</translation>
    </message>
    <message>
        <source>Mean precision</source>
        <translation>Средняя точность</translation>
    </message>
    <message>
        <source>Mean recall</source>
        <translation>Средняя полнота</translation>
    </message>
    <message>
        <source>The F-score of the means, in which recall weighs more, against the best reference.</source>
        <translation>F-мера этих средних, в которой полнота весит больше, по лучшему эталону.</translation>
    </message>
    <message>
        <source>The geometric mean of the precisions, which one low precision pulls far down.</source>
        <translation>Геометрическое среднее точностей: одна низкая точность сильно тянет его вниз.</translation>
    </message>
    <message>
        <source>A test set&apos;s BLEU comes from the summed counts of its texts, so it is not the mean of their scores.</source>
        <translation>BLEU тестовой выборки считается по суммарным счётчикам её текстов, а не как среднее их баллов.</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>После перестановки %1</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Правки</translation>
    </message>
    <message>
        <source>Reference length</source>
        <translation>Длина эталона</translation>
    </message>
    <message>
        <source>The words of the reference that gives the lowest rate. Punctuation marks are words, and case matters.</source>
        <translation>Число слов в эталоне, который даёт наименьшую долю правок. Знаки препинания считаются словами, регистр важен.</translation>
    </message>
    <message>
        <source>The mean number of words in all references. Words are cut at spaces, and case is ignored.</source>
        <translation>Среднее число слов по всем эталонам. Слова делятся по пробелам, регистр не важен.</translation>
    </message>
    <message>
        <source>Phrases moved</source>
        <translation>Переставлено фраз</translation>
    </message>
    <message>
        <source>Moving a phrase is one edit, however long it is and however far it goes. The move that saves the most other edits is made first.</source>
        <translation>Перестановка фразы — одна правка, какой бы длинной ни была фраза и как бы далеко она ни ушла. Первой делается перестановка, которая экономит больше всего других правок.</translation>
    </message>
    <message>
        <source>Words replaced</source>
        <translation>Заменено слов</translation>
    </message>
    <message>
        <source>A word with another ending costs as much as a wrong word.</source>
        <translation>Слово с другим окончанием стоит столько же, сколько неверное слово.</translation>
    </message>
    <message>
        <source>Words removed</source>
        <translation>Удалено слов</translation>
    </message>
    <message>
        <source>The output&apos;s words that the reference has no place for.</source>
        <translation>Слова выдачи, которым нет места в эталоне.</translation>
    </message>
    <message>
        <source>Words inserted</source>
        <translation>Вставлено слов</translation>
    </message>
    <message>
        <source>The reference&apos;s words that the output lacks.</source>
        <translation>Слова эталона, которых нет в выдаче.</translation>
    </message>
    <message>
        <source>The edits for every 100 words of the reference. Lower is better.</source>
        <translation>Число правок на каждые 100 слов эталона. Чем ниже, тем лучше.</translation>
    </message>
    <message>
        <source>In a test set where another entry has more references, the challenge&apos;s TER stops at 100</source>
        <translation>Если в тестовой выборке у другой записи больше эталонов, TER соревнования не превышает 100</translation>
    </message>
    <message>
        <source>The model has no token %1; its last is %2.</source>
        <translation>У модели нет токена %1; последний — %2.</translation>
    </message>
    <message>
        <source>Cleared the parts</source>
        <translation>Части сброшены</translation>
    </message>
    <message>
        <source>Set the parts to %1</source>
        <translation>Заданы части %1</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Размер батча</translation>
    </message>
    <message>
        <source>The worker is gone: it was killed, crashed or ran out of memory; try again.</source>
        <translation>Рабочего процесса больше нет: его завершили, он упал или ему не хватило памяти; попробуйте снова.</translation>
    </message>
    <message>
        <source>the runtime for models has not been fetched</source>
        <translation>среда выполнения для моделей не скачана</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Оставлен</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Отброшен</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Probability, %</source>
        <translation>Вероятность, %</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Судьба</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Attention, %</source>
        <translation>Внимание, %</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>Triple %1</source>
        <translation>Триплет %1</translation>
    </message>
    <message>
        <source>Rest of the prompt</source>
        <translation>Остальной промпт</translation>
    </message>
    <message>
        <source>There are no triples to say; add one.</source>
        <translation>Нет триплетов, которые нужно выразить; добавьте хотя бы один.</translation>
    </message>
    <message>
        <source>%1 writes English, which its recipe then translates; this is the English.</source>
        <translation>%1 пишет по-английски, а рецепт затем переводит; здесь показан английский текст.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; has no tokens to force; choose a model.</source>
        <translation>У базовой системы «%1» нет токенов, которые можно навязать; выберите модель.</translation>
    </message>
    <message>
        <source>All probes</source>
        <translation>Все пробы</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Пробы</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Followed, %</source>
        <translation>Следует, %</translation>
    </message>
    <message>
        <source>The share is of the tested probes, and the fact check judges them.</source>
        <translation>Доля считается от показательных проб, а судит их проверка фактов.</translation>
    </message>
    <message>
        <source>Probed entries</source>
        <translation>Записи с пробами</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Text before</source>
        <translation>Текст до</translation>
    </message>
    <message>
        <source>Text after</source>
        <translation>Текст после</translation>
    </message>
    <message>
        <source>Probes change triples, and ready-made prompts have none; name a corpus.</source>
        <translation>Пробы меняют триплеты, а в готовых промптах их нет; укажите корпус.</translation>
    </message>
    <message>
        <source>The model cannot write “%1”; begin the text with other words.</source>
        <translation>Модель не может написать «%1»; начните текст с других слов.</translation>
    </message>
    <message>
        <source>This model is tiny, so its size may be the cause where a text does not follow its triples; a pretrained model copies new names and numbers far better.</source>
        <translation>Эта модель крошечная, поэтому текст может не следовать за триплетами из-за её размера; предобученная модель копирует новые имена и числа гораздо лучше.</translation>
    </message>
    <message>
        <source>Copying the run %1</source>
        <translation>Копирование запуска %1</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked; try again.</source>
        <translation>Не удаётся распаковать %1; попробуйте снова.</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>Распаковка %1</translation>
    </message>
    <message>
        <source>%1 is not a package index; check its address.</source>
        <translation>%1 — не индекс пакетов; проверьте адрес.</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2); check the network, or name a mirror (--from).</source>
        <translation>Не удаётся связаться с %1 (%2); проверьте сеть или укажите зеркало (--from).</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2; check the address, or name another mirror (--from).</source>
        <translation>Сервер %1 ответил кодом HTTP %2; проверьте адрес или укажите другое зеркало (--from).</translation>
    </message>
    <message>
        <source>%1 does not offer %2; name another mirror (--from).</source>
        <translation>На %1 нет %2; укажите другое зеркало (--from).</translation>
    </message>
    <message>
        <source>There is no %1 in %2; put it there, or give the address of a package index.</source>
        <translation>В %2 нет %1; положите файл туда или укажите адрес индекса пакетов.</translation>
    </message>
    <message>
        <source>There is no lesson or file named %1; name a Markdown file or one of these lessons: %2.</source>
        <translation>Нет ни урока, ни файла с именем %1; укажите файл Markdown или один из уроков: %2.</translation>
    </message>
    <message>
        <source>%1 is too long for a lesson, which has at most %2 bytes.</source>
        <translation>Файл %1 слишком велик: урок занимает не больше %2 Б.</translation>
    </message>
    <message>
        <source>%1 is no built-in lesson; choose from %2.</source>
        <translation>%1 — не встроенный урок; выберите из: %2.</translation>
    </message>
    <message>
        <source>A lesson changes only its own copy of the sample, and not %1.</source>
        <translation>Урок меняет только свою копию примера, но не %1.</translation>
    </message>
    <message>
        <source>Prepare the lesson&apos;s step</source>
        <translation>Подготовка шага урока</translation>
    </message>
    <message>
        <source>The training ended before the model had learnt anything.</source>
        <translation>Обучение закончилось раньше, чем модель чему-то научилась.</translation>
    </message>
    <message>
        <source>Writing the parts</source>
        <translation>Генерация частей</translation>
    </message>
    <message>
        <source>The entry has no triples to say; add some on the Corpus page.</source>
        <translation>В записи нет триплетов; добавьте их на странице «Корпус».</translation>
    </message>
    <message>
        <source>LibTorch&apos;s CUDA libraries do not load (%1); verbena-cli runtime fetch --for gpu installs them, and so does ./bootstrap build in a checkout</source>
        <translation>библиотеки CUDA для LibTorch не загружаются (%1); их устанавливает verbena-cli runtime fetch --for gpu, а в исходниках — ./bootstrap build</translation>
    </message>
    <message>
        <source>@%1 takes a whole number from %2 to %3.</source>
        <translation>Для @%1 нужно целое число от %2 до %3.</translation>
    </message>
    <message>
        <source>@%1 takes a number from %2 to %3.</source>
        <translation>Для @%1 нужно число от %2 до %3.</translation>
    </message>
    <message>
        <source>a triple has three parts; write it as subject | predicate | object.</source>
        <translation>у триплета три части; пишите так: субъект | предикат | объект.</translation>
    </message>
    <message>
        <source>a step has at most %1 triples.</source>
        <translation>триплетов на шаге может быть не больше %1.</translation>
    </message>
    <message>
        <source>@template takes a template that needs no dictionary, on the same line.</source>
        <translation>для @template нужен шаблон без словаря, в той же строке.</translation>
    </message>
    <message>
        <source>@%1 stands alone, and &quot;@%1 none&quot; takes it back.</source>
        <translation>@%1 пишется без аргументов, а &quot;@%1 none&quot; отменяет его.</translation>
    </message>
    <message>
        <source>in this step, entry %1 has no text in %2; choose another with @entry.</source>
        <translation>на этом шаге у записи %1 нет текста на языке «%2»; выберите другую через @entry.</translation>
    </message>
    <message>
        <source>a lesson has one title; start a step with two signs, as in &quot;## %1&quot;.</source>
        <translation>у урока один заголовок; шаг начинайте с двух знаков, как в &quot;## %1&quot;.</translation>
    </message>
    <message>
        <source>a lesson has at most %1 steps; make two of this one.</source>
        <translation>шагов в уроке может быть не больше %1; разделите его на два.</translation>
    </message>
    <message>
        <source>an instruction belongs to a step; put a line such as &quot;## First step&quot; above it.</source>
        <translation>инструкция относится к шагу; поставьте над ней строку вроде &quot;## Первый шаг&quot;.</translation>
    </message>
    <message>
        <source>a lesson shows no pictures, only Verbena&apos;s own pages; remove this one.</source>
        <translation>урок показывает не картинки, а только страницы самой Verbena; уберите эту картинку.</translation>
    </message>
    <message>
        <source>a value that starts with {{ must end with }} on the same line.</source>
        <translation>значение, открытое знаками {{, нужно закрыть знаками }} в той же строке.</translation>
    </message>
    <message>
        <source>a step quotes at most %1 values; make two of this one.</source>
        <translation>значений на шаге может быть не больше %1; разделите его на два.</translation>
    </message>
    <message>
        <source>this block of code never ends; close it with a line of three backticks.</source>
        <translation>этот блок кода не закончен; закройте его строкой из трёх обратных апострофов.</translation>
    </message>
    <message>
        <source>this note never ends; close it with --&gt;.</source>
        <translation>это примечание не закончено; закройте его знаками --&gt;.</translation>
    </message>
    <message>
        <source>the lesson has no title; start it with a line such as &quot;# My lesson&quot;.</source>
        <translation>у урока нет заголовка; начните его со строки вроде &quot;# Мой урок&quot;.</translation>
    </message>
    <message>
        <source>the lesson has no steps; start each with a line such as &quot;## First step&quot;.</source>
        <translation>в уроке нет шагов; начинайте каждый со строки вроде &quot;## Первый шаг&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here; write one of these: %2.</source>
        <translation>«%1» здесь ничего не значит; напишите одно из: %2.</translation>
    </message>
    <message>
        <source>{{%1}} stands alone; remove &quot;%2&quot;.</source>
        <translation>{{%1}} пишется без аргументов; уберите «%2».</translation>
    </message>
    <message>
        <source>this value needs &quot;%1&quot;, in this step or an earlier one.</source>
        <translation>этому значению нужна инструкция &quot;%1&quot; на этом или более раннем шаге.</translation>
    </message>
    <message>
        <source>the model writes another language than this step&apos;s; add &quot;@language %1&quot;.</source>
        <translation>модель пишет не на языке этого шага; добавьте &quot;@language %1&quot;.</translation>
    </message>
    <message>
        <source>systems write only the test entries; choose one from %1 to %2 with @entry.</source>
        <translation>системы пишут только тестовые записи; выберите через @entry запись от %1 до %2.</translation>
    </message>
    <message>
        <source>the references do not fit triples of your own; choose an entry with @entry.</source>
        <translation>эталоны не подходят к вашим собственным триплетам; выберите запись через @entry.</translation>
    </message>
    <message>
        <source>%1 needs %2 MB, but the disk of %3 has %4 MB free; make room there, or set %5 to a folder on another disk.</source>
        <translation>Для %1 нужно %2 МБ, а на диске с %3 свободно %4 МБ; освободите там место или укажите в %5 папку на другом диске.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2; make room there, or set %3 to a folder on another disk.</source>
        <translation>Не удаётся записать %1: %2; освободите там место или укажите в %3 папку на другом диске.</translation>
    </message>
    <message>
        <source>The prompt has %1 tokens, and for a look inside the limit is %2; use fewer triples.</source>
        <translation>Токенов в промпте: %1, а чтобы заглянуть внутрь, нужно не больше %2; возьмите меньше триплетов.</translation>
    </message>
    <message>
        <source>The libraries of %1 cannot be listed: %2</source>
        <translation>Не удаётся перечислить библиотеки %1: %2</translation>
    </message>
    <message>
        <source>Copying the programs</source>
        <translation>Копирование программ</translation>
    </message>
    <message>
        <source>This Verbena was built without its window, which students need; export the pack from a whole installation.</source>
        <translation>Эта Verbena собрана без окна, а оно нужно студентам; экспортируйте комплект из полной установки.</translation>
    </message>
    <message>
        <source>Cannot open a line to another program: %1.</source>
        <translation>Не удаётся открыть канал к другой программе: %1.</translation>
    </message>
    <message>
        <source>Another triple names “%1” too, so the fact check cannot tell whether it has gone.</source>
        <translation>«%1» есть и в другом триплете, поэтому проверка фактов не может сказать, исчезло ли оно.</translation>
    </message>
    <message>
        <source>The first text did not say “%1” either.</source>
        <translation>«%1» не было и в первом тексте.</translation>
    </message>
    <message>
        <source>The text still says “%1”.</source>
        <translation>В тексте по-прежнему есть «%1».</translation>
    </message>
    <message>
        <source>The text now says “%1”.</source>
        <translation>Теперь в тексте есть «%1».</translation>
    </message>
    <message>
        <source>The text says neither “%1” nor “%2”.</source>
        <translation>В тексте нет ни «%1», ни «%2».</translation>
    </message>
    <message>
        <source>The text no longer says “%1”.</source>
        <translation>В тексте больше нет «%1».</translation>
    </message>
    <message>
        <source>The text now leaves out “%1”.</source>
        <translation>Теперь в тексте пропущено «%1».</translation>
    </message>
    <message>
        <source>The first text said none of the facts.</source>
        <translation>В первом тексте не было ни одного из фактов.</translation>
    </message>
    <message>
        <source>The text keeps its facts, in another order.</source>
        <translation>Факты в тексте те же, но в другом порядке.</translation>
    </message>
    <message>
        <source>The text keeps its facts, in other words.</source>
        <translation>Факты в тексте те же, но другими словами.</translation>
    </message>
    <message>
        <source>The text is the same.</source>
        <translation>Текст не изменился.</translation>
    </message>
    <message>
        <source>“%1” is dropped.</source>
        <translation>Убрано: «%1».</translation>
    </message>
    <message>
        <source>“%1” comes last.</source>
        <translation>«%1» идёт последним.</translation>
    </message>
    <message>
        <source>“%1” comes first.</source>
        <translation>«%1» идёт первым.</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”.</source>
        <translation>«%1» заменено на «%2».</translation>
    </message>
    <message>
        <source>The triples are not in UTF-8.</source>
        <translation>Триплеты не в UTF-8.</translation>
    </message>
    <message>
        <source>Models need a runtime that is not on this computer yet; fetch it once, under Run in the window or with verbena-cli runtime fetch.</source>
        <translation>Моделям нужна среда выполнения, которой на этом компьютере ещё нет; скачайте её один раз через меню «Запуск» или командой verbena-cli runtime fetch.</translation>
    </message>
    <message>
        <source>%1 names %2, which holds no LibTorch; correct it, or unset it.</source>
        <translation>%1 указывает на %2, где нет LibTorch; исправьте или уберите эту переменную.</translation>
    </message>
    <message>
        <source>--step takes a number from 1, and goes with --lesson.</source>
        <translation>Для --step нужно число от 1, и он идёт вместе с --lesson.</translation>
    </message>
    <message>
        <source>A lesson chooses its own corpus, page and language; give --lesson without them.</source>
        <translation>Урок сам выбирает корпус, страницу и язык; указывайте --lesson без них.</translation>
    </message>
    <message>
        <source>The window lacks the control %1, which this step needs.</source>
        <translation>В окне нет элемента %1, который нужен этому шагу.</translation>
    </message>
    <message>
        <source>The lesson&apos;s copy of the sample could not be prepared for this step.</source>
        <translation>Не удалось подготовить к этому шагу копию примера для урока.</translation>
    </message>
    <message>
        <source>%1 ends with step %2, so it has no step %3.</source>
        <translation>%1 кончается шагом %2, так что шага %3 нет.</translation>
    </message>
    <message>
        <source>There is nothing to draw, so no picture was saved.</source>
        <translation>Рисовать нечего, поэтому изображение не сохранено.</translation>
    </message>
</context>
<context>
    <name>verbena::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Запуск</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Open a project first</source>
        <translation>Сначала откройте проект</translation>
    </message>
</context>
<context>
    <name>verbena::AttentionGrid</name>
    <message>
        <source>the rest of the prompt</source>
        <translation>остальной промпт</translation>
    </message>
    <message>
        <source>Each word&apos;s attention, in percent. Its strongest triple is in bold.</source>
        <translation>Внимание каждого слова в процентах. Самый сильный триплет выделен жирным.</translation>
    </message>
    <message>
        <source>While it wrote “%1”, the model looked at:</source>
        <translation>Когда модель писала «%1», она смотрела на:</translation>
    </message>
</context>
<context>
    <name>verbena::AttentionView</name>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Attention from each word to the triples</source>
        <translation>Внимание каждого слова к триплетам</translation>
    </message>
    <message>
        <source>Attention to the prompt&apos;s tokens</source>
        <translation>Внимание к токенам промпта</translation>
    </message>
    <message>
        <source>The model writes through several layers, and each looks at the prompt in its own way. Attention shows where it looked, which is not always why it wrote.</source>
        <translation>Модель пишет через несколько слоёв, и каждый смотрит на промпт по-своему. Внимание показывает, куда она смотрела, но не всегда — почему так написала.</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Все слои</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>The model wrote no word.</source>
        <translation>Модель не написала ни слова.</translation>
    </message>
    <message>
        <source>the rest of the prompt</source>
        <translation>остальной промпт</translation>
    </message>
    <message>
        <source>“%1” gets %2 of the attention. It belongs to: %3</source>
        <translation>«%1» получает %2 внимания. Относится к: %3</translation>
    </message>
    <message>
        <source>The prompt, as the model looked at it to write “%1”. Click another word above.</source>
        <translation>Промпт, каким модель видела его, когда писала «%1». Щёлкните выше по другому слову.</translation>
    </message>
</context>
<context>
    <name>verbena::BackupDialog</name>
    <message>
        <source>On request</source>
        <translation>По запросу</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Перед обновлением</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Ежедневная</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Повод</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>There are no backups yet. Each day&apos;s first edit makes one.</source>
        <translation>Резервных копий пока нет. Копия создаётся при первой за день правке.</translation>
    </message>
    <message>
        <source>Entries, prompts and systems become what they were then. Undo takes that back.</source>
        <translation>Записи, промпты и системы станут такими, какими были тогда. Это можно отменить.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановление из резервной копии</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Восстановление из резервной копии</translation>
    </message>
    <message>
        <source>Restored the backup of %1. Undo takes that back.</source>
        <translation>Восстановлена копия от %1. Это можно отменить.</translation>
    </message>
    <message>
        <source>Making a backup</source>
        <translation>Создание резервной копии</translation>
    </message>
    <message>
        <source>The backup is %1.</source>
        <translation>Резервная копия: %1.</translation>
    </message>
</context>
<context>
    <name>verbena::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ещё %1</translation>
    </message>
</context>
<context>
    <name>verbena::BatchesView</name>
    <message>
        <source>Batches</source>
        <translation>Пакеты</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Согласие</translation>
    </message>
    <message>
        <source>Agreement where batches overlap</source>
        <translation>Согласие там, где пакеты перекрываются</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>Show its entries</source>
        <translation>Показать записи</translation>
    </message>
    <message>
        <source>Write it again…</source>
        <translation>Записать заново…</translation>
    </message>
    <message>
        <source>Close the batch</source>
        <translation>Закрыть пакет</translation>
    </message>
    <message>
        <source>Export the tables…</source>
        <translation>Экспорт таблиц…</translation>
    </message>
    <message>
        <source>Writes the batch as it is now, for Verbena or another tool. A holder who opens it gets the others&apos; corrections and terms, and keeps their own.</source>
        <translation>Записывает пакет в нынешнем виде, для Verbena или другой программы. Открыв его, исполнитель получит чужие исправления и термины и сохранит свои.</translation>
    </message>
    <message>
        <source>What is left of a closed batch can be dealt again. Its file can still be merged.</source>
        <translation>Остаток закрытого пакета можно раздать снова. Его файл по-прежнему можно объединить с проектом.</translation>
    </message>
    <message>
        <source>Deal each colleague a file of texts to correct or rate, and merge what they send back.</source>
        <translation>Раздайте коллегам по файлу с текстами для вычитки или оценки и объедините то, что они вернут.</translation>
    </message>
    <message>
        <source>Changes that you have not sent yet: %1.
%2</source>
        <translation>Ещё не отправлено изменений: %1.
%2</translation>
    </message>
    <message>
        <source>The counts are of what has come back. Agreement shows once two people have done the same texts.</source>
        <translation>Учтено то, что уже вернулось. Согласие появится, когда двое обработают одни и те же тексты.</translation>
    </message>
    <message>
        <source>Reopen the batch</source>
        <translation>Открыть пакет снова</translation>
    </message>
    <message>
        <source>Export the tables</source>
        <translation>Экспорт таблиц</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.md *.tex *.html *.json *.txt)</source>
        <translation>Таблицы (*.xlsx *.csv *.md *.tex *.html *.json *.txt)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>Запись таблиц</translation>
    </message>
</context>
<context>
    <name>verbena::BeamTree</name>
    <message>
        <source>The text ends here. Of the finished texts, the best score per token wins.</source>
        <translation>Здесь текст кончается. Из законченных текстов побеждает тот, у кого лучший балл на токен.</translation>
    </message>
    <message>
        <source>It is among the best of its step, so it goes on.</source>
        <translation>Он среди лучших на своём шаге, поэтому идёт дальше.</translation>
    </message>
    <message>
        <source>It was dropped, because others scored better.</source>
        <translation>Он отброшен: у других балл выше.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Text so far</source>
        <translation>Текст к этому шагу</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Пока лучший</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Оставлен</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Отброшен</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Закончен</translation>
    </message>
    <message>
        <source>The chance of this token is %1, after any repetition penalty. The score, %2, is the sum of the logarithms of the chances so far.</source>
        <translation>Вероятность этого токена — %1, с учётом штрафа за повторы. Балл %2 — это сумма логарифмов вероятностей до этого места.</translation>
    </message>
    <message>
        <source>Click it, or press Enter, to make the model go on from here.</source>
        <translation>Щёлкните по нему или нажмите Enter, чтобы модель продолжила отсюда.</translation>
    </message>
</context>
<context>
    <name>verbena::BreakdownTab</name>
    <message>
        <source>How the entries are grouped</source>
        <translation>Как сгруппированы записи</translation>
    </message>
    <message>
        <source>Gains and losses</source>
        <translation>Выигрыши и потери</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Table of all systems</source>
        <translation>Таблица всех систем</translation>
    </message>
    <message>
        <source>What the breakdown shows</source>
        <translation>Что показывает разбивка</translation>
    </message>
    <message>
        <source>Each system&apos;s score in each group</source>
        <translation>Балл каждой системы в каждой группе</translation>
    </message>
    <message>
        <source>Every kind of entry</source>
        <translation>Все виды записей</translation>
    </message>
    <message>
        <source>All groupings at once, but for the predicates</source>
        <translation>Все группировки сразу, кроме предикатов</translation>
    </message>
    <message>
        <source>The groups as bars</source>
        <translation>Группы в виде столбиков</translation>
    </message>
    <message>
        <source>Seen and unseen need the official labels, or training entries in the project.</source>
        <translation>Чтобы отличить знакомые записи от новых, нужна официальная разметка или обучающие записи в проекте.</translation>
    </message>
    <message>
        <source>These entries are all of one kind.</source>
        <translation>Все эти записи одного вида.</translation>
    </message>
</context>
<context>
    <name>verbena::ClassroomDialog</name>
    <message>
        <source>Trained models</source>
        <translation>Обученные модели</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Новая папка</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Choose the stick or folder</source>
        <translation>Выбор флешки или папки</translation>
    </message>
    <message>
        <source>A pack holds Verbena, its runtime and this project. It runs from a USB stick on Linux, offline and with nothing to install, and each student gets a copy of the project to work in. Students can read all of the project, and its history.</source>
        <translation>В комплект входят Verbena, среда выполнения и этот проект. Он работает с флешки в Linux, без сети и без установки, и каждый студент получает свою копию проекта. Студентам виден весь проект вместе с историей.</translation>
    </message>
    <message>
        <source>This project has no trained model, so students would train their own.</source>
        <translation>В этом проекте нет обученной модели, поэтому студенты будут обучать свои.</translation>
    </message>
    <message>
        <source>Export a classroom pack</source>
        <translation>Экспорт комплекта для класса</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспортировать</translation>
    </message>
    <message>
        <source>The pack is in %1. Its README.txt tells students how to start.</source>
        <translation>Комплект записан в %1. Как начать, студентам расскажет его README.txt.</translation>
    </message>
    <message>
        <source>Exporting the classroom pack</source>
        <translation>Экспорт комплекта для класса</translation>
    </message>
</context>
<context>
    <name>verbena::CodeEditor</name>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
</context>
<context>
    <name>verbena::ColumnDialog</name>
    <message>
        <source>Ignore</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Entry key</source>
        <translation>Ключ записи</translation>
    </message>
    <message>
        <source>eid</source>
        <translation>eid</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Shape type</source>
        <translation>Тип формы</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Выборка</translation>
    </message>
    <message>
        <source>Seen or unseen</source>
        <translation>Знакомая или новая</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Субъект</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>lid</source>
        <translation>lid</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Устарел</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Source&apos;s lid</source>
        <translation>lid оригинала</translation>
    </message>
    <message>
        <source>Corrects</source>
        <translation>Исправляет</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>texts in %1: %2</source>
        <translation>тексты (%1): %2</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>First row of entries</source>
        <translation>Первая строка с записями</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Первые строки таблицы</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Чтение таблицы…</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Столбцы %1</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>Использовать эти столбцы</translation>
    </message>
    <message>
        <source>Say what each column holds. An entry needs a column of triples, or one each for the subject, the predicate and the object.</source>
        <translation>Укажите, что в каждом столбце. Записи нужен столбец триплетов либо по столбцу для субъекта, предиката и объекта.</translation>
    </message>
    <message>
        <source>Entries start in row</source>
        <translation>Записи начинаются со строки</translation>
    </message>
    <message>
        <source>Train, dev or test</source>
        <translation>Обучение, валидация или тест</translation>
    </message>
    <message>
        <source>Every sheet with triples</source>
        <translation>Все листы с триплетами</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Столбец %1</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Что в столбце %1</translation>
    </message>
    <message>
        <source>Language of column %1</source>
        <translation>Язык столбца %1</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>Лист «%1»: %2</translation>
    </message>
</context>
<context>
    <name>verbena::CommandPalette</name>
    <message>
        <source>Search for a command</source>
        <translation>Поиск команды</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Палитра команд</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Напишите, что хотите сделать</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No command that can be used now has these words.</source>
        <translation>Среди доступных сейчас команд нет ни одной с этими словами.</translation>
    </message>
</context>
<context>
    <name>verbena::CommandView</name>
    <message>
        <source>The same as a command</source>
        <translation>То же в виде команды</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Команда скопирована.</translation>
    </message>
</context>
<context>
    <name>verbena::ComparePage</name>
    <message>
        <source>See how close each system&apos;s texts come to the references.</source>
        <translation>Посмотрите, насколько тексты каждой системы близки к эталонам.</translation>
    </message>
    <message>
        <source>%1 with no references in %2, so only coverage is scored.</source>
        <translation>%1 без эталонов на языке «%2», поэтому считается только покрытие.</translation>
    </message>
    <message>
        <source>Filtered: %1 of %2 in %3, scored as %4.</source>
        <translation>По фильтру: %1 (всего %2), язык «%3», профиль %4.</translation>
    </message>
    <message>
        <source>%1 of %2 scored as %3; the others have no reference in %4.</source>
        <translation>Оценено: %1 (всего %2), профиль %3; у остальных нет эталона на языке «%4».</translation>
    </message>
    <message>
        <source>%1 in %2, scored as %3.</source>
        <translation>%1, язык «%2», профиль %3.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>Разделы сравнения</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Which system is best, and how sure that is</source>
        <translation>Какая система лучше и насколько это надёжно</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Разбивка</translation>
    </message>
    <message>
        <source>On which kinds of entries it gains and loses</source>
        <translation>На каких записях она выигрывает и проигрывает</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Score against triple count, and entry by entry</source>
        <translation>Балл в зависимости от числа триплетов и по отдельным записям</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Факты</translation>
    </message>
    <message>
        <source>Which triples each system leaves out</source>
        <translation>Какие триплеты пропускает каждая система</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Тексты рядом</translation>
    </message>
    <message>
        <source>Read the texts, see which triples each says, and note and tag their errors</source>
        <translation>Читайте тексты, смотрите, какие триплеты выражает каждый, и отмечайте ошибки</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Фразы</translation>
    </message>
    <message>
        <source>The n-grams that one gets right and the other not</source>
        <translation>N-граммы, которые одной системе удаются, а другой нет</translation>
    </message>
    <message>
        <source>Text figures</source>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>Length, diversity and repetition</source>
        <translation>Длина, разнообразие и повторы</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Your tags, stars and notes</source>
        <translation>Ваши метки, звёздочки и заметки</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>What people made of the outputs, and how well the metrics agree with them</source>
        <translation>Как выдачу оценили люди и насколько с ними согласны метрики</translation>
    </message>
    <message>
        <source>Why scores differ</source>
        <translation>Расхождения</translation>
    </message>
    <message>
        <source>What another scorer, case or apostrophes would change</source>
        <translation>Что изменили бы другие правила подсчёта, регистр или апострофы</translation>
    </message>
    <message>
        <source>Metrics and significance…</source>
        <translation>Метрики и значимость…</translation>
    </message>
    <message>
        <source>Metrics…</source>
        <translation>Метрики…</translation>
    </message>
    <message>
        <source>There are no outputs in %1 to compare yet. Drop files that have one text a line here, or a folder of them. Or generate texts with a model or the rule-based baseline.</source>
        <translation>Выдачи на языке «%1» для сравнения пока нет. Перетащите сюда файлы с одним текстом в строке или папку с ними. Или сгенерируйте тексты моделью либо базовой системой на правилах.</translation>
    </message>
</context>
<context>
    <name>verbena::CompareTab</name>
    <message>
        <source>Scoring…</source>
        <translation>Подсчёт баллов…</translation>
    </message>
    <message>
        <source>Every system is hidden. Tick one to score it.</source>
        <translation>Все системы скрыты. Отметьте систему, чтобы посчитать её баллы.</translation>
    </message>
    <message>
        <source>These systems have no entry in common. Untick some to score the others.</source>
        <translation>У этих систем нет общих записей. Снимите отметки с некоторых, чтобы оценить остальные.</translation>
    </message>
    <message>
        <source>These entries have no references in %1, so there is nothing to score against.</source>
        <translation>У этих записей нет эталонов на языке «%1», поэтому сравнивать не с чем.</translation>
    </message>
    <message>
        <source>No scored entry passes the filter.</source>
        <translation>Ни одна оценённая запись не проходит фильтр.</translation>
    </message>
</context>
<context>
    <name>verbena::ConcordanceView</name>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
    <message>
        <source>Any wording</source>
        <translation>Любая формулировка</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Said by</source>
        <translation>Чьи тексты</translation>
    </message>
    <message>
        <source>Commonest wording</source>
        <translation>Самая частая формулировка</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>Languages and systems</source>
        <translation>Языки и системы</translation>
    </message>
    <message>
        <source>Wording, with X for the subject and Y for the object</source>
        <translation>Формулировка, где X — субъект, а Y — объект</translation>
    </message>
    <message>
        <source>Wordings</source>
        <translation>Формулировки</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Формулировка</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Type a predicate&apos;s first letters to go to it.</source>
        <translation>Наберите первые буквы предиката, чтобы перейти к нему.</translation>
    </message>
    <message>
        <source>No text says this predicate yet.</source>
        <translation>Этот предикат пока не выражен ни в одном тексте.</translation>
    </message>
    <message>
        <source>Double-click a line to open its entry.</source>
        <translation>Двойной щелчок по строке открывает её запись.</translation>
    </message>
</context>
<context>
    <name>verbena::CorpusProbeView</name>
    <message>
        <source>Probe the corpus</source>
        <translation>Провести пробы на корпусе</translation>
    </message>
    <message>
        <source>Probes followed by each model</source>
        <translation>Пробы, за которыми последовала каждая модель</translation>
    </message>
    <message>
        <source>Probes by model, kind and outcome</source>
        <translation>Пробы по моделям, видам и исходам</translation>
    </message>
    <message>
        <source>A note on the model&apos;s size</source>
        <translation>Примечание о размере модели</translation>
    </message>
    <message>
        <source>Export the probes&apos; figures…</source>
        <translation>Экспортировать показатели проб…</translation>
    </message>
    <message>
        <source>Export the probes&apos; texts…</source>
        <translation>Экспортировать тексты проб…</translation>
    </message>
    <message>
        <source>Export the probes&apos; chart…</source>
        <translation>Экспортировать диаграмму проб…</translation>
    </message>
    <message>
        <source>Probing the corpus</source>
        <translation>Пробы на корпусе</translation>
    </message>
    <message>
        <source>Entries: %1. Click a number to read its probes.</source>
        <translation>Записей: %1. Щёлкните по числу, чтобы прочитать его пробы.</translation>
    </message>
    <message>
        <source>Probe the entries (%1)</source>
        <translation>Провести пробы на записях (%1)</translation>
    </message>
    <message>
        <source>How often does the text follow a change of its triples? Each entry that passes the filter gets a probe of each kind, and each model gets a figure. The magnifier at the left sets the filter.</source>
        <translation>Как часто текст следует за изменением триплетов? Каждая запись, прошедшая фильтр, получает по пробе каждого вида, а каждая модель — итоговое число. Фильтр задаёт лупа слева.</translation>
    </message>
    <message>
        <source>Probing. The status bar shows how far it has come, and can cancel it.</source>
        <translation>Идут пробы. В строке состояния видно, сколько сделано, и там же их можно отменить.</translation>
    </message>
</context>
<context>
    <name>verbena::CorpusTokens</name>
    <message>
        <source>What to measure</source>
        <translation>Что измерять</translation>
    </message>
    <message>
        <source>Chart of the lengths in tokens</source>
        <translation>Диаграмма длин в токенах</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>Longest entries</source>
        <translation>Самые длинные записи</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Символ</translation>
    </message>
    <message>
        <source>In prompts</source>
        <translation>В промптах</translation>
    </message>
    <message>
        <source>In texts</source>
        <translation>В текстах</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Lost characters</source>
        <translation>Теряемые символы</translation>
    </message>
    <message>
        <source>Entries with lost characters</source>
        <translation>Записи с теряемыми символами</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Промпты</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>Export the chart of lengths…</source>
        <translation>Экспортировать диаграмму длин…</translation>
    </message>
    <message>
        <source>The model can neither read nor write these characters. Training adds them to its vocabulary, which also changes the lengths.</source>
        <translation>Эти символы модель не умеет ни читать, ни писать. Обучение добавит их в её словарь, и длины тоже изменятся.</translation>
    </message>
    <message>
        <source>The model has every character of the prompts and the texts.</source>
        <translation>У модели есть все символы промптов и текстов.</translation>
    </message>
    <message>
        <source>Texts in %1</source>
        <translation>Тексты: %1</translation>
    </message>
    <message>
        <source>%1 tokens: %2. Click to see the entries.</source>
        <translation>Длина в токенах %1: %2. Щёлкните, чтобы увидеть записи.</translation>
    </message>
    <message>
        <source>There is nothing to measure.</source>
        <translation>Измерять нечего.</translation>
    </message>
    <message>
        <source>Half have at most %1 tokens, 95% at most %2, and the longest has %3.</source>
        <translation>Длина в токенах: у половины не больше %1, у 95% не больше %2, наибольшая — %3.</translation>
    </message>
    <message>
        <source>In %1; training adds them</source>
        <translation>Затронуто: %1; обучение их добавит</translation>
    </message>
</context>
<context>
    <name>verbena::CorrectPage</name>
    <message>
        <source>Correct</source>
        <translation>Вычитка</translation>
    </message>
    <message>
        <source>Mend the text, then press Ctrl+Enter to approve it and go on to the next.</source>
        <translation>Поправьте текст и одобрите его: Ctrl+Enter.</translation>
    </message>
    <message>
        <source>No text is left to do here.</source>
        <translation>Здесь больше не осталось текстов.</translation>
    </message>
    <message>
        <source>Correct a system&apos;s outputs…</source>
        <translation>Вычитать выдачу системы…</translation>
    </message>
    <message>
        <source>Export the corrected texts…</source>
        <translation>Экспортировать исправленные тексты…</translation>
    </message>
    <message>
        <source>Here you correct machine translations, the worst first. This project has none in %1. Choose another language, translate the English texts on the Corpus page, or start from what a system wrote.</source>
        <translation>Здесь вычитывают машинные переводы, начиная с худших. На языке «%1» их в проекте нет. Выберите другой язык, переведите английские тексты на странице «Корпус» или начните с того, что написала система.</translation>
    </message>
    <message>
        <source>Ranking the texts…</source>
        <translation>Ранжирование текстов…</translation>
    </message>
    <message>
        <source>No text of this list passes the filter.</source>
        <translation>Ни один текст из этого списка не проходит фильтр.</translation>
    </message>
</context>
<context>
    <name>verbena::CurveChart</name>
    <message>
        <source>Tokens a second, so far</source>
        <translation>Токенов в секунду, с начала</translation>
    </message>
    <message>
        <source>Most memory so far, in GB</source>
        <translation>Пик памяти с начала, ГБ</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Потери на обучении</translation>
    </message>
    <message>
        <source>Dev loss</source>
        <translation>Потери на валидации</translation>
    </message>
    <message>
        <source>Dev score</source>
        <translation>Балл на валидации</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
</context>
<context>
    <name>verbena::DealDialog</name>
    <message numerus="yes">
        <source>%1: %n text(s)</source>
        <translation>
            <numerusform>%1: %n текст</numerusform>
            <numerusform>%1: %n текста</numerusform>
            <numerusform>%1: %n текстов</numerusform>
        </translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Работа</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Системы</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Also those that are done, or in somebody&apos;s batch</source>
        <translation>Также готовые и те, что уже в чьём-то пакете</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Раздать повторно</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Texts for each</source>
        <translation>Текстов каждому</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>People who get a shared text</source>
        <translation>Сколько человек получают общий текст</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Инструкция</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Доли</translation>
    </message>
    <message>
        <source>Correct texts</source>
        <translation>Вычитывать тексты</translation>
    </message>
    <message>
        <source>Rate outputs, blind</source>
        <translation>Оценивать выдачу вслепую</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Все (%1)</translation>
    </message>
    <message>
        <source>Those that are listed (%1)</source>
        <translation>Те, что в списке (%1)</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>Имена через запятую</translation>
    </message>
    <message>
        <source>An equal share of all</source>
        <translation>Всё поровну</translation>
    </message>
    <message>
        <source>With the overlap. Entries about one entity go to one person where they can.</source>
        <translation>Вместе с перекрытием. Записи об одной сущности по возможности достаются одному человеку.</translation>
    </message>
    <message>
        <source>% of the texts</source>
        <translation>% текстов</translation>
    </message>
    <message>
        <source>These go to several people, which shows how well they agree.</source>
        <translation>Эти тексты получают несколько человек, и по ним видно, насколько они согласны.</translation>
    </message>
    <message>
        <source>go to </source>
        <translation>получают </translation>
    </message>
    <message>
        <source> people</source>
        <translation> чел.</translation>
    </message>
    <message>
        <source>For Verbena</source>
        <translation>Для Verbena</translation>
    </message>
    <message>
        <source>For a spreadsheet (XLSX)</source>
        <translation>Для табличного редактора (XLSX)</translation>
    </message>
    <message>
        <source>For a translation tool (XLIFF 1.2)</source>
        <translation>Для программы перевода (XLIFF 1.2)</translation>
    </message>
    <message>
        <source>For a translation tool (XLIFF 2.0)</source>
        <translation>Для программы перевода (XLIFF 2.0)</translation>
    </message>
    <message>
        <source>What each person reads first</source>
        <translation>Что каждый прочтёт в первую очередь</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Люди</translation>
    </message>
    <message>
        <source>&amp;Work</source>
        <translation>&amp;Работа</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>La&amp;yer</source>
        <translation>Сло&amp;й</translation>
    </message>
    <message>
        <source>&amp;Systems</source>
        <translation>&amp;Системы</translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation>&amp;Записи</translation>
    </message>
    <message>
        <source>&amp;Texts for each</source>
        <translation>&amp;Текстов каждому</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Файлы</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Инструкция</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Deal batches</source>
        <translation>Раздача пакетов</translation>
    </message>
    <message>
        <source>Deal into a folder…</source>
        <translation>Раздать в папку…</translation>
    </message>
    <message>
        <source>Tick the systems to rate.</source>
        <translation>Отметьте системы для оценки.</translation>
    </message>
    <message>
        <source>Name the people who get a batch.</source>
        <translation>Укажите, кто получит пакеты.</translation>
    </message>
    <message>
        <source>A folder for the batches</source>
        <translation>Папка для пакетов</translation>
    </message>
</context>
<context>
    <name>verbena::DictionaryModel</name>
    <message>
        <source>Not in this corpus</source>
        <translation>Нет в этом корпусе</translation>
    </message>
    <message>
        <source>Category of: %1</source>
        <translation>Категория записи: %1</translation>
    </message>
    <message>
        <source>A model filled this in, and nobody has edited or accepted it.</source>
        <translation>Это заполнила модель, и никто не правил и не принимал её перевод.</translation>
    </message>
    <message>
        <source>The triples with this predicate, or the entries in this category. Double-click one to see them.</source>
        <translation>Триплеты с этим предикатом или записи этой категории. Двойной щелчок покажет их.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Термин</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Частота</translation>
    </message>
</context>
<context>
    <name>verbena::DictionaryPane</name>
    <message>
        <source>Terms and their translations</source>
        <translation>Термины и их переводы</translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation>Поиск в словаре</translation>
    </message>
    <message>
        <source>Which terms to show</source>
        <translation>Какие термины показывать</translation>
    </message>
    <message>
        <source>How much is translated</source>
        <translation>Сколько переведено</translation>
    </message>
    <message>
        <source>Fill with a model…</source>
        <translation>Заполнить моделью…</translation>
    </message>
    <message>
        <source>Import a dictionary…</source>
        <translation>Импортировать словарь…</translation>
    </message>
    <message>
        <source>Export the dictionary…</source>
        <translation>Экспортировать словарь…</translation>
    </message>
    <message>
        <source>Paste translations from a spreadsheet</source>
        <translation>Вставить переводы из таблицы</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Search terms and translations</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Все термины</translation>
    </message>
    <message>
        <source>Missing only</source>
        <translation>Без перевода</translation>
    </message>
    <message>
        <source>Filled by a model</source>
        <translation>Заполненные моделью</translation>
    </message>
    <message>
        <source>%1: %2 of the corpus&apos;s %3 terms are translated.</source>
        <translation>%1: переведено терминов корпуса — %2 из %3.</translation>
    </message>
    <message>
        <source>Filled by a model and not yet checked: %1.</source>
        <translation>Заполнено моделью и ещё не проверено: %1.</translation>
    </message>
    <message>
        <source>Type them, paste them from a spreadsheet, or have a model fill them in.</source>
        <translation>Введите их, вставьте из таблицы или поручите модели.</translation>
    </message>
    <message>
        <source>The %1 dictionary has %2 new and %3 changed translations.</source>
        <translation>Словарь (%1): новых переводов — %2, изменённых — %3.</translation>
    </message>
    <message>
        <source>Reading the clipboard</source>
        <translation>Чтение буфера обмена</translation>
    </message>
    <message>
        <source>Reading the dictionary</source>
        <translation>Чтение словаря</translation>
    </message>
    <message>
        <source>Import a dictionary for %1</source>
        <translation>Импорт словаря: %1</translation>
    </message>
    <message>
        <source>Dictionaries (*.json *.csv *.tsv *.xlsx *.txt);;All files (*)</source>
        <translation>Словари (*.json *.csv *.tsv *.xlsx *.txt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Writing the dictionary</source>
        <translation>Запись словаря</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>Export the dictionary</source>
        <translation>Экспорт словаря</translation>
    </message>
    <message>
        <source>Dictionaries (*.xlsx *.csv *.tsv *.json)</source>
        <translation>Словари (*.xlsx *.csv *.tsv *.json)</translation>
    </message>
    <message>
        <source>Filling the dictionary</source>
        <translation>Заполнение словаря</translation>
    </message>
</context>
<context>
    <name>verbena::DictionaryTable</name>
    <message>
        <source>missing</source>
        <translation>нет перевода</translation>
    </message>
    <message>
        <source>Accept the selected translations</source>
        <translation>Принять выбранные переводы</translation>
    </message>
    <message>
        <source>Clear the selected translations</source>
        <translation>Очистить выбранные переводы</translation>
    </message>
    <message>
        <source>Select the row for the first of the copied translations, with a row below it for each of the others; or copy the terms as well.</source>
        <translation>Выберите строку для первого из скопированных переводов так, чтобы ниже хватило строк для остальных, или скопируйте вместе с терминами.</translation>
    </message>
    <message>
        <source>List the term&apos;s entries</source>
        <translation>Показать записи с этим термином</translation>
    </message>
</context>
<context>
    <name>verbena::Document</name>
    <message>
        <source>Undoing “%1”</source>
        <translation>Отмена действия «%1»</translation>
    </message>
    <message>
        <source>Redoing “%1”</source>
        <translation>Повтор действия «%1»</translation>
    </message>
    <message>
        <source>Took back “%1”.</source>
        <translation>Отменено: «%1».</translation>
    </message>
    <message>
        <source>Made “%1” again.</source>
        <translation>Повторено: «%1».</translation>
    </message>
</context>
<context>
    <name>verbena::EditActions</name>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Find entries</source>
        <translation>Найти записи</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>Найти и заменить…</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>Отменить «%1»</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo “%1”</source>
        <translation>Повторить «%1»</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
</context>
<context>
    <name>verbena::EditorPane</name>
    <message>
        <source>Rejected by the length filter</source>
        <translation>Отклонён фильтром длины</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The triples have changed since it was written</source>
        <translation>Триплеты изменились после его написания</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ваш текст</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Ваш комментарий</translation>
    </message>
    <message>
        <source>A comment for whoever sees this text next. Enter goes back to the text.</source>
        <translation>Комментарий для того, кто увидит текст следующим. Enter вернёт к тексту.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation>Скопировать оригинал</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Go back to the machine&apos;s words</source>
        <translation>Вернуть машинный вариант</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>verbena::EntryActions</name>
    <message>
        <source>Add entry</source>
        <translation>Добавить запись</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Duplicate entry</source>
        <translation>Дублировать запись</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Change category or subset…</source>
        <translation>Изменить категорию или выборку…</translation>
    </message>
    <message>
        <source>Delete entry</source>
        <translation>Удалить запись</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation>Ctrl+Shift+Del</translation>
    </message>
    <message>
        <source>Confirm the entry&apos;s stale texts</source>
        <translation>Подтвердить устаревшие тексты записи</translation>
    </message>
    <message>
        <source>Deleted “%1”. Undo brings it back.</source>
        <translation>Запись «%1» удалена. Это можно отменить.</translation>
    </message>
</context>
<context>
    <name>verbena::EntryEditor</name>
    <message>
        <source>Entry %1</source>
        <translation>Запись %1</translation>
    </message>
    <message>
        <source>%1 set</source>
        <translation>Выборка: %1</translation>
    </message>
    <message>
        <source>eid %1</source>
        <translation>eid %1</translation>
    </message>
    <message>
        <source>Model-written texts</source>
        <translation>Тексты написаны моделью</translation>
    </message>
</context>
<context>
    <name>verbena::EntryList</name>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>Показано %1, всего %2</translation>
    </message>
</context>
<context>
    <name>verbena::EntryListModel</name>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>Texts in %1</source>
        <translation>Тексты: %1</translation>
    </message>
</context>
<context>
    <name>verbena::EntryProbeView</name>
    <message>
        <source>The triple to probe</source>
        <translation>Триплет для пробы</translation>
    </message>
    <message>
        <source>A note on the model&apos;s size</source>
        <translation>Примечание о размере модели</translation>
    </message>
    <message>
        <source>Click again for another change of this kind</source>
        <translation>Щёлкните ещё раз, чтобы получить другое изменение этого вида</translation>
    </message>
    <message>
        <source>Any triple</source>
        <translation>Любой триплет</translation>
    </message>
    <message>
        <source>This probe finds nothing to change in the chosen triple. Choose another.</source>
        <translation>В выбранном триплете этой пробе нечего менять. Выберите другой.</translation>
    </message>
</context>
<context>
    <name>verbena::EntryReader</name>
    <message>
        <source>What is highlighted</source>
        <translation>Что подсвечивается</translation>
    </message>
    <message>
        <source>Star the entry</source>
        <translation>Отметить запись звёздочкой</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Which text says which triple</source>
        <translation>Какой текст какой триплет выражает</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Выдача</translation>
    </message>
    <message>
        <source>Note on the entry</source>
        <translation>Заметка о записи</translation>
    </message>
</context>
<context>
    <name>verbena::EntrySplitView</name>
    <message>
        <source>What decides the parts</source>
        <translation>Что определяет части</translation>
    </message>
    <message>
        <source>Clear the entry&apos;s own parts</source>
        <translation>Сбросить собственные части записи</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Части</translation>
    </message>
    <message>
        <source>Give the graph all the room</source>
        <translation>Отдать графу всё место</translation>
    </message>
    <message>
        <source>Choose a model to see what it writes.</source>
        <translation>Выберите модель, чтобы увидеть, что она напишет.</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>свои части</translation>
    </message>
    <message>
        <source>This entry has parts of its own. They take the place of every strategy that splits, and of the limit.</source>
        <translation>У этой записи собственные части. Они заменяют любую стратегию разбиения и предел.</translation>
    </message>
    <message>
        <source>The strategy is now “By subject”, since “Keep whole” passes over an entry&apos;s own parts.</source>
        <translation>Теперь выбрана стратегия «По субъектам», потому что «Не разбивать» не учитывает собственные части записи.</translation>
    </message>
</context>
<context>
    <name>verbena::EntryTabs</name>
    <message>
        <source>Triples, links or history</source>
        <translation>Триплеты, связи или история</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>The facts that the texts must say. Double-click a cell to change it.</source>
        <translation>Факты, которые должны быть в текстах. Чтобы изменить ячейку, дважды щёлкните по ней.</translation>
    </message>
    <message>
        <source>The triples, a line each: subject | predicate | object.</source>
        <translation>Триплеты по одному в строке: субъект | предикат | объект.</translation>
    </message>
    <message>
        <source>The entry&apos;s names in other languages.</source>
        <translation>Имена из записи на других языках.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Who changed this entry, when and how.</source>
        <translation>Кто, когда и как менял эту запись.</translation>
    </message>
    <message>
        <source>As text (draft)</source>
        <translation>Текстом (черновик)</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Текстом</translation>
    </message>
    <message>
        <source>Links (%1)</source>
        <translation>Связи (%1)</translation>
    </message>
</context>
<context>
    <name>verbena::ErrandView</name>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
</context>
<context>
    <name>verbena::ErrorsTab</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Запись %1</translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <translation>«%1» %2</translation>
    </message>
    <message>
        <source>%1 (not counted: that output is gone)</source>
        <translation>%1 (не учтено: этой выдачи больше нет)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Words or note</source>
        <translation>Слова или заметка</translation>
    </message>
    <message>
        <source>★ star</source>
        <translation>★ звёздочка</translation>
    </message>
    <message>
        <source>note</source>
        <translation>заметка</translation>
    </message>
    <message>
        <source>Tags by system</source>
        <translation>Метки по системам</translation>
    </message>
    <message>
        <source>Tags, stars and notes</source>
        <translation>Метки, звёздочки и заметки</translation>
    </message>
    <message>
        <source>Which notes are listed</source>
        <translation>Какие заметки показаны</translation>
    </message>
    <message>
        <source>Error categories</source>
        <translation>Категории ошибок</translation>
    </message>
    <message>
        <source>Select words of an output and tag them with a category of your own, such as mutation or gender. The tags are counted here.</source>
        <translation>Выделите слова в выдаче и пометьте их собственной категорией, например «мутация» или «род». Здесь метки подсчитываются.</translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation>Изменить %1…</translation>
    </message>
    <message>
        <source>Add a category…</source>
        <translation>Добавить категорию…</translation>
    </message>
</context>
<context>
    <name>verbena::EstimateLine</name>
    <message>
        <source>No estimate yet</source>
        <translation>Расчёта пока нет</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Расчёт…</translation>
    </message>
    <message>
        <source>This will not fit</source>
        <translation>Не поместится</translation>
    </message>
    <message>
        <source>About %1, %2</source>
        <translation>Около %1, %2</translation>
    </message>
    <message>
        <source>About %1 of memory</source>
        <translation>Около %1 памяти</translation>
    </message>
    <message>
        <source>The time and the memory that training is expected to take.</source>
        <translation>Сколько времени и памяти, по расчёту, займёт обучение.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n замечание</numerusform>
            <numerusform>%n замечания</numerusform>
            <numerusform>%n замечаний</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verbena::EstimateView</name>
    <message>
        <source>Use the settings that fit</source>
        <translation>Взять подходящие настройки</translation>
    </message>
    <message>
        <source>Look up the model and estimate</source>
        <translation>Найти модель и рассчитать</translation>
    </message>
    <message>
        <source>The model reads</source>
        <translation>Модель читает</translation>
    </message>
    <message>
        <source>And learns to write</source>
        <translation>И учится писать</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>The first batch</source>
        <translation>Первый батч</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Расчёт…</translation>
    </message>
    <message>
        <source>This model is not on this computer yet. An estimate needs its shape and its vocabulary, which are a download of a few megabytes.</source>
        <translation>Этой модели ещё нет на компьютере. Для расчёта нужны её размеры и словарь — это несколько мегабайт.</translation>
    </message>
    <message>
        <source>This run fits</source>
        <translation>Этот запуск поместится</translation>
    </message>
    <message>
        <source>What this run takes</source>
        <translation>Что нужно этому запуску</translation>
    </message>
</context>
<context>
    <name>verbena::ExperimentForm</name>
    <message>
        <source>Recipes</source>
        <translation>Рецепты</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Разбиение</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Сиды</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Другие ключи</translation>
    </message>
    <message>
        <source>With none ticked, the language at the top of the window.</source>
        <translation>Если ничего не отмечено — язык, выбранный вверху окна.</translation>
    </message>
    <message>
        <source>With none ticked, each recipe splits entries in its own way.</source>
        <translation>Если ничего не отмечено, каждый рецепт разбивает записи по-своему.</translation>
    </message>
    <message>
        <source>For all recipes</source>
        <translation>Для всех рецептов</translation>
    </message>
    <message>
        <source>Each recipe&apos;s own</source>
        <translation>Как в рецепте</translation>
    </message>
    <message>
        <source>How often each recipe is trained, each time with other random choices. The table then shows how much of a difference is chance.</source>
        <translation>Сколько раз обучается каждый рецепт, всякий раз с другой случайностью. Тогда по таблице видно, какая часть разницы случайна.</translation>
    </message>
    <message>
        <source>Any keys of a recipe, with semicolons between them.</source>
        <translation>Любые ключи рецепта через точку с запятой.</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>By subject</source>
        <translation>По субъектам</translation>
    </message>
    <message>
        <source>By subject, in twos</source>
        <translation>По субъектам, по два</translation>
    </message>
    <message>
        <source>Single triples</source>
        <translation>По одному триплету</translation>
    </message>
</context>
<context>
    <name>verbena::ExperimentResultsView</name>
    <message>
        <source>%1 (reused)</source>
        <translation>%1 (взято готовое)</translation>
    </message>
    <message>
        <source>Copy the experiment&apos;s table</source>
        <translation>Копировать таблицу эксперимента</translation>
    </message>
    <message>
        <source>Export the experiment&apos;s table…</source>
        <translation>Экспортировать таблицу эксперимента…</translation>
    </message>
    <message>
        <source>Compare the experiment&apos;s texts</source>
        <translation>Сравнить тексты эксперимента</translation>
    </message>
    <message>
        <source>Scores on the test set</source>
        <translation>Баллы на тестовой выборке</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <translation>Сделано шагов</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Очередь</translation>
    </message>
    <message>
        <source>Tick the recipes and languages to compare, and run the experiment. Each is trained and scored in turn, and the table fills in here.</source>
        <translation>Отметьте рецепты и языки для сравнения и запустите эксперимент. Они по очереди обучатся и получат баллы, а здесь заполнится таблица.</translation>
    </message>
</context>
<context>
    <name>verbena::ExperimentView</name>
    <message>
        <source>Run the experiment</source>
        <translation>Запустить эксперимент</translation>
    </message>
    <message>
        <source>Copy the experiment&apos;s command</source>
        <translation>Копировать команду эксперимента</translation>
    </message>
    <message>
        <source>Stop the experiment</source>
        <translation>Остановить эксперимент</translation>
    </message>
    <message>
        <source>Steps that were finished before are reused, so this also continues an experiment that was stopped. It goes on if the window is closed.</source>
        <translation>Завершённые ранее этапы не повторяются, так что остановленный эксперимент продолжится. Он идёт и при закрытом окне.</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>То же в виде команды</translation>
    </message>
    <message>
        <source>Systems to train and score: %1</source>
        <translation>Систем для обучения и оценки: %1</translation>
    </message>
    <message>
        <source>Tick at least one recipe.</source>
        <translation>Отметьте хотя бы один рецепт.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
</context>
<context>
    <name>verbena::ExplanationTab</name>
    <message>
        <source>%1: what changes</source>
        <translation>%1: что меняется</translation>
    </message>
    <message>
        <source>%1 of the system</source>
        <translation>%1 системы</translation>
    </message>
    <message>
        <source>Scores under each set of rules</source>
        <translation>Баллы при каждом наборе правил</translation>
    </message>
    <message>
        <source>What follows from them</source>
        <translation>Что из них следует</translation>
    </message>
    <message>
        <source>The same outputs, scored in each of the usual ways</source>
        <translation>Одна и та же выдача, посчитанная каждым из принятых способов</translation>
    </message>
    <message>
        <source>BERTScore is too slow to be worked out in several ways. Choose another metric above.</source>
        <translation>BERTScore слишком медленный, чтобы считать его несколькими способами. Выберите выше другую метрику.</translation>
    </message>
    <message>
        <source>Coverage is worked out in only one way. Choose another metric above.</source>
        <translation>Покрытие считается только одним способом. Выберите выше другую метрику.</translation>
    </message>
    <message>
        <source>Scoring the outputs in each of the usual ways…</source>
        <translation>Подсчёт баллов каждым из принятых способов…</translation>
    </message>
</context>
<context>
    <name>verbena::ExportActions</name>
    <message>
        <source>Export a table…</source>
        <translation>Экспортировать таблицу…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>Экспортировать диаграмму…</translation>
    </message>
    <message>
        <source>Export a report as a web page…</source>
        <translation>Экспортировать отчёт как веб-страницу…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>verbena::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Use the official layout, without the original files&apos; extras</source>
        <translation>Официальный формат, без дополнений из исходных файлов</translation>
    </message>
    <message>
        <source>Replace files that are there already</source>
        <translation>Заменять существующие файлы</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Все (%1)</translation>
    </message>
    <message>
        <source>Those that are listed (%1)</source>
        <translation>Те, что в списке (%1)</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Все языки</translation>
    </message>
    <message>
        <source>Every text, with its layer and marks</source>
        <translation>Все тексты, со слоями и отметками</translation>
    </message>
    <message>
        <source>Only “%1”, corrected and without the rejected</source>
        <translation>Только «%1», с исправлениями и без отклонённых</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Формат</translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation>&amp;Записи</translation>
    </message>
    <message>
        <source>&amp;Texts</source>
        <translation>&amp;Тексты</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Слой</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспортировать</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Экспорт: %1</translation>
    </message>
</context>
<context>
    <name>verbena::FactsTab</name>
    <message>
        <source>Verdicts</source>
        <translation>Вердикты</translation>
    </message>
    <message>
        <source>By triple count</source>
        <translation>По числу триплетов</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>По позиции</translation>
    </message>
    <message>
        <source>By predicate</source>
        <translation>По предикату</translation>
    </message>
    <message>
        <source>What the fact check found</source>
        <translation>Что нашла проверка фактов</translation>
    </message>
    <message>
        <source>What the figures mean</source>
        <translation>Что означают числа</translation>
    </message>
    <message>
        <source>Check the facts</source>
        <translation>Проверить факты</translation>
    </message>
    <message>
        <source>See which triples each system leaves out. This adds coverage to the metrics.</source>
        <translation>Узнайте, какие триплеты пропускает каждая система. К метрикам добавится покрытие (Coverage).</translation>
    </message>
    <message>
        <source>Coverage in each group</source>
        <translation>Покрытие в каждой группе</translation>
    </message>
    <message>
        <source>The predicates that are left out most</source>
        <translation>Предикаты, которые пропускают чаще всего</translation>
    </message>
    <message>
        <source>Checking the facts…</source>
        <translation>Проверка фактов…</translation>
    </message>
</context>
<context>
    <name>verbena::FileActions</name>
    <message>
        <source>Open files…</source>
        <translation>Открыть файлы…</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Открытие файлов</translation>
    </message>
    <message>
        <source>Open a folder or project…</source>
        <translation>Открыть папку или проект…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open a folder or project</source>
        <translation>Открытие папки или проекта</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Открыть недавний</translation>
    </message>
    <message>
        <source>Add files to the project…</source>
        <translation>Добавить файлы в проект…</translation>
    </message>
    <message>
        <source>Add files to the project</source>
        <translation>Добавление файлов в проект</translation>
    </message>
    <message>
        <source>Add a folder to the project…</source>
        <translation>Добавить папку в проект…</translation>
    </message>
    <message>
        <source>Add a folder to the project</source>
        <translation>Добавление папки в проект</translation>
    </message>
    <message>
        <source>Add files as a layer…</source>
        <translation>Добавить файлы как слой…</translation>
    </message>
    <message>
        <source>Add files as a layer</source>
        <translation>Добавление файлов как слоя</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Export the corpus…</source>
        <translation>Экспортировать корпус…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export the listed entries…</source>
        <translation>Экспортировать записи из списка…</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Создать резервную копию</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Восстановить из резервной копии…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>WebNLG XML (*.xml)</source>
        <translation>WebNLG XML (*.xml)</translation>
    </message>
    <message>
        <source>JSON and JSON Lines (*.json *.jsonl *.ndjson)</source>
        <translation>JSON и JSON Lines (*.json *.jsonl *.ndjson)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx)</source>
        <translation>Таблицы (*.csv *.tsv *.xlsx)</translation>
    </message>
    <message>
        <source>ZIP archives (*.zip)</source>
        <translation>Архивы ZIP (*.zip)</translation>
    </message>
    <message>
        <source>References and outputs (*.txt *.ref *.hyp *.out *.lex reference*)</source>
        <translation>Эталоны и выдача (*.txt *.ref *.hyp *.out *.lex reference*)</translation>
    </message>
    <message>
        <source>Batches of a team (*.verbena-batch *.xlf *.xliff)</source>
        <translation>Пакеты команды (*.verbena-batch *.xlf *.xliff)</translation>
    </message>
    <message>
        <source>Projects (project.db)</source>
        <translation>Проекты (project.db)</translation>
    </message>
    <message>
        <source>Save the project as a new folder</source>
        <translation>Сохранение проекта в новую папку</translation>
    </message>
    <message>
        <source>Project folder (*)</source>
        <translation>Папка проекта (*)</translation>
    </message>
    <message>
        <source>Export a classroom pack…</source>
        <translation>Экспортировать комплект для класса…</translation>
    </message>
</context>
<context>
    <name>verbena::FilingDialog</name>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>Выборка</translation>
    </message>
    <message>
        <source>This entry</source>
        <translation>Эта запись</translation>
    </message>
    <message>
        <source>All that are listed (%1)</source>
        <translation>Все из списка (%1)</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation>&amp;Записи</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>&amp;Категория</translation>
    </message>
    <message>
        <source>&amp;Subset</source>
        <translation>&amp;Выборка</translation>
    </message>
    <message>
        <source>Category and subset</source>
        <translation>Категория и выборка</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Changing %1</source>
        <translation>Изменение: %1</translation>
    </message>
    <message>
        <source>Changed the listed entries. Undo takes it back.</source>
        <translation>Записи из списка изменены. Это можно отменить.</translation>
    </message>
</context>
<context>
    <name>verbena::FillDialog</name>
    <message>
        <source>&amp;Also redo what a model filled in before</source>
        <translation>&amp;Переделать и то, что модель заполнила раньше</translation>
    </message>
    <message>
        <source>Also redo</source>
        <translation>Переделать заново</translation>
    </message>
    <message>
        <source>A model translates the missing terms into %1. Its translations stay marked until you edit or accept them, and yours are never replaced.</source>
        <translation>Модель переведёт недостающие термины на язык «%1». Её переводы остаются помеченными, пока вы их не исправите или не примете, а ваши никогда не заменяются.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Модель</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Fill the dictionary</source>
        <translation>Заполнение словаря</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заполнить</translation>
    </message>
</context>
<context>
    <name>verbena::FilterBar</name>
    <message>
        <source>%1–%2 words in %3</source>
        <translation>Слов: %1–%2 (%3)</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Только %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Другие фильтры</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Убрать этот фильтр</translation>
    </message>
    <message>
        <source>Searches triples, texts and outputs. Put a phrase in double quotes.</source>
        <translation>Ищет в триплетах, текстах и выдаче. Фразу возьмите в двойные кавычки.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Case, accents and apostrophes count.</source>
        <translation>Учитывать регистр, диакритику и апострофы.</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>“art” is not found in “party”.</source>
        <translation>«рот» не найдётся в слове «поворот».</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>A pattern such as born (in|on) \d+.</source>
        <translation>Шаблон вроде born (in|on) \d+.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Number of triples</source>
        <translation>Число триплетов</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Выборка</translation>
    </message>
    <message>
        <source>Train, dev or test</source>
        <translation>Обучение, валидация или тест</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>Language present</source>
        <translation>Наличие языка</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>Где искать</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Факты</translation>
    </message>
    <message>
        <source>Entries where a text has a missing or a wrong fact</source>
        <translation>Записи, где в тексте пропущен или искажён факт</translation>
    </message>
</context>
<context>
    <name>verbena::FilterButton</name>
    <message>
        <source>Filter the entries…</source>
        <translation>Отфильтровать записи…</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Сбросить фильтр</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Scores only the entries that pass the search and the filters, which all pages share</source>
        <translation>Баллы считаются только по записям, которые проходят поиск и фильтры, общие для всех страниц</translation>
    </message>
</context>
<context>
    <name>verbena::FilterView</name>
    <message>
        <source>Words: %1</source>
        <translation>Слов: %1</translation>
    </message>
    <message>
        <source>Facts: %1</source>
        <translation>Фактов: %1</translation>
    </message>
    <message>
        <source>Best match: %1</source>
        <translation>Самый похожий: %1</translation>
    </message>
    <message>
        <source>For %1 of the texts nothing says which English text was translated; the best match is used.</source>
        <translation>Для части текстов (%1) неизвестно, с какого английского текста их переводили; берётся самый похожий.</translation>
    </message>
    <message>
        <source>Texts with nothing to be compared with: %1.</source>
        <translation>Текстов, которые не с чем сравнить: %1.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>What a length counts</source>
        <translation>В чём считается длина</translation>
    </message>
    <message>
        <source>Fewest words</source>
        <translation>Минимум слов</translation>
    </message>
    <message>
        <source>Also by facts</source>
        <translation>И по фактам</translation>
    </message>
    <message>
        <source>Also filter by facts</source>
        <translation>Фильтровать и по фактам</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>Отброшенный текст</translation>
    </message>
    <message>
        <source>English source</source>
        <translation>Английский оригинал</translation>
    </message>
    <message>
        <source>Dropped texts</source>
        <translation>Отброшенные тексты</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>То же в виде команды</translation>
    </message>
    <message>
        <source>The layer of texts to filter</source>
        <translation>Слой текстов для фильтрации</translation>
    </message>
    <message>
        <source>Count characters</source>
        <translation>Считать символы</translation>
    </message>
    <message>
        <source>Count words</source>
        <translation>Считать слова</translation>
    </message>
    <message>
        <source>Drops the texts that say too few of their triples, in any language</source>
        <translation>Отбрасывает тексты, где выражено слишком мало триплетов, на любом языке</translation>
    </message>
    <message>
        <source>Any number of words</source>
        <translation>Любое число слов</translation>
    </message>
    <message>
        <source>Fewest words: </source>
        <translation>Минимум слов: </translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>The filter finds translations that are too short for their English source. Choose their language at the top, make some, or tick “Also by facts”.</source>
        <translation>Фильтр находит переводы, слишком короткие для своего английского оригинала. Выберите их язык вверху, создайте переводы или отметьте «И по фактам».</translation>
    </message>
    <message>
        <source>There are no texts in %1 with an English source to compare them with.</source>
        <translation>Нет текстов на языке «%1», у которых есть английский оригинал для сравнения.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 texts.</source>
        <translation>%1: %2 из %3.</translation>
    </message>
    <message>
        <source>%1, and rejected: %2 of %3 texts.</source>
        <translation>%1 и отклонены: %2 из %3.</translation>
    </message>
    <message>
        <source>Too short or lacking facts</source>
        <translation>Слишком коротки или теряют факты</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Слишком коротки</translation>
    </message>
    <message>
        <source>Filtering texts</source>
        <translation>Фильтрация текстов</translation>
    </message>
    <message>
        <source>Rejected: %1. Undo brings them back.</source>
        <translation>Отклонено: %1. Это можно отменить.</translation>
    </message>
</context>
<context>
    <name>verbena::FineSettings</name>
    <message>
        <source>Batch</source>
        <translation>Батч</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Процессы</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Видеокарта</translation>
    </message>
    <message>
        <source>How many texts the model learns from in one step. Fewer need less memory.</source>
        <translation>На скольких текстах модель учится за один шаг. Чем их меньше, тем меньше нужно памяти.</translation>
    </message>
    <message>
        <source>How far the model changes in one step. Lower it if the loss jumps about.</source>
        <translation>Насколько модель меняется за один шаг. Уменьшите, если потери скачут.</translation>
    </message>
    <message>
        <source>Automatic takes an NVIDIA graphics card if there is one.</source>
        <translation>В автоматическом режиме берётся видеокарта NVIDIA, если она есть.</translation>
    </message>
    <message>
        <source>Workers share each batch, each on a graphics card of its own or on a part of the processor. They are also called ranks.</source>
        <translation>Процессы делят между собой каждый батч, каждый на своей видеокарте или на части процессора. Их ещё называют рангами.</translation>
    </message>
    <message>
        <source>Decides all that is left to chance, so that a run can be repeated.</source>
        <translation>Определяет всё, что зависит от случая, чтобы запуск можно было повторить.</translation>
    </message>
</context>
<context>
    <name>verbena::FixDialog</name>
    <message>
        <source>To do</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Одобрен</translation>
    </message>
    <message>
        <source>Dev set</source>
        <translation>Валидация</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>The wrong words</source>
        <translation>Неверные слова</translation>
    </message>
    <message>
        <source>The right words</source>
        <translation>Верные слова</translation>
    </message>
    <message>
        <source>The entity or predicate</source>
        <translation>Сущность или предикат</translation>
    </message>
    <message>
        <source>The same words</source>
        <translation>Те же слова</translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>Отметить &amp;все</translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation>&amp;Снять отметки</translation>
    </message>
    <message>
        <source>Mutated and other forms: check the new words</source>
        <translation>Мутированные и другие формы: проверьте новые слова</translation>
    </message>
    <message>
        <source>Tick all &amp;forms</source>
        <translation>Отметить все &amp;формы</translation>
    </message>
    <message>
        <source>Tick n&amp;o forms</source>
        <translation>Снять отметки с фор&amp;м</translation>
    </message>
    <message>
        <source>Fix once</source>
        <translation>Исправление везде</translation>
    </message>
    <message>
        <source>Fix the ticked texts</source>
        <translation>Исправить отмеченные тексты</translation>
    </message>
    <message>
        <source>the entity %1</source>
        <translation>сущность %1</translation>
    </message>
    <message>
        <source>the predicate %1</source>
        <translation>предикат %1</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;На</translation>
    </message>
    <message>
        <source>Where the &amp;triples hold</source>
        <translation>Где в &amp;триплетах есть</translation>
    </message>
    <message>
        <source>Type the wrong words and the right ones. Nothing changes until you press the button.</source>
        <translation>Введите неверные и верные слова. Ничего не изменится, пока вы не нажмёте кнопку.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>No text there has these words.</source>
        <translation>Ни в одном из этих текстов таких слов нет.</translation>
    </message>
    <message>
        <source>Ticked: %1 of %2. Space ticks a row. Dev, test and approved texts, other forms and a predicate&apos;s repeated words start unticked.</source>
        <translation>Отмечено: %1 из %2. Пробел отмечает строку. Валидационные, тестовые и одобренные тексты, другие формы и повторные слова предиката изначально не отмечены.</translation>
    </message>
    <message>
        <source>Texts fixed: %1. Undo takes them all back.</source>
        <translation>Исправлено текстов: %1. Всё это можно отменить разом.</translation>
    </message>
</context>
<context>
    <name>verbena::FixStrip</name>
    <message>
        <source>Fix once…</source>
        <translation>Исправить везде…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Turn down the offered fix</source>
        <translation>Отказаться от предложенного исправления</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Fix once (Ctrl+I)</source>
        <translation>Исправить везде (Ctrl+I)</translation>
    </message>
    <message>
        <source>Correct a name or a phrase, and the same fix is offered here for other texts.</source>
        <translation>Исправьте имя или фразу, и здесь появится то же исправление для других текстов.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” → “%2” fits %n more text(s) about %3</source>
        <translation>
            <numerusform>«%1» → «%2» подходит ещё к %n тексту о %3</numerusform>
            <numerusform>«%1» → «%2» подходит ещё к %n текстам о %3</numerusform>
            <numerusform>«%1» → «%2» подходит ещё к %n текстам о %3</numerusform>
        </translation>
    </message>
    <message>
        <source> (1 of %1 fixes)</source>
        <translation> (исправление 1 из %1)</translation>
    </message>
</context>
<context>
    <name>verbena::FocusBar</name>
    <message>
        <source>All scored entries</source>
        <translation>Все оценённые записи</translation>
    </message>
    <message>
        <source>The system to examine</source>
        <translation>Изучаемая система</translation>
    </message>
    <message>
        <source>The baseline, which all other systems are tested against</source>
        <translation>Базовая система, с которой сравниваются все остальные</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Метрика</translation>
    </message>
    <message>
        <source>Swap the system and the baseline</source>
        <translation>Поменять местами систему и базовую</translation>
    </message>
    <message>
        <source>How the system does against the baseline</source>
        <translation>Как система выглядит на фоне базовой</translation>
    </message>
    <message>
        <source>against the baseline</source>
        <translation>против базовой</translation>
    </message>
    <message>
        <source>by</source>
        <translation>по</translation>
    </message>
    <message>
        <source>%1 %2: %3 (%4)</source>
        <translation>%1 %2: %3 (%4)</translation>
    </message>
</context>
<context>
    <name>verbena::GenerateDialog</name>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Способ</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation>Штраф за повторы</translation>
    </message>
    <message>
        <source>Generate texts</source>
        <translation>Генерация текстов</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Сгенерировать</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Модель</translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation>&amp;Записи</translation>
    </message>
    <message>
        <source>Me&amp;thod</source>
        <translation>&amp;Способ</translation>
    </message>
    <message>
        <source>&amp;Beams</source>
        <translation>&amp;Лучи</translation>
    </message>
    <message>
        <source>&amp;Repetition penalty</source>
        <translation>&amp;Штраф за повторы</translation>
    </message>
    <message>
        <source>The texts are added as new systems. None is replaced.</source>
        <translation>Тексты добавятся как новые системы. Ничего не заменяется.</translation>
    </message>
    <message>
        <source>Both whole and split by subject</source>
        <translation>И целиком, и по субъектам</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>Split by subject</source>
        <translation>По субъектам</translation>
    </message>
    <message>
        <source>One triple at a time</source>
        <translation>По одному триплету</translation>
    </message>
    <message>
        <source>Guided by facts</source>
        <translation>С опорой на факты</translation>
    </message>
    <message>
        <source>Whole, split by subject and guided by facts</source>
        <translation>Целиком, по субъектам и с опорой на факты</translation>
    </message>
    <message>
        <source>A part has at most %1, as set on the Splits page.</source>
        <translation>В части не больше чем %1, как задано на странице «Разбиение».</translation>
    </message>
    <message>
        <source>The Splits page can limit the size of a part.</source>
        <translation>Размер части можно ограничить на странице «Разбиение».</translation>
    </message>
    <message>
        <source>Whole gives the model all of an entry&apos;s triples at once. Split gives it one part at a time, and joins the texts. Guided by facts takes the text that says the most, and splits only the entries that still lack a fact.</source>
        <translation>«Целиком» даёт модели все триплеты записи сразу. При разбиении она получает по одной части, а тексты соединяются. «С опорой на факты» берёт самый полный текст и разбивает только записи, где факт всё же пропущен.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>How many wordings the model keeps in mind at once. More are slower, and often a little better.</source>
        <translation>Сколько вариантов модель держит в уме одновременно. Чем больше, тем медленнее и часто чуть лучше.</translation>
    </message>
    <message>
        <source>Above 1, the model avoids words that it has already written. Raise it if the texts repeat themselves.</source>
        <translation>При значении больше 1 модель избегает уже написанных слов. Увеличьте, если в текстах есть повторы.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
</context>
<context>
    <name>verbena::GlossaryDialog</name>
    <message>
        <source>The English words</source>
        <translation>Английские слова</translation>
    </message>
    <message>
        <source>Their translation</source>
        <translation>Их перевод</translation>
    </message>
    <message>
        <source>A note for colleagues</source>
        <translation>Примечание для коллег</translation>
    </message>
    <message>
        <source>English</source>
        <translation>По-английски</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>The glossary&apos;s terms</source>
        <translation>Термины глоссария</translation>
    </message>
    <message>
        <source>Up and Down go through the names of this entry.</source>
        <translation>Стрелки вверх и вниз перебирают имена из этой записи.</translation>
    </message>
    <message>
        <source>&amp;English</source>
        <translation>По-&amp;английски</translation>
    </message>
    <message>
        <source>&amp;Translation</source>
        <translation>&amp;Перевод</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>При&amp;мечание</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Глоссарий: %1</translation>
    </message>
    <message>
        <source>Store the term</source>
        <translation>Сохранить термин</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Термины</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>Импорт глоссария</translation>
    </message>
    <message>
        <source>Tables and JSON (*.csv *.tsv *.xlsx *.json);;All files (*)</source>
        <translation>Таблицы и JSON (*.csv *.tsv *.xlsx *.json);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Export the glossary</source>
        <translation>Экспорт глоссария</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx)</source>
        <translation>Таблицы (*.csv *.xlsx)</translation>
    </message>
    <message>
        <source>The glossary is in %1.</source>
        <translation>Глоссарий записан в %1.</translation>
    </message>
</context>
<context>
    <name>verbena::GraphView</name>
    <message>
        <source>Graph of the triples</source>
        <translation>Граф триплетов</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Вписать граф</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Export the graph…</source>
        <translation>Экспортировать граф…</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Экспорт графа</translation>
    </message>
</context>
<context>
    <name>verbena::HistoryTable</name>
    <message>
        <source>and %1 more; point here to see all</source>
        <translation>и ещё %1; наведите сюда, чтобы увидеть всё</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Восстановить эту версию</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Что изменилось</translation>
    </message>
    <message>
        <source>Restoring the entry</source>
        <translation>Восстановление записи</translation>
    </message>
    <message>
        <source>Restored the entry. Undo takes that back.</source>
        <translation>Запись восстановлена. Это можно отменить.</translation>
    </message>
</context>
<context>
    <name>verbena::ImportDialog</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n строка</numerusform>
            <numerusform>%n строки</numerusform>
            <numerusform>%n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Распознан как</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Выборка</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Содержит</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Импорт файлов</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>Layer for the texts</source>
        <translation>Слой для текстов</translation>
    </message>
    <message>
        <source>Check what each file is taken for. References and outputs are matched to the entries line by line. Your files stay as they are.</source>
        <translation>Проверьте, как распознан каждый файл. Эталоны и выдача сопоставляются с записями построчно. Ваши файлы не изменятся.</translation>
    </message>
    <message>
        <source>What %1 is</source>
        <translation>Чем является %1</translation>
    </message>
    <message>
        <source>Nothing: ignore</source>
        <translation>Ничто: пропустить</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Корпус</translation>
    </message>
    <message>
        <source>Seen and unseen</source>
        <translation>Знакомые и новые</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Выдача</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Не задано</translation>
    </message>
    <message>
        <source>Language of %1</source>
        <translation>Язык %1</translation>
    </message>
    <message>
        <source>Set of %1</source>
        <translation>Выборка %1</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Столбцы…</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Столбцы %1</translation>
    </message>
    <message>
        <source>Choose the language of %1.</source>
        <translation>Выберите язык для %1.</translation>
    </message>
    <message>
        <source>All files are ignored.</source>
        <translation>Все файлы пропущены.</translation>
    </message>
</context>
<context>
    <name>verbena::InsideView</name>
    <message>
        <source>Beam search</source>
        <translation>Лучевой поиск</translation>
    </message>
    <message>
        <source>The beam search as a tree</source>
        <translation>Лучевой поиск в виде дерева</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>Each token&apos;s probability</source>
        <translation>Вероятность каждого токена</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Внимание</translation>
    </message>
    <message>
        <source>Attention to the triples</source>
        <translation>Внимание к триплетам</translation>
    </message>
    <message>
        <source>The model&apos;s text</source>
        <translation>Текст модели</translation>
    </message>
    <message>
        <source>Stop forcing tokens</source>
        <translation>Не навязывать токены</translation>
    </message>
    <message>
        <source>Export the model&apos;s chart…</source>
        <translation>Экспортировать диаграмму модели…</translation>
    </message>
    <message>
        <source>The rule-based baseline has no inside: it fills in fixed sentences. Choose a trained model.</source>
        <translation>У базовой системы на правилах внутри ничего нет: она заполняет готовые предложения. Выберите обученную модель.</translation>
    </message>
    <message>
        <source>Export the tokens, the search and the attention…</source>
        <translation>Экспортировать токены, поиск и внимание…</translation>
    </message>
</context>
<context>
    <name>verbena::InterfaceLanguageMenu</name>
    <message>
        <source>Interface language</source>
        <extracomment>Keep the English in brackets after your words, so that anyone can find the way back.</extracomment>
        <translation>Язык интерфейса (Interface language)</translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>From a translator&apos;s file…</source>
        <translation>Из файла переводчика…</translation>
    </message>
    <message>
        <source>Try a translation</source>
        <translation>Проба перевода</translation>
    </message>
    <message>
        <source>Translations released by Qt Linguist (*.qm)</source>
        <translation>Переводы, скомпилированные в Qt Linguist (*.qm)</translation>
    </message>
</context>
<context>
    <name>verbena::ItemView</name>
    <message>
        <source>Triple %1</source>
        <translation>Триплет %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Субъект</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Отмечено</translation>
    </message>
    <message>
        <source>The triples that the text should say</source>
        <translation>Триплеты, которые должен выражать текст</translation>
    </message>
    <message>
        <source>The text to rate, or text A</source>
        <translation>Текст для оценки, или текст A</translation>
    </message>
    <message>
        <source>Text B</source>
        <translation>Текст B</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Триплет</translation>
    </message>
    <message>
        <source>The mistakes that you have marked</source>
        <translation>Отмеченные вами ошибки</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Pick words to mark</source>
        <translation>Выбрать слова для отметки</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>The text leaves out the picked triple.</source>
        <translation>В тексте пропущен выбранный триплет.</translation>
    </message>
    <message>
        <source>The picked words get the picked triple wrong.</source>
        <translation>Выбранные слова искажают выбранный триплет.</translation>
    </message>
    <message>
        <source>The picked words say what no triple says.</source>
        <translation>Выбранные слова говорят то, чего нет ни в одном триплете.</translation>
    </message>
    <message>
        <source>The picked words say something again.</source>
        <translation>Выбранные слова повторяют уже сказанное.</translation>
    </message>
    <message>
        <source>The picked words have a fault of grammar, spelling or choice of words.</source>
        <translation>В выбранных словах ошибка грамматики, орфографии или словоупотребления.</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Отметить: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>Убрать отметку</translation>
    </message>
    <message>
        <source>F2, then ← → and Shift pick words, a digit a triple, and a letter marks. Esc goes back.</source>
        <translation>F2, затем ← → и Shift выбирают слова, цифра — триплет, буква ставит отметку. Esc — назад.</translation>
    </message>
</context>
<context>
    <name>verbena::JobIndicator</name>
    <message>
        <source>Training “%1”</source>
        <translation>Обучение «%1»</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>на %1</translation>
    </message>
    <message>
        <source>saving the model</source>
        <translation>сохранение модели</translation>
    </message>
    <message>
        <source>getting ready</source>
        <translation>подготовка</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Loss is how far the model&apos;s guesses are from the texts. Lower is better.</source>
        <translation>Потери показывают, насколько догадки модели далеки от текстов. Чем ниже, тем лучше.</translation>
    </message>
    <message>
        <source>Ends the training, and keeps the best model so far.</source>
        <translation>Завершает обучение и сохраняет лучшую на этот момент модель.</translation>
    </message>
    <message>
        <source>Shows all jobs. They go on when the window is closed.</source>
        <translation>Показывает все задания. Они идут и при закрытом окне.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation>
            <numerusform>%n задание</numerusform>
            <numerusform>%n задания</numerusform>
            <numerusform>%n заданий</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verbena::JobsView</name>
    <message>
        <source>Job</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>What the job is doing</source>
        <translation>Чем занято задание</translation>
    </message>
    <message>
        <source>The job&apos;s log</source>
        <translation>Журнал задания</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Что пошло не так</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Saves, and lets other jobs have the device</source>
        <translation>Сохраняет и уступает устройство другим заданиям</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Возобновить</translation>
    </message>
    <message>
        <source>Goes on from where the job last saved</source>
        <translation>Продолжает с последнего сохранения</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Saves, and ends with the best model so far</source>
        <translation>Сохраняет и завершает с лучшей на этот момент моделью</translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation>Отменить задание</translation>
    </message>
    <message>
        <source>Ends at once. What was saved before stays</source>
        <translation>Завершает сразу. Сохранённое раньше остаётся</translation>
    </message>
    <message>
        <source>Changes the order in which the waiting jobs start</source>
        <translation>Меняет порядок, в котором начнутся ожидающие задания</translation>
    </message>
    <message>
        <source>The job has written nothing to its log.</source>
        <translation>Задание ничего не записало в журнал.</translation>
    </message>
    <message>
        <source>There are no jobs yet. Start one on the Train page: it goes on when the window is closed, and shows here.</source>
        <translation>Заданий пока нет. Начните задание на странице «Обучение»: оно идёт и при закрытом окне и появится здесь.</translation>
    </message>
    <message>
        <source>Servers and clusters…</source>
        <translation>Серверы и кластеры…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The jobs go on</source>
        <translation>Задания продолжатся</translation>
    </message>
</context>
<context>
    <name>verbena::LanguageChooser</name>
    <message>
        <source>Language of the texts</source>
        <translation>Язык текстов</translation>
    </message>
    <message>
        <source>The language that every page shows, trains and scores texts in.</source>
        <translation>Язык, на котором все страницы показывают тексты, обучают и считают баллы.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык текстов</translation>
    </message>
</context>
<context>
    <name>verbena::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Практикум</translation>
    </message>
    <message>
        <source>Ways to look inside</source>
        <translation>Способы заглянуть внутрь</translation>
    </message>
    <message>
        <source>Metrics explained</source>
        <translation>Разбор метрик</translation>
    </message>
    <message>
        <source>Change a text, and see what BLEU, chrF++, TER and METEOR count in it.</source>
        <translation>Измените текст и посмотрите, что в нём считают BLEU, chrF++, TER и METEOR.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Five minutes each, on the real pages. Teachers can write their own.</source>
        <translation>По пять минут каждый, на настоящих страницах. Преподаватели могут писать свои.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>Type or change triples, and watch the model write.</source>
        <translation>Введите или измените триплеты и смотрите, как пишет модель.</translation>
    </message>
    <message>
        <source>Inside the model</source>
        <translation>Внутри модели</translation>
    </message>
    <message>
        <source>See which wordings the model tried, how sure it was, and where it looked.</source>
        <translation>Какие варианты модель перебрала, насколько была уверена и куда смотрела.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Пробы</translation>
    </message>
    <message>
        <source>Change a fact, and see whether the text follows or the model says what it remembers.</source>
        <translation>Измените факт и проверьте, последует ли за ним текст или модель скажет то, что помнит.</translation>
    </message>
</context>
<context>
    <name>verbena::LengthChooser</name>
    <message>
        <source>What the length is counted in</source>
        <translation>В чём измеряется длительность</translation>
    </message>
    <message>
        <source>Length of training</source>
        <translation>Длительность обучения</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>минут</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>эпох</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>шагов</translation>
    </message>
    <message>
        <source>In an epoch, the model reads every training text once. In a step, it learns from one batch of them.</source>
        <translation>За эпоху модель прочитывает каждый обучающий текст один раз. За шаг она учится на одном батче.</translation>
    </message>
</context>
<context>
    <name>verbena::LessonActions</name>
    <message>
        <source>Take the tour</source>
        <translation>Пройти экскурсию</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Открыть урок…</translation>
    </message>
    <message>
        <source>Opening the lesson</source>
        <translation>Открытие урока</translation>
    </message>
    <message>
        <source>Leaving the lesson</source>
        <translation>Выход из урока</translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation>Открытие примера</translation>
    </message>
    <message>
        <source>Lessons (*.md *.markdown *.txt)</source>
        <translation>Уроки (*.md *.markdown *.txt)</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Открытие урока</translation>
    </message>
</context>
<context>
    <name>verbena::LessonPanel</name>
    <message>
        <source>Previous step of the lesson</source>
        <translation>Предыдущий шаг урока</translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation>Следующий шаг урока</translation>
    </message>
    <message>
        <source>Show the step afresh</source>
        <translation>Показать шаг заново</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Выйти из урока</translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation>Текст шага</translation>
    </message>
    <message>
        <source>Preparing the step</source>
        <translation>Подготовка шага</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Перейти к шагу</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>This step could not be shown.</source>
        <translation>Не удалось показать этот шаг.</translation>
    </message>
</context>
<context>
    <name>verbena::LessonsTab</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>Об уроке</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Начать урок</translation>
    </message>
    <message>
        <source>Copy to my lessons</source>
        <translation>Копировать в мои уроки</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Show my lessons&apos; folder</source>
        <translation>Показать папку моих уроков</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Открыть урок…</translation>
    </message>
    <message>
        <source>Makes a Markdown file of this lesson, for you to change in any text editor</source>
        <translation>Создаёт из урока файл Markdown, который можно править в любом текстовом редакторе</translation>
    </message>
    <message>
        <source>A lesson works on its own copy of the sample, and needs no network.</source>
        <translation>Урок работает на своей копии примера, сеть ему не нужна.</translation>
    </message>
    <message>
        <source>The desktop cannot show folders. Your lessons go in %1.</source>
        <translation>Рабочий стол не умеет показывать папки. Ваши уроки хранятся в %1.</translation>
    </message>
</context>
<context>
    <name>verbena::LetterBar</name>
    <message>
        <source>Give the last letter its next accent</source>
        <translation>Сменить диакритику последней буквы</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Ввести %1</translation>
    </message>
    <message>
        <source>Type %1, or with Shift its capital. Ctrl+T gives the letter before the caret its next accent.</source>
        <translation>Ввести %1, а с Shift — заглавную. Ctrl+T меняет диакритику буквы перед курсором.</translation>
    </message>
</context>
<context>
    <name>verbena::LexiconView</name>
    <message>
        <source>Entity</source>
        <translation>Сущность</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>Search the lexicon</source>
        <translation>Поиск в лексиконе</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>In the triples</source>
        <translation>В триплетах</translation>
    </message>
    <message>
        <source>In the texts</source>
        <translation>В текстах</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>The lexicon</source>
        <translation>Лексикон</translation>
    </message>
    <message>
        <source>An entity or a predicate, as the triples spell it</source>
        <translation>Сущность или предикат, как в триплетах</translation>
    </message>
    <message>
        <source>Words that say it</source>
        <translation>Слова, которые это выражают</translation>
    </message>
    <message>
        <source>Remove from the lexicon</source>
        <translation>Удалить из лексикона</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The check no longer uses the selected lines, even if it learns them again</source>
        <translation>Проверка перестанет использовать выбранные строки, даже если выучит их снова</translation>
    </message>
    <message>
        <source>Import edits of the lexicon…</source>
        <translation>Импортировать правки лексикона…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export your edits of the lexicon…</source>
        <translation>Экспортировать свои правки лексикона…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Drop all edits of the lexicon</source>
        <translation>Сбросить все правки лексикона</translation>
    </message>
    <message>
        <source>Give the plain form. Mutated and inflected forms count too.</source>
        <translation>Укажите начальную форму. Мутированные и изменённые формы тоже засчитываются.</translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation>Добавить в лексикон</translation>
    </message>
    <message>
        <source>Nothing has been learnt of %1: that takes links, or training entries with texts. You can add lines.</source>
        <translation>Для языка «%1» ничего не выучено: нужны связи или обучающие записи с текстами. Строки можно добавить самим.</translation>
    </message>
    <message>
        <source>Lines: %1. The fact check looks for these words in %2, besides the triples&apos; own.</source>
        <translation>Строк: %1. Помимо слов самих триплетов, проверка фактов ищет эти слова на языке «%2».</translation>
    </message>
    <message>
        <source>First select some lines of the lexicon.</source>
        <translation>Сначала выберите строки лексикона.</translation>
    </message>
    <message>
        <source>Import edits of the lexicon</source>
        <translation>Импорт правок лексикона</translation>
    </message>
    <message>
        <source>Export your edits of the lexicon</source>
        <translation>Экспорт ваших правок лексикона</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
</context>
<context>
    <name>verbena::LineChart</name>
    <message>
        <source>%1: %2
%3: %4</source>
        <translation>%1: %2
%3: %4</translation>
    </message>
</context>
<context>
    <name>verbena::LinkModel</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>Linked name</source>
        <translation>Связанное имя</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
</context>
<context>
    <name>verbena::LinkTable</name>
    <message>
        <source>Add link</source>
        <translation>Добавить связь</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Удалить связь</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
</context>
<context>
    <name>verbena::ListedEntriesModel</name>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
</context>
<context>
    <name>verbena::LiveText</name>
    <message>
        <source>The model&apos;s text</source>
        <translation>Текст модели</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Обрезан</translation>
    </message>
    <message>
        <source>The text reached the length limit before it ended.</source>
        <translation>Текст достиг предела длины раньше, чем закончился.</translation>
    </message>
    <message>
        <source>What the model read</source>
        <translation>Что прочитала модель</translation>
    </message>
    <message>
        <source>A reference from the corpus</source>
        <translation>Эталон из корпуса</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, за %2 с</translation>
    </message>
</context>
<context>
    <name>verbena::MainWindow</name>
    <message>
        <source>Verbena</source>
        <translation>Verbena</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Найти команду…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Choose the language</source>
        <translation>Выбрать язык текстов</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Модели…</translation>
    </message>
    <message>
        <source>Jobs…</source>
        <translation>Задания…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Servers and clusters…</source>
        <translation>Серверы и кластеры…</translation>
    </message>
    <message>
        <source>The language changes when Verbena starts again.</source>
        <translation>Язык сменится при следующем запуске Verbena.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>%1 – Verbena</source>
        <translation>%1 – Verbena</translation>
    </message>
    <message>
        <source>Your last edit could not be saved, and would be lost.</source>
        <translation>Последнюю правку не удалось сохранить, и она пропадёт.</translation>
    </message>
    <message>
        <source>“%1” has not ended, and would be cancelled.</source>
        <translation>Действие «%1» не завершено и будет отменено.</translation>
    </message>
    <message>
        <source>Quit Verbena?</source>
        <translation>Выйти из Verbena?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Add to this project</source>
        <translation>Добавить в этот проект</translation>
    </message>
    <message>
        <source>Open as another project</source>
        <translation>Открыть как другой проект</translation>
    </message>
    <message>
        <source>Runtime for models…</source>
        <translation>Среда выполнения для моделей…</translation>
    </message>
</context>
<context>
    <name>verbena::ManualWindow</name>
    <message>
        <source>Page of the manual</source>
        <translation>Страница руководства</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Contents and search results</source>
        <translation>Содержание и результаты поиска</translation>
    </message>
    <message>
        <source>Manual – Verbena</source>
        <translation>Руководство – Verbena</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Первая страница</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>No section has all of these words</source>
        <translation>Ни в одном разделе нет всех этих слов</translation>
    </message>
</context>
<context>
    <name>verbena::MetricsTab</name>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Whose output to start from</source>
        <translation>С чьей выдачи начать</translation>
    </message>
    <message>
        <source>Scoring rules</source>
        <translation>Правила подсчёта</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Выдача</translation>
    </message>
    <message>
        <source>Type a text to score</source>
        <translation>Введите текст для оценки</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
    <message>
        <source>Type a reference</source>
        <translation>Введите эталон</translation>
    </message>
    <message>
        <source>References, one a line</source>
        <translation>Эталоны, по одному в строке</translation>
    </message>
    <message>
        <source>Explain the previous entry</source>
        <translation>Разобрать предыдущую запись</translation>
    </message>
    <message>
        <source>Explain the next entry</source>
        <translation>Разобрать следующую запись</translation>
    </message>
    <message>
        <source>Restore the entry&apos;s texts</source>
        <translation>Вернуть тексты записи</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Начать с</translation>
    </message>
    <message>
        <source>Score as</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>A copy of reference 1</source>
        <translation>Копия эталона 1</translation>
    </message>
</context>
<context>
    <name>verbena::ModelChooser</name>
    <message>
        <source>Run %1</source>
        <translation>Запуск %1</translation>
    </message>
    <message>
        <source>%1, trained on ready-made pairs.</source>
        <translation>%1, обучена на готовых парах.</translation>
    </message>
    <message>
        <source>%1, trained to write %2 from the prompt %3.</source>
        <translation>%1, обучена писать на языке «%2» по промпту %3.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>The model&apos;s name or folder</source>
        <translation>Имя или папка модели</translation>
    </message>
    <message>
        <source>Name or folder</source>
        <translation>Имя или папка</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>Выбрать папку модели</translation>
    </message>
    <message>
        <source>Models: sizes, licences and downloads</source>
        <translation>Модели: размеры, лицензии и скачивание</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>Другая модель…</translation>
    </message>
    <message>
        <source>A model or an adapter: its name on Hugging Face, or the folder that holds it.</source>
        <translation>Модель или адаптер: имя на Hugging Face или папка, где они лежат.</translation>
    </message>
    <message>
        <source>Rule-based baseline</source>
        <translation>На правилах</translation>
    </message>
    <message>
        <source>One fixed sentence for each triple. It needs no training.</source>
        <translation>По одному готовому предложению на триплет. Обучение не нужно.</translation>
    </message>
</context>
<context>
    <name>verbena::ModelDetails</name>
    <message>
        <source>A small addition to %1, which it needs.</source>
        <translation>Небольшое дополнение к %1, без которой оно не работает.</translation>
    </message>
    <message>
        <source>Languages: %1.</source>
        <translation>Языки: %1.</translation>
    </message>
    <message>
        <source>Its licence, %1, does not allow commercial use.</source>
        <translation>Её лицензия, %1, не разрешает коммерческое использование.</translation>
    </message>
</context>
<context>
    <name>verbena::ModelHelper</name>
    <message>
        <source>Asking the model</source>
        <translation>Запрос к модели</translation>
    </message>
</context>
<context>
    <name>verbena::ModelSlot</name>
    <message>
        <source>Loading %1…</source>
        <translation>Загрузка %1…</translation>
    </message>
    <message>
        <source>%1 is not loaded, because that was cancelled.</source>
        <translation>Модель %1 не загружена: загрузку отменили.</translation>
    </message>
    <message>
        <source>Rule-based baseline</source>
        <translation>Базовая система на правилах</translation>
    </message>
    <message>
        <source>%1, with the prompt %2</source>
        <translation>%1, с промптом %2</translation>
    </message>
</context>
<context>
    <name>verbena::ModelView</name>
    <message>
        <source>Type a triple at the left, such as:  Alba | capital | Vela</source>
        <translation>Введите слева триплет, например:  Alba | capital | Vela</translation>
    </message>
    <message>
        <source>The model is writing…</source>
        <translation>Модель пишет…</translation>
    </message>
    <message>
        <source>%1 is learning to write. Its text will appear here when the training ends.</source>
        <translation>%1 учится писать. Её текст появится здесь, когда закончится обучение.</translation>
    </message>
    <message>
        <source>No model of this project writes %1 yet. Train the tiny one, which needs no download, or choose another at the left.</source>
        <translation>В проекте пока нет модели для языка «%1». Обучите крошечную — её не нужно скачивать — или выберите другую слева.</translation>
    </message>
</context>
<context>
    <name>verbena::ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семейство</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Лицензия</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>На диске</translation>
    </message>
    <message>
        <source>Not downloaded</source>
        <translation>Не скачана</translation>
    </message>
    <message>
        <source>Trained here</source>
        <translation>Обучена здесь</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Скачана</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Не готова</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Another model&apos;s name on Hugging Face</source>
        <translation>Имя другой модели на Hugging Face</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>Fetches what is missing of the model&apos;s newest revision</source>
        <translation>Скачивает недостающее из новейшей ревизии модели</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Writes a folder that Transformers or PEFT loads</source>
        <translation>Записывает папку, которую загрузят Transformers или PEFT</translation>
    </message>
    <message>
        <source>Export merged…</source>
        <translation>Экспорт со слиянием…</translation>
    </message>
    <message>
        <source>Writes an adapter and its base as one whole model</source>
        <translation>Записывает адаптер и его основу как одну целую модель</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Frees the room that it takes</source>
        <translation>Освобождает занятое ею место</translation>
    </message>
    <message>
        <source>Download by name</source>
        <translation>Скачать по имени</translation>
    </message>
    <message>
        <source>Fetches the model that you have named</source>
        <translation>Скачивает указанную вами модель</translation>
    </message>
    <message>
        <source>Another model on Hugging Face, such as google-t5/t5-base</source>
        <translation>Другая модель на Hugging Face, например google-t5/t5-base</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Downloads and exports go on</source>
        <translation>Скачивание и экспорт продолжатся</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Скачивание %1</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>Модель %1 готова.</translation>
    </message>
    <message>
        <source>Export the model to a new folder</source>
        <translation>Экспорт модели в новую папку</translation>
    </message>
    <message>
        <source>Model folder (*)</source>
        <translation>Папка модели (*)</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>Экспорт модели</translation>
    </message>
    <message>
        <source>The model is in %1.</source>
        <translation>Модель записана в %1.</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>Удаление %1</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>Удалено: %1.</translation>
    </message>
</context>
<context>
    <name>verbena::NoteChooser</name>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Со звёздочкой</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>С заметкой</translation>
    </message>
    <message>
        <source>With tags</source>
        <translation>С метками</translation>
    </message>
    <message>
        <source>Tagged %1</source>
        <translation>С меткой %1</translation>
    </message>
</context>
<context>
    <name>verbena::OverlayView</name>
    <message>
        <source>Differences</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>The selected runs, overlaid</source>
        <translation>Выбранные запуски на одном графике</translation>
    </message>
    <message>
        <source>Settings in which the runs differ</source>
        <translation>Настройки, которыми различаются запуски</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>These runs have the same settings and data.</source>
        <translation>У этих запусков одни и те же настройки и данные.</translation>
    </message>
    <message>
        <source>They differ in: %1.</source>
        <translation>Различаются: %1.</translation>
    </message>
</context>
<context>
    <name>verbena::PageStack</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>verbena::PartGraph</name>
    <message>
        <source>Drag a predicate onto another triple to put it in that part.</source>
        <translation>Перетащите предикат на другой триплет, чтобы перенести его в ту часть.</translation>
    </message>
</context>
<context>
    <name>verbena::PartList</name>
    <message>
        <source>The parts and their triples</source>
        <translation>Части и их триплеты</translation>
    </message>
    <message>
        <source>Move the triple or part up</source>
        <translation>Переместить триплет или часть выше</translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation>Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Move the triple or part down</source>
        <translation>Переместить триплет или часть ниже</translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation>Alt+Shift+Down</translation>
    </message>
    <message>
        <source>Move the triple to a new part</source>
        <translation>Перенести триплет в новую часть</translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation>Alt+Shift+Right</translation>
    </message>
    <message>
        <source>Join the part to the one before</source>
        <translation>Присоединить часть к предыдущей</translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation>Alt+Shift+Left</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>Часть %1: %2</translation>
    </message>
    <message>
        <source>Drag a triple here for a new part</source>
        <translation>Сюда — в новую часть</translation>
    </message>
</context>
<context>
    <name>verbena::PartsView</name>
    <message>
        <source>no fact lacking</source>
        <translation>все факты на месте</translation>
    </message>
    <message>
        <source>lacks %1 of %2</source>
        <translation>пропущено %1, всего %2</translation>
    </message>
    <message numerus="yes">
        <source>in %n part(s)</source>
        <translation>
            <numerusform>в %n части</numerusform>
            <numerusform>в %n частях</numerusform>
            <numerusform>в %n частях</numerusform>
        </translation>
    </message>
    <message>
        <source>whole</source>
        <translation>целиком</translation>
    </message>
    <message>
        <source>written before the entry was edited</source>
        <translation>написано до правки записи</translation>
    </message>
    <message>
        <source>split otherwise than the graph</source>
        <translation>разбито не так, как на графе</translation>
    </message>
</context>
<context>
    <name>verbena::PhrasesTab</name>
    <message>
        <source>“%1” in %2</source>
        <translation>«%1» у %2</translation>
    </message>
    <message>
        <source>Right: a reference has them</source>
        <translation>Верные: есть в эталоне</translation>
    </message>
    <message>
        <source>Wrong: no reference has them</source>
        <translation>Неверные: нет в эталонах</translation>
    </message>
    <message>
        <source>Words in a phrase</source>
        <translation>Слов во фразе</translation>
    </message>
    <message>
        <source>Phrases of any length</source>
        <translation>Фразы любой длины</translation>
    </message>
    <message>
        <source>Single words</source>
        <translation>Отдельные слова</translation>
    </message>
    <message>
        <source>Phrases of %1 words</source>
        <translation>Фразы из %1 слов</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Фразы</translation>
    </message>
    <message>
        <source>With a second system, this lists the phrases that one gets right and the other does not.</source>
        <translation>Со второй системой здесь появятся фразы, которые одной удаются, а другой нет.</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Только %1</translation>
    </message>
    <message>
        <source>The entries where %1 has the phrase and %2 has not</source>
        <translation>Записи, где у %1 эта фраза есть, а у %2 нет</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Фраза</translation>
    </message>
    <message>
        <source>What %1 gets right more often</source>
        <translation>В чём %1 чаще права</translation>
    </message>
    <message>
        <source>What %1 gets wrong more often</source>
        <translation>В чём %1 чаще ошибается</translation>
    </message>
</context>
<context>
    <name>verbena::PlaceChooser</name>
    <message>
        <source>Where to train</source>
        <translation>Где обучать</translation>
    </message>
    <message>
        <source>A job can be sent to a GPU server or a cluster, and is followed here all the same</source>
        <translation>Задание можно отправить на сервер с GPU или кластер и всё равно следить за ним здесь</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Set up a server or cluster…</source>
        <translation>Настроить сервер или кластер…</translation>
    </message>
</context>
<context>
    <name>verbena::PlaceForm</name>
    <message>
        <source>As usual</source>
        <translation>Как обычно</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Such as “Lab GPU”</source>
        <translation>Например, «GPU лаборатории»</translation>
    </message>
    <message>
        <source>What you choose it by when you train</source>
        <translation>По нему вы выбираете площадку при обучении</translation>
    </message>
    <message>
        <source>It is another machine, reached by ssh</source>
        <translation>Это другая машина, доступная по ssh</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>Logging in to it must work without a password: with a key, or a connection that is open</source>
        <translation>Вход должен работать без пароля: по ключу или через уже открытое соединение</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>Only if you were told one</source>
        <translation>Только если вам его сообщили</translation>
    </message>
    <message>
        <source>Verbena</source>
        <translation>Verbena</translation>
    </message>
    <message>
        <source>Where verbena-cli is on that machine. “./bootstrap server” builds it there</source>
        <translation>Где на той машине лежит verbena-cli. Там её собирает «./bootstrap server»</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Where jobs and models may be kept there. On a cluster, all nodes must see it</source>
        <translation>Где там можно хранить задания и модели. На кластере её должны видеть все узлы</translation>
    </message>
    <message>
        <source>ssh settings</source>
        <translation>Настройки ssh</translation>
    </message>
    <message>
        <source>The full path of a file to use in place of your usual one</source>
        <translation>Полный путь к файлу, который заменит ваш обычный</translation>
    </message>
    <message>
        <source>Jobs there go through Slurm</source>
        <translation>Задания там идут через Slurm</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>The cluster&apos;s queue to join</source>
        <translation>В какую очередь кластера вставать</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Аккаунт</translation>
    </message>
    <message>
        <source>The project that is charged</source>
        <translation>Проект, на который списываются ресурсы</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Лимит времени</translation>
    </message>
    <message>
        <source> min</source>
        <translation> мин</translation>
    </message>
    <message>
        <source>A job that reaches it saves, queues again, and goes on</source>
        <translation>Достигнув его, задание сохраняется, снова встаёт в очередь и продолжается</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>The machines that a job&apos;s ranks are spread over</source>
        <translation>Машины, по которым распределяются процессы задания</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>Процессоры</translation>
    </message>
    <message>
        <source>For each rank</source>
        <translation>На каждый процесс</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> ГБ</translation>
    </message>
    <message>
        <source>On each node</source>
        <translation>На каждом узле</translation>
    </message>
    <message>
        <source>Ask for a GPU for each rank</source>
        <translation>Запрашивать GPU для каждого процесса</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Другие параметры</translation>
    </message>
    <message>
        <source>For sbatch, as your cluster&apos;s guide gives them</source>
        <translation>Для sbatch, как указано в руководстве вашего кластера</translation>
    </message>
</context>
<context>
    <name>verbena::PlacesDialog</name>
    <message>
        <source>Places</source>
        <translation>Площадки</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Finds out whether these settings work, without starting a job</source>
        <translation>Выясняет, работают ли эти настройки, не начиная задания</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Forgets the place. Its jobs go on</source>
        <translation>Забывает площадку. Её задания продолжаются</translation>
    </message>
    <message>
        <source>Servers and clusters</source>
        <translation>Серверы и кластеры</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Offers the place on the Train page</source>
        <translation>Добавляет площадку на страницу «Обучение»</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>New place</source>
        <translation>Новая площадка</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>Площадка «%1» сохранена.</translation>
    </message>
    <message>
        <source>“%1” is removed. Save brings it back.</source>
        <translation>Площадка «%1» удалена. Кнопка «Сохранить» вернёт её.</translation>
    </message>
</context>
<context>
    <name>verbena::PlotsTab</name>
    <message>
        <source>Triples in the entry</source>
        <translation>Триплетов в записи</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 у %2</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 в пользу %2</translation>
    </message>
    <message>
        <source>Entry by entry</source>
        <translation>По записям</translation>
    </message>
    <message>
        <source>Each entry&apos;s two scores</source>
        <translation>Два балла каждой записи</translation>
    </message>
    <message>
        <source>Click a point, or drag around several</source>
        <translation>Щёлкните по точке или обведите несколько</translation>
    </message>
    <message>
        <source>By triple count</source>
        <translation>По числу триплетов</translation>
    </message>
    <message>
        <source>Score against triple count</source>
        <translation>Балл и число триплетов</translation>
    </message>
    <message>
        <source>Picked from the plot</source>
        <translation>Выбранные на графике</translation>
    </message>
</context>
<context>
    <name>verbena::PreferenceForm</name>
    <message>
        <source>Which text says the triples better, all things considered?</source>
        <translation>Какой текст в целом лучше выражает триплеты?</translation>
    </message>
    <message>
        <source>A is better</source>
        <translation>Лучше A</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B is better</source>
        <translation>Лучше B</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Neither is better</source>
        <translation>Одинаково</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>A, B or N answers and goes on.</source>
        <translation>A, B или N — ответить и идти дальше.</translation>
    </message>
    <message>
        <source>Which text is better</source>
        <translation>Какой текст лучше</translation>
    </message>
</context>
<context>
    <name>verbena::ProbeCards</name>
    <message>
        <source>Whether the text followed</source>
        <translation>Последовал ли текст</translation>
    </message>
    <message>
        <source>What was changed, and what came of it</source>
        <translation>Что изменили и что из этого вышло</translation>
    </message>
    <message>
        <source>The text before the change</source>
        <translation>Текст до изменения</translation>
    </message>
    <message>
        <source>The text after the change</source>
        <translation>Текст после изменения</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
</context>
<context>
    <name>verbena::ProbeList</name>
    <message>
        <source>Which probes are listed</source>
        <translation>Какие пробы показаны</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Пробы</translation>
    </message>
    <message>
        <source>Back to the figures</source>
        <translation>Назад к показателям</translation>
    </message>
    <message>
        <source>Show the probed entries in the corpus</source>
        <translation>Показать записи с пробами в корпусе</translation>
    </message>
    <message>
        <source>Show in the corpus</source>
        <translation>Показать в корпусе</translation>
    </message>
</context>
<context>
    <name>verbena::ProblemPane</name>
    <message>
        <source>What the checks have found</source>
        <translation>Что нашли проверки</translation>
    </message>
    <message>
        <source>Go to the next problem</source>
        <translation>К следующей проблеме</translation>
    </message>
    <message>
        <source>Go to the previous problem</source>
        <translation>К предыдущей проблеме</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Dismiss the problem</source>
        <translation>Скрыть проблему</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Bring back dismissed problems</source>
        <translation>Вернуть скрытые проблемы</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Go to (F8)</source>
        <translation>Перейти (F8)</translation>
    </message>
    <message>
        <source>Dismiss (Ctrl+D)</source>
        <translation>Скрыть (Ctrl+D)</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Проверки</translation>
    </message>
    <message>
        <source>Dismissed until the text changes: %1.</source>
        <translation>Скрыто до изменения текста: %1.</translation>
    </message>
    <message>
        <source>Nothing found. The checks cannot judge grammar or meaning.</source>
        <translation>Ничего не найдено. О грамматике и смысле проверки судить не могут.</translation>
    </message>
    <message>
        <source>The checks are getting ready…</source>
        <translation>Проверки готовятся…</translation>
    </message>
</context>
<context>
    <name>verbena::ProblemsView</name>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Найдено</translation>
    </message>
    <message>
        <source>Kinds of problem</source>
        <translation>Виды проблем</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>No duplicates, no empty or stale texts, no text in the wrong script, no missing fact, and nothing shared between train and test.</source>
        <translation>Нет ни дубликатов, ни пустых или устаревших текстов, ни чужой письменности, ни пропущенных фактов, ни общих записей у обучающей и тестовой выборок.</translation>
    </message>
    <message>
        <source>The text does say this fact</source>
        <translation>Этот факт в тексте есть</translation>
    </message>
    <message>
        <source>First choose a missing or wrong fact among the problems.</source>
        <translation>Сначала выберите среди проблем пропущенный или искажённый факт.</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>Problems found: %1. Double-click one to open its entries.</source>
        <translation>Найдено проблем: %1. Двойной щелчок открывает записи.</translation>
    </message>
    <message>
        <source> On a fact, Space says that the text has it after all.</source>
        <translation> Пробел на факте означает, что в тексте он всё же есть.</translation>
    </message>
</context>
<context>
    <name>verbena::ProgressView</name>
    <message>
        <source>%1 an hour</source>
        <translation>%1 в час</translation>
    </message>
    <message>
        <source>HTER %1</source>
        <translation>HTER %1</translation>
    </message>
    <message>
        <source>Pace and effort: none yet</source>
        <translation>Темпа и трудоёмкости пока нет</translation>
    </message>
    <message>
        <source>No text is left unseen</source>
        <translation>Непросмотренных текстов нет</translation>
    </message>
    <message>
        <source>Bad texts left: about %1 (%2–%3)</source>
        <translation>Осталось плохих: около %1 (%2–%3)</translation>
    </message>
    <message>
        <source>Bad texts left: too early to tell</source>
        <translation>Осталось плохих: судить рано</translation>
    </message>
    <message>
        <source>The share of texts that are done</source>
        <translation>Доля готовых текстов</translation>
    </message>
    <message>
        <source>A text is done once it is approved or rejected. The list above shows each kind.</source>
        <translation>Текст готов, когда он одобрен или отклонён. Список выше показывает каждый вид.</translation>
    </message>
    <message>
        <source>Texts with a verdict in an hour of work, without breaks.
HTER is the edit effort: the words inserted, deleted, replaced or moved,
for each 100 words of the approved texts.</source>
        <translation>Тексты с вердиктом за час работы, без перерывов.
HTER — трудоёмкость правки: вставленные, удалённые, заменённые и переставленные слова
на каждые 100 слов одобренных текстов.</translation>
    </message>
    <message>
        <source>Some texts of the queue are drawn at random. The share of those that you had to change
or reject gives this estimate, with its 95% interval. It needs five of them.</source>
        <translation>Часть текстов в очереди выбрана случайно. Доля тех из них, которые пришлось изменить
или отклонить, даёт эту оценку с 95%-м интервалом. Таких текстов нужно пять.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Готово %1 из %2</translation>
    </message>
    <message>
        <source>%1 · needing work: %2</source>
        <translation>%1 · на доработку: %2</translation>
    </message>
</context>
<context>
    <name>verbena::PromptReading</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n токен</numerusform>
            <numerusform>%n токена</numerusform>
            <numerusform>%n токенов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 unreadable</source>
        <translation>%1, нечитаемых: %2</translation>
    </message>
    <message>
        <source>Untranslated terms</source>
        <translation>Термины без перевода</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>A model reads text in pieces from a fixed vocabulary. These pieces are its tokens.</source>
        <translation>Модель читает текст кусочками из фиксированного словаря. Эти кусочки и есть её токены.</translation>
    </message>
    <message>
        <source>The prompt will show when the mistake in the template is mended.</source>
        <translation>Промпт появится, когда будет исправлена ошибка в шаблоне.</translation>
    </message>
    <message>
        <source>This prompt needs a dictionary of predicates and categories in %1.</source>
        <translation>Этому промпту нужен словарь предикатов и категорий для языка «%1».</translation>
    </message>
    <message>
        <source>Select an entry with triples to see its prompt.</source>
        <translation>Выберите запись с триплетами, чтобы увидеть её промпт.</translation>
    </message>
    <message>
        <source>Not in the dictionary: %1</source>
        <translation>Нет в словаре: %1</translation>
    </message>
</context>
<context>
    <name>verbena::PromptsPage</name>
    <message>
        <source>Views of the prompt</source>
        <translation>Разделы промпта</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Tokens in the corpus</source>
        <translation>Токены в корпусе</translation>
    </message>
    <message>
        <source>Open the dictionary</source>
        <translation>Открыть словарь</translation>
    </message>
    <message>
        <source>Prompt for the selected entry</source>
        <translation>Промпт для выбранной записи</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Промпты</translation>
    </message>
    <message>
        <source>What a model reads for each entry.</source>
        <translation>Что модель читает для каждой записи.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Промпт</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
</context>
<context>
    <name>verbena::PromptsSideBySide</name>
    <message>
        <source>Prompt to compare with</source>
        <translation>Промпт для сравнения</translation>
    </message>
    <message>
        <source>The chosen prompt</source>
        <translation>Выбранный промпт</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Сравнить с</translation>
    </message>
</context>
<context>
    <name>verbena::PublishedMenu</name>
    <message>
        <source>No published %1 in %2</source>
        <translation>Нет опубликованных %1 для языка «%2»</translation>
    </message>
    <message>
        <source>%1: %2, not comparable</source>
        <translation>%1: %2, несопоставимо</translation>
    </message>
    <message>
        <source>%1: %2, as published</source>
        <translation>%1: %2, как опубликовано</translation>
    </message>
</context>
<context>
    <name>verbena::QuestionsView</name>
    <message>
        <source>Whose</source>
        <translation>Чьё</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Конфликты</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Правки</translation>
    </message>
    <message>
        <source>Decide all that are listed</source>
        <translation>Решить для всех в списке</translation>
    </message>
    <message>
        <source>Your own version</source>
        <translation>Ваш собственный вариант</translation>
    </message>
    <message>
        <source>There are no conflicts. Where two people change the same thing, it shows here.</source>
        <translation>Конфликтов нет. Если двое изменят одно и то же, это появится здесь.</translation>
    </message>
    <message>
        <source>There are no edits to review. Those that you merge show here, to accept or reject.</source>
        <translation>Правок для проверки нет. После объединения они появятся здесь, и их можно будет принять или отклонить.</translation>
    </message>
    <message>
        <source>Use my words</source>
        <translation>Взять мой вариант</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Or write your own</source>
        <translation>Или напишите свой</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Accept all %1</source>
        <translation>Принять все (%1)</translation>
    </message>
    <message>
        <source>Take this person&apos;s side in all %1</source>
        <translation>Принять сторону этого человека везде (%1)</translation>
    </message>
    <message>
        <source>Storing the decisions</source>
        <translation>Сохранение решений</translation>
    </message>
    <message>
        <source>Decisions stored: %1. Undo takes them back.</source>
        <translation>Сохранено решений: %1. Это можно отменить.</translation>
    </message>
</context>
<context>
    <name>verbena::QueueModel</name>
    <message>
        <source>Not reviewed</source>
        <translation>Не вычитан</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Изменён</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>На доработку</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Одобрен</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>Drawn at random, to estimate what is left</source>
        <translation>Выбран случайно, чтобы оценить остаток</translation>
    </message>
    <message>
        <source>No check has found anything</source>
        <translation>Проверки ничего не нашли</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
</context>
<context>
    <name>verbena::QueuePane</name>
    <message>
        <source>Which texts are listed</source>
        <translation>Какие тексты показаны</translation>
    </message>
    <message>
        <source>The layer to correct</source>
        <translation>Слой для вычитки</translation>
    </message>
    <message>
        <source>The queue, worst first</source>
        <translation>Очередь, начиная с худших</translation>
    </message>
    <message>
        <source>To do, worst first</source>
        <translation>Оставшиеся, с худших</translation>
    </message>
    <message>
        <source>Needing work</source>
        <translation>На доработку</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Одобренные</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонённые</translation>
    </message>
    <message>
        <source>All texts</source>
        <translation>Все тексты</translation>
    </message>
</context>
<context>
    <name>verbena::RatePage</name>
    <message>
        <source>There are no outputs in %1 to rate yet. Import or generate some on the Compare page.</source>
        <translation>Выдачи на языке «%1» для оценки пока нет. Импортируйте или сгенерируйте её на странице «Сравнение».</translation>
    </message>
    <message>
        <source>No entry that passes the filter has anything to rate.</source>
        <translation>В записях, которые проходят фильтр, оценивать нечего.</translation>
    </message>
    <message>
        <source>A choice of A or B needs two systems that say different things for an entry.</source>
        <translation>Для выбора между A и B нужны две системы, которые говорят о записи разное.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>The items so far; Enter opens one</source>
        <translation>Уже показанные объекты; Enter открывает объект</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Go to Compare</source>
        <translation>Перейти к сравнению</translation>
    </message>
    <message>
        <source>Why there is nothing to rate</source>
        <translation>Почему оценивать нечего</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Clear this rating</source>
        <translation>Сбросить эту оценку</translation>
    </message>
    <message>
        <source>Comment on this item</source>
        <translation>Комментарий к этому объекту</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Comment (C)</source>
        <translation>Комментарий (C)</translation>
    </message>
    <message>
        <source>You have rated everything. The results are on Compare.</source>
        <translation>Вы оценили всё. Результаты — на странице «Сравнение».</translation>
    </message>
    <message>
        <source>Finish this item, or skip it with Alt+Right.</source>
        <translation>Закончите оценку или пропустите объект клавишами Alt+→.</translation>
    </message>
    <message>
        <source>Judge outputs without knowing whose they are.</source>
        <translation>Оценивайте выдачу, не зная, чья она.</translation>
    </message>
    <message>
        <source>Item %1 of %2 for entry %3 of %4%5 · %6 rated by %7</source>
        <translation>Объект %1 из %2, запись %3 из %4%5 · оценено: %6 (%7)</translation>
    </message>
    <message>
        <source>, filtered</source>
        <translation>, по фильтру</translation>
    </message>
</context>
<context>
    <name>verbena::RatedList</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Оценка</translation>
    </message>
</context>
<context>
    <name>verbena::RatedText</name>
    <message>
        <source>The text is empty.</source>
        <translation>Текст пуст.</translation>
    </message>
</context>
<context>
    <name>verbena::RatingSetup</name>
    <message>
        <source>Five criteria</source>
        <translation>Пять критериев</translation>
    </message>
    <message>
        <source>A or B</source>
        <translation>A или B</translation>
    </message>
    <message>
        <source>The systems to rate</source>
        <translation>Системы для оценки</translation>
    </message>
    <message>
        <source>Rate on five criteria</source>
        <translation>Оценивать по пяти критериям</translation>
    </message>
    <message>
        <source>Choose between A and B</source>
        <translation>Выбирать между A и B</translation>
    </message>
    <message>
        <source>Systems to rate…</source>
        <translation>Системы для оценки…</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>Ваше имя…</translation>
    </message>
    <message>
        <source>Results of the ratings</source>
        <translation>Результаты оценки</translation>
    </message>
    <message>
        <source>Systems…</source>
        <translation>Системы…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
</context>
<context>
    <name>verbena::RatingsTab</name>
    <message>
        <source>Nobody has chosen between two of these outputs yet. The Rate page asks “A or B”.</source>
        <translation>Между этими текстами ещё никто не выбирал. На странице «Оценка» есть режим «A или B».</translation>
    </message>
    <message>
        <source>Nobody has marked a mistake in these outputs yet.</source>
        <translation>В этой выдаче ещё никто не отметил ошибок.</translation>
    </message>
    <message>
        <source>Agreement needs two people to rate the same outputs. Everyone gets the entries in the same order, so they overlap from the first.</source>
        <translation>Чтобы измерить согласие, одну и ту же выдачу должны оценить двое. Записи все получают в одном порядке, так что перекрытие есть с самого начала.</translation>
    </message>
    <message>
        <source>Correlations need three rated outputs that also have references.</source>
        <translation>Для корреляций нужны три оценённых текста, у которых есть и эталоны.</translation>
    </message>
    <message>
        <source>These outputs have no scores from people yet. Rate them blind, or import ratings.</source>
        <translation>Люди ещё не оценивали эту выдачу. Оцените её вслепую или импортируйте оценки.</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>95%-й интервал: от %1 до %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>0 to 100</source>
        <translation>0–100</translation>
    </message>
    <message>
        <source>Z-scores</source>
        <translation>Z-оценки</translation>
    </message>
    <message>
        <source>A or B</source>
        <translation>A или B</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Оценщики</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Согласие</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>Results of the ratings</source>
        <translation>Результаты оценки</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>Что показывает таблица</translation>
    </message>
    <message>
        <source>Rate outputs</source>
        <translation>Оценить выдачу</translation>
    </message>
    <message>
        <source>Import ratings…</source>
        <translation>Импорт оценок…</translation>
    </message>
    <message>
        <source>Export ratings…</source>
        <translation>Экспорт оценок…</translation>
    </message>
    <message>
        <source>Why there is no table</source>
        <translation>Почему нет таблицы</translation>
    </message>
    <message>
        <source>Import ratings</source>
        <translation>Импорт оценок</translation>
    </message>
    <message>
        <source>Ratings (*.json *.csv *.tsv *.xlsx *.zip);;All files (*)</source>
        <translation>Оценки (*.json *.csv *.tsv *.xlsx *.zip);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Importing ratings</source>
        <translation>Импорт оценок</translation>
    </message>
    <message>
        <source>Ratings imported: %1.</source>
        <translation>Импортировано оценок: %1.</translation>
    </message>
    <message>
        <source>Export ratings</source>
        <translation>Экспорт оценок</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx)</source>
        <translation>Таблицы (*.csv *.xlsx)</translation>
    </message>
    <message>
        <source>Exporting ratings</source>
        <translation>Экспорт оценок</translation>
    </message>
    <message>
        <source>Ratings exported: %1.</source>
        <translation>Экспортировано оценок: %1.</translation>
    </message>
</context>
<context>
    <name>verbena::ReadingTab</name>
    <message>
        <source>Which entries these are</source>
        <translation>Что это за записи</translation>
    </message>
    <message>
        <source>The order of the entries</source>
        <translation>Порядок записей</translation>
    </message>
    <message>
        <source>Which notes the entries must have</source>
        <translation>Какие заметки должны быть у записей</translation>
    </message>
    <message>
        <source>Entries with outputs</source>
        <translation>Записи с выдачей</translation>
    </message>
    <message>
        <source>How many entries are listed</source>
        <translation>Сколько записей в списке</translation>
    </message>
    <message>
        <source>No entry with outputs passes the filter.</source>
        <translation>Ни одна запись с выдачей не проходит фильтр.</translation>
    </message>
    <message>
        <source>Back from the opened entries</source>
        <translation>Вернуться от открытых записей</translation>
    </message>
    <message>
        <source>Filter by the opened entries</source>
        <translation>Отфильтровать по открытым записям</translation>
    </message>
    <message>
        <source>Use as filter</source>
        <translation>В фильтр</translation>
    </message>
    <message>
        <source>Makes these entries the filter, for all scores and on every page</source>
        <translation>Делает эти записи фильтром для всех баллов и на всех страницах</translation>
    </message>
    <message>
        <source>Next entry</source>
        <translation>Следующая запись</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Previous entry</source>
        <translation>Предыдущая запись</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Назад: %1</translation>
    </message>
</context>
<context>
    <name>verbena::RecipeChooser</name>
    <message>
        <source>Recipe</source>
        <translation>Рецепт</translation>
    </message>
    <message>
        <source>A recipe holds all the settings of a system, such as one from a paper.</source>
        <translation>Рецепт содержит все настройки системы, например системы из статьи.</translation>
    </message>
    <message>
        <source>Plain training</source>
        <translation>Обычное обучение</translation>
    </message>
</context>
<context>
    <name>verbena::RecipeForm</name>
    <message>
        <source>Prompt</source>
        <translation>Промпт</translation>
    </message>
    <message>
        <source>Training texts</source>
        <translation>Обучающие тексты</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Length filter</source>
        <translation>Фильтр длины</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>Смесь</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Адаптер</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Генерация</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
</context>
<context>
    <name>verbena::RecipeView</name>
    <message>
        <source>Remove the recipe</source>
        <translation>Удалить рецепт</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>Сделать свою копию</translation>
    </message>
    <message>
        <source>Import a recipe…</source>
        <translation>Импортировать рецепт…</translation>
    </message>
    <message>
        <source>Export the recipe…</source>
        <translation>Экспортировать рецепт…</translation>
    </message>
    <message>
        <source>Make my own copy of the recipe</source>
        <translation>Сделать свою копию рецепта</translation>
    </message>
    <message>
        <source>The recipe as text</source>
        <translation>Рецепт в виде текста</translation>
    </message>
    <message>
        <source>%1 is this project&apos;s own recipe.</source>
        <translation>%1 — собственный рецепт этого проекта.</translation>
    </message>
    <message>
        <source>A change in the form makes a recipe of your own.</source>
        <translation>Правка в форме создаст ваш собственный рецепт.</translation>
    </message>
    <message>
        <source>Import a recipe</source>
        <translation>Импорт рецепта</translation>
    </message>
    <message>
        <source>Recipes (*.toml)</source>
        <translation>Рецепты (*.toml)</translation>
    </message>
    <message>
        <source>Export the recipe</source>
        <translation>Экспорт рецепта</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
</context>
<context>
    <name>verbena::ReplaceDialog</name>
    <message>
        <source>Tick all</source>
        <translation>Отметить все</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Снять отметки</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Поиск и замена</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Type what to find. Nothing changes until you press Replace.</source>
        <translation>Введите, что искать. Ничего не изменится, пока вы не нажмёте «Заменить».</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Ничего не изменится.</translation>
    </message>
    <message>
        <source>Ticked: %1 of %2</source>
        <translation>Отмечено: %1 из %2</translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>Замена</translation>
    </message>
    <message>
        <source>Changes made: %1. Undo takes them all back.</source>
        <translation>Сделано изменений: %1. Всё это можно отменить разом.</translation>
    </message>
</context>
<context>
    <name>verbena::ReplaceForm</name>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Without this, case, accents and the kind of apostrophe are ignored.</source>
        <translation>Без этого регистр, диакритика и вид апострофа не учитываются.</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>In the replacement, $1 is the first group, and $$ a dollar sign.</source>
        <translation>В замене $1 — первая группа, а $$ — знак доллара.</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>An entry&apos;s texts become stale, unless they change with its triples.</source>
        <translation>Тексты записи устареют, если не изменятся вместе с её триплетами.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Only the listed entries (%1)</source>
        <translation>Только записи из списка (%1)</translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation>Язык текстов</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Все языки</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Найти</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>&amp;Заменить на</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Совпадение</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Где</translation>
    </message>
</context>
<context>
    <name>verbena::ReplacementModel</name>
    <message>
        <source>Triple %1</source>
        <translation>Триплет %1</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>Связь %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
</context>
<context>
    <name>verbena::RunDetailsView</name>
    <message>
        <source>Setting</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>The run&apos;s origin and settings</source>
        <translation>Происхождение и настройки запуска</translation>
    </message>
    <message>
        <source>Copy the selected run&apos;s command</source>
        <translation>Копировать команду выбранного запуска</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Не читается</translation>
    </message>
</context>
<context>
    <name>verbena::RunFigures</name>
    <message>
        <source>Progress of the run</source>
        <translation>Ход запуска</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>In a step, the model learns from one batch of texts.</source>
        <translation>За шаг модель учится на одном батче текстов.</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Потери на обучении</translation>
    </message>
    <message>
        <source>How badly the model predicts the texts that it learns from. Lower is better.</source>
        <translation>Насколько плохо модель предсказывает тексты, на которых учится. Чем ниже, тем лучше.</translation>
    </message>
    <message>
        <source>Best dev loss</source>
        <translation>Мин. потери вал.</translation>
    </message>
    <message>
        <source>How badly the model predicts texts that are new to it. The run keeps the model as it was when this was lowest.</source>
        <translation>Потери на валидации: насколько плохо модель предсказывает новые для неё тексты. Запуск сохраняет модель такой, какой она была при наименьших потерях.</translation>
    </message>
    <message>
        <source>Best dev score</source>
        <translation>Лучший балл вал.</translation>
    </message>
    <message>
        <source>The score of the model&apos;s texts for the dev entries. The run keeps the model as it was when this was best.</source>
        <translation>Балл текстов модели для валидационных записей. Запуск сохраняет модель такой, какой она была при лучшем балле.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>A token is a word or a piece of one.</source>
        <translation>Токен — это слово или его часть.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>The most that the run has held on its device.</source>
        <translation>Наибольший объём памяти, который запуск занимал на своём устройстве.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Training goes on if the window is closed.</source>
        <translation>Обучение идёт и при закрытом окне.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 ток./с</translation>
    </message>
    <message>
        <source>Tokens are words or pieces of words. On: %1</source>
        <translation>Токены — это слова или их части. Устройство: %1</translation>
    </message>
    <message>
        <source>Saving the model…</source>
        <translation>Сохранение модели…</translation>
    </message>
    <message>
        <source>%1 notices are in the log. The last: %2</source>
        <translation>Сообщений в журнале: %1. Последнее: %2</translation>
    </message>
</context>
<context>
    <name>verbena::RunTabs</name>
    <message>
        <source>Loss</source>
        <translation>Потери</translation>
    </message>
    <message>
        <source>Sample outputs</source>
        <translation>Примеры выдачи</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Training and dev loss</source>
        <translation>Потери на обучении и валидации</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Dev score</source>
        <translation>Балл на валидации</translation>
    </message>
    <message>
        <source>Learning rate, speed or memory</source>
        <translation>Скорость обучения, быстродействие или память</translation>
    </message>
    <message>
        <source>The run&apos;s log</source>
        <translation>Журнал запуска</translation>
    </message>
    <message>
        <source>The worker printed:</source>
        <translation>Рабочий процесс вывел:</translation>
    </message>
</context>
<context>
    <name>verbena::RunsModel</name>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>Исходная модель</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Dev loss</source>
        <translation>Потери на валидации</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
</context>
<context>
    <name>verbena::RunsPanel</name>
    <message>
        <source>Stop training</source>
        <translation>Остановить обучение</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Возобновить</translation>
    </message>
    <message>
        <source>Generate and compare</source>
        <translation>Сгенерировать и сравнить</translation>
    </message>
    <message>
        <source>New run from this one</source>
        <translation>Новый запуск по образцу этого</translation>
    </message>
    <message>
        <source>Overlay the newest runs</source>
        <translation>Наложить последние запуски</translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation>Удалить запуск…</translation>
    </message>
    <message>
        <source>Export the run&apos;s chart…</source>
        <translation>Экспортировать график запуска…</translation>
    </message>
    <message>
        <source>Export the dev score chart…</source>
        <translation>Экспортировать график балла на валидации…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Saves and ends the run. It keeps its best model so far, and can be resumed</source>
        <translation>Сохраняет и завершает запуск. Лучшая на этот момент модель остаётся, и его можно возобновить</translation>
    </message>
    <message>
        <source>Goes on from the last saved step, as if the run had never ended</source>
        <translation>Продолжает с последнего сохранённого шага, как если бы запуск не прерывался</translation>
    </message>
    <message>
        <source>Has the model write the test entries, whole and split by subject, and shows the scores of both.</source>
        <translation>Модель напишет тексты для тестовых записей, целиком и по субъектам, и вы увидите баллы обоих вариантов.</translation>
    </message>
    <message>
        <source>Overlays the newest runs, and shows where their settings differ. To pick others, hold Ctrl and click them in the list.</source>
        <translation>Накладывает последние запуски и показывает, чем различаются их настройки. Чтобы выбрать другие, щёлкайте по ним в списке, удерживая Ctrl.</translation>
    </message>
    <message>
        <source>Nothing has been trained in this project yet. Choose a model and start training, and its progress will show here.</source>
        <translation>В этом проекте ещё ничего не обучали. Выберите модель и начните обучение — его ход появится здесь.</translation>
    </message>
    <message>
        <source>New from this</source>
        <translation>По образцу</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Наложить</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) overlaid</source>
        <translation>
            <numerusform>Наложен %n запуск</numerusform>
            <numerusform>Наложено %n запуска</numerusform>
            <numerusform>Наложено %n запусков</numerusform>
        </translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Генерация…</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>Удаление %1</translation>
    </message>
</context>
<context>
    <name>verbena::RuntimeDialog</name>
    <message>
        <source>Also for an NVIDIA graphics card</source>
        <translation>Также для видеокарты NVIDIA</translation>
    </message>
    <message>
        <source>Mirror or folder</source>
        <translation>Зеркало или папка</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>The address of a mirror of PyPI, or a folder that holds the files. Leave it empty for the usual source.</source>
        <translation>Адрес зеркала PyPI или папка с файлами. Оставьте пустым, чтобы скачать из обычного источника.</translation>
    </message>
    <message>
        <source>Runtime for models</source>
        <translation>Среда выполнения для моделей</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>The runtime is on this computer, so models are ready to use.</source>
        <translation>Среда выполнения уже есть на этом компьютере, и моделями можно пользоваться.</translation>
    </message>
    <message>
        <source>Training and running models needs LibTorch %1, a download of %2. It is fetched once, checked, and kept for you alone. Everything else in Verbena works without it.</source>
        <translation>Для обучения и работы моделей нужна LibTorch %1 объёмом %2. Она скачивается один раз, проверяется и хранится только для вас. Всё остальное в Verbena работает и без неё.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
</context>
<context>
    <name>verbena::SamplesView</name>
    <message>
        <source>The dev input</source>
        <translation>Вход из валидации</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>What each checkpoint wrote</source>
        <translation>Что написал каждый чекпойнт</translation>
    </message>
    <message>
        <source>At each checkpoint, a run writes texts for a few dev entries. They show here, so that you can read how the model improves.</source>
        <translation>На каждом чекпойнте запуск пишет тексты для нескольких валидационных записей. Они появятся здесь, и по ним видно, как улучшается модель.</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
</context>
<context>
    <name>verbena::Sandbox</name>
    <message>
        <source>Add a second model or prompt</source>
        <translation>Добавить вторую модель или промпт</translation>
    </message>
    <message>
        <source>Train the tiny model</source>
        <translation>Обучить крошечную модель</translation>
    </message>
    <message>
        <source>Watch the model learn</source>
        <translation>Смотреть, как модель учится</translation>
    </message>
    <message>
        <source>Stop loading the model</source>
        <translation>Прервать загрузку модели</translation>
    </message>
    <message>
        <source>Ask the model again</source>
        <translation>Спросить модель снова</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Две рядом</translation>
    </message>
    <message>
        <source>Puts a second model, or the same one with another prompt, beside the first</source>
        <translation>Ставит рядом с первой вторую модель или ту же с другим промптом</translation>
    </message>
    <message>
        <source>Trains a very small model from nothing on this project&apos;s texts. It needs no download.</source>
        <translation>Обучает очень маленькую модель с нуля на текстах этого проекта. Скачивать ничего не нужно.</translation>
    </message>
    <message>
        <source>Starting the training</source>
        <translation>Начало обучения</translation>
    </message>
</context>
<context>
    <name>verbena::SandboxPanel</name>
    <message>
        <source>Triples to write about</source>
        <translation>Триплеты, о которых писать</translation>
    </message>
    <message>
        <source>Where the triples come from</source>
        <translation>Откуда взяты триплеты</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation>Штраф за повторы</translation>
    </message>
    <message>
        <source>Go back to the entry&apos;s triples</source>
        <translation>Вернуться к триплетам записи</translation>
    </message>
    <message>
        <source>Previous entry</source>
        <translation>Предыдущая запись</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Next entry</source>
        <translation>Следующая запись</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Find or filter entries…</source>
        <translation>Найти или отфильтровать записи…</translation>
    </message>
    <message>
        <source>A triple on each line: subject | predicate | object</source>
        <translation>По триплету в строке: субъект | предикат | объект</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>How many wordings the model keeps in mind at once. With one, it always takes the likeliest token.</source>
        <translation>Сколько вариантов модель держит в уме одновременно. С одним лучом она всегда берёт самый вероятный токен.</translation>
    </message>
    <message>
        <source>Above 1, the model avoids tokens that it has already written.</source>
        <translation>При значении больше 1 модель избегает уже написанных токенов.</translation>
    </message>
    <message>
        <source>Your own triples. The corpus stays as it is.</source>
        <translation>Ваши собственные триплеты. Корпус не меняется.</translation>
    </message>
    <message>
        <source>Entry %1: %2</source>
        <translation>Запись %1: %2</translation>
    </message>
</context>
<context>
    <name>verbena::ScoreForm</name>
    <message>
        <source>0: not at all. 100: fully.</source>
        <translation>0 — совсем нет. 100 — полностью.</translation>
    </message>
</context>
<context>
    <name>verbena::ScoreTable</name>
    <message>
        <source>%1
Outputs for %2
From: %3</source>
        <translation>%1
Выдача: %2
Источник: %3</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыта</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>Базовая система</translation>
    </message>
    <message>
        <source>Has outputs for %1</source>
        <translation>Есть выдача: %1</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Remarks on all entries</source>
        <translation>Замечания по всем записям</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>All scored entries</source>
        <translation>Все оценённые записи</translation>
    </message>
    <message>
        <source>
Signature: %1</source>
        <translation>
Сигнатура: %1</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>недоступно</translation>
    </message>
</context>
<context>
    <name>verbena::Scorer</name>
    <message>
        <source>BERTScore</source>
        <translation>BERTScore</translation>
    </message>
</context>
<context>
    <name>verbena::ScoresTab</name>
    <message>
        <source>What the marks mean</source>
        <translation>Что означают знаки</translation>
    </message>
    <message>
        <source>Published results</source>
        <translation>Опубликованные</translation>
    </message>
    <message>
        <source>Draws the challenge&apos;s results as lines across the bars</source>
        <translation>Показывает результаты соревнования линиями поверх столбиков</translation>
    </message>
    <message>
        <source>Systems and their scores</source>
        <translation>Системы и их баллы</translation>
    </message>
    <message>
        <source>Scores with their intervals</source>
        <translation>Баллы с интервалами</translation>
    </message>
    <message>
        <source> The references&apos; own coverage is %1.</source>
        <translation> Покрытие самих эталонов — %1.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
</context>
<context>
    <name>verbena::ScoringDialog</name>
    <message>
        <source>Scoring rules</source>
        <translation>Правила подсчёта</translation>
    </message>
    <message>
        <source>Meteor&apos;s data</source>
        <translation>Данные Meteor</translation>
    </message>
    <message>
        <source>BERTScore&apos;s model</source>
        <translation>Модель BERTScore</translation>
    </message>
    <message>
        <source>Test of significance</source>
        <translation>Тест значимости</translation>
    </message>
    <message>
        <source>Resamples</source>
        <translation>Повторные выборки</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Metrics and significance</source>
        <translation>Метрики и значимость</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Посчитать</translation>
    </message>
    <message>
        <source>Scorers differ in how they cut texts into words and add up the results. Choose the one that the figures you want to compare with come from.</source>
        <translation>Программы подсчёта по-разному делят тексты на слова и суммируют результаты. Выберите ту, которой получены числа, с которыми вы хотите сравнивать.</translation>
    </message>
    <message>
        <source>Optional: the folder of Meteor 1.5</source>
        <translation>Необязательно: папка Meteor 1.5</translation>
    </message>
    <message>
        <source>With Meteor&apos;s own function words and paraphrases, METEOR is the challenge&apos;s. Without them it is a little lower.</source>
        <translation>Со служебными словами и парафразами из Meteor балл METEOR совпадает с баллом соревнования. Без них он чуть ниже.</translation>
    </message>
    <message>
        <source>The challenge&apos;s model for the language</source>
        <translation>Модель соревнования для этого языка</translation>
    </message>
    <message>
        <source>A name on Hugging Face, or a folder.</source>
        <translation>Имя на Hugging Face или папка.</translation>
    </message>
    <message>
        <source>Score &amp;as</source>
        <translation>&amp;Профиль</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>Says whether a difference could be due to the choice of entries.</source>
        <translation>Показывает, может ли разница объясняться выбором записей.</translation>
    </message>
    <message>
        <source>How often the entries are drawn again. More give a finer p, more slowly.</source>
        <translation>Сколько раз записи вытягиваются заново. Чем больше, тем точнее p и тем дольше.</translation>
    </message>
    <message>
        <source>The same seed gives the same intervals and p on every machine.</source>
        <translation>Один и тот же сид даёт те же интервалы и p на любой машине.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Тест</translation>
    </message>
    <message>
        <source>&amp;Resamples</source>
        <translation>Повторные &amp;выборки</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Сид</translation>
    </message>
    <message>
        <source>BERTScore downloads a model, and takes minutes.</source>
        <translation>BERTScore скачивает модель и считается минутами.</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Выбрать папку</translation>
    </message>
</context>
<context>
    <name>verbena::SearchView</name>
    <message>
        <source>The beam search as a tree</source>
        <translation>Лучевой поиск в виде дерева</translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation>Шаг поиска</translation>
    </message>
    <message>
        <source>One step back in the search</source>
        <translation>На шаг поиска назад</translation>
    </message>
    <message>
        <source>One step on in the search</source>
        <translation>На шаг поиска вперёд</translation>
    </message>
    <message>
        <source>Play the search</source>
        <translation>Проиграть поиск</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
</context>
<context>
    <name>verbena::ShareHistogram</name>
    <message>
        <source>From %1 to under %2</source>
        <translation>От %1 и меньше %2</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 и больше</translation>
    </message>
    <message>
        <source>%1. Texts: %2. Click to open their entries.</source>
        <translation>%1. Текстов: %2. Щёлкните, чтобы открыть их записи.</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>отброшены</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>оставлены</translation>
    </message>
</context>
<context>
    <name>verbena::Sitting</name>
    <message>
        <source>An empty text cannot be approved; write it, or reject it.</source>
        <translation>Пустой текст нельзя одобрить; напишите его или отклоните.</translation>
    </message>
</context>
<context>
    <name>verbena::SlotForm</name>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>Вторая модель</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Промпт</translation>
    </message>
    <message>
        <source>Second prompt</source>
        <translation>Второй промпт</translation>
    </message>
    <message>
        <source>The prompt is the text that the model reads in place of the triples. A model does best with the one that it was trained with.</source>
        <translation>Промпт — это текст, который модель читает вместо триплетов. Лучше всего она справляется с тем, на котором обучалась.</translation>
    </message>
    <message>
        <source>Its own prompt</source>
        <translation>Свой промпт</translation>
    </message>
</context>
<context>
    <name>verbena::SourcePane</name>
    <message>
        <source>The entry&apos;s triples</source>
        <translation>Триплеты записи</translation>
    </message>
    <message>
        <source>English source</source>
        <translation>Английский оригинал</translation>
    </message>
    <message>
        <source>Machine translation, with your changes</source>
        <translation>Машинный перевод с вашими изменениями</translation>
    </message>
    <message>
        <source>Switch the English source</source>
        <translation>Сменить английский оригинал</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Switch (Ctrl+E)</source>
        <translation>Сменить (Ctrl+E)</translation>
    </message>
    <message>
        <source>This entry has no English text. Go by its triples.</source>
        <translation>В этой записи нет английского текста. Ориентируйтесь на триплеты.</translation>
    </message>
    <message>
        <source>✓ the text mentions the triple; ✗ it is missing or wrong; ? the check cannot tell.</source>
        <translation>✓ триплет упомянут в тексте; ✗ пропущен или искажён; ? проверка не может определить.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Запись %1</translation>
    </message>
    <message>
        <source>A guess among %1 English texts</source>
        <translation>Догадка; английских текстов: %1</translation>
    </message>
    <message>
        <source>The file does not say which English text was translated. This one is the most like the translation.</source>
        <translation>В файле не сказано, с какого английского текста переводили. Этот больше всех похож на перевод.</translation>
    </message>
</context>
<context>
    <name>verbena::SplitControls</name>
    <message>
        <source>How to split</source>
        <translation>Как разбивать</translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation>Не разбивать</translation>
    </message>
    <message>
        <source>By subject</source>
        <translation>По субъектам</translation>
    </message>
    <message>
        <source>Triple by triple</source>
        <translation>По триплетам</translation>
    </message>
    <message>
        <source>Guided by facts</source>
        <translation>С опорой на факты</translation>
    </message>
    <message>
        <source>“By subject” puts the triples about one thing in one part.
“Guided by facts” tries an entry whole, and splits it only if its text lacks a fact.</source>
        <translation>«По субъектам» собирает триплеты об одном предмете в одну часть.
«С опорой на факты» пробует запись целиком и разбивает её, только если в тексте пропущен факт.</translation>
    </message>
    <message>
        <source>Most triples in a part</source>
        <translation>Предел части</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без предела</translation>
    </message>
    <message>
        <source>A part with more triples than this is cut again.</source>
        <translation>Часть, где триплетов больше, режется ещё раз.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разбиение</translation>
    </message>
</context>
<context>
    <name>verbena::SplitsPage</name>
    <message>
        <source>Splits</source>
        <translation>Разбиение</translation>
    </message>
    <message>
        <source>%1 of %2 are split if they lack a fact</source>
        <translation>%2; при пропуске факта разбивается: %1</translation>
    </message>
    <message>
        <source>%1 of %2 split, %3 parts in all</source>
        <translation>%2, разбито: %1, частей: %3</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>This entry</source>
        <translation>Эта запись</translation>
    </message>
    <message>
        <source>The corpus</source>
        <translation>Корпус</translation>
    </message>
    <message>
        <source>Say a large entry in parts, so that less is left out.</source>
        <translation>По частям модель пропускает меньше.</translation>
    </message>
    <message>
        <source>Show this entry&apos;s parts</source>
        <translation>Показать части этой записи</translation>
    </message>
    <message>
        <source>Show the corpus&apos;s splits</source>
        <translation>Показать разбиения корпуса</translation>
    </message>
</context>
<context>
    <name>verbena::StartCorrectingDialog</name>
    <message>
        <source>A system, or a file with a line for each entry</source>
        <translation>Система или файл со строкой на каждую запись</translation>
    </message>
    <message>
        <source>The outputs to correct</source>
        <translation>Выдача для вычитки</translation>
    </message>
    <message>
        <source>None: the entries&apos; English references</source>
        <translation>Нет: английские эталоны записей</translation>
    </message>
    <message>
        <source>The English outputs that they translate</source>
        <translation>Английская выдача, с которой переводили</translation>
    </message>
    <message>
        <source>The layer&apos;s name</source>
        <translation>Имя слоя</translation>
    </message>
    <message>
        <source>Named after the outputs</source>
        <translation>По имени выдачи</translation>
    </message>
    <message>
        <source>The outputs become a layer of the corpus. They stay as they are, your corrections point at them, and neither counts as a reference.</source>
        <translation>Выдача станет слоем корпуса. Сама она не меняется, ваши исправления ссылаются на неё, и ни то ни другое не считается эталоном.</translation>
    </message>
    <message>
        <source>&amp;Outputs</source>
        <translation>&amp;Выдача</translation>
    </message>
    <message>
        <source>&amp;Translated from</source>
        <translation>&amp;Переведена с</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>As the outputs tell</source>
        <translation>По самой выдаче</translation>
    </message>
    <message>
        <source>The outputs&apos; language</source>
        <translation>Язык выдачи</translation>
    </message>
    <message>
        <source>La&amp;yer</source>
        <translation>Сло&amp;й</translation>
    </message>
    <message>
        <source>Correct a system&apos;s outputs</source>
        <translation>Вычитка выдачи системы</translation>
    </message>
    <message>
        <source>Start correcting</source>
        <translation>Начать вычитку</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
</context>
<context>
    <name>verbena::StartPage</name>
    <message>
        <source>Welcome to Verbena</source>
        <translation>Добро пожаловать в Verbena</translation>
    </message>
    <message>
        <source>Turn facts into text in many languages, and see how well it went.</source>
        <translation>Превращайте факты в тексты на многих языках и смотрите, насколько хорошо вышло.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Недавние проекты</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Попробуйте на примере</translation>
    </message>
    <message>
        <source>A small, model-written corpus in six languages. Edit it, train a tiny model and compare the results, all without a network.</source>
        <translation>Небольшой корпус на шести языках, написанный моделью. Правьте его, обучите крошечную модель и сравните результаты — всё без сети.</translation>
    </message>
    <message>
        <source>Open your own data</source>
        <translation>Откройте свои данные</translation>
    </message>
    <message>
        <source>XML, JSON, tables or a ZIP archive, with references and outputs if you have them. You can also drop them on this window. Your files stay as they are.</source>
        <translation>XML, JSON, таблицы или архив ZIP, с эталонами и выдачей, если они есть. Их можно и перетащить в это окно. Ваши файлы не изменятся.</translation>
    </message>
</context>
<context>
    <name>verbena::StatisticsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Что считать</translation>
    </message>
    <message>
        <source>Chart of the counts</source>
        <translation>Диаграмма количеств</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Количества</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Категории</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>Predicates</source>
        <translation>Предикаты</translation>
    </message>
    <message>
        <source>Text lengths</source>
        <translation>Длины текстов</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>Экспортировать диаграмму…</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Texts in %1</source>
        <translation>Тексты: %1</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>There are no texts in %1.</source>
        <translation>Нет текстов на языке «%1».</translation>
    </message>
    <message>
        <source>There is nothing to count.</source>
        <translation>Считать нечего.</translation>
    </message>
    <message>
        <source>The chart shows the first %1 of %2. Click a bar to see its entries.</source>
        <translation>На диаграмме первые %1 из %2. Щёлкните по столбику, чтобы увидеть его записи.</translation>
    </message>
    <message>
        <source>%1. Click a bar to see its entries.</source>
        <translation>%1. Щёлкните по столбику, чтобы увидеть его записи.</translation>
    </message>
</context>
<context>
    <name>verbena::StatusBar</name>
    <message>
        <source>Every edit is saved as you make it, in %1</source>
        <translation>Каждая правка сразу сохраняется в %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
</context>
<context>
    <name>verbena::StepsView</name>
    <message>
        <source>Triples to text</source>
        <translation>Из триплетов в текст</translation>
    </message>
    <message>
        <source>Translation from English</source>
        <translation>Перевод с английского</translation>
    </message>
    <message>
        <source>Triples to English</source>
        <translation>Из триплетов в английский</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Генерация</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Подсчёт баллов</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Этап</translation>
    </message>
    <message>
        <source>On starting</source>
        <translation>При запуске</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Steps of the recipe</source>
        <translation>Этапы рецепта</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>In an epoch</source>
        <translation>За эпоху</translation>
    </message>
    <message>
        <source>Mixture of tasks and languages</source>
        <translation>Смесь задач и языков</translation>
    </message>
    <message>
        <source>The model reads</source>
        <translation>Модель читает</translation>
    </message>
    <message>
        <source>And learns to write</source>
        <translation>И учится писать</translation>
    </message>
    <message>
        <source>Samples of the chosen task and language</source>
        <translation>Примеры выбранной задачи и языка</translation>
    </message>
    <message>
        <source>The chosen sample in full</source>
        <translation>Выбранный пример целиком</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>Смесь</translation>
    </message>
    <message>
        <source>Is reused</source>
        <translation>Берётся готовое</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>After the translation</source>
        <translation>После перевода</translation>
    </message>
</context>
<context>
    <name>verbena::StudyCharts</name>
    <message>
        <source>The score of each split</source>
        <translation>Балл каждого разбиения</translation>
    </message>
    <message>
        <source>Export the chart of the score…</source>
        <translation>Экспортировать график балла…</translation>
    </message>
    <message>
        <source>The coverage of each split</source>
        <translation>Покрытие каждого разбиения</translation>
    </message>
    <message>
        <source>Export the chart of coverage…</source>
        <translation>Экспортировать график покрытия…</translation>
    </message>
</context>
<context>
    <name>verbena::StudyControls</name>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>By triple count</source>
        <translation>По числу триплетов</translation>
    </message>
    <message>
        <source>By limit</source>
        <translation>По пределу</translation>
    </message>
    <message>
        <source>Only the entries that the split changes</source>
        <translation>Только записи, которые разбиение меняет</translation>
    </message>
    <message>
        <source>The other entries have the same text whole and split, so they hide the difference. Choose the split above.</source>
        <translation>У остальных записей текст целиком и по частям один и тот же, и они скрывают разницу. Выберите разбиение выше.</translation>
    </message>
    <message>
        <source>Only the entries that “%1” changes</source>
        <translation>Только записи, которые меняет «%1»</translation>
    </message>
</context>
<context>
    <name>verbena::StudyRunner</name>
    <message>
        <source>Trying the splits</source>
        <translation>Перебор разбиений</translation>
    </message>
</context>
<context>
    <name>verbena::StudyView</name>
    <message>
        <source>Generate and score every split</source>
        <translation>Сгенерировать и оценить все разбиения</translation>
    </message>
    <message>
        <source>Export the splits&apos; tables…</source>
        <translation>Экспортировать таблицы разбиений…</translation>
    </message>
    <message>
        <source>The parts and scores of each split</source>
        <translation>Части и баллы каждого разбиения</translation>
    </message>
    <message>
        <source>About the figures</source>
        <translation>О показателях</translation>
    </message>
    <message>
        <source>Trying the splits…</source>
        <translation>Перебор разбиений…</translation>
    </message>
    <message>
        <source>Does splitting help this model? It can write these entries under every split, and be scored on each. A part that several splits share is generated once.</source>
        <translation>Помогает ли этой модели разбиение? Она может написать эти записи при каждом разбиении и получить баллы за каждое. Часть, общая для нескольких разбиений, генерируется один раз.</translation>
    </message>
    <message>
        <source>Click a number to see its entries.</source>
        <translation>Щёлкните по числу, чтобы увидеть его записи.</translation>
    </message>
    <message>
        <source>Some entries have been edited since these texts were written. Generate again to follow them.</source>
        <translation>Некоторые записи изменили после того, как были написаны эти тексты. Сгенерируйте заново, чтобы это учесть.</translation>
    </message>
    <message>
        <source>▲ ▼ significantly better or worse than whole entries. ± gives the 95% interval. The best is bold. Click a number to see its entries.</source>
        <translation>▲ ▼ — значимо лучше или хуже, чем целые записи. ± — 95%-й интервал. Лучшее выделено жирным. Щёлкните по числу, чтобы увидеть его записи.</translation>
    </message>
</context>
<context>
    <name>verbena::SuggestionPane</name>
    <message>
        <source>Suggestions</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Take suggestion %1</source>
        <translation>Взять подсказку %1</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Glossary…</source>
        <translation>Глоссарий…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Ask a model for suggestions…</source>
        <translation>Попросить подсказки у модели…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Stop asking the model</source>
        <translation>Больше не спрашивать модель</translation>
    </message>
    <message>
        <source>Glossary (Ctrl+G)</source>
        <translation>Глоссарий (Ctrl+G)</translation>
    </message>
    <message>
        <source>Ask a model…</source>
        <translation>Спросить модель…</translation>
    </message>
    <message>
        <source>Sentences that you approve come back here when their English does, as do the glossary&apos;s terms.</source>
        <translation>Одобренные вами предложения вернутся сюда, когда повторится их английский текст, как и термины глоссария.</translation>
    </message>
    <message>
        <source>The model is writing…</source>
        <translation>Модель пишет…</translation>
    </message>
</context>
<context>
    <name>verbena::Survey</name>
    <message>
        <source>Looking through the corpus…</source>
        <translation>Просмотр корпуса…</translation>
    </message>
</context>
<context>
    <name>verbena::SystemActions</name>
    <message>
        <source>Import outputs…</source>
        <translation>Импорт выдачи…</translation>
    </message>
    <message>
        <source>Generate texts…</source>
        <translation>Сгенерировать…</translation>
    </message>
    <message>
        <source>Import a folder of outputs…</source>
        <translation>Импортировать папку с выдачей…</translation>
    </message>
    <message>
        <source>Examine the system</source>
        <translation>Изучить систему</translation>
    </message>
    <message>
        <source>Make the system the baseline</source>
        <translation>Сделать систему базовой</translation>
    </message>
    <message>
        <source>Hide or show the system</source>
        <translation>Скрыть или показать систему</translation>
    </message>
    <message>
        <source>Rename the system</source>
        <translation>Переименовать систему</translation>
    </message>
    <message>
        <source>Export the system&apos;s outputs…</source>
        <translation>Экспортировать выдачу системы…</translation>
    </message>
    <message>
        <source>Remove the system</source>
        <translation>Удалить систему</translation>
    </message>
    <message>
        <source>Import outputs</source>
        <translation>Импорт выдачи</translation>
    </message>
    <message>
        <source>Files with one text a line (*)</source>
        <translation>Файлы с одним текстом в строке (*)</translation>
    </message>
    <message>
        <source>Import a folder of outputs</source>
        <translation>Импорт папки с выдачей</translation>
    </message>
    <message>
        <source>Export a submission</source>
        <translation>Экспорт посылки для соревнования</translation>
    </message>
    <message>
        <source>Wrote the outputs for %1 to %2.</source>
        <translation>Выдача (%1) записана в %2.</translation>
    </message>
    <message>
        <source>Export outputs</source>
        <translation>Экспорт выдачи</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>Export a submission…</source>
        <translation>Экспортировать посылку для соревнования…</translation>
    </message>
    <message>
        <source>Export %1 as a submission…</source>
        <translation>Экспортировать %1 как посылку…</translation>
    </message>
</context>
<context>
    <name>verbena::TableDialog</name>
    <message>
        <source>Scores: the table for a paper</source>
        <translation>Баллы: таблица для статьи</translation>
    </message>
    <message>
        <source>Differences, with intervals and p</source>
        <translation>Разности с интервалами и p</translation>
    </message>
    <message>
        <source>Text figures</source>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Фразы</translation>
    </message>
    <message>
        <source>Why scores differ</source>
        <translation>Расхождения</translation>
    </message>
    <message>
        <source>Published results</source>
        <translation>Опубликованные результаты</translation>
    </message>
    <message>
        <source>Tags, stars and notes</source>
        <translation>Метки, звёздочки и заметки</translation>
    </message>
    <message>
        <source>Results of the ratings</source>
        <translation>Результаты оценки</translation>
    </message>
    <message>
        <source>Every output, with its scores</source>
        <translation>Вся выдача с баллами</translation>
    </message>
    <message>
        <source>Facts: verdicts and coverage</source>
        <translation>Факты: вердикты и покрытие</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Что экспортировать</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Marks of significance</source>
        <translation>Знаки значимости</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>То же в виде команды</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copied the table.</source>
        <translation>Таблица скопирована.</translation>
    </message>
    <message>
        <source>Breakdown: %1</source>
        <translation>Разбивка: %1</translation>
    </message>
    <message>
        <source>The whole report, for a colleague without Verbena</source>
        <translation>Весь отчёт, для коллеги без Verbena</translation>
    </message>
    <message>
        <source>* differs significantly from %1</source>
        <translation>* значимо отличается от %1</translation>
    </message>
    <message>
        <source>† is not significantly worse than the best</source>
        <translation>† незначимо хуже лучшей</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Таблица</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Формат</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Знаки</translation>
    </message>
    <message>
        <source>No command has this filter.</source>
        <translation>Такого фильтра нет ни у одной команды.</translation>
    </message>
    <message>
        <source>One web page with the scores, charts, breakdowns, phrases, your notes and every text.
It opens in any browser, and needs no network.</source>
        <translation>Одна веб-страница с баллами, диаграммами, разбивками, фразами, вашими заметками и всеми текстами.
Открывается в любом браузере, сеть не нужна.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Идёт подсчёт…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
</context>
<context>
    <name>verbena::TableView</name>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>Копировать всю таблицу</translation>
    </message>
    <message>
        <source>Sort this column upwards</source>
        <translation>Сортировать столбец по возрастанию</translation>
    </message>
    <message>
        <source>Sort this column downwards</source>
        <translation>Сортировать столбец по убыванию</translation>
    </message>
</context>
<context>
    <name>verbena::TagBar</name>
    <message>
        <source>Tag the selected words…</source>
        <translation>Пометить выделенные слова…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Remove the selected words&apos; tags</source>
        <translation>Снять метки с выделенных слов</translation>
    </message>
    <message>
        <source>Error categories</source>
        <translation>Категории ошибок</translation>
    </message>
    <message>
        <source>Untag</source>
        <translation>Снять метку</translation>
    </message>
    <message>
        <source>%1 (Delete)</source>
        <translation>%1 (Delete)</translation>
    </message>
    <message>
        <source>Tag…</source>
        <translation>Метка…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Select words of an output, then press the letter.</source>
        <translation>Выделите слова в выдаче и нажмите букву.</translation>
    </message>
    <message>
        <source>First select some words of one output, in Side by side.</source>
        <translation>Сначала выделите слова одной выдачи на вкладке «Тексты рядом».</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>A name of your own, such as mutation or gender</source>
        <translation>Своё название, например «мутация» или «род»</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>&amp;Категория</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>Ко&amp;мментарий</translation>
    </message>
    <message>
        <source>Tag an error</source>
        <translation>Метка ошибки</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Пометить</translation>
    </message>
</context>
<context>
    <name>verbena::TaskView</name>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Подготовка…</translation>
    </message>
</context>
<context>
    <name>verbena::TeamActions</name>
    <message>
        <source>Team…</source>
        <translation>Команда…</translation>
    </message>
    <message>
        <source>Deal batches…</source>
        <translation>Раздать пакеты…</translation>
    </message>
    <message>
        <source>Merge colleagues&apos; files…</source>
        <translation>Объединить файлы коллег…</translation>
    </message>
    <message>
        <source>Batches, workbooks and XLIFF (*.verbena-batch *.xlsx *.csv *.tsv *.xlf *xliff);;All files (*)</source>
        <translation>Пакеты, книги и XLIFF (*.verbena-batch *.xlsx *.csv *.tsv *.xlf *xliff);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Merge colleagues&apos; files</source>
        <translation>Объединение файлов коллег</translation>
    </message>
    <message>
        <source>Send the batch back…</source>
        <translation>Отправить пакет обратно…</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>Ваше имя…</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Показать папку</translation>
    </message>
    <message>
        <source>Dealing batches</source>
        <translation>Раздача пакетов</translation>
    </message>
    <message>
        <source>Batches written to %1: %2. Send each person their file.</source>
        <translation>Записано пакетов в %1: %2. Отправьте каждому его файл.</translation>
    </message>
    <message>
        <source>Verbena batch (*.verbena-batch)</source>
        <translation>Пакет Verbena (*.verbena-batch)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.xlsx)</source>
        <translation>Электронная таблица (*.xlsx)</translation>
    </message>
    <message>
        <source>XLIFF 1.2 (*.xlf)</source>
        <translation>XLIFF 1.2 (*.xlf)</translation>
    </message>
    <message>
        <source>XLIFF 2.0 (*.xlf)</source>
        <translation>XLIFF 2.0 (*.xlf)</translation>
    </message>
    <message>
        <source>Write batch %1</source>
        <translation>Запись пакета %1</translation>
    </message>
    <message>
        <source>Writing the batch</source>
        <translation>Запись пакета</translation>
    </message>
    <message>
        <source>Send %1 to %2. You can go on working, and send it again.</source>
        <translation>Отправьте %1 (получатель — %2). Можно работать дальше и отправить пакет снова.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Объединение</translation>
    </message>
    <message>
        <source>Open the project that %1 was dealt from, and then this file.</source>
        <translation>Откройте проект, из которого роздан %1, а затем этот файл.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Чтение %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Открытие %1</translation>
    </message>
    <message>
        <source>This is what %1 has done for “%2”, a project of %3. To merge it, open that project first.</source>
        <translation>Это работа для проекта «%2» (исполнитель — %1, проект ведёт %3). Чтобы объединить её, сначала откройте тот проект.</translation>
    </message>
    <message>
        <source>Go on with it here</source>
        <translation>Продолжить её здесь</translation>
    </message>
    <message>
        <source>Opening the batch</source>
        <translation>Открытие пакета</translation>
    </message>
</context>
<context>
    <name>verbena::TeamWindow</name>
    <message>
        <source>Views of the team</source>
        <translation>Разделы командной работы</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>Чтение проекта…</translation>
    </message>
    <message>
        <source>Latest news</source>
        <translation>Последние события</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Batch %1 of “%2”, from %3.</source>
        <translation>Пакет %1 проекта «%2», отправитель — %3.</translation>
    </message>
    <message>
        <source>Deal batches as files, and merge what comes back.</source>
        <translation>Раздавайте пакеты файлами и объединяйте то, что вернётся.</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Пакеты</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Конфликты</translation>
    </message>
    <message>
        <source>Edits to review</source>
        <translation>Правки на проверку</translation>
    </message>
</context>
<context>
    <name>verbena::TemplatePane</name>
    <message>
        <source>Prompt template</source>
        <translation>Шаблон промпта</translation>
    </message>
    <message>
        <source>Rename the prompt…</source>
        <translation>Переименовать промпт…</translation>
    </message>
    <message>
        <source>Delete the prompt</source>
        <translation>Удалить промпт</translation>
    </message>
    <message>
        <source>Duplicate the prompt</source>
        <translation>Дублировать промпт</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Fields that a template may use</source>
        <translation>Поля, доступные в шаблоне</translation>
    </message>
    <message>
        <source>Double-click to insert it.</source>
        <translation>Двойной щелчок вставляет поле.</translation>
    </message>
    <message>
        <source>Rename the prompt</source>
        <translation>Переименование промпта</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Новое имя:</translation>
    </message>
    <message>
        <source>There is a prompt named %1 already.</source>
        <translation>Промпт с именем %1 уже есть.</translation>
    </message>
</context>
<context>
    <name>verbena::TextCard</name>
    <message>
        <source>Does it say the triples?</source>
        <translation>Выражает ли он триплеты?</translation>
    </message>
</context>
<context>
    <name>verbena::TextFiguresTab</name>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Words a text</source>
        <translation>Слов в тексте</translation>
    </message>
    <message>
        <source>The mean length of an output</source>
        <translation>Средняя длина текста выдачи</translation>
    </message>
    <message>
        <source>Length, %</source>
        <translation>Длина, %</translation>
    </message>
    <message>
        <source>The outputs&apos; words for every 100 that the references have</source>
        <translation>Слов в выдаче на каждые 100 слов эталонов</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>The different words in all outputs</source>
        <translation>Число различных слов во всей выдаче</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Разнообразие</translation>
    </message>
    <message>
        <source>The different words in a run of 100, on average (MSTTR)</source>
        <translation>Различных слов на отрезке в 100 слов, в среднем (MSTTR)</translation>
    </message>
    <message>
        <source>Distinct pairs, %</source>
        <translation>Разных пар, %</translation>
    </message>
    <message>
        <source>The different word pairs among every 100</source>
        <translation>Различных пар слов на каждые 100</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустые</translation>
    </message>
    <message>
        <source>Outputs without a word</source>
        <translation>Тексты без единого слова</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Короткие</translation>
    </message>
    <message>
        <source>Outputs under half the length of their shortest reference</source>
        <translation>Тексты короче половины своего самого короткого эталона</translation>
    </message>
    <message>
        <source>Repetitive</source>
        <translation>С повторами</translation>
    </message>
    <message>
        <source>Outputs in which a run of four words comes again, and more often than in any reference</source>
        <translation>Тексты, где цепочка из четырёх слов повторяется, причём чаще, чем в любом эталоне</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>Дубли</translation>
    </message>
    <message>
        <source>Outputs that are the same as for another entry</source>
        <translation>Тексты, совпадающие с выдачей для другой записи</translation>
    </message>
    <message>
        <source>All scored entries</source>
        <translation>Все оценённые записи</translation>
    </message>
    <message>
        <source>Empty in %1</source>
        <translation>Пустые у %1</translation>
    </message>
    <message>
        <source>Too short in %1</source>
        <translation>Слишком короткие у %1</translation>
    </message>
    <message>
        <source>Repetitive in %1</source>
        <translation>С повторами у %1</translation>
    </message>
    <message>
        <source>Duplicated in %1</source>
        <translation>Дубли у %1</translation>
    </message>
    <message>
        <source>Length, diversity and repetition</source>
        <translation>Длина, разнообразие и повторы</translation>
    </message>
</context>
<context>
    <name>verbena::TextList</name>
    <message>
        <source>Add text</source>
        <translation>Добавить текст</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Remove text</source>
        <translation>Удалить текст</translation>
    </message>
    <message>
        <source>Reject or accept text</source>
        <translation>Отклонить или принять текст</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Все языки</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>This entry has no text in %1 yet.</source>
        <translation>В этой записи пока нет текста на языке «%1».</translation>
    </message>
</context>
<context>
    <name>verbena::TextPane</name>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: «%2»</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>verbena::TextRow</name>
    <message>
        <source>Reject text</source>
        <translation>Отклонить текст</translation>
    </message>
    <message>
        <source>Remove text</source>
        <translation>Удалить текст</translation>
    </message>
    <message>
        <source>Training and scores leave a stale text out. Edit it, or confirm it as it is.</source>
        <translation>Устаревший текст не участвует ни в обучении, ни в подсчёте баллов. Исправьте его или подтвердите как есть.</translation>
    </message>
    <message>
        <source>It still fits</source>
        <translation>Всё ещё подходит</translation>
    </message>
    <message>
        <source>Stale: the triples have changed since this was written.</source>
        <translation>Устарел: триплеты изменились после его написания.</translation>
    </message>
    <message>
        <source>Text in %1</source>
        <translation>Текст: %1</translation>
    </message>
    <message>
        <source>Write what the triples say, in %1</source>
        <translation>Напишите, что говорят триплеты (%1)</translation>
    </message>
    <message>
        <source>Take back the rejection</source>
        <translation>Отменить отклонение</translation>
    </message>
    <message>
        <source>Reject text: keep it, but leave it out of training and scores</source>
        <translation>Отклонить текст: сохранить его, но не использовать в обучении и подсчёте баллов</translation>
    </message>
    <message>
        <source>Remove the correction</source>
        <translation>Удалить исправление</translation>
    </message>
</context>
<context>
    <name>verbena::TextTabs</name>
    <message>
        <source>The text of the whole entry</source>
        <translation>Текст всей записи</translation>
    </message>
    <message>
        <source>The text of the parts</source>
        <translation>Текст частей</translation>
    </message>
    <message>
        <source>The prompt and the sentence of each part</source>
        <translation>Промпт и предложение каждой части</translation>
    </message>
    <message>
        <source>What systems wrote for this entry</source>
        <translation>Что системы написали для этой записи</translation>
    </message>
    <message>
        <source>The entry&apos;s texts</source>
        <translation>Тексты записи</translation>
    </message>
    <message>
        <source>Generate on the Compare page</source>
        <translation>Сгенерировать на странице «Сравнение»</translation>
    </message>
    <message>
        <source>Whole and split</source>
        <translation>Целиком и по частям</translation>
    </message>
    <message>
        <source>Show whole and split</source>
        <translation>Показать целиком и по частям</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Промпты</translation>
    </message>
    <message>
        <source>Show each part&apos;s prompt</source>
        <translation>Показать промпт каждой части</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Системы</translation>
    </message>
    <message>
        <source>Show the systems&apos; outputs</source>
        <translation>Показать выдачу систем</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Модель пишет…</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>По частям</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>По фактам</translation>
    </message>
    <message>
        <source>This model writes %1.</source>
        <translation>Язык этой модели — %1.</translation>
    </message>
    <message>
        <source>Guidance kept the entry whole, since parts would say no more.</source>
        <translation>Опора на факты оставила запись целой: части сказали бы не больше.</translation>
    </message>
    <message>
        <source>No system has written this entry in %1 yet.</source>
        <translation>Ни одна система ещё не написала эту запись на языке «%1».</translation>
    </message>
</context>
<context>
    <name>verbena::ThresholdPane</name>
    <message>
        <source>Facts</source>
        <translation>Факты</translation>
    </message>
    <message>
        <source>Share of the triples that a text says</source>
        <translation>Доля триплетов, выраженных в тексте</translation>
    </message>
    <message>
        <source>The check can miss a fact, so read some of the dropped texts.</source>
        <translation>Проверка может не заметить факт, поэтому прочитайте несколько отброшенных текстов.</translation>
    </message>
    <message>
        <source>A text&apos;s length ratio is its length over that of its English source.</source>
        <translation>Отношение длин — это длина текста, делённая на длину его английского оригинала.</translation>
    </message>
    <message>
        <source>Entries with several texts</source>
        <translation>Записи с несколькими текстами</translation>
    </message>
    <message>
        <source>Length ratio, as a share of the entry&apos;s highest</source>
        <translation>Отношение длин, доля от наибольшего в записи</translation>
    </message>
    <message>
        <source>Entries with one text</source>
        <translation>Записи с одним текстом</translation>
    </message>
    <message>
        <source>Length ratio, as a share of the typical one</source>
        <translation>Отношение длин, доля от типичного</translation>
    </message>
    <message>
        <source>Threshold: %1</source>
        <translation>Порог: %1</translation>
    </message>
    <message>
        <source>%1 Type the threshold, or drag its line in the chart.</source>
        <translation>%1 Введите порог или перетащите его линию на диаграмме.</translation>
    </message>
    <message>
        <source>Drop under</source>
        <translation>Отбрасывать ниже</translation>
    </message>
</context>
<context>
    <name>verbena::TokenChips</name>
    <message>
        <source>The model can neither read nor write this. Training adds it to the vocabulary.</source>
        <translation>Этого модель не умеет ни читать, ни писать. Обучение добавит это в её словарь.</translation>
    </message>
    <message>
        <source>The model lacks this token. Training adds it to the vocabulary.</source>
        <translation>У модели нет такого токена. Обучение добавит его в словарь.</translation>
    </message>
    <message>
        <source>Token number %1. A dot stands for a space.</source>
        <translation>Токен номер %1. Точка обозначает пробел.</translation>
    </message>
</context>
<context>
    <name>verbena::TokenFlow</name>
    <message>
        <source>forced</source>
        <translation>навязан</translation>
    </message>
</context>
<context>
    <name>verbena::TokensView</name>
    <message>
        <source>The text&apos;s tokens</source>
        <translation>Токены текста</translation>
    </message>
    <message>
        <source>Other tokens for this place</source>
        <translation>Другие токены для этого места</translation>
    </message>
    <message>
        <source>Force the runner-up</source>
        <translation>Навязать второй вариант</translation>
    </message>
    <message>
        <source>Puts the likeliest other token in this place, and lets the model go on from there</source>
        <translation>Ставит на это место самый вероятный из других токенов и даёт модели продолжить оттуда</translation>
    </message>
    <message>
        <source>Click another token to force it, and the model goes on from there</source>
        <translation>Щёлкните по другому токену, чтобы навязать его, и модель продолжит оттуда</translation>
    </message>
    <message>
        <source>The model gave “%1” a chance of %2. Click it to see what else it considered.</source>
        <translation>Модель дала токену «%1» вероятность %2. Щёлкните по нему, чтобы увидеть другие варианты.</translation>
    </message>
    <message>
        <source>How sure the model was of each token. A dot stands for a space.</source>
        <translation>Насколько модель была уверена в каждом токене. Точка обозначает пробел.</translation>
    </message>
    <message>
        <source>Chance in the place of “%1”, in percent</source>
        <translation>Вероятность на месте «%1», в процентах</translation>
    </message>
    <message>
        <source>written</source>
        <translation>написан</translation>
    </message>
    <message>
        <source>Click to force “%1”, whose chance is %2.</source>
        <translation>Щёлкните, чтобы навязать «%1»; вероятность — %2.</translation>
    </message>
</context>
<context>
    <name>verbena::TourOffer</name>
    <message>
        <source>Offer of the tour</source>
        <translation>Приглашение на экскурсию</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Пройти экскурсию</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>The tour is always in the Help menu</source>
        <translation>Экскурсия всегда есть в меню «Справка»</translation>
    </message>
    <message>
        <source>New to Verbena? The tour shows you round in one minute.</source>
        <translation>Впервые в Verbena? Экскурсия покажет всё за минуту.</translation>
    </message>
</context>
<context>
    <name>verbena::TrainPage</name>
    <message>
        <source>One run, an experiment, or a trial of the corrections</source>
        <translation>Один запуск, эксперимент или испытание исправлений</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Один запуск</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Эксперименты</translation>
    </message>
    <message>
        <source>Train and score several recipes, and compare them in a table</source>
        <translation>Обучить и оценить несколько рецептов и сравнить их в таблице</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Исправления</translation>
    </message>
    <message>
        <source>Find out whether the corrections make a better model</source>
        <translation>Узнать, улучшают ли исправления модель</translation>
    </message>
    <message>
        <source>Teach a model to write texts from triples. It goes on learning while you work, and if you close the window.</source>
        <translation>Научите модель писать тексты по триплетам. Она учится, пока вы работаете, и даже при закрытом окне.</translation>
    </message>
    <message>
        <source>Train and score several recipes in turn. If you stop, the next start reuses all that was finished.</source>
        <translation>Обучите и оцените несколько рецептов по очереди. После остановки готовое не пропадёт.</translation>
    </message>
    <message>
        <source>Train with and without the corrections, and test whether they helped.</source>
        <translation>Обучите модель с исправлениями и без них и проверьте, помогли ли они.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>A new run</source>
        <translation>Новый запуск</translation>
    </message>
    <message>
        <source>Runs, estimate, recipe and steps</source>
        <translation>Запуски, расчёт, рецепт и этапы</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Before you start</source>
        <translation>Перед началом</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Рецепт</translation>
    </message>
    <message>
        <source>Steps and samples</source>
        <translation>Этапы и примеры</translation>
    </message>
</context>
<context>
    <name>verbena::TrainingData</name>
    <message numerus="yes">
        <source>%n text(s)</source>
        <translation>
            <numerusform>%n текст</numerusform>
            <numerusform>%n текста</numerusform>
            <numerusform>%n текстов</numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Chosen at the top of the window.</source>
        <translation>Выбирается вверху окна.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Промпт</translation>
    </message>
    <message>
        <source>How triples are put to the model. Chosen by the recipe, or else on the Prompts page.</source>
        <translation>Как триплеты подаются модели. Задаётся рецептом, а иначе — на странице «Промпты».</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>The model learns from the texts of the train entries, and of those in no set.</source>
        <translation>Модель учится на текстах обучающих записей и записей вне выборок.</translation>
    </message>
    <message>
        <source>Dev</source>
        <translation>Валидация</translation>
    </message>
    <message>
        <source>The model never learns from these. They show how it does on texts that are new to it.</source>
        <translation>На них модель не учится. Они показывают, как она справляется с новыми для неё текстами.</translation>
    </message>
    <message>
        <source>Yet to be translated</source>
        <translation>Ещё не переведены</translation>
    </message>
    <message>
        <source>Without dev texts, the last state of the model is kept, which may not be the best.</source>
        <translation>Без валидационных текстов сохраняется последнее состояние модели, а оно может быть не лучшим.</translation>
    </message>
</context>
<context>
    <name>verbena::TrainingForm</name>
    <message>
        <source>Start training</source>
        <translation>Начать обучение</translation>
    </message>
    <message>
        <source>Copy the training command</source>
        <translation>Копировать команду обучения</translation>
    </message>
    <message>
        <source>Show the estimate and warnings</source>
        <translation>Показать расчёт и замечания</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Рецепт</translation>
    </message>
    <message>
        <source>Model to start from</source>
        <translation>Исходная модель</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Другие настройки</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>То же в виде команды</translation>
    </message>
    <message>
        <source>The new run has the settings of %1.</source>
        <translation>У нового запуска те же настройки, что у %1.</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>As the recipe says</source>
        <translation>Как в рецепте</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>Добавить в очередь</translation>
    </message>
</context>
<context>
    <name>verbena::TranslateDialog</name>
    <message>
        <source>Choose the language to translate into.</source>
        <translation>Выберите язык, на который переводить.</translation>
    </message>
    <message>
        <source>Name the model.</source>
        <translation>Укажите модель.</translation>
    </message>
    <message>
        <source>What to translate</source>
        <translation>Что переводить</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>A layer keeps texts apart from the original ones. Training can choose it; scores never take it for references.</source>
        <translation>Слой держит тексты отдельно от исходных. На нём можно обучать, но эталонами его тексты не станут.</translation>
    </message>
    <message>
        <source>&amp;Translate</source>
        <translation>&amp;Перевести</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;На язык</translation>
    </message>
    <message>
        <source>Language to translate into</source>
        <translation>Язык, на который переводить</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Модель</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Слой</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Перевести</translation>
    </message>
    <message>
        <source>English texts: %1 (%2)</source>
        <translation>Английские тексты: %1 (%2)</translation>
    </message>
    <message>
        <source>All English texts (%1)</source>
        <translation>Все английские тексты (%1)</translation>
    </message>
    <message>
        <source>The outputs of %1</source>
        <translation>Выдача %1</translation>
    </message>
    <message>
        <source>The project has no English texts or outputs to translate.</source>
        <translation>В проекте нет английских текстов или выдачи для перевода.</translation>
    </message>
    <message>
        <source>Each sentence is translated on its own. No text is replaced.</source>
        <translation>Каждое предложение переводится отдельно. Никакие тексты не заменяются.</translation>
    </message>
    <message>
        <source>Each sentence is translated on its own. The result is a new system.</source>
        <translation>Каждое предложение переводится отдельно. Получится новая система.</translation>
    </message>
</context>
<context>
    <name>verbena::TrialResultsView</name>
    <message>
        <source>Compare the trial&apos;s texts</source>
        <translation>Сравнить тексты испытания</translation>
    </message>
    <message>
        <source>Export the trial&apos;s table…</source>
        <translation>Экспортировать таблицу испытания…</translation>
    </message>
    <message>
        <source>The effect of the corrections</source>
        <translation>Эффект исправлений</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Trainings</source>
        <translation>Обучения</translation>
    </message>
    <message>
        <source>p says how often chance alone would give such a difference: by the choice of test entries, and by the seeds. The margin is that of a 95% interval over the entries.</source>
        <translation>p показывает, как часто такая разница возникла бы случайно: из-за выбора тестовых записей и из-за сидов. Погрешность соответствует 95%-му интервалу по записям.</translation>
    </message>
    <message>
        <source>Did your corrections help? The same model is trained with and without them, a few times each, and judged on texts that it has not seen.</source>
        <translation>Помогли ли ваши исправления? Одна и та же модель по нескольку раз обучается с ними и без них и проверяется на текстах, которых не видела.</translation>
    </message>
    <message>
        <source>The verdict comes once every training is done.</source>
        <translation>Вердикт появится, когда закончатся все обучения.</translation>
    </message>
</context>
<context>
    <name>verbena::TrialView</name>
    <message>
        <source>%1 of %2 training texts are corrected. %3 trainings will be judged on %4.</source>
        <translation>Исправлено обучающих текстов: %1 из %2. Обучений: %3; для проверки — %4.</translation>
    </message>
    <message>
        <source>Test the corrections</source>
        <translation>Испытать исправления</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Сиды</translation>
    </message>
    <message>
        <source>Leave overlapping entries out</source>
        <translation>Исключить пересекающиеся записи</translation>
    </message>
    <message>
        <source>Copy the trial&apos;s command</source>
        <translation>Копировать команду испытания</translation>
    </message>
    <message>
        <source>Stop the trial</source>
        <translation>Остановить испытание</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>As the recipe says</source>
        <translation>Как в рецепте</translation>
    </message>
    <message>
        <source>How often each side is trained, each time with other random choices. More seeds can tell a smaller gain from chance.</source>
        <translation>Сколько раз обучается каждая сторона, всякий раз с другой случайностью. Чем больше сидов, тем меньший выигрыш можно отличить от случайного.</translation>
    </message>
    <message>
        <source>A test entry with the triples or a text of a training entry would reward learning by heart, so it is refused unless it is left out.</source>
        <translation>Тестовая запись с триплетами или текстом обучающей поощряла бы заучивание, поэтому испытание не начнётся, пока её не исключат.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Рецепт</translation>
    </message>
    <message>
        <source>Model to start from</source>
        <translation>Исходная модель</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>То же в виде команды</translation>
    </message>
    <message>
        <source>Trial of the corrections</source>
        <translation>Испытание исправлений</translation>
    </message>
</context>
<context>
    <name>verbena::TripleLines</name>
    <message>
        <source>Triples as text</source>
        <translation>Триплеты в виде текста</translation>
    </message>
    <message>
        <source>This is a draft. The entry keeps its triples until these lines are all triples.</source>
        <translation>Это черновик. У записи останутся прежние триплеты, пока все эти строки не станут триплетами.</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Удалить черновик</translation>
    </message>
</context>
<context>
    <name>verbena::TripleModel</name>
    <message>
        <source>Subject</source>
        <translation>Субъект</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Предикат</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
</context>
<context>
    <name>verbena::TripleTable</name>
    <message>
        <source>Add triple</source>
        <translation>Добавить триплет</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Remove triple</source>
        <translation>Удалить триплет</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Move triple up</source>
        <translation>Переместить триплет выше</translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation>Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Move triple down</source>
        <translation>Переместить триплет ниже</translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation>Alt+Shift+Down</translation>
    </message>
    <message>
        <source>Paste triples</source>
        <translation>Вставить триплеты</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплеты</translation>
    </message>
</context>
<context>
    <name>verbena::VerdictBar</name>
    <message>
        <source>Approve</source>
        <translation>Одобрить</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>На доработку</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Take back the verdict</source>
        <translation>Отозвать вердикт</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Next text</source>
        <translation>Следующий текст</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>Previous text</source>
        <translation>Предыдущий текст</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Back to the last text</source>
        <translation>Назад к прошлому тексту</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
</context>
<context>
    <name>verbena::VerdictGrid</name>
    <message>
        <source>Override the verdict, or bring it back</source>
        <translation>Заменить вердикт или вернуть его</translation>
    </message>
    <message>
        <source>The triple is mentioned</source>
        <translation>Триплет упомянут</translation>
    </message>
    <message>
        <source>The triple is missing</source>
        <translation>Триплет пропущен</translation>
    </message>
    <message>
        <source>The triple is wrong</source>
        <translation>Триплет искажён</translation>
    </message>
    <message>
        <source>First choose a verdict in the grid of Side by side.</source>
        <translation>Сначала выберите вердикт в таблице на вкладке «Тексты рядом».</translation>
    </message>
</context>
<context>
    <name>verbena::VerdictModel</name>
    <message>
        <source>%1 in %2. %3</source>
        <translation>%1 у %2. %3</translation>
    </message>
    <message>
        <source>Space or a double click brings back the check&apos;s.</source>
        <translation>Пробел или двойной щелчок вернёт вердикт проверки.</translation>
    </message>
    <message>
        <source>Space or a double click overrides it.</source>
        <translation>Пробел или двойной щелчок заменит его.</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Триплет</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>Э%1</translation>
    </message>
</context>
<context>
    <name>verbena::VocabularyChooser</name>
    <message>
        <source>Download the vocabulary</source>
        <translation>Скачать словарь модели</translation>
    </message>
    <message>
        <source>Model whose tokens are shown</source>
        <translation>Модель, чьи токены показаны</translation>
    </message>
    <message>
        <source>Show tokens for a model&apos;s folder…</source>
        <translation>Показать токены модели из папки…</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Запуск %1</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>Выбрать папку модели</translation>
    </message>
    <message>
        <source>Loading the vocabulary of %1…</source>
        <translation>Загрузка словаря %1…</translation>
    </message>
    <message>
        <source>Downloading the vocabulary of %1</source>
        <translation>Скачивание словаря %1</translation>
    </message>
    <message>
        <source>To show how %1 reads prompts, Verbena needs its vocabulary, a small download.</source>
        <translation>Чтобы показать, как %1 читает промпты, нужен её словарь; он невелик.</translation>
    </message>
</context>
<context>
    <name>verbena::WorkStrip</name>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
</context>
<context>
    <name>verbena::WorkingView</name>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Вычисление</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Steps from counts to the score</source>
        <translation>Шаги от счётчиков к баллу</translation>
    </message>
    <message>
        <source>What the step counts</source>
        <translation>Что считается на этом шаге</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Замечания</translation>
    </message>
</context>
<context>
    <name>verbena::Workspace</name>
    <message>
        <source>Load the rest</source>
        <translation>Загрузить остальное</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Открытие %1</translation>
    </message>
    <message>
        <source>Go back to the backup of %1</source>
        <translation>Вернуться к копии от %1</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Восстановление из резервной копии</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Чтение %1</translation>
    </message>
    <message>
        <source>Importing files</source>
        <translation>Импорт файлов</translation>
    </message>
    <message>
        <source>The files are now in the project.</source>
        <translation>Файлы добавлены в проект.</translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation>Открытие примера</translation>
    </message>
    <message>
        <source>Read %1. New to the project: %2.</source>
        <translation>Прочитано: %1. Новых в проекте: %2.</translation>
    </message>
    <message>
        <source>Moving the project</source>
        <translation>Перемещение проекта</translation>
    </message>
    <message>
        <source>The project is now in %1.</source>
        <translation>Теперь проект находится в %1.</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>Сохранено в %2: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 to %n file(s), from %2 on.</source>
        <translation>
            <numerusform>Сохранено в %n файл, начиная с %2: %1.</numerusform>
            <numerusform>Сохранено в %n файла, начиная с %2: %1.</numerusform>
            <numerusform>Сохранено в %n файлов, начиная с %2: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Запись %1</translation>
    </message>
    <message>
        <source>Wait for “%1” to end, or cancel it, before you leave this project.</source>
        <translation>Прежде чем покинуть проект, дождитесь конца действия «%1» или отмените его.</translation>
    </message>
    <message>
        <source>Training “%1” was cancelled.</source>
        <translation>Обучение «%1» отменено.</translation>
    </message>
    <message>
        <source>Training “%1” has finished.</source>
        <translation>Обучение «%1» завершено.</translation>
    </message>
    <message>
        <source>Training “%1” has stopped.</source>
        <translation>Обучение «%1» остановлено.</translation>
    </message>
    <message>
        <source>Training “%1” ended early. %2</source>
        <translation>Обучение «%1» закончилось досрочно. %2</translation>
    </message>
</context>
</TS>
