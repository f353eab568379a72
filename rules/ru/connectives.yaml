# Which matches of the lexicon are connectives, and the relation of each. `--model lexicon` lists every match.
tasks:
  connectives:
    labels: [connective]
    lexicon: connectives
    data:
      - {path: rst/ru/train, positions: labels/ru/connectives/treebank.tsv, document_ends_at: _part}
      - {path: prose/ru-fiction, positions: labels/ru/connectives/fiction}
    models:
      default: &usual
        on: phrase
        trust_new_entries: true
        features: [connective_outline, connective_syntax, connective_grammar]
        min_rows: 2
        learner:
          cascade:
            gate: {logistic: {features: [connective_outline], c: 0.5}}
            floor: 0.03
            then:
              vote:
                members:
                  - svm: {c: 0.05}
                  - boosting: {rounds: 100, rate: 0.17, depth: 4, max_columns: 400, column_share: 0.5}
        folds: 5
        calibration: {logistic: {c: 100, scale: false}}
        thresholds: {balance: {f: 1}, recall: {f: 3}}
      accurate:
        <<: *usual
        features: [connective_outline, connective_syntax, connective_grammar, phrase_in_context]
        learner:
          cascade:
            gate: {logistic: {features: [connective_outline], c: 0.5}}
            floor: 0.03
            then:
              vote:
                members:
                  - svm: {c: 0.05}
                  - logistic: {c: 0.003, features: [phrase_in_context]}
                  - boosting: {without: [phrase_in_context], rounds: 100, rate: 0.17, depth: 4, max_columns: 400, column_share: 0.5}
      lexicon: {on: phrase, own_rules_only: true}

  senses:
    learns: senses
    lexicon: connectives
    data:
      - {path: rst/ru/train, document_ends_at: _part}
    models:
      default:
        features: [connective_sense]
        min_rows: 2
        learner: {logistic: {c: 0.5}}
      # The entry's first relation, to compare with.
      first: {}
