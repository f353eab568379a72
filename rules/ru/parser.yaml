tasks:
  boundaries:
    learns: boundaries
    data: &treebank
      - {path: rst/ru/train, document_ends_at: _part}
    models:
      default:
        features: [token, token_grammar]
        min_rows: 3
        learner: {recurrent: {width: 64}}
      rules: {}
  joins:
    learns: joins
    data: *treebank
    models:
      default:
        features: [layout, edges, lexicon, likeness, grammar]
        min_rows: 5
        learner: {logistic: {c: 0.1}}
      rules: {}
  relations:
    learns: relations
    data: *treebank
    models:
      default:
        features: [layout, edges, lexicon, heads, meaning, likeness, grammar]
        with_nuclearity: true
        min_rows: 3
        learner: {logistic: {c: 0.3}}
      rules: {}
  nuclearity:
    learns: nuclearity
    experiment: true
    data: *treebank
    models:
      paper:
        features: [paper_lexicon, paper_lexical, paper_quantity, paper_morphology, paper_semantic]
        min_rows: 5
        learner: {logistic: {c: 0.3}}
