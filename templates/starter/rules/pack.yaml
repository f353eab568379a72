# How the language is read. Every setting may be left out.
name: $LANG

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

# What a connective may signal. Where nothing decides, the first is taken.
relations:
  lexicon: connectives
  mononuclear: [elaboration, attribution, cause, concession, condition, purpose, result]
  multinuclear: [joint, contrast, sequence]
  rename: {}  # a treebank's names for these, such as {reason: cause}

tasks:
  formulae:
    labels: [formula]
    lexicon: formulae
    models:
      rules: {on: phrase}  # no learner, so formulae.rules decides alone
