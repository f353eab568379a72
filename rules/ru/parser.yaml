# The parser's three steps. `ritor parse --model NAME` takes the model of that name from each.
tasks:
  boundaries:
    learns: boundaries
    data: &treebank
      - {path: rst/ru/train, document_ends_at: _part}
    models:
      default:
        # The research articles of the treebank's first version are in none of its later splits.
        data: &with_articles
          - {path: rst/ru/train, document_ends_at: _part}
          - {path: rst/ru-1.0/rs3, only: [sci], paragraphs: rst/ru-1.0/txt, weight: 0.4, scored: false}
        features: [token, token_grammar]
        min_rows: 4
        learner:
          vote:
            members:
              - recurrent: {name: by_word, width: 48, input_width: 48, min_rows: 6, without: [token.lemma]}
              - recurrent: {name: by_lemma, width: 32, layers: 2, input_width: 48, min_rows: 6, without: [token.form]}
        thresholds: {balance: {fixed: 0.43}}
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
        learner: {boosting: {rounds: 400, rate: 0.07, max_columns: 800, column_share: 0.2, row_share: 0.8}}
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
              - svm: {c: 0.015, prune: 0.01}
              - network: {width: 64, epochs: 12, input_dropout: 0.5, input_rate: 0.03, min_rows: 8}
              - boosting: {shared_trees: true, rounds: 150, rate: 0.2, min_child_weight: 0.1, max_columns: 400,
                  column_share: 0.2, without: [meaning]}
      paper: &paper_relations
        features: [paper_lexicon, paper_lexical, paper_quantity, paper_morphology, paper_semantic, paper_stacked]
        min_rows: 5
        learner: &vote
          vote:
            members:
              - &selected_leafwise
                select:
                  by: &l1 {logistic: {penalty: l1, c: 0.3, tolerance: 0.02}}
                  then: &leafwise {boosting: {growth: leafwise, leaves: 15, rounds: 80, max_columns: 600, column_share: 0.2, balance: 0.5}}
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
      logistic: {features: *paper, min_rows: 5, learner: &logistic {logistic: {c: 0.3, balance: 0.5}}}
      symmetric:
        features: *paper
        min_rows: 5
        learner: &symmetric
          boosting: {growth: symmetric, rounds: 200, rate: 0.2, early_stopping: 20, max_columns: 600, column_share: 0.2, balance: 0.5}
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
      logistic: {<<: *paper_relations, learner: *logistic}
      leafwise: {<<: *paper_relations, learner: *leafwise}
      svm: {<<: *paper_relations, learner: {search: {learner: *svm, ranges: {c: [0.005, 0.2]}, trials: 4}}}
      selected_leafwise: {<<: *paper_relations, learner: *selected_leafwise}
      symmetric: {<<: *paper_relations, learner: *symmetric}
      selected_symmetric: {<<: *paper_relations, learner: {select: {by: *l1, then: *symmetric}}}
      vote: *paper_relations
      best:
        features: *own
        min_rows: 2
        learner:
          vote:
            members:
              - svm: {c: 0.02, balance: 0.7}
              - logistic: {c: 0.5, balance: 0.7}
              - boosting: {rounds: 80, depth: 4, rate: 0.15, max_columns: 500, column_share: 0.2, balance: 0.7, without: [meaning]}
      rules: {}
