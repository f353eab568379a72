tasks:
  trees:
    learns: trees
    data: &treebanks
      - {path: rst/ru/train, document_ends_at: _part}
      - {path: rst/en/train}
      - {path: rst/de/train, weight: 2}
    models:
      accurate:
        features: [in_context, token_outline]
        min_rows: 20
        network: {members: 2, epochs: 7}
        # Other parsers start from it, and are calibrated on those documents.
        spare_held_out: true
  boundaries:
    learns: boundaries
    models:
      accurate: {network_share: 1}
  joins:
    learns: joins
    models:
      accurate: {decoder: top_down, network_share: 1}
  relations:
    learns: relations
    data: *treebanks
    models:
      accurate: {network_share: 1, calibration: {logistic: {c: 10}}}
