name: German

# The `accurate` models read it. It is downloaded when one of them is first used.
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: [6, 8]
  sha256:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb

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
  ending_marks: [":", "*", "/", "/-", "·"]  # Lehrer:innen, jede*r
  marked_endings: [in, "innen*", e, r, "n", m, s, en, er, em, es, ne]
  ordinal_dot: true
  ordinals_after: [der, die, das, den, dem, des, am, im, vom, zum, zur, beim, ins, ans, aufs, ein, eine, einem, einen,
    einer, eines, mein, meine, meinem, meinen, meiner, meines, dein, deine, deinem, deinen, deiner, sein, seine, seinem,
    seinen, seiner, seines, ihr, ihre, ihrem, ihren, ihrer, ihres, unser, unsere, unserem, unseren, unserer, unseres,
    jede, jeder, jedem, jeden, jedes, diese, dieser, diesem, diesen, dieses, dessen, deren, als, in]
  ordinals_before: [Januar, Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November,
    Dezember, Jan, Feb, Febr, Apr, Aug, Sep, Sept, Okt, Nov, Dez, Jahrhundert, Jahrhunderts, Jh, Jahrtausend, Jahrestag,
    Geburtstag, Todestag, Jubiläum, Lebensjahr, Advent, Mal, Platz, Rang, Klasse, Liga, Bundesliga, Spieltag, Runde,
    Minute, Stock, Etage, Auflage, Aufl, Band, Kapitel, Teil, Akt, Aufzug, Auftritt, Szene, Semester, Quartal, Halbjahr,
    Instanz, Grades, Weltkrieg, Preis, Reihe, FC]
  abbreviations: [z.B. = zum Beispiel, d.h. = das heißt, u.a. = unter anderem, z.T. = zum Teil, v.a. = vor allem,
    u.U. = unter Umständen, bzw. = beziehungsweise, bspw. = beispielsweise, ggf. = gegebenenfalls, evtl. = eventuell,
    i.d.R., z.Zt., ca., vgl., sog., inkl., exkl., zzgl., abzgl., bzgl., insb., insbes., einschl., gem., lt., mind.,
    ehem., allg., engl., frz., lat., dt., kath., ev., hl., städt., staatl., stellv., gegr., Nr., Abb., Tab., Abs., Bd.,
    Kap., Anm., Aufl., Hrsg., Hg., Ziff., Dr., Prof., Dipl., Ing., med., phil., jur., rer., nat., Hr., Hrn., Fr., Frl.,
    Fa., Gebr., Pfr., St., geb., gest., verh., Mio., Mrd., Tel.]
  final_abbreviations: [usw., usf., etc., u.ä., o.ä., u.v.m., e.V., v.Chr., n.Chr., Jh., Jhd., Str., ff.]
  doubtful_abbreviations: [Co., Hbf., Bhf., Abt., Univ., Tsd., Std., Min., Sek., Pkt., Jr., jun., sen., a.D., Feb.,
    Febr., Apr., Aug., Sep., Sept., Okt., Nov., Dez.]
  abbreviations_before_numbers: [Art., S., Jg., Rn., Zi., Jan., Mo., Di., Mi., Do., Sa., max., rd.]
  sentence_openers: [der, die, das, den, dem, des, ein, eine, einem, einen, einer, eines, kein, keine, dieser, diese,
    dieses, diesem, diesen, dies, jeder, jede, jedes, alle, alles, viele, einige, manche, beide, mein, meine, dein,
    deine, sein, seine, ihr, ihre, unser, unsere, ich, du, er, sie, es, wir, man, mir, mich, ihm, ihn, uns, wer, was,
    wie, wo, wann, warum, wieso, welche, niemand, nichts, und, oder, aber, doch, denn, sondern, als, wenn, weil, da,
    dass, ob, obwohl, während, nachdem, bevor, falls, seit, bis, um, am, im, an, auf, aus, bei, beim, durch, für, gegen,
    in, mit, nach, ohne, über, unter, von, vom, vor, wegen, trotz, zu, zum, zur, zwischen, laut, neben, auch, nur, noch,
    schon, so, nun, jetzt, dann, danach, dabei, dafür, dagegen, daher, damals, damit, daran, darauf, darum, davon, dazu,
    deshalb, deswegen, trotzdem, dennoch, jedoch, allerdings, außerdem, zudem, also, zwar, erst, hier, dort, heute,
    gestern, später, zuerst, zunächst, zuvor, inzwischen, seitdem, bisher, bereits, immer, nie, oft, leider, vielleicht,
    natürlich, sonst, nicht, ja, nein, ist, sind, war, waren, hat, haben, hatte, wird, werden, wurde, kann]

layout:
  headings: [akt, aufzug, auftritt, szene, scene, bild, teil, vorspiel, nachspiel, zwischenspiel, prolog, epilog]
  cast_titles: [personen, die personen, handelnde personen, personenverzeichnis]
  closing_words: [vorhang, der Vorhang fällt, ende, finis]
  direction_words: [tritt, treten, pause, stille, schweigen]
  remark_words: [lacht, lachen, gelächter, lächelt, schmunzelt, seufzt, hustet, nickt, überlegt, flüstert, leise, pause,
    stille, schweigen, beifall, applaus, unverständlich]
  service_messages: [Diese Nachricht wurde gelöscht, Du hast diese Nachricht gelöscht,
    Verpasster Sprachanruf, Verpasster Videoanruf]
  speaker_words: [beide, alle, stimme, stimmen, chor, erster, erste, zweiter, zweite, dritter, dritte, vierter, vierte]
  name_abbreviations: [dr, prof, hr, fr, frl, st, v]
  not_names: [ja, nein, nun, so, doch, gut, also, ich, du, wir, und, aber, nicht, nichts, danke, gewiss, gewiß, natürlich,
    beispiel, anmerkung, hinweis, achtung, quelle, abb, vgl, wichtig, update, p.s]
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
    arg1-as-cond: condition nucleus, arg1-as-negcond: otherwise satellite, chosen alternative: antithesis,
    comparison: contrast nuclei, contrast: contrast nuclei, similarity: conjunction nuclei,
    concession: concession satellite, arg2-as-denier: concession nucleus, expansion: elaboration satellite,
    conjunction: conjunction nuclei, disjunction: disjunction nuclei, alternative: disjunction nuclei,
    list: list nuclei, equivalence: restatement satellite, exception: antithesis, substitution: antithesis,
    instantiation: elaboration satellite, specification: elaboration satellite, manner: means,
    temporal: sequence nuclei, asynchronous: sequence nuclei, synchronous: circumstance satellite}
  classes: {konj: coordinator, subj: subordinator, postp: subordinator, v2emb: subordinator, konnadv: adverbial,
    padv: adverbial, praep: preposition, appo: preposition, apci: preposition}

# The senses that a DiMLex export gives beside the relations: those of the Penn Discourse Treebank 3.
exported:
  senses:
    cause: Contingency.Cause
    cause satellite: Contingency.Cause.Reason
    cause nucleus: Contingency.Cause.Result
    reason: Contingency.Cause
    reason satellite: Contingency.Cause.Reason
    reason nucleus: Contingency.Cause.Result
    result: Contingency.Cause.Result
    evidence: Contingency.Cause+Belief
    justify: Contingency.Cause+SpeechAct
    condition: Contingency.Condition
    condition satellite: Contingency.Condition.Arg2-as-cond
    condition nucleus: Contingency.Condition.Arg1-as-cond
    purpose: Contingency.Purpose
    purpose satellite: Contingency.Purpose.Arg2-as-goal
    purpose nucleus: Contingency.Purpose.Arg1-as-goal
    concession: Comparison.Concession
    concession satellite: Comparison.Concession.Arg1-as-denier
    concession nucleus: Comparison.Concession.Arg2-as-denier
    unless: Contingency.Negative-condition.Arg2-as-negCond
    otherwise: Contingency.Negative-condition.Arg1-as-negCond
    antithesis: Expansion.Substitution
    contrast: Comparison.Contrast
    circumstance: Temporal.Synchronous
    sequence: Temporal.Asynchronous
    conjunction: Expansion.Conjunction
    joint: Expansion.Conjunction
    list: Expansion.Conjunction
    disjunction: Expansion.Disjunction
    elaboration: Expansion.Level-of-detail
    summary: Expansion.Level-of-detail.Arg1-as-detail
    restatement: Expansion.Equivalence
    means: Expansion.Manner
  # The entries whose first relation is wider than their sense.
  headwords:
    Expansion.Instantiation: [beispielsweise, etwa]
    Expansion.Exception: [außer dass, nur dass]
    Expansion.Manner: [ohne dass, ohne, als ob, als wäre]
    Comparison.Similarity: [wie]
    Temporal.Asynchronous.Precedence: [bevor, ehe, bis, dann, danach, anschließend, daraufhin, später]
    Temporal.Asynchronous.Succession: [nachdem, seit, seitdem, sobald, kaum dass, zuvor, vorher, davor]

signals:
  formulae: [agreement, confirmation, disagreement, refusal, prohibition, surprise, doubt, indifference, understanding,
    question, prompting, reassurance, indignation, evaluation, hesitation]
  classes: [speech, thought, evaluative, modal, auxiliary, time_word, anaphor, relative_word]

# The relations of the Potsdam Commentary Corpus, under its own names. Where nothing decides, the first is taken.
relations:
  lexicon: connectives
  mononuclear: [elaboration, antithesis, background, cause, circumstance, concession, condition, e-elaboration,
    enablement, evaluation-n, evaluation-s, evidence, interpretation, justify, means, motivation, otherwise, preparation,
    purpose, reason, restatement, result, solutionhood, summary, unless]
  multinuclear: [joint, conjunction, contrast, disjunction, list, sequence]
