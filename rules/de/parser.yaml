tasks:
  trees:
    learns: trees
    data: &treebank
      - path: rst/de/train
    models:
      accurate:
        features: [in_context, token_outline, token, token_grammar]
        without: [token.vector, token.shape, token.opens, token.clause]
        min_rows: 4
        network: {start_from: mul, members: 3, epochs: 6, rate: 0.0007}
  boundaries:
    learns: boundaries
    data: *treebank
    models:
      default:
        data:
          - path: rst/de/train
          - {path: ud, only: [de_gsd], labelled_by: accurate, positions: labels/de/taught}
        features: [token, token_grammar, token_syntax, window, tag_window, predicates, headings]
        without: [token.vector]
        min_rows: 3
        learner:
          vote:
            weights: [2, 1, 1]
            members:
              - recurrent: {input_width: 48, input_dropout: 0.45, max_columns: 12000, balance: 0.2, epochs: 18}
              - svm: {c: 0.05, balance: 0.3, prune: 0.03}
              - boosting: {rounds: 250, max_columns: 1500, column_share: 0.2, balance: 0.3}
      accurate: {network_share: 1}
      rules: {}
  joins:
    learns: joins
    data: *treebank
    models:
      default:
        features: [layout, edges, lexicon, likeness, grammar, rivals, surroundings]
        without: [likeness.vectors]
        min_rows: 5
        learner: {boosting: {rounds: 400, depth: 7, rate: 0.04, max_columns: 500, column_share: 0.15, row_share: 0.7}}
      accurate: {decoder: top_down, network_share: 1}
      rules: {}
  relations:
    learns: relations
    data: *treebank
    models:
      default:
        features: [layout, edges, lexicon, likeness, grammar, rivals, surroundings, stance]
        without: [likeness.vectors]
        with_nuclearity: true
        min_rows: 4
        learner:
          vote:
            members:
              - svm: {c: 0.004, sharpness: 6, prune: 0.03}
              - network: {input_dropout: 0.5, epochs: 20, max_columns: 5000}
              - boosting: {rounds: 150, depth: 3, rate: 0.05, max_columns: 400, column_share: 0.15, row_share: 0.7}
        calibration: {logistic: {c: 10}}
      accurate:
        network_share: 0.65
        features: [layout, edges, lexicon, likeness, grammar, rivals, surroundings, stance]
        without: [likeness.vectors]
        with_nuclearity: true
        min_rows: 4
        learner: {svm: {c: 0.004, sharpness: 6, prune: 0.03}}
        calibration: {logistic: {c: 10}}
      rules: {}
