<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="mt" sourcelanguage="en">
<context>
    <name>About the translation</name>
    <message>
        <source>Name of the language</source>
        <extracomment>Do not translate this: write the name of your language, in that language. The View menu shows it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit for the translation</source>
        <extracomment>Do not translate this: say in a sentence who made the translation. The About box shows it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>This project has no texts in %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the sample project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on this page: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in this language, such as en, ru or cy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the window in this language: en, ru, or a translator&apos;s .qm file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture once the page is ready, and exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbena&apos;s window. Without arguments it returns to the last project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project, or WebNLG files and folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it and its tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of another category merges the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: what counts as this error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2
%3: coverage %4
A fact is missing or wrong in %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lacking in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lacking in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts on %1 in %2. The references&apos; counts are means over each entry&apos;s references; their coverage is as much as a system can be expected to reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries that lack a fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with a missing or a wrong triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples missing or wrong in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries have no triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coverage of each group&apos;s own triples, from 0 to 100. Click a figure to read the entries that lack one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of under %1 entries are only in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is significantly worse in %2 of %3 groups, and better in %4. Chance alone colours one bar in twenty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 less that of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← %1 is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is better →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to read its entries, worst first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In corpus order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest losses first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest gains first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most disagreement first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widest spread first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apart, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the systems&apos; words differ from each other, from 0 to 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap between the best and the worst system&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output for this entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has been edited since this text was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ref. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no up-to-date reference in %1, so this entry is not scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences from the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences from a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches with the references</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the words that the baseline&apos;s text lacks, and in that text those that the first one lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the words that the closest reference lacks, and there those that the first output lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the words that a reference has too. The deepest colour is for four or more in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the words that say each triple&apos;s object, and those that no triple calls for, and tells what is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows only the tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First choose a triple and select some words, in Side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lexicon now has “%1” for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected words say the object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected words say the subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected words say the predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to read the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2: %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>± gives the 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ ▼ significantly better or worse than %1 (p &lt; %2). ± gives the 95% interval. The best is bold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (too few entries for an interval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (95% interval: %2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>significantly better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>significantly worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (lower is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (higher is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With stale texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without any text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited or added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With rejected texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing fact in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry matches the search and the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no entries. Drop WebNLG files here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mentioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words for the triple were found. That does not prove that they say its relation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No words for the triple were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another number or date stands in the place of the triple&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some words may say the triple. Read the text, and give your own verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n entr(y|ies)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dev</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule-based</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says each triple by a fixed pattern. It needs no download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it was trained on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The English source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model writes this text and the next ones in the background. What it writes is listed among the suggestions, and is not stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions from a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generated texts are on the Compare page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts that were finished are on the Compare page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a language, or type any other&apos;s name or tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train, dev or test. Unless you choose, the names of files and folders say which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a layer to keep machine-made texts apart from the original ones. Training can choose it; scores never take it for references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected as too short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrects “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probably from “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tex *.md *.html *.json *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words that the fact check looks for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n text(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Batch %1 of “%2”, from %3. Your work is saved as you go. Whenever you like, choose File › Send the batch back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on, your corrections, comments and ratings in this project are recorded under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not there before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take side &amp;%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reject the edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Accept the edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translated outputs are on the Compare page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations are in the layer “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter texts by length or facts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject these texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbena %1

A workbench for turning RDF triples into text in many languages.

It is free software under the GNU General Public License, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a metric and a system</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a button</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a lesson, or the tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lesson at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in presentation mode, with large type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text followed %1 of the %2 probes that tested something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new text says what the new triples say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new text still says the old name, number or fact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new text says neither the old nor the new, or lacks a fact that was only moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first text did not say the fact either, so the probe shows nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the tested probes that the text followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes that the text followed, in percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes of these triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes of the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on the %2 that it changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 whole, %3 split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples in the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most triples in a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scored entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many texts the model writes for all of the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that are not said whole. Guidance also changes an entry by choosing another of the beam&apos;s texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends on what the model writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 where changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The split&apos;s score less that of whole entries, on just the entries that this split changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain what has the focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its context menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for “%1” to end, or cancel it, before the type changes size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help on this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>There is no system &quot;%1&quot; in %2; name a project that has it, or a file of outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts are checked as %1 but look like %2 (%3); check the file and --lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no spelling dictionary for %1; install one, or leave out --spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen entries have no such texts in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>links</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>references of %1 entries</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No triple has the predicate &quot;%1&quot;; check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triple has the entity &quot;%1&quot;; check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no edit of a lexicon; write lines such as “+ entity | Wales | Cymru”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lexicon of this language has not been edited, so there is nothing to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of the entries to learn from are being checked, so their references teach nothing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no system &quot;%1&quot;; choose from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry has %1; widen the choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The systems have outputs for different entries, and are compared on those that all of them have; choose systems with --systems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of references have no entries to choose among; name a corpus instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project has its own references; leave out --corpus and --refs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a project, or outputs and their references with either --corpus or --refs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the language of the outputs with --lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a project has stars and tags; name one in place of the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no outputs; import or generate some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has outputs in %1; name one with --lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>category %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 triples</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>predicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no text in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in the layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a missing fact in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>texts of a chosen length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a place in a chosen list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tagged span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a span tagged %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tagged span of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BERTScore and coverage are the same under both profiles; choose another metric to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As scored (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In lower case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With apostrophes unified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without CSV quoting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves by between %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, no score changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two TERs are different measures: webnlg-2023 averages each entry&apos;s best score on cased tokens, and sacrebleu divides all edits by the references&apos; mean length, with punctuation left on the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the ranking by %2 flips: %4 passes %3 (%5 before, %6 after).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the ranking by %2 flips: %4 passes %3, but both leads lie within noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the lead of %3 over %4 in %2 becomes significant (%5 before, %6 after).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the lead of %3 over %4 in %2 falls within noise (%5 before, %6 after).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ranking flips, and the same leads are significant, whichever way is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further changes of this kind: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, each system&apos;s lead over the next is significant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, these leads lie within noise: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Verdicts on the %1 triples of %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mentioned means that the words for a triple were found, which does not prove that they say the relation. Wrong means another number or date in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The references&apos; counts are means over each entry&apos;s references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems compared in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 systems · %2 · %3 profile</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Verbena %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged spans by system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spans not counted, because their output has changed or gone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, published:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, published: about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The systems were not scored with %1; add it to the metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the chosen entries has a reference and an output from every system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p &lt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have the same %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ahead of %2 by %3 in %4, which is significant (%5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ahead of %2 by %3 in %4, which lies within noise (%5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These outputs in %1 have no ratings; rate some, or import ratings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An SVG file holds one chart; choose one breakdown, or write HTML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen parts have nothing to tell of these systems; choose others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the entries with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two systems to set one against another, and there is only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A breakdown needs the entries&apos; triples, which files of references lack; name a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing tells which entries are seen; add the official labels or the training set to the corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All systems: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These remarks and their scores are for all %1 entries, not for the chosen %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is significantly better in no group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is significantly better in: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference is %1 less %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores in %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The references&apos; own coverage is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each group is tested alone, so where the systems are equal, about one test in twenty is significant by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each system against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each system against the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>± is half of the difference&apos;s 95% bootstrap interval. p is by %1, and under 0.05 a difference counts as significant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why two numbers differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not comparable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no output for %2 of the %3 test entries, such as entry %4; a submission needs one for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of the %2 lines of the submission are empty.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 entries</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (lower is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (higher is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>± is half of the 95% bootstrap interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* differs significantly from %1 (p &lt; 0.05, %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>† is not significantly worse than the best (p ≥ 0.05, %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Significance: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N-grams that set %1 and %2 apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An n-gram is right if one of the entry&apos;s references has it, and wrong if none has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are of entries where one of the two systems has it and the other has not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length, diversity and repetition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words: in a text, on average. Length: words for every 100 in the references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vocabulary: different words. Variety: different words in a run of 100 (MSTTR). Pairs: different word pairs among every 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short: texts under half as long as their shortest reference. Repetitive: texts that repeat four words more often than any reference does. Duplicated: texts that are given for another entry too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus has no category &quot;%1&quot;; it has, for example, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus has no predicate &quot;%1&quot;; it has, for example, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview has no row %1; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text is in a layer called “%1”; the command stats lists the layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries have no texts in %1; choose another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts that are rejected or in another layer are no references, and are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not part of this export; remove it if an earlier one left it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebNLG XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebNLG JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma-separated table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder of XML files, as they were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 tells no format; end it in .xml, .json, .jsonl, .csv, .tsv, .xlsx, .txt for references, or a slash for a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file or folder to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no entries to write to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the files is a corpus; add the one that the others belong to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 labels in %2 match no set of entries; add the test set that they are for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing says which language %1 is in; put a tag such as cy in its name, or choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus has no %1 entries; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no references in %2: its texts are rejected, or in a layer that only training can use (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no texts in %2 or any other language; name a corpus with references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no texts in %2 (%3), only in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no outputs; they are files such as system.txt, with one text a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no references; they are files such as reference0, with one text a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reference files were asked for, but %2 stands for only %3; check the name and the number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with texts in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but %3 has %4 entries; does it have a line per reference? It needs one line for each entry.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but %3 has %4 entries; it needs one line for each. %5</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but no set of entries has as many (%3); it needs one line for each entry.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has one text a line and no triples; add the corpus that it belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, which fits several sets of entries (%3); open only the set that it was made for.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a line for each entry, but they are out of step; move them to their entries. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot move while its run %1 is active; stop it or wait for its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot move the project to %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a project, or the files or folder of a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a project; choose a folder that holds a project.db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is inside the project; choose a folder elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing says which language %1 is in; name it with --refs-lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks like %2 and is read as that; --refs-lang names another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1, from the triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1, from the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no translations; add some with correct start, or name a language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a language with --lang: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no texts in %1; add some with correct start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry %1 has been deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has no text to correct in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not name one text; choose among %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triple has the entity or predicate “%1”; spell it as the triples do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary for %1 has no term “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing says which language %1 is in; name the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reads as %2, not %3; check which file is which, and the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is for references; give the outputs&apos; layer another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” has texts in %2 already; go on correcting those, or name another layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in English, so it has no English source; name the translation first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no texts to correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs that are blank, or whose entry is gone, are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start correcting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To fit the memory, each batch of %1 goes through the model in %2 parts. The model learns the same from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training needs about %1 of memory, and only %2 is free now; close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a GPU this takes about %1 days; a smaller model or a shorter training would end sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depends on the devices of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1, at a typical device&apos;s %2 tokens a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1, at %2 tokens a second, going by earlier runs here (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each of %1 texts</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each of %2 texts: %3 times through the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 of the card&apos;s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %1 of %2 that is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of which %2 are trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2, with %3 workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 cores, %3 of memory</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used, because %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None can be used, because %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would fit with gradient checkpointing (--gradient-checkpointing).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would fit with LoRA (--lora).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would fit with LoRA (--lora) and gradient checkpointing (--gradient-checkpointing).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would fit with one worker (--ranks 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With LoRA (--lora), a model of up to about %1 million weights would fit; choose a smaller one, or another machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model would fit; train on another machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training needs about %1 of memory even for one text at a time, and there is %2 (--memory). %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is a download of about %1, and the disk of %2 has %3 free; make room, or choose a smaller model. To start all the same, set VERBENA_IGNORE_DISK=1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room, or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room, or use LoRA (--lora), which needs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run needs about %1 of disk for its checkpoints, and %2 is free. %3 To start all the same, set VERBENA_IGNORE_DISK=1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not pretrained on %2, so it has to learn the language from these texts alone; a model that knows it will write better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot write some characters of the texts, so it gains them and has to learn them from the start: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbena&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, dev loss %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, dev score %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; no better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started on %1, in %2, training %3 of %4 weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at step %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no job &quot;%1&quot;; give a run&apos;s folder, or a number from verbena-cli jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several jobs are called &quot;%1&quot;; give its number from verbena-cli jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would train on its CPU, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would train on its GPUs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers, with Verbena %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files can be copied to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm would take a job with these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 may still replace its model; wait for it to end, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a whole model, with no adapter to merge; export it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use; choose a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot export to %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all that it needs has been downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a folder nor in the cache; check the name, or download the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 languages</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>non-commercial (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 is still at work; stop it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 needs the model of %2; remove that run first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deletes the run %1 for good, with its model and its record of training (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a run nor in the cache, so Verbena leaves it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This removes %1 (%2) from a cache that Transformers and other programs share. Whatever needs the model will download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;; name a model&apos;s folder, or a hub model such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no BERT or RoBERTa, so BERTScore cannot use it; name a model such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no layer %2; choose one from 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no entries to generate texts for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready-made prompts cannot be split; name a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; needs triples; name a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say which language to write; name it with --lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was trained on ready-made prompts; the prompt %2 is assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of the T5 family, so it cannot generate from triples; NLLB and M2M-100 translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 texts reached the length limit and were cut off; the first is number %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 of %2 texts the model left all or a part empty; the first is number %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 texts hold markers such as &lt;extra_id_0&gt;; most likely %3 has not been trained for this task or with this prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 dev entries are training entries too, so the dev results flatter the model and favour a late checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot write %2, because its vocabulary lacks %3; let training extend the vocabulary, or choose a multilingual model such as mT5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot write some characters in %2 of %3 texts, and will leave them out: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot write some letters of %2, and will leave them out: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot read some characters in %2 of %3 prompts: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 has no checkpoint yet; wait for its first, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 ended with no checkpoint; train again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a model; name a run folder, or a folder with a model&apos;s config.json or an adapter&apos;s adapter_config.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several adapters (%2); name the folder of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; must be trained first; then name its run folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; cannot be trained; train the model %2 or a pretrained T5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;; name a run folder, a model folder, or a hub model such as google-t5/t5-small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say which model it adapts; set base_model_name_or_path in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an adapter for the model in %2, which is not there; put that model back, or beside the adapter or its run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no run to go on with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a training, so it cannot be resumed; run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 had %2 samples and would now have %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>line %2 of %1 had %3 and would now have %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model %1 has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model was %1 and is now %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can only go on with the settings and data that it started with, but %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a run; name the folder that training made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a run that trains no model; name a training run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines and corpora cannot be read as one; name one kind or the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines have no subsets; leave out --subset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References attach only to a corpus; leave out --refs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty; it should have a JSON object with a &quot;source&quot; on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several subsets: %2 entries are for training, and %3 are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several subsets: %2 entries are for training, %3 for choosing the checkpoint, and %4 are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of the training entries are test entries too; train and test on different ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training entries that are test entries too are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns from your corpus alone, in any language. Needs no download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows English. 61 million weights, 0.2 GB: trains well without a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows English. 77 million weights, 0.3 GB, tuned to follow instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows English. 248 million weights, 1 GB: best trained on a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows 101 languages, but not Breton. 300 million weights, 1.2 GB: slow without a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue&apos;s model, for 101 languages. 582 million weights, 2.3 GB: needs a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows 101 languages. 1.2 billion weights, 4.9 GB: needs a GPU, best with LoRA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows 101 languages. 3.7 billion weights, 15 GB: needs a large GPU and LoRA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knows Russian. 820 million weights, 3.3 GB: needs a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno&apos;s model, for Russian. 1.7 billion weights, 7 GB: needs a GPU and LoRA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 languages, but not Breton. 2.5 GB. For non-commercial use only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 languages, but not Breton. 5.5 GB: best on a GPU. For non-commercial use only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 languages, but not Breton. 18 GB: needs a GPU. For non-commercial use only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 languages, with Breton but not Maltese. 1.9 GB. Under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 languages, with Breton but not Maltese. 5 GB. Under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker was stopped before it had finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; knows nothing that LoRA could adapt, so all of its weights are trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is of the kind &quot;%2&quot;, which Verbena runs but does not train; train a T5, mT5 or FRED-T5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no texts to train on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dev set has no texts in %1 to choose the checkpoint by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no texts to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without dev texts no checkpoint can be judged, so the last is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still running; stop it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the model that training starts from; choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training, loss %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working on %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 tells no format for a dictionary; end it in .json, .csv, .tsv or .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the predicate or category to translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no translations; a dictionary is a JSON object such as {&quot;country&quot;: &quot;gwlad&quot;}, or a table with a term and its translation in each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this row has more than a term and its translation; put a cell with a comma in quotes, or head the columns &quot;term&quot; and &quot;translation&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: these translations are in %2, not %3; choose another file or language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the translation of &quot;%2&quot; is not a text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON object such as {&quot;country&quot;: &quot;gwlad&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the translation &quot;%2&quot; has no term; add one, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; in %3, but &quot;%4&quot; in %5; the second is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no prompt or file named %1; name a template file or one of these prompts: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt %1 translates nothing, so the dictionary is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms that the %1 dictionary lacks stay in English: %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts, Pearson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts, Spearman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems, Pearson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation of the metrics with the ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each text&apos;s score against its mean z-score; for systems, the means of both over the rated texts. A metric where lower is better should be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings left out, because their text or triples have changed or gone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no ratings to export; rate some outputs first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no score; give a whole number from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no preference; give a, b or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks nothing in this text; write &quot;omission triple 2&quot; or &quot;wrong_fact 12-20 triple 1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the folder for %2, not %3; choose another file or language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rates the system %2, which the project lacks%3; import its outputs under that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a table of ratings; head its columns entry, system, rater, and some of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries were deleted since %1 was imported, so its lines no longer tell the entries; restore them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no line &quot;%2&quot;; its outputs are numbered from 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no output for this entry; if the numbers are lines of its file, head their column &quot;line&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has rated this text otherwise in %2; keep one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over, since they rate none of the project&apos;s systems: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ratings of the project&apos;s systems; import the rated outputs first, under the names that the ratings use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Import %1 ratings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes are marked on single texts, not on a choice of A or B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no triple %1; the entry has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the triple that the text leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose some words of the text to mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear a rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings from 0 to 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean over a text&apos;s raters, and then over the texts. ± gives the 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings as z-scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each score is taken in standard deviations from its rater&apos;s own mean on the criterion, so strict and lenient raters count alike. ± gives the 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A or B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry goes to the text that more raters chose. Entries where the two systems say the same are not asked. p is the two-sided sign test&apos;s, on wins and losses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes that raters marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rater&apos;s marks count, so set them against the ratings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean and the standard deviation (SD) of all that each has scored in the language, which their z-scores rest on. Where SD is 0, so are the z-scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement between raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha of z-scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha over the items with two raters or more: 1 is full agreement and 0 is chance. Scores are taken as intervals, and preferences as categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings not counted, because they are of other systems, texts or triples: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the challenge&apos;s shape, which is {&quot;3&quot;: {&quot;rater&quot;: {&quot;Fluency&quot;: 90}}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the challenge&apos;s five criteria; rename or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row has either scores, or an other_system and a preference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no id of an entry; if it is a number, head its column &quot;entry&quot; or &quot;line&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rated text is not the project&apos;s output of %1 for this entry, which reads: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column tells the entries; head one &quot;entry&quot; or &quot;line&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;; add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the English training texts, by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 training entries have no text in %3 in the layer “%4”, and are left out; the translate command adds them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the data&apos;s own texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the data&apos;s layer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training texts cannot be translated: %1 Choose another translation model (--translator), or say that the texts are already translated (--retranslated).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 texts are dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe translates, and needs a model for that; name one (--translator).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt %1 needs a dictionary in %2; name one (--dictionary), make one on the Prompts page, or name a model that translates the terms (--translator).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 terms, by %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The texts are yet to be translated, so the estimate goes by the English ones, and leaves out the time that translating takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An experiment needs at least one recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no test entries to score on; add some (--test).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists; an experiment needs a new or empty folder, or one of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another experiment is running in %1; wait for it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an experiment&apos;s texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1 was stopped before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier results were for other settings or data, and are now in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An experiment has at most %1 cells; run it in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe %1 is for any language; name one with --lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Means over the seeds, with their standard deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>† Not every seed has a score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores on the test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold an experiment&apos;s results: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 writes English, which cannot be translated: %2 You can generate in English (--lang en), and translate those texts afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe also trains on %1, which the training data lacks; add such texts, or name other further languages (--with-languages).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe also teaches translation, but the texts in %1 have no English texts beside them; add those that were translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 of %2 texts nothing says which English text was translated; the best match is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready-made pairs cannot be translated, filtered or mixed; name a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the language of the texts to train on with --lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 samples to learn from, and %2 to choose the checkpoint by</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>After the translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the recipe %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no recipe of its own named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the recipe %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: texts for %2 test entries</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the English outputs, by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the profile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a recipe, or the model to train (--model).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot copy %1 to %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the entries&apos; triples, which files of references lack; name a corpus with --corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries have no references in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines for %3 entries; its last text is taken to be empty.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines but %3 has %4; it needs one line for each entry. %5</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines but %3 has %4; does it have a line per reference, not one for each entry?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines but %3 has %4; each entry needs a line, and an empty text needs a line break of its own.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines and %3 has %4, so they are for different entries; score them apart.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The outputs are mostly in %1 script and the references in %2; check the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 scored; an entry without a reference is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 empty outputs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With apostrophes unified: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the CSV quoting on %1 of the outputs and %2 of the references: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is scored as %1 but looks like %2 (%3); check the file and the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 texts but there are references for %3; does it have a line per reference instead of a line per entry?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 texts but there are references for %3; it needs a line per entry, even an empty one.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to score against: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries have no references in %1, so there is nothing to score against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch cannot be written as %1; end the name in %2, .xlsx or .xlf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no texts with the ids of a batch; choose a %2, XLSX or XLIFF file that was dealt from this project, with its column Id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: changes taken in: %2; conflicts to settle: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: changes taken in: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1, triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1, %2 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1, English source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1, comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1, rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both did</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same outcome, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same words, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text&apos;s outcome is kept, corrected, needs work or rejected. Krippendorff&apos;s alpha, of outcomes or ratings, is 1 for full agreement and 0 for chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no such batch; deal some, or open one that you were sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of the project&apos;s batches, from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a batch of another project, which %2 dealt from “%3”; merge it there. If that project is lost, team merge --foreign takes it in here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 has edits of entries that this project does not have: %2. Keep the file; if you restore the entries, merging it again takes them in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 has edits that are no part of the work that was dealt: %2. They were not taken in; ask %3 what they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the project that dealt a batch can close it; ask %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 terms are not filled in, because the model gave nothing or far too much for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtering by coverage needs the entries&apos; triples; name a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter compares translations with English; name the translations&apos; language, or filter by facts with --min-coverage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no texts in %1 to filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts in %1 have no English texts to be compared with; add those that were translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 lines, but %3 has %4; each line must translate the other file&apos;s.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Translate texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 would have more than %2 texts; remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine translations never join the original layer; name another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The layer “%1” has translations of %2 texts already, which are kept; name another layer to translate those again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The outputs of %1 are in %2; only English ones can be translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is asked with “%2…”; unless it was trained on that, it will not translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; cannot translate; name a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 only reads texts; translate with NLLB, M2M-100 or a T5 that was trained to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks %2 (%3); choose another model, or filter the translations that you have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts are translated from English; name another language to translate them into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no texts to translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts look like %1, but are translated as English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations look like %1, not %2; most likely %3 has not learned this task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trial takes from %1 to %2 seeds, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A length in minutes would give the two sides different numbers of steps; set it in steps (--max-steps) or epochs (--epochs).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no test or dev entries with texts in %1 to judge by; add some that people have written (--test).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no test references in %1, so the dev entries judge, and each training keeps its last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every test entry has the triples or a text of a training entry; test on other entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 test entries have the triples or a text of a training entry, such as the one with “%3”; leave overlapping entries out (--drop-overlap), or test on others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test entries that overlap the training data are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 test entries have a corrected reference, which may favour the corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the texts in %1 that would be trained on has been corrected, so there is nothing to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corrections helped: %1 went from %2 to %3 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corrections made the model worse: %1 went from %2 to %3 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corrections made no clear difference: %1 went from %2 to %3, which could be chance (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effect of the corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p over entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p over seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 training samples are corrected. Scores are means over %3 seeds, on %4 entries in %5. %6 decides, and both of its p must be under 0.05.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold a trial&apos;s verdict: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen and unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of thing that an entry is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many facts the text has to say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the triples connect: in a chain, as siblings of one subject, or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries that have each predicate, so an entry can be in several groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the training set has the entry&apos;s category and entities, by the official label if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether split and generate would cut the entry into parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The published results are for the challenge&apos;s %1 test entries, and these scores for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The published TER follows the webnlg-2023 profile, and this one does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paired bootstrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approximate randomisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the entries again and again, and sees how far the difference moves. It finds small leads significant sooner than randomisation does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps the two systems&apos; outputs for random entries, and counts how often chance alone gives as large a difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of resamples must be from %1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists; choose another name, or replace it with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder; name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of Verbena does not know the value %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither HOME nor %1 is set, so there is nowhere to keep files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 The text: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no system &quot;%1&quot; whose facts could be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text in %1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples have changed since a text in %1 was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has the same text in %1 %2 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries %1 have the same text in %2 for different triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries %1 have the same triples, in train and in test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries %1 have the same triples, in train and in dev.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries %1 have the same triples, in different categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries %1 have the same triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared with train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One text for different triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong numbers and dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2, at character %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replacement &quot;%1&quot; does not fit the regular expression: %2. Write $1 for its first group, and $$ for a dollar sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; takes too long and was stopped; avoid repeats that can match the same text in many ways, such as (a+)+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has changed since the preview, so nothing was replaced; search again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to find; give the text that is to be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 was deleted since the preview, so nothing was replaced; search again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries to learn from have no references in %1 that could teach the check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of the lexicon needs an entity or a predicate, and the words that say it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override a verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s %1 are damaged (%2); restore a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text does not say %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The English text has the same digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sentence seems to be lost: the text has %1% of the English length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text breaks off at %1% of the English length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has %1% of the English length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” comes %2 times in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word “%1” repeats itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triple has the name “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has no words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple is not said, or is said twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is in no triple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a date is lost, changed or in no triple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sentence of the English source is lost, or the text breaks off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English is left in, or the text is in another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words or sentences repeat themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is in the wrong script, or a word mixes two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is far shorter or longer than its English source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model&apos;s markers, or the notation of triples, are left in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces, brackets or punctuation marks are missing or out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word is not in the system&apos;s dictionary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a space too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A space parts a mark from its word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A space is missing after a mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mark is doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bracket has no partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text starts without a capital.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text ends without a full stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a stray token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” still has its underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the English text, untranslated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text seems to be in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry has more triples than the limit of %1; divide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry has more texts, links or triple sets than the limit of %1; divide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a triple is longer than the limit of %1 bytes; shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text is longer than the limit of %1 bytes; shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a language tag is longer than the limit of %1 bytes; use a tag such as cy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no texts in %1, in the layer “%2” or any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” has no texts in %2; choose among these: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no original texts in %1, so those of the layer “%2” are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original texts in %1 are used; other layers are used only if chosen: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer name “%1” is kept for corrections; choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer&apos;s name cannot hold a comma or a line break, as “%1” does; choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no original texts in %1; choose among these layers: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected texts in %1 are left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: this is not a WebNLG file, which starts with &lt;benchmark&gt;, not &lt;%3&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: &lt;benchmark&gt; holds no &lt;entries&gt; with an &lt;entry&gt; in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the entry has no input triples, because this is the output of a text-to-RDF system; choose a corpus instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the entry has no triples; give it a &lt;modifiedtripleset&gt; or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a triple; write it as subject | predicate | object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 is damaged; restore a backup, or export standard XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not say whether a text is rejected; write yes, or nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no XML; choose a WebNLG XML file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the XML is not well-formed, for it ends before its elements are closed; it may have been cut off, so get the whole file or close them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the XML is not well-formed (%3); correct it there or just above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the XML declares an entity, which Verbena never expands; write its text out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: a reference that starts with &amp;# stands for no character; write the character itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the XML is nested deeper than the limit of %3 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has changed since the preview, so nothing was fixed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fix needs the wrong words and the right ones; to remove a word, name its neighbour too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory, sentence %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2% alike; still to change: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the same English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the same English, with this entry&apos;s names and numbers put in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit was not saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set subset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has no text %1; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has no link %1; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not UTF-8; type it again, or save its file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has the control character %1, which corpus files cannot hold; remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple needs a subject, a predicate and an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an object may hold “|”, which separates the parts of a triple in files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text %1 cannot be the source of text %2: a source is English, and its translation is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no entry; give a number such as 3, or an id such as id:00c4f1a29b7e5d03.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no entry %1; if it was deleted, restore it from its history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error category needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no output for this entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose some words of the output to tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of %1 lacks &quot;%2&quot;; it reads: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which &quot;%1&quot; of the output to tag with --occurrence, from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no error categories yet; tag a span with one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no error category &quot;%1&quot;; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 stale texts are left out, because their triples have changed; edit or confirm them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no such system as %1; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has %1 in several languages; name one. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A system needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a system named %1; choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a triple as subject | predicate | object, or paste three columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The row has %1 cells; a triple has a subject, a predicate and an object.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Put the columns in the order subject, predicate, object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state in %1 does not fit the model, whose %2 it lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s scores are not numbers; its weights are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no BERT or RoBERTa, so BERTScore cannot use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model in %1 has no layer %2; its last is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no T5; Verbena writes only models of that family.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person gave this verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is left in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triple has the date “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triple has the number “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is said again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not TOML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the words for “%1” as one string, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language has no key “%1”. Its lists are %2, and its tables %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “%1” as a table: [%1], and its keys below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move “%1” above the first table: here it is a key of [%2].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key of [%1] is blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning how entities are said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 is no edit of a lexicon. Write it as “+ entity | Wales | Cymru”, with “-” to take a saying away and “predicate” for a predicate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1”, and a pronoun for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1” and its subject.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1” for “%2”, and its subject.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the text says “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not found, but words that nothing else explains may say it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not found, but “%2” suggests the relation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1” only in saying something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1”, but nothing for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1” once, and for another triple’s relation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1”, which is only part of “%2”, or only like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has “%1” where the triple has “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary&apos;s term %1 is damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A term of the glossary needs English words and their translation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2); download it or pack it again, without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more files than the limit of %2; pack only those that you need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the path %2, which leads out of the archive; pack it again without that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB; pack only the files that you need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no file %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its size is not the stated one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: a double quote in this row is out of place or never closed; put the whole cell in quotes, and double those inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no file or folder %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder or an archive; name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB; divide it into several files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the text is longer than the limit of %3 bytes; shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The reference files differ in length: %1 has %2 lines and %3 has %4; put a blank line wherever a reference is missing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, line %2: the row has more columns than the limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the cells so far take more than the limit of %3 MB; divide the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an Excel workbook; save it as .xlsx, or name an archive .zip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged in its part %2; open it in a spreadsheet and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2; it must lie beside Verbena&apos;s other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2; is it installed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker&apos;s list of devices cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker could not list the devices; it said: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot lock %1: %2; keep runs on a drive that supports file locks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another worker is running %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already been run to its end; start a new run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON Lines; each line must be one whole JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is missing or is not a string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already holds a run; choose another folder, go on with it with --resume, or replace it with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists; a run needs a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was made by a newer Verbena (%2); update Verbena to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not describe a run: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker is gone: it was killed, ran out of memory, or the machine restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker ended before it began to work; it last said: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker ended unexpectedly; it last said: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on elsewhere, but this machine has stopped following it; resume it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine was restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was killed while it waited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a run folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several GPUs and CUDA graphs need Verbena&apos;s CUDA module, which does not load (%1); run ./bootstrap build on a machine with a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 is too old: LibTorch needs a Turing card, such as the T4, or a newer one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it offers CUDA %1.%2, and LibTorch needs CUDA 13, which came with driver 580</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LibTorch does not find the GPU that the NVIDIA driver lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this machine has no NVIDIA driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver offers no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text has %1 words, and METEOR&apos;s limit is %2; shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words of an output and its reference match in more ways than METEOR&apos;s limit of %1; shorten them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short, or is not one of Meteor&apos;s paraphrase tables; download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not Meteor 1.5; name its meteor-1.5.jar, or the folder that holds that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>METEOR matched no paraphrases, as Meteor&apos;s data lacks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>METEOR is too low: it matched no synonyms, as WordNet is not in %1; install wordnet-base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the output&apos;s runs of one to four words are in a reference, with a penalty for being too short. From 0 to 100; higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many runs of characters and words the output shares with its closest reference, so a word with another ending still earns something. From 0 to 100; higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many words must be added, removed, replaced or moved to turn the output into a reference, for every 100 words of the reference. Lower is better, and it can exceed 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many words the output shares with its closest reference, also as stems or synonyms, with a penalty for another order. From 0 to 100; higher is better. Scores in different languages cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of every 100 triples the outputs mention, with a part for those that are unsure. It needs no references, and says nothing of grammar. Higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How close in meaning the output and its closest reference are to a neural model, balancing precision and recall. From 0 to 100, but even unrelated texts get about 60; higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the output&apos;s meaning a neural model finds in a reference; additions lower it. From 0 to 100; higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of a reference&apos;s meaning a neural model finds in the output; omissions lower it. From 0 to 100; higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TER may be too high: %1 of the texts are too long to try every move of a phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no projection &quot;%1&quot; for LoRA to adapt; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an adapter&apos;s configuration: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of %2 sets %3 to %4, which Verbena cannot use; choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading needs libcurl 7.85 or newer; install the package libcurl4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2; choose a model that was saved whole by Transformers or PEFT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the cache at %2, and HF_HUB_OFFLINE forbids downloading it; unset that variable, or name a model folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a model&apos;s name on the hub, such as google-t5/t5-small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE forbids downloading %1; unset that variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot keep %1 in %2: %3; set HF_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gated; accept its terms at %2/%1 and set HF_TOKEN to a token of that account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub refused your token for %1; set HF_TOKEN to a valid one, or log in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 offers no model named %1; check the name, or set HF_TOKEN if the model is private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 answered with HTTP status %3 when asked for %1; try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 did not answer like a model hub when asked for %1; check HF_ENDPOINT and your network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %2 to download %1 (%3); check the network, or name a model folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for another program that is downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 arrived damaged, so it was discarded; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download of %1 broke off (%2); try again, and it resumes where it stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being downloaded; wait for that to end, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave no valid checksum for %2, so it was not downloaded; check HF_ENDPOINT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The config.json of %1 names no model_type; choose a T5, Flan-T5 or mT5 model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a model of the %2 family, which Verbena cannot run; it trains T5, mT5 and FRED-T5, translates with NLLB and M2M-100, and scores with BERT and RoBERTa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no config.json; name the folder that a model was saved in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a model&apos;s configuration: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2; name the folder that a model was saved in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2, which is not a file of weights in the same folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an index of weights: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls for %2, which plain F32, BF16 or F16 weights never need; Verbena runs nothing from a file, so get this model as safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short or is not a safetensors file; copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stores %2 as %3; choose a model with F32, BF16 or F16 weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only a Git LFS pointer; run git lfs pull in its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no weights by name; save the model&apos;s state_dict() alone in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short or is not as PyTorch saves weights; copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter&apos;s weight %1 fits nothing in the model; the adapter was made for &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter in %1 has different embeddings for the encoder and the decoder, which Verbena cannot run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter in %1 has no weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model in %1 lacks the weight %2, which its config.json calls for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight %2 in %1 has the shape %3, but its config.json calls for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokenizer gives token %1 but the model has only %2, so they do not belong together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s notes on %1 are damaged (%2); restore a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training ends early at step %1: the dev set has shown no gain since step %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss stopped being a number at step %1, before the first checkpoint; train again with a lower learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss stopped being a number at step %1; the checkpoint of step %2 is kept, and a lower learning rate may get further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1…” has %2 tokens, and the limit is %3; shorten it, or split its entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resume the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s memory ran out; end other work on it and %1, or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory ran out; close other programs and %1, or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full; make room and %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks have lost their connection: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model does not know %1; choose another translation model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 only reads texts, and cannot write any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the %1 ranks needs a GPU of its own, and this machine offers %2; choose fewer ranks, or the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU can be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working on the CPU, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hardware has no bf16 instructions, so fp32 would be faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 is only for generation, so this step picks its own precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 needs a CPU with AVX2; choose another precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job can have from 1 to %1 ranks, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BERTScore&apos;s model reads at most %1 tokens of a text. Texts cut short: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary is extended to cover the data. New tokens (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary is trimmed from %1 tokens to %2. The trained model can spell only in these scripts: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 of %2 was killed or has crashed, so the others have stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 has not come within %2 minutes; every rank must be started on the same run, in a folder that all of them share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two workers were both started as rank %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 ended before it had joined the others; the run&apos;s log may say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 of %2 has failed: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or the model&apos;s vocabulary has changed since step %2 was saved; put it back, or start a new run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks differ in their device, precision or vocabulary; name the device and the precision, and give every machine the same model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds nothing to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory ran out, so each batch now goes through the model in %1 passes, with gradient checkpointing. The update is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory ran out, so each batch now goes through the model in %1 passes. The update is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is not saved, so a resume would go on from step %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved state cannot be used; remove %1 to train again from step 0. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder the triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no name to swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no number to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropping a triple takes at least two different ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reordering takes at least two different triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loses the fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds the project %1 is too full for a backup; free some space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project %1 is whole; restore the backup as an edit, which keeps its history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edit is saved, but today&apos;s backup failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reordered the triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed triple: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added triple: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed link: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added link: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed text (%1) from “%2” to “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now stale (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer stale (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer rejected (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected text (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed the English source (%1) of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added text (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added correction (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed text (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed the category from “%1” to “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed the subset from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed other details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has just changed %1 in the project %2, so your change was not saved; look at it and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no revision %1; its last is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore backup %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has just changed the project %1; look at it and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use; choose a new or empty folder for the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry was not in the project at revision %1; choose another from its history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Verbena project; restore a backup of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project %1 was saved by a newer version of Verbena; update Verbena to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project %1 is damaged; restore a backup of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project %1 was moved or removed while it was open; open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk refused to write the project %1, so nothing was saved; check its free space, your quota and any limit on the size of files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project %1 is read-only, so nothing was saved; copy it to a folder that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds the project %1 is full, so nothing was saved; free some space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is holding the project %1; try again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2; check its disk and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored %1 dictionary is damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target language&apos;s English name, such as Welsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target language&apos;s tag, such as cy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry&apos;s category, such as SportsTeam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The category split at its capitals, such as Sports team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The category from the dictionary, or split at its capitals if it is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of triples in the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats its content for each triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subject, with spaces for underscores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The predicate, with spaces for underscores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object, with spaces for underscores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subject as the file has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The predicate as the file has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object as the file has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subject split at its capitals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The predicate split at its capitals, such as is part of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object split at its capitals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The predicate from the dictionary, or split at its capitals if it is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the triple or link, from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows its content for the first triple or link only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows its content for the last triple or link only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows its content, a separator, for every triple or link but the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats its content for each link that translators made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats its content for each link from DBpedia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows its content for a link whose predicate is sameAs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt %1 needs a dictionary of predicates and categories in %2; name a file with --dictionary, or make one on the Prompts page or with &quot;verbena-cli dictionary fill&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part holds at least one triple; choose a limit of 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template never uses the triples; add {{#triples}} {{subject}} {{predicate}} {{object}}{{/triples}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tag is not closed; end it with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prompt cannot include another template; write its text here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prompt cannot change its delimiters; remove this tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a section; write {{#%1}}…{{/%1}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list %1 cannot be inside the list %2; put {{/%2}} before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No section %1 is open here; remove this tag or add {{#%1}} before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section %1 is not closed; end it with {{/%1}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;; the fields are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to one triple; put it between {{#triples}} and {{/triples}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule-based baseline has no patterns for %1; choose one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter&apos;s thresholds are shares from 0 to 1, such as 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These texts are references of dev or test entries, so rejecting one changes the scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %1 references of dev and test entries are left alone.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The word &quot;%1&quot; in a text in %2 mixes scripts: its &quot;%3&quot; is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text in %1 is written mostly in the %2 script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of jobs in %1 is damaged; delete it, and resume the runs that were waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be run on %2; build it there with ./bootstrap server, and give the place its path. The server said: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files cannot be copied to or from %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system killed the worker because the memory ran out; close other programs and resume, or choose a smaller model or batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker was ended by a signal: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command was ended by a signal: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the queue; use verbena-cli jobs resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a job or a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbena %1 is installed there, which does not work with yours; use the same on both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching the model from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server was not told, and may go on with it in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch gave no job number, but said: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm does not answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled in Slurm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm killed it because its memory ran out; give the place more, and resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached Slurm&apos;s time limit before it could queue again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 failed without a word; can the cluster&apos;s nodes see %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 ended as %2; it last said: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranks cannot be spread evenly over %2 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitting it to Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 is pending %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s job %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each setting of a place must be one line of UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host such as ana@gpu.example.org; give a port by itself, and any other address a name in ~/.ssh/config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no port %1; ports go up to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where verbena-cli is on the server, and which folder it may use there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Slurm job needs at least one node, and its time, processors and memory cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each option for sbatch in its long form, as in --qos=long, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not list places: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place &quot;%1&quot;; set one up with verbena-cli jobs places add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place &quot;%1&quot;; choose from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place needs a name, and &quot;%1&quot; stands for this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place is a server, a Slurm cluster, or both; name a host or choose Slurm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a place &quot;%1&quot;; choose another name, or replace it with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm, from this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm, through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be paused, since its state is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be resumed, since its state is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be stopped, since its state is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be cancelled, since its state is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job starts at once, and is not listed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job is already at work on %1; wait for it, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was given up here, and may still be at &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only paused; stop it before it goes elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still at &quot;%2&quot;; resume it there to fetch it, or cancel it to give up what it did there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not waiting for a device of this machine, so it has no position to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text says every predicate of the triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says no predicate that is not in the triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each predicate that it says has the right subject and object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is grammatical and well organised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It flows naturally and is easy to understand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Omission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rating %1 is damaged (%2); restore a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a score or a mark is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kind of column &quot;%1&quot;; choose from %2, and text:L for texts in language L.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a kind of file that Verbena does not read; unpack it, or save it as XML, JSON, JSON Lines, CSV, TSV, XLSX or ZIP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts of %1 are filed as English but do not look it; name their language with --text-lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a corpus, for it has no triples; attach a file of references to a corpus with --refs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a password or is in Excel&apos;s old format; save it as a plain .xlsx file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty; choose a file with entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several releases, and only %2 is read; for another, name its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The semantic-parsing files are for the text-to-RDF task, and are passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no corpus files, which end in .xml, .json, .jsonl, .csv, .tsv or .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the JSON is nested deeper than the limit of %3 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the JSON is not valid (%3); correct it there or just above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2, entry %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: this JSON is not a corpus, whose entries have &quot;triples&quot;, &quot;modifiedtripleset&quot;, &quot;tripleset&quot; or an &quot;input&quot; of triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list or an object stands where a string belongs; correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a triple; give it a subject, a predicate and an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text; put its words under &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry has no triples; give it some or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 labels in %2 match the entries of no file, and are passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds only labels; open it together with the test set that they are for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no corpus. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table %1 is read as part of the corpus; if it is not, move it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Passed over %1 files that hold no corpus: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;; choose from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: nothing says which language column %2 is in; name it with --text-lang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is read as one triple; if it is several, put line breaks or &quot; ## &quot; between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet %1 of %2 has no triples, and is passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 of %2 holds sentences but is not read; to read it, change --columns %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the table has no rows with triples such as subject | predicate | object; say what its columns hold with --columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has no triples; repeat its entry&apos;s triples in it, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row lacks a subject, a predicate or an object; fill it in, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the row has %1 cells, but the table has %2 columns; put a cell that holds the separator in double quotes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, sheet %2, row %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a triple; write it as subject | predicate | object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This setting cannot be negative, as %1 is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lists and tables call the recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the recipe does, in a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hub name, a model or run folder, or &quot;tiny&quot; to start from nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language to write where none is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in prompt, one of the project&apos;s, or a template file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes before every prompt. By default it is &lt;LM&gt; for a model that has that token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that translate predicates and categories, beside the project&apos;s dictionary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers of texts to train on. By default, the original texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction replaces the text that it corrects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use rejected texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also train on texts that were rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NLLB, M2M-100 or a T5 that was trained to translate. It also fills in a prompt&apos;s dictionary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on new translations of the English texts, made one sentence at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training texts are such translations already, so none are made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Except in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages whose training texts stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate the outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model writes English, which is then translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out translations that are far shorter than their English source, or lack facts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text is dropped if its length ratio is under this share of its entry&apos;s highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold for lone texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry&apos;s only text is dropped under this share of the corpus&apos;s typical ratio; 0 keeps them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lengths are counted in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter texts are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text is dropped if it says under this share of its facts; 0 checks none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model learns: rdf-to-text, translation from English, rdf-to-english.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model learns these together with the language that it is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the samples of a task or a language occur in an epoch, such as translation:0.5,cy:2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End after this many passes over the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End after this many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End after this many minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many texts the model learns from in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accumulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch goes through the model in at least this many passes: the same step in less memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the model changes in one step, at most. By default it suits the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the learning rate falls to zero after the warm-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of training over which the learning rate rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly each step pulls the weights towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of belief that the model is taught to keep for other words than the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the model that is silenced at random in a step. By default the model&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient checkpointing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute things twice instead of keeping them: less memory, more time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend the vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gains pieces for the characters of the data that it lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the whole vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A multilingual model keeps the pieces that the data has no use for: more memory, more time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best checkpoint by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dev score that chooses the checkpoint. By default, the dev loss does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End after this many checkpoints in a row that are no better than the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides all that is left to chance, so that a run can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze the model and train a small adapter beside it, which takes far less memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the adapter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter is scaled by alpha over the rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dropout on the adapter&apos;s input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projections that get an adapter: q, k, v, o, wi, wi_0, wi_1 or wo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a whole model, with the adapter added into its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many texts the search keeps in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1 discourages repeated words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In tokens. By default it follows the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate an entry whole, a subject at a time, a single triple at a time, or (auto) in parts only where its text lacks a fact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most triples in a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an experiment&apos;s table shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose conventions the scores follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BERTScore&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder that BERTScore uses. By default it suits the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; choose from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe has no key &quot;%1&quot;; did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe has no key &quot;%1&quot;; &quot;verbena-cli recipe keys&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting is written KEY=VALUE, such as train.batch=8, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be above 0 and at most %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be at least 0 and below 1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoRA&apos;s rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoRA&apos;s alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoRA&apos;s dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoRA&apos;s targets must be some of %1, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tasks must include rdf-to-text or translation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight is for a language or for one of the tasks %1, not for &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of passes for a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage cannot choose the checkpoint, since training sees prompts and no triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of beams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repetition penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on new tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part must hold at least one triple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no recipe or file named %1; did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no recipe or file named %1; &quot;verbena-cli recipe list&quot; lists the recipes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe has at most %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format must be the number %1; a later one needs a newer Verbena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>based_on takes the name of a recipe, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe cannot be based on itself, or on one that is based on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number such as 0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights such as { translation = 0.5, cy = 2 }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form cannot set %1 in the recipe as it is written; edit the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best is in bold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 does not tell the format; end it in one of .%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s review of %1 is damaged (%2); restore a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as needing work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Review %1 texts</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A person&apos;s name needs one line of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction cannot be empty; to do without the text, reject it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no T5, and Verbena trains only that family.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a batch; choose a file that Verbena dealt or sent back, which ends in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Verbena, in batch format %2; update Verbena to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: it was cut short or changed after Verbena wrote it. Ask its sender, whose project still has all the work, to send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project is itself a batch; ask %1 to deal more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal to at least one person, and to at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overlap is a share of the texts, from 0 to 100 percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An overlap needs each shared text to go to at least 2 people, and to at most the %1 who get a batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no outputs in %1 to rate; import or generate some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in %1 is left to deal: these entries have no such texts, or they are done or in somebody&apos;s batch. Close a batch, or choose to deal them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few entries for %1 batches; deal to fewer people, or more texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a text, a comment or triples can be written anew; choose one of the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the words that settle the conflict, or choose one of the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch for rating is done in Verbena; give it the extension %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the %1 in the column Translation, so that it says what the triples and the English say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each text that you have read a Status: approved, needs work or rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may sort, filter and delete rows, and move or add columns. Leave the column Id as it is, and send the file back to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: “%3” is no status; write approved, needs work, rejected, or nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column with the title “%2”; give the corrected texts that title again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column with the title “%2”, so none is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheet %1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two columns with the title “%2”; rename the one that is not to be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id is missing or was changed; copy it from the file that was sent, or delete this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the same id but says something else; keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the English text belongs to another id, as happens when only some columns are sorted; undo that, and sort whole rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: the English text was changed; only the translation is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is from a batch that this project has not dealt; merge the file into the project that it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id names no text that this project has sent; copy it from the file that was sent, or delete this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: texts without a whole translation stay as they were: %2, from %3 on. To do without a text, mark it rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not XLIFF; choose the file that the translation tool saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s team record %1 is damaged; restore a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged; delete it. No work is lost, but edits that were undone after they had been sent may come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 has other work than the batch in this project; give it to %2, or open it as a project of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs of batch %1 are gone, or their systems were renamed; deal a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch does not tell of entries that you have added or deleted; tell %1 yourself, or reject their texts instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spreadsheet has replaced the text with %1; type it again after an apostrophe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the text is not UTF-8; save the file with the encoding UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICU cannot split sentences: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is one too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing follows the text for entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is the text for entry %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It seems to slip in %1 places; first, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It seems that %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is byte-level but lacks the byte that is spelled &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its character map is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is BPE like NLLB&apos;s, but lists no languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text to learn a vocabulary from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot learn a vocabulary of %1 pieces from these texts, most likely because they have too many different characters; train a pretrained model instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its character map is not Base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece &quot;%1&quot; has an id that is taken or out of sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the merge &quot;%1&quot; is not two pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has neither tokenizer.json nor spiece.model, sentencepiece.bpe.model, vocab.json or vocab.txt; copy the model&apos;s tokenizer into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short or is not a SentencePiece model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vocab.json has neither merges.txt nor sentencepiece.bpe.model beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merges.txt is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has the languages of %1, not those of M2M-100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not start with &lt;pad&gt;, &lt;/s&gt; and &lt;unk&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the added token %1 is empty or out of sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its files are malformed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a merge gives &quot;%1&quot;, which is not among its pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lacks the token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the tokenizer in %1: %2; Verbena needs the intact files of a T5, mT5, FRED-T5, NLLB, M2M-100, BERT or RoBERTa model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has no triples, which a corpus requires; add one or remove the entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 holds bytes that are not UTF-8 text; remove them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has a bar in the subject or predicate of &quot;%2&quot;, which only JSON can hold; remove the bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has the character %2, which XML cannot hold; remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only XML keeps this markup of the original files: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The official reader fails on an object that holds &quot; | &quot; (entries: %1, first: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML does not mark stale texts, so they look up to date (entries: %1, first: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs take rejected texts, and those of every layer, for references (entries: %1, first: %2); choose a layer to write its texts alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has a line break in a triple, which a table cannot hold; remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table leaves out the original triple sets (entries: %1, first: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table leaves out the links (entries: %1, first: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table leaves out the order that a merged file had of its own (entries: %1, first: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line break in a reference becomes a space (entries: %1, first: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries have no texts, so there are no references to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has more in the column %2 than the 32,767 characters that an XLSX cell holds; export CSV instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus has more texts than an XLSX sheet has rows; export CSV instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1 Check that %2 has free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the original&apos;s name said that its entries are the %1 set; put &quot;%1&quot; into the export&apos;s name, or export standard XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the original&apos;s name said that its texts are in %1; keep &quot;%2&quot; in the export&apos;s name, or export standard XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 has outside its entries is left out; export a folder to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edited text of the entry %1 in %2 is written without the elements and comments that stood within it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A screenshot cannot be saved as %1. End the name in .png or .jpg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no translation “%1”; give en, ru, or a .qm file that Qt Linguist has released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use verbena-cli here, or add --screenshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See verbena --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --sample or a corpus, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no page named %1; choose one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick: tiny model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiny model learns from your corpus alone, in any language, with no download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick: t5-small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten minutes of training for t5-small, which gains the letters that it lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick: t5-small with LoRA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same with a small adapter, which needs less memory and disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One mT5-base for each language, on the corpus&apos;s own training texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: baseline + SaG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline model, made to write about one subject at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: base-NLLB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains on the English texts, translated again by NLLB one sentence at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: base-NLLB + SaG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base-NLLB model, made to write about one subject at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: base-DF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out the translations that are far shorter than their English source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: base-DF + SaG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base-DF model, made to write about one subject at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: MTL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also learns to translate from English, and to write English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: MTL + SaG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MTL model, made to write about one subject at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: MLM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model for Maltese, Irish, Welsh and Russian together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: MLM + SaG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MLM model, made to write about one subject at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUNI-Wue: generate-and-translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes English, which NLLB then translates one sentence at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: simple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: simple, translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples alone, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: with links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples and the names&apos; Russian links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: with links, translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples and the names&apos; Russian links, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples, links, category and size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: full, translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FRED-T5 with LoRA reads the triples, links, category and size, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: simple, mT5-large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: simple, translated, mT5-large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples alone, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: with links, mT5-large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples and the names&apos; Russian links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: with links, translated, mT5-large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples and the names&apos; Russian links, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: full, mT5-large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples, links, category and size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: full, translated, mT5-large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-large with LoRA reads the triples, links, category and size, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: simple, mT5-xl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: simple, translated, mT5-xl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples alone, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: with links, mT5-xl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples and the names&apos; Russian links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: with links, translated, mT5-xl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples and the names&apos; Russian links, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: full, mT5-xl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples, links, category and size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interno: full, translated, mT5-xl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT5-xl with LoRA reads the triples, links, category and size, with Russian predicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries have no stars, notes or tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sibling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unseen-entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unseen-category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture cannot be saved as %1. End the name in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change category or subset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This prompt needs a dictionary; fill it on the Dictionary tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste translations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept translations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear translations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a place “%1”; choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists, so nothing was dealt; choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists; export elsewhere, or tick “Replace files that are there already”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too long to explain; cut it to %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many references to explain; keep at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only BLEU, chrF++, TER and METEOR can be explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no reference to score the output against; give one (--ref).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order, at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By subject, at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided, at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple by triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring the splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” changes none of the scored entries; choose another split, or a lower limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts are those of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split less whole, on the entries that the split changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>± is half of the difference&apos;s 95% bootstrap interval. * is significant (p &lt; 0.05, %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no parts; give the triples&apos; numbers, with commas between those of a part and slashes between parts, as in 1,3/2/4-6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts %1 do not fit entry %2; name each of its triples once, from 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeated too often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same stem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>synonym</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paraphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inserted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each word has a weight. In English, a function word such as &quot;the&quot; weighs a third of another; in other languages all weigh the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exact match earns its word&apos;s whole weight, and a stem, synonym or paraphrase a part of it. Words with the same number match each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched in the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the output&apos;s weight that is matched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched in the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the reference&apos;s weight that is matched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall, in which recall weighs more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs of matches that are unbroken and in the same order in both texts. One that covers both texts counts as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty for word order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows with the chunks for each matched word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean less the penalty, against the best reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single words</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Runs of %1 words</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Single characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Runs of %1 characters</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Precision: the share of the output&apos;s that a reference has too. Each counts at most as often as one reference has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None matches, which would make the whole score 0. So the first such length is credited with half a match, and the next with a quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brevity penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short output could be precise by saying little. This one is shorter than the reference that is nearest in length, so its score is cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is as long as the reference that is nearest in length, or longer, so its score is not cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The F-score, in which recall weighs more than precision: 5 × those in both ÷ (4 × those in the reference + those in the output). Spaces are ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text is too short to have any, which this profile counts as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the eight F-scores, against the best reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the output&apos;s that the reference has too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the reference&apos;s that the output has too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean over the lengths that both texts are long enough for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The F-score of the means, in which recall weighs more, against the best reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geometric mean of the precisions, which one low precision pulls far down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test set&apos;s BLEU comes from the summed counts of its texts, so it is not the mean of their scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words of the reference that gives the lowest rate. Punctuation marks are words, and case matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean number of words in all references. Words are cut at spaces, and case is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving a phrase is one edit, however long it is and however far it goes. The move that saves the most other edits is made first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word with another ending costs as much as a wrong word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s words that the reference has no place for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words inserted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference&apos;s words that the output lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits for every 100 words of the reference. Lower is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a test set where another entry has more references, the challenge&apos;s TER stops at 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no token %1; its last is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleared the parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the parts to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker is gone: it was killed, crashed or ran out of memory; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the runtime for models has not been fetched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest of the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no triples to say; add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 writes English, which its recipe then translates; this is the English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; has no tokens to force; choose a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Followed, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share is of the tested probes, and the fact check judges them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probed entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes change triples, and ready-made prompts have none; name a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot write “%1”; begin the text with other words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is tiny, so its size may be the cause where a text does not follow its triples; a pretrained model copies new names and numbers far better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be unpacked; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a package index; check its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2); check the network, or name a mirror (--from).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2; check the address, or name another mirror (--from).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not offer %2; name another mirror (--from).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 in %2; put it there, or give the address of a package index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lesson or file named %1; name a Markdown file or one of these lessons: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too long for a lesson, which has at most %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no built-in lesson; choose from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson changes only its own copy of the sample, and not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare the lesson&apos;s step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training ended before the model had learnt anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry has no triples to say; add some on the Corpus page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LibTorch&apos;s CUDA libraries do not load (%1); verbena-cli runtime fetch --for gpu installs them, and so does ./bootstrap build in a checkout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@%1 takes a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@%1 takes a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a triple has three parts; write it as subject | predicate | object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step has at most %1 triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@template takes a template that needs no dictionary, on the same line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>@%1 stands alone, and &quot;@%1 none&quot; takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this step, entry %1 has no text in %2; choose another with @entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson has one title; start a step with two signs, as in &quot;## %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson has at most %1 steps; make two of this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an instruction belongs to a step; put a line such as &quot;## First step&quot; above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson shows no pictures, only Verbena&apos;s own pages; remove this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value that starts with {{ must end with }} on the same line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step quotes at most %1 values; make two of this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this block of code never ends; close it with a line of three backticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this note never ends; close it with --&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lesson has no title; start it with a line such as &quot;# My lesson&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lesson has no steps; start each with a line such as &quot;## First step&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here; write one of these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{{%1}} stands alone; remove &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value needs &quot;%1&quot;, in this step or an earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model writes another language than this step&apos;s; add &quot;@language %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>systems write only the test entries; choose one from %1 to %2 with @entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the references do not fit triples of your own; choose an entry with @entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 MB, but the disk of %3 has %4 MB free; make room there, or set %5 to a folder on another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2; make room there, or set %3 to a folder on another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt has %1 tokens, and for a look inside the limit is %2; use fewer triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The libraries of %1 cannot be listed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Verbena was built without its window, which students need; export the pack from a whole installation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open a line to another program: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another triple names “%1” too, so the fact check cannot tell whether it has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first text did not say “%1” either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text still says “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text now says “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text says neither “%1” nor “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text no longer says “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text now leaves out “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first text said none of the facts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text keeps its facts, in another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text keeps its facts, in other words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” comes last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” becomes “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples are not in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models need a runtime that is not on this computer yet; fetch it once, under Run in the window or with verbena-cli runtime fetch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2, which holds no LibTorch; correct it, or unset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--step takes a number from 1, and goes with --lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson chooses its own corpus, page and language; give --lesson without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window lacks the control %1, which this step needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s copy of the sample could not be prepared for this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends with step %2, so it has no step %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no entry %1; the corpus has %2, numbered from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to draw, so no picture was saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::AttentionGrid</name>
    <message>
        <source>the rest of the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each word&apos;s attention, in percent. Its strongest triple is in bold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it wrote “%1”, the model looked at:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::AttentionView</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention from each word to the triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention to the prompt&apos;s tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model writes through several layers, and each looks at the prompt in its own way. Attention shows where it looked, which is not always why it wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model wrote no word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest of the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” gets %2 of the attention. It belongs to: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt, as the model looked at it to write “%1”. Click another word above.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::BackupDialog</name>
    <message>
        <source>On request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no backups yet. Each day&apos;s first edit makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries, prompts and systems become what they were then. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored the backup of %1. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::BatchesView</name>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement where batches overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the batch as it is now, for Verbena or another tool. A holder who opens it gets the others&apos; corrections and terms, and keeps their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left of a closed batch can be dealt again. Its file can still be merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal each colleague a file of texts to correct or rate, and merge what they send back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes that you have not sent yet: %1.
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are of what has come back. Agreement shows once two people have done the same texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.md *.tex *.html *.json *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::BeamTree</name>
    <message>
        <source>The text ends here. Of the finished texts, the best score per token wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is among the best of its step, so it goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was dropped, because others scored better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of this token is %1, after any repetition penalty. The score, %2, is the sum of the logarithms of the chances so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click it, or press Enter, to make the model go on from here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::BreakdownTab</name>
    <message>
        <source>How the entries are grouped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gains and losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of all systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the breakdown shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each system&apos;s score in each group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every kind of entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All groupings at once, but for the predicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groups as bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen and unseen need the official labels, or training entries in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries are all of one kind.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ClassroomDialog</name>
    <message>
        <source>Trained models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the stick or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pack holds Verbena, its runtime and this project. It runs from a USB stick on Linux, offline and with nothing to install, and each student gets a copy of the project to work in. Students can read all of the project, and its history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no trained model, so students would train their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a classroom pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is in %1. Its README.txt tells students how to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the classroom pack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CodeEditor</name>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ColumnDialog</name>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen or unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source&apos;s lid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>texts in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row of entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what each column holds. An entry needs a column of triples, or one each for the subject, the predicate and the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries start in row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train, dev or test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sheet with triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CommandPalette</name>
    <message>
        <source>Search for a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command that can be used now has these words.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CommandView</name>
    <message>
        <source>The same as a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ComparePage</name>
    <message>
        <source>See how close each system&apos;s texts come to the references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with no references in %2, so only coverage is scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtered: %1 of %2 in %3, scored as %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 scored as %3; the others have no reference in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2, scored as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which system is best, and how sure that is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On which kinds of entries it gains and loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score against triple count, and entry by entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which triples each system leaves out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the texts, see which triples each says, and note and tag their errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The n-grams that one gets right and the other not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length, diversity and repetition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tags, stars and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What people made of the outputs, and how well the metrics agree with them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why scores differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What another scorer, case or apostrophes would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics and significance…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no outputs in %1 to compare yet. Drop files that have one text a line here, or a folder of them. Or generate texts with a model or the rule-based baseline.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CompareTab</name>
    <message>
        <source>Scoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every system is hidden. Tick one to score it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These systems have no entry in common. Untick some to score the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries have no references in %1, so there is nothing to score against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scored entry passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ConcordanceView</name>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages and systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording, with X for the subject and Y for the object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a predicate&apos;s first letters to go to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text says this predicate yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a line to open its entry.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CorpusProbeView</name>
    <message>
        <source>Probe the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes followed by each model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes by model, kind and outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on the model&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the probes&apos; figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the probes&apos; texts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the probes&apos; chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probing the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries: %1. Click a number to read its probes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe the entries (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often does the text follow a change of its triples? Each entry that passes the filter gets a probe of each kind, and each model gets a figure. The magnifier at the left sets the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probing. The status bar shows how far it has come, and can cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CorpusTokens</name>
    <message>
        <source>What to measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of the lengths in tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with lost characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart of lengths…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model can neither read nor write these characters. Training adds them to its vocabulary, which also changes the lengths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has every character of the prompts and the texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens: %2. Click to see the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half have at most %1 tokens, 95% at most %2, and the longest has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1; training adds them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CorrectPage</name>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the text, then press Ctrl+Enter to approve it and go on to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text is left to do here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct a system&apos;s outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the corrected texts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here you correct machine translations, the worst first. This project has none in %1. Choose another language, translate the English texts on the Corpus page, or start from what a system wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking the texts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text of this list passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::CurveChart</name>
    <message>
        <source>Tokens a second, so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most memory so far, in GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dev loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dev score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::DealDialog</name>
    <message numerus="yes">
        <source>%1: %n text(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also those that are done, or in somebody&apos;s batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People who get a shared text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate outputs, blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that are listed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An equal share of all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the overlap. Entries about one entity go to one person where they can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These go to several people, which shows how well they agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go to </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a spreadsheet (XLSX)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a translation tool (XLIFF 1.2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a translation tool (XLIFF 2.0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each person reads first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;yer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Texts for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal into a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the systems to rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the people who get a batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder for the batches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::DictionaryModel</name>
    <message>
        <source>Not in this corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model filled this in, and nobody has edited or accepted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples with this predicate, or the entries in this category. Double-click one to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::DictionaryPane</name>
    <message>
        <source>Terms and their translations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which terms to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much is translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a dictionary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the dictionary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste translations from a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search terms and translations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled by a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of the corpus&apos;s %3 terms are translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled by a model and not yet checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type them, paste them from a spreadsheet, or have a model fill them in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 dictionary has %2 new and %3 changed translations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a dictionary for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionaries (*.json *.csv *.tsv *.xlsx *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionaries (*.xlsx *.csv *.tsv *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::DictionaryTable</name>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the selected translations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the selected translations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the row for the first of the copied translations, with a row below it for each of the others; or copy the terms as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the term&apos;s entries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::Document</name>
    <message>
        <source>Undoing “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redoing “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took back “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made “%1” again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EditActions</name>
    <message>
        <source>Ctrl+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EditorPane</name>
    <message>
        <source>Rejected by the length filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples have changed since it was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment for whoever sees this text next. Enter goes back to the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the machine&apos;s words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntryActions</name>
    <message>
        <source>Add entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change category or subset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the entry&apos;s stale texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted “%1”. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntryEditor</name>
    <message>
        <source>Entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model-written texts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntryList</name>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntryListModel</name>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntryProbeView</name>
    <message>
        <source>The triple to probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on the model&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click again for another change of this kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This probe finds nothing to change in the chosen triple. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntryReader</name>
    <message>
        <source>What is highlighted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which text says which triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on the entry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntrySplitView</name>
    <message>
        <source>What decides the parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the entry&apos;s own parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the graph all the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model to see what it writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has parts of its own. They take the place of every strategy that splits, and of the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy is now “By subject”, since “Keep whole” passes over an entry&apos;s own parts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EntryTabs</name>
    <message>
        <source>Triples, links or history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The facts that the texts must say. Double-click a cell to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples, a line each: subject | predicate | object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry&apos;s names in other languages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who changed this entry, when and how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As text (draft)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ErrandView</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ErrorsTab</name>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not counted: that output is gone)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words or note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags by system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags, stars and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which notes are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select words of an output and tag them with a category of your own, such as mutation or gender. The tags are counted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a category…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::EstimateLine</name>
    <message>
        <source>No estimate yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This will not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time and the memory that training is expected to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verbena::EstimateView</name>
    <message>
        <source>Use the settings that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up the model and estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And learns to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is not on this computer yet. An estimate needs its shape and its vocabulary, which are a download of a few megabytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this run takes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ExperimentForm</name>
    <message>
        <source>Recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none ticked, the language at the top of the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none ticked, each recipe splits entries in its own way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each recipe&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each recipe is trained, each time with other random choices. The table then shows how much of a difference is chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any keys of a recipe, with semicolons between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By subject, in twos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single triples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ExperimentResultsView</name>
    <message>
        <source>%1 (reused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the experiment&apos;s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the experiment&apos;s table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the experiment&apos;s texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores on the test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the recipes and languages to compare, and run the experiment. Each is trained and scored in turn, and the table fills in here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ExperimentView</name>
    <message>
        <source>Run the experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the experiment&apos;s command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps that were finished before are reused, so this also continues an experiment that was stopped. It goes on if the window is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems to train and score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ExplanationTab</name>
    <message>
        <source>%1: what changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores under each set of rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows from them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same outputs, scored in each of the usual ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BERTScore is too slow to be worked out in several ways. Choose another metric above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage is worked out in only one way. Choose another metric above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring the outputs in each of the usual ways…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ExportActions</name>
    <message>
        <source>Export a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a report as a web page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the official layout, without the original files&apos; extras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace files that are there already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that are listed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every text, with its layer and marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only “%1”, corrected and without the rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FactsTab</name>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By triple count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the fact check found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the figures mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See which triples each system leaves out. This adds coverage to the metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage in each group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The predicates that are left out most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the facts…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FileActions</name>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder or project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder or project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files to the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files to the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder to the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder to the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files as a layer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files as a layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the corpus…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the listed entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebNLG XML (*.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON and JSON Lines (*.json *.jsonl *.ndjson)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZIP archives (*.zip)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References and outputs (*.txt *.ref *.hyp *.out *.lex reference*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches of a team (*.verbena-batch *.xlf *.xliff)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects (project.db)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project as a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project folder (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a classroom pack…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FilingDialog</name>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that are listed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Subset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category and subset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed the listed entries. Undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FillDialog</name>
    <message>
        <source>&amp;Also redo what a model filled in before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model translates the missing terms into %1. Its translations stay marked until you edit or accept them, and yours are never replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FilterBar</name>
    <message>
        <source>%1–%2 words in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches triples, texts and outputs. Put a phrase in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case, accents and apostrophes count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“art” is not found in “party”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern such as born (in|on) \d+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train, dev or test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries where a text has a missing or a wrong fact</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FilterButton</name>
    <message>
        <source>Filter the entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores only the entries that pass the search and the filters, which all pages share</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FilterView</name>
    <message>
        <source>Words: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best match: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 of the texts nothing says which English text was translated; the best match is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts with nothing to be compared with: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a length counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also by facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also filter by facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer of texts to filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops the texts that say too few of their triples, in any language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number of words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest words: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter finds translations that are too short for their English source. Choose their language at the top, make some, or tick “Also by facts”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no texts in %1 with an English source to compare them with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and rejected: %2 of %3 texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too short or lacking facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtering texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected: %1. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FineSettings</name>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many texts the model learns from in one step. Fewer need less memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the model changes in one step. Lower it if the loss jumps about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic takes an NVIDIA graphics card if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers share each batch, each on a graphics card of its own or on a part of the processor. They are also called ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides all that is left to chance, so that a run can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FixDialog</name>
    <message>
        <source>To do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dev set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity or predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutated and other forms: check the new words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick all &amp;forms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick n&amp;o forms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the ticked texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entity %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the predicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the &amp;triples hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the wrong words and the right ones. Nothing changes until you press the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text there has these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked: %1 of %2. Space ticks a row. Dev, test and approved texts, other forms and a predicate&apos;s repeated words start unticked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts fixed: %1. Undo takes them all back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FixStrip</name>
    <message>
        <source>Fix once…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn down the offered fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix once (Ctrl+I)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct a name or a phrase, and the same fix is offered here for other texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” → “%2” fits %n more text(s) about %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source> (1 of %1 fixes)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::FocusBar</name>
    <message>
        <source>All scored entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system to examine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline, which all other systems are tested against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the system and the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the system does against the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::GenerateDialog</name>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Me&amp;thod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repetition penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts are added as new systems. None is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both whole and split by subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split by subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One triple at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided by facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole, split by subject and guided by facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part has at most %1, as set on the Splits page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Splits page can limit the size of a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole gives the model all of an entry&apos;s triples at once. Split gives it one part at a time, and joins the texts. Guided by facts takes the text that says the most, and splits only the entries that still lack a fact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many wordings the model keeps in mind at once. More are slower, and often a little better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1, the model avoids words that it has already written. Raise it if the texts repeat themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::GlossaryDialog</name>
    <message>
        <source>The English words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for colleagues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary&apos;s terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and Down go through the names of this entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and JSON (*.csv *.tsv *.xlsx *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::GraphView</name>
    <message>
        <source>Graph of the triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::HistoryTable</name>
    <message>
        <source>and %1 more; point here to see all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored the entry. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ImportDialog</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer for the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what each file is taken for. References and outputs are matched to the entries line by line. Your files stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen and unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the language of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files are ignored.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::InsideView</name>
    <message>
        <source>Beam search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beam search as a tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each token&apos;s probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention to the triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop forcing tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model&apos;s chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule-based baseline has no inside: it fills in fixed sentences. Choose a trained model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the tokens, the search and the attention…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::InterfaceLanguageMenu</name>
    <message>
        <source>Interface language</source>
        <extracomment>Keep the English in brackets after your words, so that anyone can find the way back.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a translator&apos;s file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translations released by Qt Linguist (*.qm)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ItemView</name>
    <message>
        <source>Triple %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triples that the text should say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text to rate, or text A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mistakes that you have marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick words to mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text leaves out the picked triple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picked words get the picked triple wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picked words say what no triple says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picked words say something again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picked words have a fault of grammar, spelling or choice of words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F2, then ← → and Shift pick words, a digit a triple, and a letter marks. Esc goes back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::JobIndicator</name>
    <message>
        <source>Training “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saving the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>getting ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss is how far the model&apos;s guesses are from the texts. Lower is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the training, and keeps the best model so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows all jobs. They go on when the window is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verbena::JobsView</name>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the job is doing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves, and lets other jobs have the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on from where the job last saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves, and ends with the best model so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends at once. What was saved before stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the order in which the waiting jobs start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has written nothing to its log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no jobs yet. Start one on the Train page: it goes on when the window is closed, and shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers and clusters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jobs go on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LanguageChooser</name>
    <message>
        <source>Language of the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language that every page shows, trains and scores texts in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to look inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics explained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a text, and see what BLEU, chrF++, TER and METEOR count in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five minutes each, on the real pages. Teachers can write their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or change triples, and watch the model write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See which wordings the model tried, how sure it was, and where it looked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a fact, and see whether the text follows or the model says what it remembers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LengthChooser</name>
    <message>
        <source>What the length is counted in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an epoch, the model reads every training text once. In a step, it learns from one batch of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LessonActions</name>
    <message>
        <source>Take the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.md *.markdown *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LessonPanel</name>
    <message>
        <source>Previous step of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the step afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step could not be shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LessonsTab</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to my lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my lessons&apos; folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a Markdown file of this lesson, for you to change in any text editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson works on its own copy of the sample, and needs no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desktop cannot show folders. Your lessons go in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LetterBar</name>
    <message>
        <source>Give the last letter its next accent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1, or with Shift its capital. Ctrl+T gives the letter before the caret its next accent.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LexiconView</name>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entity or a predicate, as the triples spell it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that say it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check no longer uses the selected lines, even if it learns them again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import edits of the lexicon…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export your edits of the lexicon…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop all edits of the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the plain form. Mutated and inflected forms count too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been learnt of %1: that takes links, or training entries with texts. You can add lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines: %1. The fact check looks for these words in %2, besides the triples&apos; own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First select some lines of the lexicon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import edits of the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export your edits of the lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LineChart</name>
    <message>
        <source>%1: %2
%3: %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LinkModel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LinkTable</name>
    <message>
        <source>Add link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ListedEntriesModel</name>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::LiveText</name>
    <message>
        <source>The model&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text reached the length limit before it ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reference from the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::MainWindow</name>
    <message>
        <source>Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers and clusters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Verbena starts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last edit could not be saved, and would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has not ended, and would be cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Verbena?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as another project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime for models…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ManualWindow</name>
    <message>
        <source>Page of the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents and search results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual – Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No section has all of these words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::MetricsTab</name>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose output to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a text to score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain the previous entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain the next entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the entry&apos;s texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of reference 1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ModelChooser</name>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, trained on ready-made pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, trained to write %2 from the prompt %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s name or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models: sizes, licences and downloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model or an adapter: its name on Hugging Face, or the folder that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule-based baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One fixed sentence for each triple. It needs no training.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ModelDetails</name>
    <message>
        <source>A small addition to %1, which it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its licence, %1, does not allow commercial use.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ModelHelper</name>
    <message>
        <source>Asking the model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ModelSlot</name>
    <message>
        <source>Loading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not loaded, because that was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule-based baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the prompt %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ModelView</name>
    <message>
        <source>Type a triple at the left, such as:  Alba | capital | Vela</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is learning to write. Its text will appear here when the training ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model of this project writes %1 yet. Train the tiny one, which needs no download, or choose another at the left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not downloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model&apos;s name on Hugging Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches what is missing of the model&apos;s newest revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a folder that Transformers or PEFT loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export merged…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes an adapter and its base as one whole model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frees the room that it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches the model that you have named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model on Hugging Face, such as google-t5/t5-base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloads and exports go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model to a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model folder (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::NoteChooser</name>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::OverlayView</name>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected runs, overlaid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings in which the runs differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs have the same settings and data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PageStack</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PartGraph</name>
    <message>
        <source>Drag a predicate onto another triple to put it in that part.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PartList</name>
    <message>
        <source>The parts and their triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the triple or part up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the triple or part down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the triple to a new part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the part to the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a triple here for a new part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PartsView</name>
    <message>
        <source>no fact lacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in %n part(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written before the entry was edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>split otherwise than the graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PhrasesTab</name>
    <message>
        <source>“%1” in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: a reference has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong: no reference has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in a phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases of any length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases of %1 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a second system, this lists the phrases that one gets right and the other does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries where %1 has the phrase and %2 has not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 gets right more often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 gets wrong more often</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PlaceChooser</name>
    <message>
        <source>Where to train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job can be sent to a GPU server or a cluster, and is followed here all the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a server or cluster…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PlaceForm</name>
    <message>
        <source>As usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as “Lab GPU”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you choose it by when you train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is another machine, reached by ssh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging in to it must work without a password: with a key, or a connection that is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if you were told one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where verbena-cli is on that machine. “./bootstrap server” builds it there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where jobs and models may be kept there. On a cluster, all nodes must see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full path of a file to use in place of your usual one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs there go through Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s queue to join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project that is charged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job that reaches it saves, queues again, and goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machines that a job&apos;s ranks are spread over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a GPU for each rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For sbatch, as your cluster&apos;s guide gives them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PlacesDialog</name>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds out whether these settings work, without starting a job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgets the place. Its jobs go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers and clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers the place on the Train page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is removed. Save brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PlotsTab</name>
    <message>
        <source>Triples in the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry by entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry&apos;s two scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point, or drag around several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By triple count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score against triple count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked from the plot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PreferenceForm</name>
    <message>
        <source>Which text says the triples better, all things considered?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, B or N answers and goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which text is better</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ProbeCards</name>
    <message>
        <source>Whether the text followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was changed, and what came of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text before the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text after the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ProbeList</name>
    <message>
        <source>Which probes are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the probed entries in the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the corpus</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ProblemPane</name>
    <message>
        <source>What the checks have found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the previous problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back dismissed problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss (Ctrl+D)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismissed until the text changes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found. The checks cannot judge grammar or meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checks are getting ready…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ProblemsView</name>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No duplicates, no empty or stale texts, no text in the wrong script, no missing fact, and nothing shared between train and test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text does say this fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First choose a missing or wrong fact among the problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems found: %1. Double-click one to open its entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> On a fact, Space says that the text has it after all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ProgressView</name>
    <message>
        <source>%1 an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTER %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace and effort: none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text is left unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad texts left: about %1 (%2–%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad texts left: too early to tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of texts that are done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text is done once it is approved or rejected. The list above shows each kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts with a verdict in an hour of work, without breaks.
HTER is the edit effort: the words inserted, deleted, replaced or moved,
for each 100 words of the approved texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some texts of the queue are drawn at random. The share of those that you had to change
or reject gives this estimate, with its 95% interval. It needs five of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · needing work: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PromptReading</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untranslated terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model reads text in pieces from a fixed vocabulary. These pieces are its tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt will show when the mistake in the template is mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This prompt needs a dictionary of predicates and categories in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an entry with triples to see its prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the dictionary: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PromptsPage</name>
    <message>
        <source>Views of the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens in the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt for the selected entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a model reads for each entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PromptsSideBySide</name>
    <message>
        <source>Prompt to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::PublishedMenu</name>
    <message>
        <source>No published %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, not comparable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, as published</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::QuestionsView</name>
    <message>
        <source>Whose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide all that are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no conflicts. Where two people change the same thing, it shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no edits to review. Those that you merge show here, to accept or reject.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use my words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or write your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this person&apos;s side in all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storing the decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions stored: %1. Undo takes them back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::QueueModel</name>
    <message>
        <source>Not reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn at random, to estimate what is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No check has found anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::QueuePane</name>
    <message>
        <source>Which texts are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer to correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue, worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To do, worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needing work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All texts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RatePage</name>
    <message>
        <source>There are no outputs in %1 to rate yet. Import or generate some on the Compare page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry that passes the filter has anything to rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice of A or B needs two systems that say different things for an entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items so far; Enter opens one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why there is nothing to rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear this rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on this item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have rated everything. The results are on Compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish this item, or skip it with Alt+Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge outputs without knowing whose they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item %1 of %2 for entry %3 of %4%5 · %6 rated by %7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, filtered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RatedList</name>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RatedText</name>
    <message>
        <source>The text is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RatingSetup</name>
    <message>
        <source>Five criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A or B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The systems to rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate on five criteria</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose between A and B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems to rate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of the ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RatingsTab</name>
    <message>
        <source>Nobody has chosen between two of these outputs yet. The Rate page asks “A or B”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has marked a mistake in these outputs yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement needs two people to rate the same outputs. Everyone gets the entries in the same order, so they overlap from the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlations need three rated outputs that also have references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These outputs have no scores from people yet. Rate them blind, or import ratings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A or B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of the ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import ratings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export ratings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why there is no table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings (*.json *.csv *.tsv *.xlsx *.zip);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings imported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings exported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ReadingTab</name>
    <message>
        <source>Which entries these are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which notes the entries must have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many entries are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry with outputs passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back from the opened entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by the opened entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes these entries the filter, for all scores and on every page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RecipeChooser</name>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe holds all the settings of a system, such as one from a paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain training</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RecipeForm</name>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RecipeView</name>
    <message>
        <source>Remove the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make my own copy of the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is this project&apos;s own recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change in the form makes a recipe of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ReplaceDialog</name>
    <message>
        <source>Tick all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type what to find. Nothing changes until you press Replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes made: %1. Undo takes them all back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ReplaceForm</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without this, case, accents and the kind of apostrophe are ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the replacement, $1 is the first group, and $$ a dollar sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry&apos;s texts become stale, unless they change with its triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the listed entries (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ReplacementModel</name>
    <message>
        <source>Triple %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RunDetailsView</name>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s origin and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected run&apos;s command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RunFigures</name>
    <message>
        <source>Progress of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a step, the model learns from one batch of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How badly the model predicts the texts that it learns from. Lower is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best dev loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How badly the model predicts texts that are new to it. The run keeps the model as it was when this was lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best dev score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score of the model&apos;s texts for the dev entries. The run keeps the model as it was when this was best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token is a word or a piece of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that the run has held on its device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training goes on if the window is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are words or pieces of words. On: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 notices are in the log. The last: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RunTabs</name>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training and dev loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dev score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate, speed or memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker printed:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RunsModel</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dev loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RunsPanel</name>
    <message>
        <source>Stop training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate and compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New run from this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay the newest runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the run&apos;s chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the dev score chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves and ends the run. It keeps its best model so far, and can be resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on from the last saved step, as if the run had never ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the model write the test entries, whole and split by subject, and shows the scores of both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays the newest runs, and shows where their settings differ. To pick others, hold Ctrl and click them in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been trained in this project yet. Choose a model and start training, and its progress will show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) overlaid</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::RuntimeDialog</name>
    <message>
        <source>Also for an NVIDIA graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of a mirror of PyPI, or a folder that holds the files. Leave it empty for the usual source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime for models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime is on this computer, so models are ready to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training and running models needs LibTorch %1, a download of %2. It is fetched once, checked, and kept for you alone. Everything else in Verbena works without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SamplesView</name>
    <message>
        <source>The dev input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each checkpoint wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At each checkpoint, a run writes texts for a few dev entries. They show here, so that you can read how the model improves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::Sandbox</name>
    <message>
        <source>Add a second model or prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the tiny model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the model learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the model again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a second model, or the same one with another prompt, beside the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains a very small model from nothing on this project&apos;s texts. It needs no download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the training</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SandboxPanel</name>
    <message>
        <source>Triples to write about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the triples come from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the entry&apos;s triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find or filter entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple on each line: subject | predicate | object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many wordings the model keeps in mind at once. With one, it always takes the likeliest token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1, the model avoids tokens that it has already written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own triples. The corpus stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ScoreForm</name>
    <message>
        <source>0: not at all. 100: fully.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ScoreTable</name>
    <message>
        <source>%1
Outputs for %2
From: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has outputs for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks on all entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All scored entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Signature: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not available</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::Scorer</name>
    <message>
        <source>BERTScore</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ScoresTab</name>
    <message>
        <source>What the marks mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the challenge&apos;s results as lines across the bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems and their scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores with their intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> The references&apos; own coverage is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ScoringDialog</name>
    <message>
        <source>Scoring rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meteor&apos;s data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BERTScore&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test of significance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics and significance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorers differ in how they cut texts into words and add up the results. Choose the one that the figures you want to compare with come from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: the folder of Meteor 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Meteor&apos;s own function words and paraphrases, METEOR is the challenge&apos;s. Without them it is a little lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge&apos;s model for the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name on Hugging Face, or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score &amp;as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says whether a difference could be due to the choice of entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the entries are drawn again. More give a finer p, more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same intervals and p on every machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BERTScore downloads a model, and takes minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SearchView</name>
    <message>
        <source>The beam search as a tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step back in the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step on in the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ShareHistogram</name>
    <message>
        <source>From %1 to under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Texts: %2. Click to open their entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::Sitting</name>
    <message>
        <source>An empty text cannot be approved; write it, or reject it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SlotForm</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt is the text that the model reads in place of the triples. A model does best with the one that it was trained with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own prompt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SourcePane</name>
    <message>
        <source>The entry&apos;s triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine translation, with your changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the English source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch (Ctrl+E)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has no English text. Go by its triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ the text mentions the triple; ✗ it is missing or wrong; ? the check cannot tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guess among %1 English texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say which English text was translated. This one is the most like the translation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SplitControls</name>
    <message>
        <source>How to split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple by triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided by facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“By subject” puts the triples about one thing in one part.
“Guided by facts” tries an entry whole, and splits it only if its text lacks a fact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most triples in a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part with more triples than this is cut again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SplitsPage</name>
    <message>
        <source>Splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 are split if they lack a fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 split, %3 parts in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say a large entry in parts, so that less is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this entry&apos;s parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the corpus&apos;s splits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StartCorrectingDialog</name>
    <message>
        <source>A system, or a file with a line for each entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs to correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: the entries&apos; English references</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The English outputs that they translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named after the outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs become a layer of the corpus. They stay as they are, your corrections point at them, and neither counts as a reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Translated from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the outputs tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs&apos; language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;yer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct a system&apos;s outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start correcting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StartPage</name>
    <message>
        <source>Welcome to Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn facts into text in many languages, and see how well it went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small, model-written corpus in six languages. Edit it, train a tiny model and compare the results, all without a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open your own data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML, JSON, tables or a ZIP archive, with references and outputs if you have them. You can also drop them on this window. Your files stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StatisticsView</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of the counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no texts in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart shows the first %1 of %2. Click a bar to see its entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Click a bar to see its entries.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StatusBar</name>
    <message>
        <source>Every edit is saved as you make it, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StepsView</name>
    <message>
        <source>Triples to text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translation from English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples to English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixture of tasks and languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And learns to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples of the chosen task and language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen sample in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is reused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the translation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StudyCharts</name>
    <message>
        <source>The score of each split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart of the score…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coverage of each split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart of coverage…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StudyControls</name>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By triple count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the entries that the split changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other entries have the same text whole and split, so they hide the difference. Choose the split above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the entries that “%1” changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StudyRunner</name>
    <message>
        <source>Trying the splits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::StudyView</name>
    <message>
        <source>Generate and score every split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the splits&apos; tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts and scores of each split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the splits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does splitting help this model? It can write these entries under every split, and be scored on each. A part that several splits share is generated once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a number to see its entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some entries have been edited since these texts were written. Generate again to follow them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ ▼ significantly better or worse than whole entries. ± gives the 95% interval. The best is bold. Click a number to see its entries.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SuggestionPane</name>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take suggestion %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a model for suggestions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop asking the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary (Ctrl+G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences that you approve come back here when their English does, as do the glossary&apos;s terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is writing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::Survey</name>
    <message>
        <source>Looking through the corpus…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::SystemActions</name>
    <message>
        <source>Import outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate texts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder of outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examine the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the system the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the system&apos;s outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files with one text a line (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder of outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a submission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote the outputs for %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a submission…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export %1 as a submission…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TableDialog</name>
    <message>
        <source>Scores: the table for a paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences, with intervals and p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why scores differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags, stars and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of the ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every output, with its scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts: verdicts and coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks of significance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdown: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole report, for a colleague without Verbena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* differs significantly from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>† is not significantly worse than the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command has this filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One web page with the scores, charts, breakdowns, phrases, your notes and every text.
It opens in any browser, and needs no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TableView</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort this column upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort this column downwards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TagBar</name>
    <message>
        <source>Tag the selected words…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected words&apos; tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select words of an output, then press the letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First select some words of one output, in Side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name of your own, such as mutation or gender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TaskView</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TeamActions</name>
    <message>
        <source>Team…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal batches…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge colleagues&apos; files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches, workbooks and XLIFF (*.verbena-batch *.xlsx *.csv *.tsv *.xlf *xliff);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge colleagues&apos; files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the batch back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches written to %1: %2. Send each person their file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbena batch (*.verbena-batch)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XLIFF 1.2 (*.xlf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XLIFF 2.0 (*.xlf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1 to %2. You can go on working, and send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the project that %1 was dealt from, and then this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is what %1 has done for “%2”, a project of %3. To merge it, open that project first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the batch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TeamWindow</name>
    <message>
        <source>Views of the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest news</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 of “%2”, from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal batches as files, and merge what comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits to review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TemplatePane</name>
    <message>
        <source>Prompt template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the prompt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields that a template may use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to insert it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a prompt named %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TextCard</name>
    <message>
        <source>Does it say the triples?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TextFiguresTab</name>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean length of an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs&apos; words for every 100 that the references have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The different words in all outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variety</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The different words in a run of 100, on average (MSTTR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct pairs, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The different word pairs among every 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs without a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs under half the length of their shortest reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetitive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs in which a run of four words comes again, and more often than in any reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs that are the same as for another entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All scored entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too short in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetitive in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicated in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length, diversity and repetition</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TextList</name>
    <message>
        <source>Add text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject or accept text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has no text in %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TextPane</name>
    <message>
        <source>%1: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TextRow</name>
    <message>
        <source>Reject text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training and scores leave a stale text out. Edit it, or confirm it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It still fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: the triples have changed since this was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write what the triples say, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the rejection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject text: keep it, but leave it out of training and scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the correction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TextTabs</name>
    <message>
        <source>The text of the whole entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of the parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt and the sentence of each part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What systems wrote for this entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry&apos;s texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate on the Compare page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole and split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show whole and split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each part&apos;s prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the systems&apos; outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model writes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guidance kept the entry whole, since parts would say no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system has written this entry in %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::ThresholdPane</name>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the triples that a text says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check can miss a fact, so read some of the dropped texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text&apos;s length ratio is its length over that of its English source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with several texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length ratio, as a share of the entry&apos;s highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with one text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length ratio, as a share of the typical one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Type the threshold, or drag its line in the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop under</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TokenChips</name>
    <message>
        <source>The model can neither read nor write this. Training adds it to the vocabulary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model lacks this token. Training adds it to the vocabulary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token number %1. A dot stands for a space.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TokenFlow</name>
    <message>
        <source>forced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TokensView</name>
    <message>
        <source>The text&apos;s tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other tokens for this place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force the runner-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the likeliest other token in this place, and lets the model go on from there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click another token to force it, and the model goes on from there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gave “%1” a chance of %2. Click it to see what else it considered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How sure the model was of each token. A dot stands for a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance in the place of “%1”, in percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to force “%1”, whose chance is %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TourOffer</name>
    <message>
        <source>Offer of the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour is always in the Help menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to Verbena? The tour shows you round in one minute.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TrainPage</name>
    <message>
        <source>One run, an experiment, or a trial of the corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train and score several recipes, and compare them in a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out whether the corrections make a better model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach a model to write texts from triples. It goes on learning while you work, and if you close the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train and score several recipes in turn. If you stop, the next start reuses all that was finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train with and without the corrections, and test whether they helped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs, estimate, recipe and steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps and samples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TrainingData</name>
    <message numerus="yes">
        <source>%n text(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen at the top of the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How triples are put to the model. Chosen by the recipe, or else on the Prompts page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model learns from the texts of the train entries, and of those in no set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dev</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model never learns from these. They show how it does on texts that are new to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yet to be translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without dev texts, the last state of the model is kept, which may not be the best.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TrainingForm</name>
    <message>
        <source>Start training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the training command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the estimate and warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new run has the settings of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the recipe says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TranslateDialog</name>
    <message>
        <source>Choose the language to translate into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer keeps texts apart from the original ones. Training can choose it; scores never take it for references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language to translate into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English texts: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All English texts (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no English texts or outputs to translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sentence is translated on its own. No text is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sentence is translated on its own. The result is a new system.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TrialResultsView</name>
    <message>
        <source>Compare the trial&apos;s texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the trial&apos;s table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effect of the corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p says how often chance alone would give such a difference: by the choice of test entries, and by the seeds. The margin is that of a 95% interval over the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did your corrections help? The same model is trained with and without them, a few times each, and judged on texts that it has not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict comes once every training is done.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TrialView</name>
    <message>
        <source>%1 of %2 training texts are corrected. %3 trainings will be judged on %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave overlapping entries out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the trial&apos;s command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the recipe says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each side is trained, each time with other random choices. More seeds can tell a smaller gain from chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test entry with the triples or a text of a training entry would reward learning by heart, so it is refused unless it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial of the corrections</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TripleLines</name>
    <message>
        <source>Triples as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a draft. The entry keeps its triples until these lines are all triples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TripleModel</name>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::TripleTable</name>
    <message>
        <source>Add triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move triple up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move triple down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::VerdictBar</name>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the last text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::VerdictGrid</name>
    <message>
        <source>Override the verdict, or bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triple is mentioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triple is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triple is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First choose a verdict in the grid of Side by side.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::VerdictModel</name>
    <message>
        <source>%1 in %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space or a double click brings back the check&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space or a double click overrides it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::VocabularyChooser</name>
    <message>
        <source>Download the vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model whose tokens are shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show tokens for a model&apos;s folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the vocabulary of %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the vocabulary of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To show how %1 reads prompts, Verbena needs its vocabulary, a small download.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::WorkStrip</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::WorkingView</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps from counts to the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the step counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verbena::Workspace</name>
    <message>
        <source>Load the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the backup of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are now in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1. New to the project: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is now in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 to %n file(s), from %2 on.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for “%1” to end, or cancel it, before you leave this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training “%1” was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training “%1” has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training “%1” has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training “%1” ended early. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
