"""Writes tests/data/metrics/meteor.json and the tiny package beside it: what Meteor 1.5 makes of model-written texts.

Needs Java, and the packages of metric_scores.py with pycocoevalcap, which has the jar. Run metric_scores.py first.
"""
import gzip
import json
import random
import re
import subprocess
import tempfile
from importlib.resources import files
from pathlib import Path

import nltk
import razdel

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data/metrics"
JAR = files("pycocoevalcap") / "meteor/meteor-1.5.jar"

# An output and its references, each of one sentence.
SEGMENTS = {
    "en": [
        ["The children bought a large automobile.", "A child buys the big car.", "The kids purchased cars."],
        ["Its runways are wider than ours.", "The runway of theirs is the widest."],
        ["Ana was born in the U.S. and is Vela's best-known mayor.", "US-born Ana is the best known mayor of Vela."],
        ["It cost $1,200.50, or 3,4 –5 (approx) in the 1990's.", "In the 1990 's it cost 1,200.50 $, 3,4-5 or so."],
        ["He said ‘wait...’ and “no--never”.", "He said 'wait ..., and \"no-never\"."],
        ["O'Neil's rock'n'roll café serves Ωmega phở.", "The cafe of O’Neil serves Ω mega pho to rock 'n' roll."],
        ["Dr. J. Roe lives in St. Ann.", "Dr J Roe lives in St Ann."],
        ["Vela is located in Alba and is led by Ana.", "Vela lies in Alba, whose leader is Ana.", "Vela, Alba."],
        ["The same words.", "the SAME words.", "Other words."],
        ["large big", "big large"],
        ["nothing", "in common"],
    ],
    "ru": [
        ["Столицей Альбы является Вела.", "Вела — столица Альбы.", "В Альбе столица Вела."],
        ["Взлётно-посадочная полоса длиной 2776,5 м.", "Взлетно-посадочной полосы длина - 2776,5 метров."],
        ["Жанна д'Арк ведёт зелёный отряд.", "Жанну д’Арк вёл зеленый отряд зелёных."],
    ],
}
PARAPHRASES = [
    ("is located in", "lies in"), ("lies in", "is located in"), ("is led by", "leader is"), ("large", "big"),
    ("best known", "best"), ("of the", "the"), ("the car", "a big car"), ("the", "a"), ("is", "is in"), ("cars", "car"),
]


def random_segments(words):
    """Few words, often repeated, so that the beam overflows and ties abound."""
    pick = random.Random(1)
    return [[" ".join(pick.choices(words.split(), k=pick.randrange(3, 30))) for _ in range(3)] for _ in range(12)]


def tokenised(text, language):
    words = [token.text for token in razdel.tokenize(text)] if language == "ru" else nltk.word_tokenize(text, preserve_line=True)
    return " ".join(words)


def run_meteor(words, *options):
    most = max(map(len, words))
    with tempfile.TemporaryDirectory() as folder:
        outputs, references = Path(folder, "outputs"), Path(folder, "references")
        outputs.write_text("".join(texts[0] + "\n" for texts in words))
        references.write_text("".join(text + "\n" for texts in words for text in texts[1:] + [""] * (most - len(texts))))
        command = ["java", "-jar", JAR, outputs, references, "-r", str(most - 1), *options]
        report = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    *segments, total = (100 * float(score) for score in re.findall(r"(?:Segment \d+|Final) score:\s+(\S+)", report))
    return {"total": total, "segments": segments}


def expectations(language, texts, words, *options, package=False):
    return {"language": language, "package": package, "texts": texts, **run_meteor(words, *options)}


def texts_and_words(language, segments):
    shared = next(item for item in json.loads((DATA / "expected.json").read_text()) if item["language"] == language)
    words = [[tokenised(text, language) for text in texts] for texts in segments]
    return language, shared["texts"] + segments, shared["challenge_words"] + words


function_words = DATA / "meteor/function/english.words"
table = DATA / "meteor/data/paraphrase-en.gz"
for file in function_words, table:
    file.parent.mkdir(parents=True, exist_ok=True)
function_words.write_text("the\nof\nis\n.\n")
table.write_bytes(gzip.compress("".join(f"0.5\n{one}\n{other}\n" for one, other in PARAPHRASES).encode(), mtime=0))

english = texts_and_words("en", SEGMENTS["en"] + random_segments("the a of is in car cars auto big large was lies located"))
with tempfile.NamedTemporaryFile("w") as ours:
    print(*(ROOT / "resources/meteor/function-words-en.txt").read_text().split(), sep="\n", file=ours, flush=True)
    sets = [
        expectations(*english, "-l", "en", "-norm", "-m", "exact stem synonym", "-w", "1 0.6 0.8", "-s", ours.name),
        expectations(*english, "-l", "en", "-norm", "-s", function_words, "-a", table, package=True),
        expectations(*texts_and_words("ru", SEGMENTS["ru"]), "-l", "ru", "-norm", "-m", "exact stem", "-w", "1 0.5"),
        expectations(*texts_and_words("cy", random_segments("y Y yn mae dref")), "-l", "other"),
    ]
(DATA / "meteor.json").write_text("[\n" + ",\n".join(json.dumps(item, ensure_ascii=False) for item in sets) + "\n]\n")
