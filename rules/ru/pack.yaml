name: Russian
analyser: rumorph
vectors: models/ru/words.vectors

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
  alphabet: абвгдеёжзийклмнопрстуфхцчшщъыьэюяѣіѳѵ
  ignore: "\u0301\u0300"  # stress marks
  lookalikes: {a: а, c: с, e: е, o: о, p: р, x: х, y: у, k: к, i: і, A: А, B: В, C: С, E: Е, H: Н, K: К, M: М, O: О,
    P: Р, T: Т, X: Х, I: І, á: а, é: е, ó: о, ý: у, à: а, è: е, ò: о, ë: ё, Á: А, É: Е, Ó: О, Ë: Ё}
  letters: {ѣ: е, і: и, ѳ: ф, ѵ: и, ѐ: е, ѝ: и}
  endings: {ъ: ""}
  fold: {ё: е}
  keep_apart: [всё, нёбо, осёл, мёл, слёз]
  drawl: аеёиоуыэюя
  old_forms: {"*аго": ["*ого", "*его"], "*яго": ["*его"], "*ыя": ["*ые"], "*ия": ["*ие"], "*агося": ["*егося"],
    "*ияся": ["*иеся"], "без*": ["бес*"], "раз*": ["рас*"], "из*": ["ис*"], "воз*": ["вос*"], "низ*": ["нис*"],
    "через*": ["черес*"], ея: [её], нея: [неё], оне: [они], одне: [одни], однех: [одних], однем: [одним], однеми: [одними]}

tokens:
  pauses: {"/": clause, "//": sentence}
  smileys:
    faces: [":)", ":-)", ";)", ";-)", "=)", ":(", ":-(", ";(", "=(", ":'(", ":')", ":D", ":-D", ";D", "=D", xD, XD, ":P", ":-P",
      ":p", ";P", ";p", ":O", ":-O", ":o", ":/", ":-/", ":-|", ":-*", ":3", "<3", "^^", "^_^", "-_-", o_O, O_o,
      ":Д", ":Р", ":р", хД, ХД, хD, о_О, О_о]
    brackets: true
    emoji: true
  clitics: [-с, -съ, -ка, -тка, -то, -таки, -де]
  keep_whole: [кто-то, кого-то, кому-то, кем-то, ком-то, что-то, чего-то, чему-то, чем-то, где-то, куда-то, откуда-то,
    когда-то, как-то, почему-то, отчего-то, зачем-то, сколько-то, столько-то, то-то, чей-то, чья-то, чьё-то, чьи-то,
    чьего-то, чьей-то, чью-то, чьим-то, чьих-то, какой-то, какая-то, какое-то, какие-то, какого-то, какому-то, каким-то,
    каком-то, какую-то, какою-то, каких-то, какими-то, такой-то, такая-то, такое-то, такие-то, такого-то, всё-таки,
    все-таки, опять-таки, наконец-то, вообще-то]
  abbreviations: [т.к. = так как, т.е. = то есть, т.о. = таким образом, т.н. = так называемый, т.ч. = том числе,
    напр. = например, ср., табл., стр., гл., ул., пл., проф., акад., доц., св., кн., гр., тов., англ., лат., франц.,
    рус., греч., итал., исп., укр., фр., прим., ред., изд., п., и.о., зав., нач., лейт., чл., корр., докт., канд.,
    засл., дир., преп., прп., свт., архиеп., еп., митр., оз., пос., пгт., дер., хут., наб., просп., бул., ш., мкр.,
    мкрн., вдхр., хр., ж.д., т.наз., подп., разд., прил., илл., вып., сб., соч., собр., рожд., урожд.]
  final_abbreviations: [т.д. = так далее, т.п. = тому подобное, н.э., др., гг., вв., в., тыс., млн., млрд., трлн., руб.,
    коп., долл.]
  doubtful_abbreviations: [г., с., д., о., р., т., ст., см., им., пер., пр., нем., букв., зам., ген., обл., респ., кв.,
    корп., эт., оф., каб., ауд., тел., экз.]
  abbreviations_before_numbers: [ок. = около, рис., ч., кор., под., доб., мин., макс.]
  guess_abbreviations: true
  sentence_openers: [а, и, но, да, нет, не, ни, ну, или, либо, однако, зато, если, когда, пока, хотя, чтобы, потому,
    поэтому, поскольку, ведь, же, вот, вон, так, также, тоже, итак, значит, впрочем, кроме, кстати, конечно, например,
    наконец, в, во, на, с, со, к, ко, у, о, об, от, до, из, за, по, под, над, при, про, для, без, через, после, перед,
    между, среди, около, из-за, вместо, благодаря, согласно, несмотря, я, ты, он, она, оно, мы, вы, они, меня, мне,
    тебя, тебе, его, ему, её, ей, нас, нам, вас, вам, их, им, мой, моя, моё, мои, наш, наша, наше, наши, ваш, ваша, это,
    этот, эта, эти, этого, этому, этим, этой, эту, этих, тот, та, то, те, такой, такая, такое, такие, таким, весь, вся,
    всё, все, всем, всего, каждый, многие, некоторые, другие, один, одна, сам, сама, кто, что, как, где, куда, откуда,
    почему, зачем, какой, какая, какие, сколько, никто, ничего, там, тут, здесь, туда, тогда, теперь, сейчас, потом,
    затем, позже, позднее, ранее, раньше, сначала, сегодня, вчера, завтра, всегда, никогда, иногда, вскоре, вдруг,
    снова, опять, уже, ещё, только, даже, лишь, именно, очень, почти, может, можно, нельзя, надо, нужно, пусть, есть,
    был, была, было, были, будет, ладно, хорошо, понятно, спасибо, давай]
  words_at_start: [ок]
  not_initials: Я

layout:
  headings: [действие, явление, сцена, картина, акт, часть, выход, пролог, эпилог, интермедия, дѣйствіе, явленіе]
  cast_titles: [действующие лица, лица, действующие, персонажи, действуют, дѣйствующія лица]
  closing_words: [занавес, занавес падает, занавес опускается, конец, конец комедии, конец трагедии, конец драмы,
    конец пьесы, конец действия, конец первого действия, конец второго действия, конец третьего действия,
    конец четвертого действия, конец четвёртого действия, конец пятого действия, антракт, занавѣсъ]
  direction_words: [входит, входят, уходит, уходят, выходит, выходят, вбегает, вбегают, убегает, убегают, появляется,
    появляются, садится, садятся, пауза, молчание, слышен, слышна, слышно, слышны, слышится, раздается, раздаётся]
  remark_words: [смеётся, смеется, смеются, смеясь, смех, хохочет, улыбается, улыбаясь, усмехается, вздыхает, вздох, плачет,
    кашляет, кашель, кивает, задумывается, молчит, молчание, пауза, тихо, шёпотом, шепотом, аплодисменты, нрзб, неразборчиво]
  service_messages: [данное сообщение удалено, это сообщение удалено, сообщение удалено, вы удалили данное сообщение,
    вы удалили это сообщение, пропущенный аудиозвонок, пропущенный видеозвонок]
  speaker_words: [оба, обе, все, вместе, голос, голоса, хор, один, одна, другой, другая, другие, первый, первая, второй,
    вторая, третий, третья, четвертый, четвёртый, четвертая, четвёртая, пятый, пятая, шестой, шестая,
    седьмой, седьмая, восьмой, восьмая, девятый, девятая, первое, второе, третье, четвертое, четвёртое, пятое]
  name_abbreviations: [о, г, гг, кн, гр, св, проф, тов, арх]
  not_names: [да, нет, ну, а, и, но, вот, так, как, что, не, это, я, ты, мы, вы, хорошо, ладно, конечно, ничего, спасибо,
    пожалуй, правда, итак, например, пример, примечание, внимание, источник, рис, табл, см, важно, фото, справка, p.s]
  hyphen_prefixes: [кое, кой, экс, вице, обер, унтер, штабс, из-за, из-под, по-прежнему, по-видимому, по-моему,
    по-твоему, по-вашему, по-своему, во-первых, во-вторых, в-третьих]
  hyphen_suffixes: [то, либо, нибудь, таки]
  direction_brackets: [["(", ")"], ["[", "]"]]
  name_marks: [".", ":", "\t"]
  dialogue_dashes: ["—", "–", "―", "−", "-"]
  narrator_endings: [л, ла, ло, ли, лся, лась, лось, лись, ет, ёт, ит, ют, ут, ят, тся, нес, нёс, рек, мог, лёг, ворю, аю, яю,
    чу, жу, ес, ёс]
  speech_words: [я, меня, мне, мной, мною, мой, моя, моё, мое, мои, ты, тебя, тебе, тобой, твой, твоя, мы, нас, нам, нами,
    наш, наша, вы, вас, вам, вами, ваш, ваша, ну, вот, ах, ох, эх]
  note_marks: [["#", "#"]]
  text_columns: [текст, реплика, сообщение, utterance]
  speaker_columns: [говорящий, спикер, персонаж, участник, отправитель, кто, who, participant, character, sender]
  country_domain: ru

# What `lexicon import` understands in a reviewed table, besides signs such as 1, 0, + and -.
verdicts:
  accept: [да, д, верно, истина, ок, х, "yes", "y", ok]
  reject: [нет, н, неверно, ложь, "no", "n"]
  columns: [вердикт, оценка, решение]

# What it makes of the PDTB senses and the categories in DiMLex files. The last words of a sense that are here decide.
imported:
  senses: {contingency: cause-effect, cause: cause satellite, reason: cause satellite, result: effect nucleus,
    justification: evidence satellite, condition: condition satellite, purpose: purpose satellite,
    arg2-as-consequent: condition nucleus, arg1-as-cond: condition nucleus, arg1-as-negcond: condition nucleus,
    arg1-as-goal: purpose nucleus, chosen alternative: contrast nuclei, comparison: contrast nuclei,
    contrast: contrast nuclei, similarity: comparison nuclei, concession: concession satellite,
    arg2-as-denier: concession nucleus, contra-expectation: concession nucleus, expansion: elaboration satellite,
    conjunction: joint nuclei, disjunction: joint nuclei, alternative: joint nuclei, list: joint nuclei,
    equivalence: restatement nuclei, restatement: restatement nuclei, exception: contrast nuclei,
    substitution: contrast nuclei, instantiation: elaboration satellite, specification: elaboration satellite,
    manner: elaboration satellite, temporal: sequence nuclei, asynchronous: sequence nuclei,
    synchronous: joint nuclei, synchrony: joint nuclei}
  classes: {cco: coordinator, csu: subordinator, adv: adverbial, prep: preposition}

# The senses that a DiMLex export gives beside the relations: those of the Penn Discourse Treebank 3.
exported:
  senses:
    cause: Contingency.Cause.Reason
    effect: Contingency.Cause.Result
    cause-effect: Contingency.Cause
    evidence: Contingency.Cause+Belief
    condition: Contingency.Condition
    condition satellite: Contingency.Condition.Arg2-as-cond
    condition nucleus: Contingency.Condition.Arg1-as-cond
    purpose: Contingency.Purpose
    purpose satellite: Contingency.Purpose.Arg2-as-goal
    purpose nucleus: Contingency.Purpose.Arg1-as-goal
    concession: Comparison.Concession
    concession satellite: Comparison.Concession.Arg1-as-denier
    concession nucleus: Comparison.Concession.Arg2-as-denier
    contrast: Comparison.Contrast
    comparison: Comparison.Similarity
    sequence: Temporal.Asynchronous
    background: Temporal.Synchronous
    joint: Expansion.Conjunction
    elaboration: Expansion.Level-of-detail
    restatement: Expansion.Equivalence
    conclusion: Contingency.Cause+Belief.Result+Belief
  # The entries whose first relation is wider than their sense.
  headwords:
    Expansion.Disjunction: [или, либо, либо ... либо, "или ..., или", то ли ... то ли, "не то ..., не то", аль]
    Expansion.Substitution: [вместо того чтобы, "не то чтобы ..., а", не столько ... сколько]
    Expansion.Instantiation: [например]
    Expansion.Exception: [разве только]
    Contingency.Negative-condition.Arg1-as-negCond: [а то, а не то, иначе]
    Comparison.Concession.Arg2-as-denier: [тем не менее, всё же, всё-таки, всё равно]
    Temporal.Asynchronous.Precedence: [потом, затем, далее, позже, впоследствии, вскоре, прежде чем, перед тем как,
      до того как, раньше чем, пока не, до тех пор пока]
    Temporal.Asynchronous.Succession: [после того как, как только, лишь только, едва, с тех пор как]

signals:
  formulae: [agreement, confirmation, disagreement, refusal, prohibition, surprise, doubt, indifference, understanding,
    question, prompting, reassurance, indignation, evaluation, apology, thanks, hesitation]

# The 17 classes of Ru-RSTreebank. Where no rule and no model decides, the first is taken.
relations:
  lexicon: connectives
  mononuclear: [elaboration, attribution, background, cause-effect, concession, condition, evidence,
    interpretation-evaluation, preparation, purpose, solutionhood]
  multinuclear: [joint, comparison, contrast, restatement, same-unit, sequence]
  rename:
    antithesis: attribution
    cause: cause-effect
    conclusion: restatement
    effect: cause-effect
    evaluation: interpretation-evaluation
    interpretation: interpretation-evaluation
    motivation: condition
    background NS: elaboration NS
    elaboration SN: preparation SN
    preparation NS: elaboration NS
    restatement NS: elaboration NS
    restatement SN: condition SN
    solutionhood NS: solutionhood SN
