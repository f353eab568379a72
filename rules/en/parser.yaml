tasks:
  trees:
    learns: trees
    data: &treebank
      - path: rst/en/train
    models:
      accurate:
        features: [in_context, token_outline, token, token_grammar]
        without: [token.vector, token.shape, token.opens, token.clause]
        min_rows: 4
        network: {start_from: mul, members: 3, epochs: 7, rate: 0.001}
  boundaries:
    learns: boundaries
    data: *treebank
    models:
      default:
        data: &taught
          - path: rst/en/train
          - {path: ud, only: [en_ewt], labelled_by: accurate, positions: labels/en/taught}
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
      accurate: {network_share: 1}
      rules: {}
  joins:
    learns: joins
    data: *treebank
    models:
      default:
        data: *taught
        features: [layout, edges, lexicon, likeness, grammar, rivals, surroundings]
        without: [likeness.vectors]
        min_rows: 5
        learner:
          vote:
            members:
              - boosting: {rounds: 300, max_columns: 800, column_share: 0.25}
              - network: {width: 32, input_dropout: 0.4, max_columns: 12000}
      accurate: {decoder: top_down, network_share: 1}
      rules: {}
  relations:
    learns: relations
    data: *treebank
    models:
      default:
        data: *taught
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
        calibration: {logistic: {c: 10}}
      accurate:
        network_share: 0.75
        features: [layout, edges, lexicon, heads, likeness, grammar, rivals, surroundings]
        without: [likeness.vectors]
        with_nuclearity: true
        min_rows: 4
        learner: {svm: {c: 0.01, sharpness: 5, prune: 0.05}}
        calibration: {logistic: {c: 10}}
      rules: {}
