#!/usr/bin/env python3
"""Write two tiny encoders with random weights, and the states that transformers gives for a text.

    encoder_fixtures.py tests/fixtures/encoders

Needs: pip install torch transformers
"""

import json
import string
import sys
from pathlib import Path

import tokenizers
import torch
import transformers

TEXT = "The unbent Café’s 2 doors were shut, because ﬁve мосты 漢 fell."
WORDS = ["the", "be", "cause", "because", "un", "bent", "door", "were", "sh", "ut", "fi", "ve", "we", "if", "мост"]
LETTERS = [*string.ascii_letters, *string.digits, *",.’éмосты"]
SIZES = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 64}
LAYERS = (1, 2)


def unigram() -> tokenizers.Tokenizer:
    pieces = [(mark, 0.0) for mark in ("<s>", "<pad>", "</s>", "<unk>")]
    texts = ["▁", *WORDS, *("▁" + word for word in WORDS), *LETTERS]
    pieces += [(text, -3 - number / 13) for number, text in enumerate(texts)]
    tokenizer = tokenizers.Tokenizer(tokenizers.models.Unigram(pieces, unk_id=3))
    tokenizer.normalizer = tokenizers.normalizers.NFKC()
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    return tokenizer


def word_piece() -> tokenizers.Tokenizer:
    texts = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *WORDS, *LETTERS, *("##" + text for text in WORDS + LETTERS)]
    vocabulary = {text: number for number, text in enumerate(texts)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordPiece(vocabulary, unk_token="[UNK]"))
    tokenizer.normalizer = tokenizers.normalizers.BertNormalizer(lowercase=True)
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.BertPreTokenizer()
    return tokenizer


def write(folder: Path, tokenizer: tokenizers.Tokenizer, model: torch.nn.Module, frame: tuple[int, int]) -> None:
    for name, parameter in model.named_parameters():
        parameter.normal_(1 if "LayerNorm.weight" in name else 0, 0.15)
    model.eval().half().save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    subwords = tokenizer.encode(TEXT).ids
    output = model.float()(torch.tensor([[frame[0], *subwords, frame[1]]]), output_hidden_states=True)
    states = torch.stack([output.hidden_states[layer] for layer in LAYERS]).mean(0)[0, 1:-1]
    numbers = [round(number, 3) for number in states.flatten().tolist()]
    reference = {"text": TEXT, "layers": LAYERS, "subwords": subwords, "states": numbers}
    (folder / "reference.json").write_text(json.dumps(reference) + "\n", encoding="utf-8")


def main(root: Path) -> None:
    torch.manual_seed(1)
    torch.set_grad_enabled(False)
    tokenizer = unigram()
    xlm = transformers.XLMRobertaConfig(vocab_size=tokenizer.get_vocab_size(), max_position_embeddings=66, **SIZES)
    write(root / "xlm-r", tokenizer, transformers.XLMRobertaForMaskedLM(xlm), (0, 2))
    tokenizer = word_piece()
    bert = transformers.BertConfig(vocab_size=tokenizer.get_vocab_size(), max_position_embeddings=64, **SIZES)
    write(root / "bert", tokenizer, transformers.BertModel(bert), (2, 3))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
