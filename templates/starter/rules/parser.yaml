# The parser's three steps. A task's first model is its default.
# To train them, uncomment the marked lines here and in parser.rules, and run `ritor train parse`.
tasks:
  # Which tokens start a unit.
  boundaries:
    learns: boundaries
    data: &treebank
      - path: rst/$LANG/train  # in the folder `data`
    models:
#>      default:
#>        features: [window]
#>        learner: {logistic: {c: 1}}
      rules: {}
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
      rules: {}
