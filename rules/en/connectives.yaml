# Which matches of the lexicon are connectives, and the relation of each. `--model lexicon` lists every match.
tasks:
  connectives:
    labels: [connective]
    lexicon: connectives
    data:
      - {path: connectives/en/train}
    models:
      default: &usual
        on: phrase
        trust_new_entries: true
        features: [connective_outline, connective_syntax, connective_context]
        min_rows: 2
        learner:
          cascade:
            gate: {logistic: {features: [connective_outline], c: 0.5}}
            floor: 0.03
            then:
              vote:
                members:
                  - svm: {c: 0.02}
                  - boosting: {rounds: 250, rate: 0.08, depth: 5, max_columns: 1500, column_share: 0.25}
                  - network: {epochs: 10, input_dropout: 0.4}
        folds: 5
        calibration: {logistic: {c: 100, scale: false}}
        thresholds: {balance: {f: 1}, recall: {f: 3}}
      accurate:
        <<: *usual
        features: [connective_outline, connective_syntax, connective_context, phrase_in_context]
        learner:
          cascade:
            gate: {logistic: {features: [connective_outline], c: 0.5}}
            floor: 0.03
            then:
              vote:
                members:
                  - svm: {c: 0.02}
                  - logistic: {c: 0.003, features: [phrase_in_context]}
                  - boosting: {without: [phrase_in_context], rounds: 250, rate: 0.08, depth: 5, max_columns: 1500, column_share: 0.25}
      lexicon: {on: phrase, own_rules_only: true}

  senses:
    learns: senses
    lexicon: connectives
    data:
      - {path: rst/en/train}
    models:
      default:
        features: [connective_sense]
        min_rows: 2
        learner: {logistic: {c: 0.5}}
      # The entry's first relation, to compare with.
      first: {}
