tasks:
  boundaries:
    learns: boundaries
    data: &treebank
      - path: rst/de/train
    models:
      rules: {}
  joins:
    learns: joins
    data: *treebank
    models:
      rules: {}
  relations:
    learns: relations
    data: *treebank
    models:
      rules: {}
