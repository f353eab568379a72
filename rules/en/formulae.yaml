# There are no labelled plays, so the one model decides by rules, and it has no score.
tasks:
  formulae:
    labels: [formula]
    lexicon: formulae
    models:
      default: {}
