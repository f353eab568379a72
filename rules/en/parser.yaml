tasks:
  boundaries:
    learns: boundaries
    data: &treebank
      - path: rst/en/train
    models:
      default:
        features: [token, token_grammar, token_syntax, window, tag_window, predicates, headings]
        without: [token.vector]
        min_rows: 3
        learner:
          vote:
            members:
              - recurrent: {layers: 2, input_width: 48, input_dropout: 0.5, max_columns: 18000, balance: 0.2, epochs: 18}
              - recurrent:
                  features: [token, token_grammar, token_syntax, headings]
                  width: 64
                  input_width: 48
                  max_columns: 8000
                  balance: 0.2
                  epochs: 18
      rules: {}
  joins:
    learns: joins
    data: *treebank
    models:
      default:
        features: [layout, edges, lexicon, likeness, grammar, rivals, surroundings]
        without: [likeness.vectors]
        min_rows: 5
        learner:
          vote:
            members:
              - boosting: {rounds: 300, max_columns: 800, column_share: 0.25}
              - network: {width: 32, input_dropout: 0.4, max_columns: 12000}
      rules: {}
  relations:
    learns: relations
    data: *treebank
    models:
      default:
        features: [layout, edges, lexicon, heads, likeness, grammar, rivals, surroundings]
        without: [likeness.vectors]
        with_nuclearity: true
        min_rows: 3
        learner:
          vote:
            members:
              - svm: {c: 0.01, prune: 0.05}
              - network: {input_dropout: 0.5, epochs: 10, max_columns: 8000}
              - boosting: {rounds: 60, depth: 4, max_columns: 600, column_share: 0.2}
      rules: {}
