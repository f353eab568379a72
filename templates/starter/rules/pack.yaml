# How the language is read. Every setting may be left out.
name: $LANG

# The `accurate` models read it. It is downloaded when one of them is first used.
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: [6, 8]
  sha256:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb

spelling:
  ignore: "\u0301"  # marks that matching does not see, such as stress
  fold: {}          # letters that writers often replace, such as {é: e}
  drawl: aeiou      # letters that chat draws out, as in sooo

tokens:
  sentence_marks: ".!?…"
  clitics: ["'s"]   # endings that are tokens of their own, with their hyphen or apostrophe
  abbreviations: [mr., mrs., e.g. = for example]  # these end no sentence
  doubtful_abbreviations: [U.S., St.]             # these end one before a sentence opener
  abbreviations_before_numbers: [fig.]
  sentence_openers: [the, a, this, he, she, it, we, they, his, her, but, then]
  pauses: {"/": clause, "//": sentence}           # the marks of a transcript, and what each ends
  smileys:          # each ends a clause
    faces: [":)", ":-)", ";)", ";-)", "=)", ":(", ":-(", ":D", ":-D", xD, XD, ":P"]
    brackets: true  # a round bracket without its partner
    emoji: true

# The words by which a play's headings are told from its speech.
layout:
  headings: [act, scene]
  cast_titles: [characters]
  closing_words: [curtain, the end]

# What `lexicon import` understands in a reviewed table, besides signs such as 1, 0, + and -.
verdicts:
  accept: ["yes"]
  reject: ["no"]

# What a formula may signal. A heading in formulae.lex must name one of these.
signals:
  formulae: [agreement, disagreement, surprise, indifference]

# Where nothing decides, the first relation is taken. With `open`, those that the lexicon signals or a
# treebank has need not be listed.
relations:
  lexicon: connectives
  open: true
  mononuclear: [elaboration]
  multinuclear: [joint]
  rename: {}  # a treebank's names for these, such as {reason: cause}

tasks:
  formulae:
    labels: [formula]
    lexicon: formulae
    models:
      rules: {on: phrase}  # no learner, so formulae.rules decides alone
