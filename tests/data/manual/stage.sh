#!/bin/bash
# stage.sh PAGE: makes, from sample/, the files that a page of the manual takes its reader to have.
set -eu

# The folder of docs/webnlg.md, and the other names that pages give a corpus.
mkdir 2023
for subset in train dev test; do
    for language in en ru; do
        mkdir -p $language/$subset
        cp sample/$subset.xml $language/$subset/
    done
    ln -s en/$subset $subset
    for name in $subset.xml cy_$subset.xml 2023/cy_$subset.xml; do cp sample/$subset.xml $name; done
done
ln -s sample corpus

# outputs LANGUAGE FILE...: the rule-based texts for the test entries.
outputs() {
    local language=$1 file
    shift
    verbena-cli generate test --model rules --lang "$language" --out rules.txt --force
    for file in "$@"; do install -D -m 644 rules.txt "$file"; done
}

# references LANGUAGE NAME: NAME0, NAME1 and so on.
references() {
    verbena-cli convert test --lang "$1" --out "$1-references/reference.txt"
    for file in "$1"-references/*; do install -D -m 644 "$file" "$2$(tr -dc 0-9 <<<"${file##*/}")"; done
}

# project NAME LANGUAGE SYSTEM...: the test entries, with those systems.
project() {
    local name=$1 language=$2 system
    shift 2
    verbena-cli project create "$name" test
    for system in "$@"; do outputs "$language" "systems/$system.txt"; done
    verbena-cli project import-outputs "$name" systems --lang "$language"
}

trained() {
    verbena-cli train --model tiny --train train --lang en --max-steps 2 --max-new-tokens 8 --out "$1"
}

case $1 in
checking)
    outputs cy output.txt
    outputs en outputs/first.txt outputs/second.txt
    project work en t5-small
    ;;
commands)
    sed -i '/lang="ru"/ s|</lex>| 1.5&|' sample/dev.xml
    verbena-cli project create my-project sample
    references ru references/reference
    cp references/reference{0,2}
    outputs ru output.txt
    ;;
comparing)
    outputs ru outputs/first.txt outputs/second.txt
    project work cy Interno CUNI-Wue
    sed 's/$/ yn Caerdydd/' rules.txt >mt5.txt
    verbena-cli project import-outputs work mt5.txt --lang cy
    ;;
corpora)
    cmake -E tar cf webnlg.zip --format=zip sample
    references cy references/cy_reference
    outputs en outputs/en/first.txt
    ;;
correcting)
    mkdir -p webnlg-3.0/en/test
    sed -E '/lang="(ru|cy|ga|mt|br)"/ d; s/birthPlace/birthDate/' test.xml >webnlg-3.0/en/test/test.xml
    outputs ga ga/Baseline.txt
    sed -i 's/Rugadh/Bhí/' ga/Baseline.txt
    outputs en en/Amazon_AI.txt
    ;;
guide-linguist) outputs ru outputs/ru/{Interno,CUNI-Wue}.txt ;;
guide-researcher)
    outputs ru outputs/ru/{Interno,CUNI-Wue}.txt
    outputs cy outputs/cy/CUNI-Wue.txt
    references cy cy_reference
    ;;
guided-generation) trained run ;;
inside | probes)
    # These pages pick entry 120.
    rm en/test/test.xml && cp train.xml en/test/entries.xml
    trained first
    cp -r first second
    ;;
metrics)
    outputs cy output.txt outputs/first.txt
    references en reference
    ;;
reports) project work ru Interno CUNI-Wue ;;
splits-page)
    verbena-cli project create PROJECT sample
    printf "Alba | fact%s | Vela\n" 1 2 3 4 5 6 >triples.txt
    verbena-cli project edit PROJECT 12 --triples triples.txt
    trained run
    ;;
tables)
    verbena-cli convert dev --out export.xlsx
    mkdir workbook && cd workbook && cmake -E tar xf ../export.xlsx
    sed -i 's/"Corpus"/"Dev"/' xl/workbook.xml
    cells=$(printf '<c t="inlineStr"><is><t>%s</t></is></c>' 1 - 'Italy | capital | Rome' Rome Rhufain)
    echo "<worksheet><sheetData><row r='3'>$cells</row></sheetData></worksheet>" >xl/worksheets/sheet1.xml
    cmake -E tar cf ../sheet.xlsx --format=zip ./*
    ;;
teams)
    verbena-cli project create work sample
    verbena-cli team deal work --lang cy --to Siân --size 2 --out earlier
    verbena-cli team open sian earlier/* --name Siân
    verbena-cli team send sian --out work-batch-1-Siân-returned.verbena-batch
    ;;
training-data)
    outputs ga outputs/ga/Baseline-Amazon-Zero.txt
    outputs en outputs/en/Amazon_AI.txt
    cp dev.xml dev/ga_dev.xml
    ;;
esac
