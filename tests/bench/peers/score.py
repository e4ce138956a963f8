"""Scores an output as users do today, and prints the scores as JSON. Each way imports only what it needs."""
import json
import sys
from pathlib import Path


def read_lines(file) -> list[str]:
    return Path(file).read_text(encoding="utf-8").split("\n")[:-1]


def challenge_tokeniser(language: str):
    if language == "ru":
        import razdel
        return lambda text: [token.text for token in razdel.tokenize(text)]
    import nltk
    try:
        sentences = nltk.data.load("tokenizers/punkt/english.pickle")
    except LookupError:
        # The trained model is a download of its own; what it knows is mostly abbreviations.
        parameters = nltk.tokenize.punkt.PunktParameters()
        parameters.abbrev_types.update("mr mrs dr jr st inc co corp ltd u.s u.s.a d.c".split())
        sentences = nltk.PunktSentenceTokenizer(parameters)
    return lambda text: [word for one in sentences.tokenize(text) for word in nltk.word_tokenize(one, preserve_line=True)]


def sacrebleu_scores(outputs, streams, **metrics) -> dict:
    present = [[text if text.strip() else None for text in stream] for stream in streams]
    return {name: metric.corpus_score(outputs, present).score for name, metric in metrics.items()}


def sacrebleu(outputs, streams, _language) -> dict:
    from sacrebleu import BLEU, CHRF, TER
    return sacrebleu_scores(outputs, streams, bleu=BLEU(), ter=TER(), **{"chrf++": CHRF(word_order=2)})


def challenge(outputs, streams, language) -> dict:
    import pyter
    from sacrebleu import BLEU, CHRF
    words = challenge_tokeniser(language)
    rates = [min(pyter.ter(output, words(text)) if text.strip() else 1 for text in references)
             for output, *references in zip(map(words, outputs), *streams)]
    scores = sacrebleu_scores(outputs, streams, bleu=BLEU(), **{"chrf++": CHRF(word_order=2, eps_smoothing=True)})
    return scores | {"ter": 100 * sum(rates) / len(rates)}


def bertscore(outputs, streams, model) -> dict:
    import bert_score
    references = [[text for text in texts if text.strip()] for texts in zip(*streams)]
    layer = bert_score.utils.model2layers[model.split("/")[-1]]
    parts = bert_score.score(outputs, references, model_type=model, num_layers=layer)
    return {name: 100 * part.mean().item() for name, part in zip(["bertscore-p", "bertscore-r", "bertscore"], parts)}


if __name__ == "__main__":
    way, setting, output_file, *reference_files = sys.argv[1:]
    scorer = {"sacrebleu": sacrebleu, "challenge": challenge, "bertscore": bertscore}[way]
    print(json.dumps(scorer(read_lines(output_file), list(map(read_lines, reference_files)), setting)))
