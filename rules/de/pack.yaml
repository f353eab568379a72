name: German

spelling:
  letters: {ſ: s}
  fold: {ß: ss}  # daß and dass, and Swiss spelling
  keep_apart: [maße, maßen, buße, bußen]
  drawl: aeiouäöü

tokens:
  pauses: {"/": clause, "//": sentence}
  smileys:
    faces: [":)", ":-)", ";)", ";-)", "=)", ":(", ":-(", ";(", "=(", ":'(", ":')", ":D", ":-D", ";D", "=D", xD, XD, ":P", ":-P",
      ":p", ";P", ";p", ":O", ":-O", ":o", ":/", ":-/", ":-|", ":-*", ":3", "<3", "^^", "^_^", "-_-", o_O, O_o]
    brackets: true
    emoji: true
  clitics: ["'s"]
  ordinal_dot: true
  abbreviations: [z.B. = zum Beispiel, d.h. = das heißt, u.a. = unter anderem, z.T. = zum Teil, v.a. = vor allem,
    u.U. = unter Umständen, bzw. = beziehungsweise, bspw. = beispielsweise, ggf. = gegebenenfalls, evtl. = eventuell,
    i.d.R., ca., vgl., sog., inkl., zzgl., bzgl., Nr., Abb., Tab., Abs., Bd., Kap., Dr., Prof., Hr., Fr., Frl., St.,
    geb., gest., Mio., Mrd., Tel.]
  final_abbreviations: [usw., etc., u.ä., o.ä., e.V., v.Chr., n.Chr., Jh., Str., ff.]

layout:
  headings: [akt, aufzug, auftritt, szene, scene, bild, teil, vorspiel, nachspiel, zwischenspiel, prolog, epilog]
  cast_titles: [personen, die personen, handelnde personen, personenverzeichnis]
  closing_words: [vorhang, der Vorhang fällt, ende, finis]
  direction_words: [tritt, treten, pause, stille, schweigen]
  speaker_words: [beide, alle, stimme, stimmen, chor, erster, erste, zweiter, zweite, dritter, dritte, vierter, vierte]
  name_abbreviations: [dr, prof, hr, fr, frl, st, v]
  not_names: [ja, nein, nun, so, doch, gut, also, ich, du, wir, und, aber, nicht, nichts, danke, gewiss, gewiß, natürlich,
    beispiel, anmerkung, hinweis, achtung, quelle, abb, vgl, wichtig, update]
  hyphen_conjunctions: [und, oder, bzw, sowie]
  speech_words: [ich, mich, mir, mein, meine, du, dich, dir, dein, deine, wir, uns, unser, euch, ach, oh]
  text_columns: [äußerung, utterance]
  speaker_columns: [sprecher, sprecherin, figur, absender, who, participant, character, sender]
  country_domain: de

# What `lexicon import` understands in a reviewed table, besides signs such as 1, 0, + and -.
verdicts:
  accept: [ja, j, wahr, richtig, "yes", "y", ok]
  reject: [nein, falsch, "no", "n"]
  columns: [urteil, bewertung]

# What it makes of the PDTB senses and the categories in DiMLex files. The last words of a sense that are here decide.
imported:
  senses: {contingency: cause, cause: cause satellite, reason: cause satellite, result: result satellite,
    justification: reason satellite, condition: condition satellite, negative-condition: unless satellite,
    purpose: purpose satellite, arg2-as-consequent: condition nucleus,
    negative-condition-arg2-as-consequent: otherwise satellite, arg1-as-goal: purpose nucleus,
    comparison: contrast nuclei, contrast: contrast nuclei, similarity: conjunction nuclei,
    concession: concession satellite, arg2-as-denier: concession nucleus, expansion: elaboration satellite,
    conjunction: conjunction nuclei, disjunction: disjunction nuclei, alternative: disjunction nuclei,
    list: list nuclei, equivalence: restatement satellite, exception: antithesis, substitution: antithesis,
    instantiation: elaboration satellite, specification: elaboration satellite, manner: means,
    temporal: sequence nuclei, asynchronous: sequence nuclei, synchronous: circumstance satellite}
  classes: {konj: coordinator, subj: subordinator, postp: subordinator, v2emb: subordinator, konnadv: adverbial,
    padv: adverbial, praep: preposition, appo: preposition, apci: preposition}

signals:
  formulae: [agreement, confirmation, disagreement, refusal, prohibition, surprise, doubt, indifference, understanding,
    question, prompting, reassurance, indignation, evaluation, apology, thanks, hesitation]
  classes: [speech, thought, evaluative, modal, auxiliary, time_word, anaphor, relative_word]

# The relations of the Potsdam Commentary Corpus, under its own names. Where nothing decides, the first is taken.
relations:
  lexicon: connectives
  mononuclear: [elaboration, antithesis, background, cause, circumstance, concession, condition, e-elaboration,
    enablement, evaluation-n, evaluation-s, evidence, interpretation, justify, means, motivation, otherwise, preparation,
    purpose, reason, restatement, result, solutionhood, summary, unless]
  multinuclear: [joint, conjunction, contrast, disjunction, list, sequence]
