# The parser's three steps. A task's first model is its default.
# `accurate` runs at once, and `ritor train parse --model accurate` trains it on from a treebank.
# For a trained `default`, uncomment the marked lines here and in parser.rules, and run `ritor train parse`.
tasks:
  # The network that decides all three steps of `accurate`.
  trees:
    learns: trees
    data: &treebank
      - path: rst/$LANG/train  # in the folder `data`
    models:
      accurate:
        features: [in_context, token_outline]
        network: {start_from: mul, members: 2, epochs: 6, rate: 0.0007}
  # Which tokens start a unit.
  boundaries:
    learns: boundaries
    data: *treebank
    models:
#>      default:
#>        features: [window]
#>        learner: {logistic: {c: 1}}
      rules: {}
      accurate: {network_share: 1}
  # Which neighbours are joined first.
  joins:
    learns: joins
    data: *treebank
    models:
#>      default:
#>        features: [layout, edges, lexicon]
#>        min_rows: 2
#>        learner: {logistic: {c: 0.1}}
      rules: {}
      accurate: {decoder: top_down, network_share: 1}
  # What relation joins them.
  relations:
    learns: relations
    data: *treebank
    models:
#>      default:
#>        features: [layout, edges, lexicon, heads]
#>        with_nuclearity: true
#>        min_rows: 2
#>        learner: {logistic: {c: 0.3}}
#>        calibration: {logistic: {c: 10}}
      rules: {}
      accurate: {network_share: 1, calibration: {logistic: {c: 10}}}
