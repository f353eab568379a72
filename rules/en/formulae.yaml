# There is no labelled dialogue, so both models decide by rules, and neither has been scored.
tasks:
  formulae:
    labels: [formula]
    lexicon: formulae
    models:
      default: {on: phrase}
      lexicon: {on: phrase}
