"""Writes tests/data/metrics/expected.json: model-written texts, and what the published tools make of them.

Needs sacrebleu 2.6, pyter3 0.3, nltk 3.5 and razdel 0.5. Popović's script is not a package; sacreBLEU's
`eps_smoothing` stands in for it, which gives the same scores unless a text holds an unusual space.
"""

import json
import random
from pathlib import Path

import nltk
import pyter
import razdel
from sacrebleu.metrics import BLEU, CHRF, TER

OUT = Path(__file__).parent.parent / "data" / "metrics" / "expected.json"

# An output, then its references. A bar marks each sentence end, so that NLTK needs no trained splitter.
SEGMENTS = {
    "en": [
        ["Vela is the capital of Alba.", "The capital of Alba is Vela.", "Alba's capital is Vela."],
        ["Ana Ferro, born in 1950, leads Vela.|She flew jets.", "Vela is led by Ana Ferro.|She was born in 1950."],
        ["Dr. A. Ferro works for Tarn Inc. in the U.S. today.", "Tarn Inc. (U.S.) employs Dr. Ferro."],
        ['The book is called "Low Tide".|It has 312 pages.', '"Low Tide" has 312 pages.', "“Low Tide” isn’t long."],
        ["It cannot be seen, and they don't know it's there.", "They'll say it can not be seen; we're unsure..."],
        ["The runway is 2,776.5 m long -- about 9,100 ft.", "Its runway (10/28) is 2776.5m long: 9,100 feet!"],
        ["Tarn &amp; Sons earn $1.5 million, or 12% more.", "Tarn & Sons' revenue is $1,500,000 <est.>"],
        ["the MAYOR of vela is ana ferro", "The mayor of Vela is Ana Ferro.", "Ana Ferro is mayor.", "Ferro is."],
        ["Yes", "Yes", "No"],
        ["", "Alba uses the mark."],
        ["Nothing here matches at all, and there is a lot of it.", "Short one"],
        ["Nothing here matches at all, and there is a lot of it.", "Short one", "Two words", "Some more"],
        ["in Vela in Vela in Vela in Vela the museum is", "the museum is in Vela"],
        ["It opened on 2004-03-27 at 10:30, i.e., day #1.", "On 27-03-2004, at 10:30 a.m., it opened."],
        ["a..5 b,,c 'tis ''so'' `x` gonna wanna go *now*", "a . .5 b , ,c it is [so] {x} going to go"],
    ],
    "cy": [
        ["Mae'r dref yn fach.", "Mae’r dref yn fach."],
        ["Vela yw prifddinas Alba, a'i maer yw Ana Ferro.", "Ana Ferro yw maer Vela, sef prifddinas Alba."],
        ["Mae dŵr y llyn yn oer.|Mae'n 12.5 metr o ddyfnder.", "Mae'r llyn yn 12.5 metr o ddyfnder a'i ddŵr yn oer."],
    ],
    "ga": [
        ["Rugadh í i gCorcaigh agus d'oibrigh sí in Vela.", "D'oibrigh sí in Vela; i gCorcaigh a rugadh í."],
        ["Is é Vela príomhchathair Alba.", '"Is í Vela, nó ""an Baile"", príomhchathair Alba."'],
    ],
    "mt": [
        ["Il-belt kapitali ta' Alba hija Vela.", "Vela hija l-belt kapitali ta’ Alba."],
        ["Ħadmet f'Vela u twieldet fl-1950.", "Twieldet fl-1950 u ħadmet f'Vela, b'suċċess."],
    ],
    "br": [
        ["He c'hoar a zo o chom e Vela.", "E Vela emañ he c’hoar o chom.", "He c'hoar a vev e Vela."],
        ["Kêr-benn Alba eo Vela.", "Vela eo kêr-benn Alba."],
    ],
    "ru": [
        ["Вела — столица Альбы.", "Столица Альбы - Вела.", "Столицей Альбы является город Вела."],
        ["Длина полосы 10/28 — 2776,5 м.", "Взлётно-посадочная полоса 10/28 имеет длину 2 776.5 м."],
        ["Книга «Отлив» вышла в 1999 г.", 'В 1999-м году вышла книга "Отлив" (№ 5).'],
        ["Кто-то из Yahoo! спросил: что?! :)", "Что... спросил кто_то из Yahoo! -- ***"],
        ["Клуб São Paulo играет при +25°C.", "При 25 °C играет клуб {São} Paulo, ΔT=3."],
        ["ЁЛКА растёт в Веле", "Ёлка растёт в Веле."],
    ],
}


def long_segments():
    """Random words that reach Tercom's limits and span several machine words."""
    pick = random.Random(1)

    def words(count, kinds):
        return [f"w{pick.randrange(kinds)}" for _ in range(count)]

    base = words(140, 600)
    pairs = [
        (base[:5] + base[70:90] + base[5:70] + base[90:], base),
        (base[30:66] + base[:30], base[:66]),
        (base[:40] + words(70, 600), base[:45]),
        (base[100:102], base),
        (words(30, 4), words(28, 4)),
        (words(6, 5) * 12, words(20, 5)),
    ] + [(words(pick.randrange(4, 16), 5), words(pick.randrange(4, 16), 5)) for _ in range(12)]
    return [[" ".join(output), " ".join(reference)] for output, reference in pairs]


def challenge_words(text, language):
    if language == "ru":
        return [token.text for token in razdel.tokenize(text)]
    return [word for sentence in text.split("|") for word in nltk.word_tokenize(sentence, preserve_line=True)]


def expectations(language, segments):
    most = max(map(len, segments))
    texts = [[text.replace("|", " ") for text in segment] for segment in segments]
    words = [[challenge_words(text, language) for text in segment] for segment in segments]
    outputs, *references = zip(*[segment + [None] * (most - len(segment)) for segment in texts])

    def scores(metric, alone=None):
        each = [(alone or metric).sentence_score(segment[0], segment[1:]).score for segment in texts]
        return {"total": metric.corpus_score(outputs, references).score, "segments": each}

    rates = [
        100 * min([pyter.ter(segment[0], reference) for reference in segment[1:]] + [1] * (most - len(segment)))
        for segment in words
    ]
    bleu = scores(BLEU(), BLEU(effective_order=True))
    return {
        "language": language,
        "texts": texts,
        "challenge_words": [[" ".join(text) for text in segment] for segment in words],
        "mteval_words": [[BLEU().tokenizer(text) for text in segment] for segment in texts],
        "webnlg-2023": {
            "bleu": bleu,
            "chrf++": scores(CHRF(word_order=2, eps_smoothing=True)),
            "ter": {"total": sum(rates) / len(rates), "segments": rates},
        },
        "sacrebleu": {"bleu": bleu, "chrf++": scores(CHRF(word_order=2)), "ter": scores(TER())},
    }


sets = [expectations(*item) for item in [*SEGMENTS.items(), ("und", long_segments())]]
OUT.write_text("[\n" + ",\n".join(json.dumps(item, ensure_ascii=False) for item in sets) + "\n]\n", encoding="utf-8")
