# The parser's three steps, and the network that they share. `ritor parse --model NAME` takes the model of that name from each.
tasks:
  trees:
    learns: trees
    data: &with_articles
      - {path: rst/ru/train, document_ends_at: _part}
      # The research articles of the treebank's first version are in none of its later splits.
      - {path: rst/ru-1.0/rs3, only: [sci], paragraphs: rst/ru-1.0/txt, weight: 0.4, scored: false}
    models:
      accurate:
        features: [in_context, token_outline, token, token_grammar]
        without: [token.vector, token.shape, token.opens, token.clause]
        min_rows: 4
        network: {start_from: mul, members: 4, epochs: 6, rate: 0.0012}


  boundaries:
    learns: boundaries
    data: &treebank
      - {path: rst/ru/train, document_ends_at: _part}
    models:
      default:
        data: *with_articles
        features: [token, token_grammar]
        min_rows: 4
        learner:
          vote:
            members:
              - recurrent: {name: wide, width: 48, input_width: 64, epochs: 20, batch: 200, min_rows: 8,
                  input_dropout: 0.35, dropout: 0.35}
              - recurrent: {name: deep, width: 32, layers: 2, input_width: 48, epochs: 20, batch: 200, min_rows: 8,
                  input_dropout: 0.35, dropout: 0.25, without: [token.lemma]}
        thresholds: {balance: {fixed: 0.46}}
      accurate: {network_share: 1}
      paper:
        features: [window, predicates]
        min_rows: 4
        learner: {svm: {c: 0.1, prune: 0.02}}
      rules: {}

  joins:
    learns: joins
    data: *treebank
    models:
      default:
        data: *with_articles
        features: [layout, edges, lexicon, rivals, likeness.lemmas, grammar.forms, grammar.near_forms, grammar.finite,
          grammar.subjects, grammar.quotes, grammar.quotes_right, grammar.around, grammar.doers, grammar.next_form,
          grammar.first_case]
        without: [lexicon.entries, edges.marks, edges.starts]
        min_rows: 5
        learner:
          vote:
            weights: [3, 1]
            members:
              - boosting: {rounds: 400, depth: 7, rate: 0.06, min_child_weight: 3, max_columns: 800, column_share: 0.15,
                  row_share: 0.8}
              - network: {width: 48, input_dropout: 0.25, input_rate: 0.03, min_rows: 20}
      accurate:
        data: *with_articles
        decoder: top_down
        network_share: 0.7
        features: [layout, edges, lexicon, likeness.lemmas, grammar.forms, grammar.near_forms, grammar.finite,
          grammar.quotes, grammar.quotes_right]
        without: [lexicon.entries, edges.marks, edges.starts]
        min_rows: 5
        learner:
          boosting: {rounds: 200, depth: 6, rate: 0.1, min_child_weight: 3, max_columns: 600, column_share: 0.15, row_share: 0.8}
      paper:
        features: &paper [paper_lexicon, paper_lexical, paper_quantity, paper_morphology, paper_semantic]
        min_rows: 10
        learner: {boosting: {growth: leafwise, rounds: 150, max_columns: 600, column_share: 0.2}}
      rules: {}

  relations:
    learns: relations
    data: *treebank
    models:
      default:
        data: *with_articles
        features: &own [layout, edges, lexicon, heads, meaning, likeness, grammar]
        with_nuclearity: true
        min_rows: 4
        learner:
          vote:
            members:
              - svm: {c: 0.008, sharpness: 5, prune: 0.01}
              - network: {name: with_lemmas, epochs: 12, input_dropout: 0.5, input_rate: 0.03, min_rows: 8}
              - network: {name: without_lemmas, epochs: 8, input_dropout: 0.35, input_rate: 0.03, min_rows: 8,
                  without: [heads.lemmas]}
              - boosting: {shared_trees: true, rounds: 200, rate: 0.15, min_child_weight: 0.1, max_columns: 600,
                  column_share: 0.2, row_share: 0.8, without: [meaning]}
      accurate:
        data: *with_articles
        network_share: 0.8
        features: *own
        with_nuclearity: true
        min_rows: 4
        learner: {svm: {c: 0.008, sharpness: 5, prune: 0.02}}
        calibration: {logistic: {c: 10}}
      paper: &paper_relations
        features: [paper_lexicon, paper_lexical, paper_quantity, paper_morphology, paper_semantic, paper_stacked]
        min_rows: 5
        learner:
          vote:
            members:
              - select:
                  by: &l1 {logistic: {penalty: l1, c: 0.3, tolerance: 0.02}}
                  then: {boosting: {growth: leafwise, leaves: 15, rounds: 80, max_columns: 600, column_share: 0.2, balance: 0.5}}
              - &svm {svm: {c: 0.03, balance: 0.5, prune: 0.02}}
      rules: {}

  # Stacked into the paper's model of relations, and stored in its file.
  nuclearity:
    learns: nuclearity
    experiment: true
    models:
      paper: {features: *paper, min_rows: 10, learner: {logistic: {c: 0.1, tolerance: 0.02}}}

  # The paper's tables, on the documents that it used: `ritor eval relations_table_2`.
  nuclearity_table_1:
    learns: nuclearity
    experiment: true
    rename: {}
    data: &first_version
      - {path: rst/ru-1.0/rs3, paragraphs: rst/ru-1.0/txt}
    models:
      svm: {features: *paper, min_rows: 5, learner: *svm}
      logistic: {features: *paper, min_rows: 5, learner: {logistic: {c: 0.3, balance: 0.5}}}
      symmetric:
        features: *paper
        min_rows: 5
        learner: &symmetric
          boosting: {growth: symmetric, rounds: 120, rate: 0.25, depth: 5, early_stopping: 15, max_columns: 600, column_share: 0.2, balance: 0.5}
      best:
        features: *own
        min_rows: 3
        learner:
          vote:
            members:
              - svm: {c: 0.015, balance: 0.5}
              - boosting: {rounds: 150, max_columns: 500, column_share: 0.2, balance: 0.5, without: [meaning]}

  relations_table_2:
    learns: relations
    experiment: true
    labels: [cause, preparation, condition, purpose, attribution, evidence, evaluation, background, contrast, sequence,
      comparison]
    rename: {effect: cause, cause-effect: cause, interpretation: evaluation, interpretation-evaluation: evaluation}
    data: *first_version
    models:
      # Macro F1 counts each relation alike, so these learners weigh them alike.
      logistic: {<<: *paper_relations, learner: {logistic: {c: 0.5, balance: 1}}}
      leafwise:
        <<: *paper_relations
        learner: &even_leafwise
          boosting: {growth: leafwise, leaves: 8, rounds: 120, max_columns: 900, column_share: 0.2, balance: 1}
      svm: {<<: *paper_relations, learner: {search: {learner: {svm: {balance: 1}}, ranges: {c: [0.01, 0.1]}, trials: 3}}}
      selected_leafwise: {<<: *paper_relations, learner: &even_selected {select: {by: *l1, then: *even_leafwise}}}
      symmetric: {<<: *paper_relations, learner: *symmetric}
      selected_symmetric: {<<: *paper_relations, learner: {select: {by: *l1, then: *symmetric}}}
      vote: {<<: *paper_relations, learner: {vote: {members: [*even_selected, {svm: {c: 0.04, balance: 1, sharpness: 5}}]}}}
      best:
        features: *own
        min_rows: 2
        learner:
          vote:
            members:
              - svm: {c: 0.008, balance: 1, sharpness: 5}
              - network: {width: 96, epochs: 16, input_dropout: 0.5, input_rate: 0.03, min_rows: 3, balance: 0.9}
              - boosting: {rounds: 150, depth: 4, min_child_weight: 0.3, max_columns: 900, column_share: 0.15, row_share: 0.8,
                  balance: 1}
      rules: {}
